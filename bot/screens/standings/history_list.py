"""A page of past matches: who beat whom, and what it did to the player whose page it is."""

from collections.abc import Callable, Sequence

from bot.locales import Words
from bot.model.daily.deal import Totals
from bot.model.ids import UserId
from bot.model.standings.results import Result
from bot.model.standings.views import HistoryPage, Unfinished
from bot.rules.scoring import ranks
from bot.screens.controls import standings as controls
from bot.screens.fitting import LINE, MENU, SMALL_LINE, fitted, in_one_line, shortened
from bot.screens.layout import GOLD, Screen, button, notice, packed, screen, select
from bot.screens.naming import bold, called, escaped, plain, plain_list
from bot.screens.pictures.lettering import text_width
from bot.screens.rules import LONGEST_MARKED, preset_name, rules_name
from bot.screens.standings.ledger import amount
from bot.screens.standings.months import short_date
from bot.screens.text import dotted, lines, listed, number, ordinal, small

GAME_ROOM = 92
"""Pixels that the name of a game has at least."""
NAMES_BY = 2
"""More who called a match off are named only when it is opened."""


def _headline(say: Words, match: Result | Unfinished, who: Sequence[str], most: int) -> str:
    """Who beat whom, with partners as a side. Of more losers than the `most`, the rest are left out."""
    totals = [seat.total for seat in match.seats]
    if isinstance(match, Result) and match.daily:
        return say("history-daily", score=Totals(*totals).score)
    sides = sorted(match.rules.sides(len(totals)), key=lambda side: ranks(totals)[side[0]])
    named = {side: " & ".join(who[seat] for seat in side) for side in sides}
    won = [name for side, name in named.items() if match.seats[side[0]].won]
    lost = [name for side, name in named.items() if not match.seats[side[0]].won]

    def some(names: Sequence[str], between: str, most: int) -> str:
        return between.join([*names[:most], *["…"] * bool(names[most:])])

    if not (won and lost):
        return some(won or lost, " – ", max(most, 2))
    count = len(won) * len(sides[0])
    return say("history-beat", winners=some(won, " & ", 2), count=count, losers=some(lost, ", ", most))


def _in_one_line(
    say: Words,
    match: Result | Unfinished,
    who: Sequence[str],
    around: str,
    room: int,
    style: Callable[[str], str],
) -> str:
    """The headline put in `around`, with as many losers as fit whole; or with one, and the names cut."""

    def line(names: Sequence[str], most: int = 1) -> str:
        return around.format(_headline(say, match, names, most))

    most = next((it for it in (4, 3, 2) if text_width(line(who, it).replace("**", "")) <= room), 1)
    said = line([f"\0{place}\0" for place in range(len(who))], most)
    shown = [place for place in range(len(who)) if f"\0{place}\0" in said]
    cut = fitted([who[place] for place in shown], lambda _: line([""] * len(who), most), room)
    named = dict(zip(shown, cut, strict=True))
    return line([style(named.get(place, name)) for place, name in enumerate(who)], most)


def _score(match: Result | Unfinished) -> str:
    """Of two sides, the better first."""
    totals = [match.seats[side[0]].total for side in match.rules.sides(len(match.seats))]
    if len(totals) != 2 or (isinstance(match, Result) and match.daily):
        return ""
    return "–".join(number(total) for _, total in sorted(zip(ranks(totals), totals, strict=True)))


def _entry(say: Words, match: Result | Unfinished, page: HistoryPage, who: Sequence[str]) -> str:
    """The usual game goes without saying."""
    date, whole = (
        short_date(say, match.ended_at, page.now),
        f"{_headline(say, match, who, 1)} {_score(match)}",
    )
    scored = len(who) == 2 or text_width(whole) <= LINE
    headline = _in_one_line(say, match, who, f"{{}} {_score(match) * scored}".rstrip(), LINE, bold)
    if isinstance(match, Result) and match.daily:
        return lines(headline, small(date))
    stood_in = [bold(name) for name, seat in zip(who, match.seats, strict=True) if seat.stood_in]
    facts = dotted(
        _ending(say, match, page) if isinstance(match, Unfinished) else _effect(say, match, page),
        *(f"{name} {say('story-stand-in')}" for name in stood_in[:NAMES_BY]),
    )
    game = preset_name(say, match.preset) if match.preset else rules_name(say, match.rules)
    room = max(SMALL_LINE - text_width(dotted(date, " ", facts)), GAME_ROOM)
    game = shortened(
        game if match.preset or text_width(game) <= room else say(f"rules-{match.rules.name}"), room
    )
    usual = not match.preset and match.rules.name == "eights" and not match.rules.house
    return lines(headline, small(dotted(date, None if usual else escaped(game, LONGEST_MARKED), facts)))


def _effect(say: Words, match: Result, page: HistoryPage) -> str | None:
    if not match.ranked:
        return say(
            "history-void" if match.voided else "history-practice" if match.practice else "history-friendly"
        )
    places = ranks([seat.total for seat in match.seats])
    for place, seat in zip(places, match.seats, strict=True):
        if seat.player_id in page.subject:
            change, units = page.changes.get(match.sequence), match.units_for(seat.player_id)
            return dotted(
                ordinal(say, place) if len(match.rules.sides(len(places))) > 2 else None,
                f"{'▲' if change > 0 else '▼'}{abs(change)}" if change else None,
                amount(say, units, with_sign=True) if units else None,
            )
    return None


def _ending(say: Words, match: Unfinished, page: HistoryPage) -> str:
    if len(match.by) > NAMES_BY:
        return say("history-agreed-off")
    who = list(map(bold, plain_list(say, match.by, (seat for it in page.matches for seat in it.seats))))
    return say(f"history-{match.why}", names=listed(say, who) if who else "", count=len(who))


def history_screen(say: Words, page: HistoryPage, user_id: UserId | None, from_stats: bool = False) -> Screen:
    if not page.matches:
        return notice(say("history-empty"))
    newer = controls.ShowHistory(user_id, page.matches[0].sequence, False, from_stats)
    older = controls.ShowHistory(user_id, page.matches[-1].sequence, True, from_stats)
    everyone = [seat for match in page.matches for seat in match.seats]
    named = [(match, plain_list(say, match.seats, everyone)) for match in page.matches]
    subject = next((seat.name for seat in everyone if seat.player_id in page.subject), None)
    key = in_one_line(called(say, subject), lambda name: say("history-key", name=name), SMALL_LINE)
    options = {
        match.match_id: _in_one_line(say, match, who, f"{place}. {{}}", MENU, plain).replace("**", "")
        for place, (match, who) in enumerate(named, 1)
    }
    return screen(
        lines(
            f"### {say('button-history')}",
            small(key) if any(page.changes.values()) else None,
            *(_entry(say, match, page, who) for match, who in named),
        ),
        select(
            options,
            controls.ChooseMatch(),
            placeholder=say("history-open"),
            notes={
                it.match_id: dotted(
                    _score(it), short_date(say, it.ended_at, page.now), rules_name(say, it.rules)
                )
                for it in page.matches
            },
        ),
        *packed(
            button(say("button-newer"), newer) if page.newer else None,
            button(say("button-older"), older) if page.older else None,
            button(say("button-back"), controls.ShowStats(user_id)) if from_stats and user_id else None,
        ),
        colour=GOLD,
    )
