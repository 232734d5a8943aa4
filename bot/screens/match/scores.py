"""The score sheet: a line for each hand, since columns are cut off on a phone."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.table.views.values import HandResult, HandView, PlayView, ResultView, Sheet, TableView
from bot.screens.controls import match as controls
from bot.screens.layout import MOST_OPTIONS, Screen, notice, screen, select
from bot.screens.match import story
from bot.screens.match.seats import ranked_totals, side_name
from bot.screens.naming import names
from bot.screens.text import MOST_TEXT, dotted, latest, lines, signed, small

ROOM = 1000
"""Characters. Past them, the first hands are left out."""
MOST_LINES = 30


def sheet(say: Words, table: TableView, scored: Sheet) -> str:
    """What each hand charged, in the order that they ended, and then the totals."""
    who, reset = names(say, table), story.resets_in(table.rules, scored)
    hands = (
        []
        if table.rules.rounds == 1
        else [_line(say, table, who, result, reset[result.number]) for result in scored.results]
    )
    kept = latest(hands, ROOM, MOST_LINES)
    return lines(
        "…" if kept != hands else None,
        *kept,
        small(say("sheet-totals")),
        ranked_totals(table, who, scored.score.totals),
        small(say("sheet-collected")) if table.rules.collects and hands else None,
    )


def _charges(
    say: Words, table: TableView, who: Sequence[str], result: HandResult, reset: Sequence[int]
) -> str:
    points = result.outcome.points
    charged = {side: sum(points[seat] for seat in side) for side in table.rules.sides(len(who))}
    told = {side: f"{side_name(who, side)} {signed(charge)}" for side, charge in charged.items() if charge}
    target = table.rules.target or 0
    return (
        dotted(
            *(
                say("sheet-reset", charge=it, target=target) if side[0] in reset else it
                for side, it in told.items()
            )
        )
        or "0"
    )


def _line(say: Words, table: TableView, who: Sequence[str], result: HandResult, reset: Sequence[int]) -> str:
    title = story.hand_title(say, table, result.number)
    charged, crowded = _charges(say, table, who, result, reset), len(table.rules.sides(len(who))) > 2
    line = lines(small(title), charged) if crowded else say("titled", title=title, text=charged)
    out = story.went_out(table.rules, result) if table.rules.collects else ()
    return f"{line} ({side_name(who, out)} {sum(result.outcome.points)})" if out else line


def scores_screen(say: Words, match: PlayView | ResultView, shown: HandView | None = None) -> Screen:
    """The sheet so far, and any ended hand to read again."""
    table, who, results = match.table, names(say, match.table), match.sheet.results
    if isinstance(match, PlayView) and not match.open:
        return notice(say("table-face-down"))
    text = lines(f"### {say('button-scores')}", sheet(say, table, match.sheet))
    again = None
    if shown:
        ending = story.hand_result(say, table, who, next(r for r in results if r.number == shown.number))
        told = [f"> {line}" for line in story.tell(say, who, shown, story.turns(shown.view.events))]
        again = lines(*latest([*told, ending], MOST_TEXT - len(text), len(told) + 1))
    hands = {result.number: story.hand_title(say, table, result.number) for result in results[-MOST_OPTIONS:]}
    chosen = [shown.number] if shown else []
    menu = (
        select(hands, controls.ReadHand(table.id), chosen=chosen, placeholder=say("sheet-read"))
        if hands
        else None
    )
    return screen(text, again, menu)
