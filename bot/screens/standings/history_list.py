"""A page of past matches: who beat whom, and what it did to the player whose page it is."""

from collections.abc import Callable, Sequence

import regex

from bot.locales import Words
from bot.model.daily.deal import Totals
from bot.model.ids import UserId
from bot.model.names import visible
from bot.model.standings.results import Result
from bot.model.standings.views import HistoryPage, Unfinished
from bot.rules.scoring import ranks
from bot.screens.controls import standings as controls
from bot.screens.layout import GOLD, Screen, button, notice, packed, screen, select
from bot.screens.naming import bold, person, plain, plain_list
from bot.screens.pictures.lettering import text_width
from bot.screens.rules import name_of, rules_name
from bot.screens.standings.ledger import amount
from bot.screens.standings.months import short_date
from bot.screens.text import dotted, lines, listed, number, ordinal, small

NAMES_LISTED = 3
NAMES_BY = 2
"""More who called a match off are named only when it is opened."""
LINE, MENU = 235, 185
"""Pixels across a message and a menu, on a phone."""
NARROWEST = 60


def _shortened(name: str, room: float) -> str:
    """With its middle left out, since it is often the end that tells two names apart."""
    letters = regex.findall(r"\X", visible(name))
    cuts = ("".join([*letters[:end], "…", *letters[-3:]]) for end in range(len(letters) - 4, 0, -1))
    return next(
        (cut for cut in (visible(name), *cuts) if text_width(cut) <= room), "".join(letters[:2]) + "…"
    )


def _headline(say: Words, match: Result | Unfinished, who: Sequence[str]) -> str:
    """Who beat whom, with partners as a side."""
    totals = [seat.total for seat in match.seats]
    if isinstance(match, Result) and match.daily:
        return say("history-daily", score=Totals(*totals).score)
    sides = sorted(match.rules.sides(len(totals)), key=lambda side: ranks(totals)[side[0]])
    named = {side: " & ".join(who[seat] for seat in side) for side in sides}
    won = [name for side, name in named.items() if match.seats[side[0]].won]
    lost = [name for side, name in named.items() if not match.seats[side[0]].won]
    if not (won and lost):
        return _some(won or lost, " – ")
    return say(
        "history-beat", winners=_some(won, " & "), count=len(won) * len(sides[0]), losers=_some(lost, ", ")
    )


def _some(names: Sequence[str], between: str) -> str:
    return between.join(names[:NAMES_LISTED]) + (
        f" +{len(names) - NAMES_LISTED}" if names[NAMES_LISTED:] else ""
    )


def _score(match: Result | Unfinished) -> str:
    """Of two sides, the better first."""
    totals = [match.seats[side[0]].total for side in match.rules.sides(len(match.seats))]
    if len(totals) != 2 or (isinstance(match, Result) and match.daily):
        return ""
    return "–".join(number(total) for _, total in sorted(zip(ranks(totals), totals, strict=True)))


def _fitted(names: Sequence[str], line: Callable[[Sequence[str]], str], room: float) -> list[str]:
    """The names, shortened so that the line fits if it can. What a short one leaves goes to the others."""
    left, found = room - text_width(line([""] * len(names)).replace("*", "")), {}
    for done, name in enumerate(sorted(names, key=text_width)):
        found[name] = _shortened(name, max(left / (len(names) - done), NARROWEST))
        left -= text_width(found[name])
    return [found[name] for name in names]


def _line(say: Words, match: Result | Unfinished, who: Sequence[str]) -> str:
    def line(names: Sequence[str]) -> str:
        return f"{_headline(say, match, names)} {_score(match)}".rstrip()

    return line(list(map(bold, _fitted(who, line, LINE * (1 if len(who) == 2 else 1.8)))))


def _option(say: Words, place: int, match: Result | Unfinished, who: Sequence[str]) -> str:
    def line(names: Sequence[str]) -> str:
        return f"{place}. {_headline(say, match, names)}".replace("**", "")

    label = plain(line(_fitted(who, line, MENU)), 100)
    cuts = (label, *(f"{label[:end].rstrip()}…" for end in range(len(label), 0, -1)))
    return next(cut for cut in cuts if text_width(cut) <= MENU)


def _facts(say: Words, match: Result | Unfinished, page: HistoryPage, who: Sequence[str]) -> str:
    usual = not match.preset and match.rules.name == "eights" and not match.rules.house
    daily = isinstance(match, Result) and match.daily
    stood_in = [bold(name) for name, seat in zip(who, match.seats, strict=True) if seat.stood_in]
    return dotted(
        short_date(say, match.ended_at, page.now),
        None if usual or daily else name_of(say, match.rules, match.preset),
        _ending(say, match, page)
        if isinstance(match, Unfinished)
        else None
        if daily
        else _effect(say, match, page),
        *(f"{name} {say('story-stand-in')}" for name in stood_in[:NAMES_BY]),
    )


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
    told = (lines(_line(say, match, who), small(_facts(say, match, page, who))) for match, who in named)
    return screen(
        lines(
            f"### {say('button-history')}",
            small(say("history-key", name=person(say, subject))) if any(page.changes.values()) else None,
            *told,
        ),
        select(
            {match.match_id: _option(say, place, match, who) for place, (match, who) in enumerate(named, 1)},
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
