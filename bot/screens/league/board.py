"""A league's own message: the sign-up, then the standings, then the champion."""

from collections.abc import Iterable

from bot.locales import Words
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.ids import PlayerId, UserId
from bot.model.league import ranking, schedule
from bot.model.league.actions import Act
from bot.model.league.ranking import LeagueLine
from bot.model.league.state import DRAW, FEWEST, MOST, WIN, League, Out, Stage
from bot.model.league.views import LeagueView
from bot.model.notices.notice import CompetitionNews, Topic
from bot.model.table.terms import Pace
from bot.screens import rules
from bot.screens.controls import league as controls
from bot.screens.layout import (
    BLUE,
    FELT,
    GOLD,
    GREEN,
    GREY,
    SLATE,
    Button,
    Item,
    Screen,
    button,
    packed,
    screen,
    select,
    separator,
)
from bot.screens.naming import bold, escaped, labels, menu_names, moment
from bot.screens.text import dotted, lines, listed, signed, small


def league_headline(say: Words, view: LeagueView, news: Topic) -> str:
    """What a ping of the league's says."""
    league = view.league
    who = {player_id: escaped(label) for player_id, label in labels(say, view.people.values()).items()}
    if news is not CompetitionNews.OVER:
        return say(f"league-ping-{news}")
    if league.stage is not Stage.FINISHED:
        return say(f"league-{league.stage}")
    return dotted(say("league-title"), _champions(say, league, who))


def _champions(say: Words, league: League, who: dict[PlayerId | None, str]) -> str:
    champions = [who[each.id] for each in league.entrants if each.id in league.champions]
    if not champions:
        return say("league-no-champion")
    return say("league-champion", names=listed(say, champions), count=len(champions))


def league_screen(say: Words, view: LeagueView, note: str | None = None) -> Screen:
    league = view.league
    if league.stage is Stage.SIGN_UP:
        return _sign_up(say, view, note)
    if league.stage in (Stage.CANCELLED, Stage.EXPIRED):
        return screen(lines(f"### {title(say, league)}", say(f"league-{league.stage}")), colour=SLATE)
    return _standings(say, view, note)


def title(say: Words, league: League) -> str:
    season = say("league-season", number=league.season) if league.season > 1 else None
    return dotted(
        say("league-title"), rules.name_of(say, league.settings.rules, league.settings.preset_name), season
    )


def names(say: Words, view: LeagueView) -> dict[PlayerId | None, str]:
    return {player_id: bold(label) for player_id, label in labels(say, view.people.values()).items()}


def duration(say: Words, seconds: int) -> str:
    """To follow "about"."""
    if seconds < 90 * MINUTE:
        return say("league-minutes", count=max(5, round(seconds / (5 * MINUTE)) * 5))
    if seconds < DAY:
        return say("league-hours", count=round(seconds / HOUR))
    if seconds < 21 * DAY:
        return say("lobby-days", count=round(seconds / DAY))
    return say("league-weeks", count=round(seconds / (7 * DAY)))


def _sign_up(say: Words, view: LeagueView, note: str | None) -> Screen:
    league, who = view.league, names(say, view)
    terms, game, count = league.terms, league.settings.rules, len(league.entrants)
    assert league.expires_at is not None
    estimates = [
        say("league-estimate", players=size, time=duration(say, schedule.seconds(terms, size)))
        for size in sorted({max(count, FEWEST), MOST})
    ]
    return screen(
        lines(
            f"## {title(say, league)}",
            say("league-intro-live" if terms.pace is Pace.LIVE else "league-intro"),
            rules.goal(say, game),
            rules.unusual(say, game),
            rules.stake_line(say, terms),
            dotted(
                say(f"pace-{terms.pace}"),
                rules.fixed_at_once(say, terms),
            ),
            " ".join(estimates),
            small(rules.assistance(say, terms)),
        ),
        separator(),
        lines(
            say("lobby-seats", count=count, most=MOST),
            *(f"{place}. {who[entrant.id]}" for place, entrant in enumerate(league.entrants, 1)),
        ),
        lines(small(_who_starts(say, league, who[league.organiser])), note),
        *packed(
            button(say("button-join"), controls.Join(league.id), style=BLUE) if count < MOST else None,
            button(say("button-start"), controls.Start(league.id), style=GREEN) if count >= FEWEST else None,
            button(say("button-leave"), controls.Leave(league.id)) if count else None,
        ),
        *packed(
            button(say("button-league-how"), controls.Explain(league.id)),
            button(say("button-cancel"), controls.Cancel(league.id)),
            _move_here(say, view),
        ),
        removal_menu(say, view),
        small(dotted(say("league-sign-up"), say("lobby-closes", when=moment(league.expires_at)))),
    )


def removal_menu(say: Words, view: LeagueView) -> Item | None:
    who = labels(say, view.people.values())
    others = {each: who[each] for each in view.league.playing if each != view.viewer}
    if not (others and Act.REMOVE in view.acts):
        return None
    return select(menu_names(others), controls.Remove(view.league.id), placeholder=say("league-remove"))


def _who_starts(say: Words, league: League, organiser: str) -> str:
    if len(league.entrants) < FEWEST:
        return say("league-needs", name=organiser, fewest=FEWEST)
    if league.anyone_starts or league.anyone_starts_at is None:
        return say("league-anyone-starts")
    return say("league-organiser-starts", name=organiser, when=moment(league.anyone_starts_at))


def _standings(say: Words, view: LeagueView, note: str | None) -> Screen:
    league, who = view.league, names(say, view)
    terms, finished = league.terms, league.stage is Stage.FINISHED
    missing = any(each.hold and each.hold.why is CompetitionNews.MISSING for each in league.entrants)
    return screen(
        lines(f"### {title(say, league)}", _headline(say, league, who)),
        separator(),
        lines(*(_line(say, line, who[line.entrant.id]) for line in ranking.standings(league))),
        separator(),
        small(say("league-legend", win=WIN, draw=DRAW)),
        lines(_holds(say, view), note),
        *packed(
            button(say("button-next-season"), controls.NextSeason(league.id), style=BLUE)
            if finished
            else None,
            button(say("button-return"), controls.ComeBack(league.id), style=GREEN) if missing else None,
            button(
                say("button-my-fixtures"), controls.MyFixtures(league.id), style=GREY if finished else BLUE
            ),
            button(say("button-league-how"), controls.Explain(league.id)),
            _move_here(say, view),
        ),
        small(
            dotted(rules.length(say, terms.rules), say(f"pace-{terms.pace}"), rules.stake_line(say, terms))
        ),
        colour={Stage.FINISHED: GOLD, Stage.CALLED_OFF: SLATE}.get(league.stage, FELT),
    )


def _headline(say: Words, league: League, who: dict[PlayerId | None, str]) -> str:
    if league.stage is Stage.CALLED_OFF:
        return say("league-called-off")
    if league.stage is Stage.FINISHED:
        champions = _champions(say, league, who)
        return lines(
            f"## {champions}" if league.champions else champions,
            small(say("league-corrected")) if league.corrected else None,
        )
    fixtures = ranking.counting(league)
    return lines(
        say(
            "league-progress",
            decided=sum(bool(each.result) for each in fixtures),
            matches=len(fixtures),
            playing=sum(bool(each.table and not each.result) for each in fixtures),
        ),
        say("league-server-full") if league.server_full else None,
    )


def _line(say: Words, line: LeagueLine, name: str) -> str:
    if line.entrant.out:
        fate = "league-struck" if line.entrant.out is Out.STRUCK else "league-withdrew"
        return small(dotted(name, say(fate)))
    points = say("league-points", count=line.points)
    return dotted(f"`{line.rank}` {name}", points, f"{line.decided}/{line.matches}", signed(line.margin))


def _holds(say: Words, view: LeagueView) -> str:
    """Those with one reason and one deadline share a line."""
    held: dict[tuple[CompetitionNews, int], list[UserId]] = {}
    for entrant in view.league.entrants:
        if entrant.hold and (user_id := view.people[entrant.id].user_id):
            held.setdefault(entrant.hold, []).append(user_id)
    reasons = dict.fromkeys(why for why, _ in held)
    return lines(
        *(
            lines(
                say(f"league-news-{reason}"),
                *(
                    f"{_mentions(ids)} · {moment(until)}"
                    for (why, until), ids in held.items()
                    if why is reason
                ),
            )
            for reason in reasons
        )
    )


def _mentions(user_ids: Iterable[UserId]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def _move_here(say: Words, view: LeagueView) -> Button | None:
    offered = view.competition.unreachable and Act.MOVE in view.acts
    return button(say("button-league-here"), controls.MoveHere(view.league.id)) if offered else None
