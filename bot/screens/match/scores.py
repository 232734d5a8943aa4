"""The score sheet."""

from collections.abc import Sequence
from unicodedata import normalize

import regex

from bot.locales import Words
from bot.model.names import looks, visible
from bot.model.views import HandView, PlayView, ResultView, Sheet, TableView
from bot.rules.events import Outcome
from bot.screens.controls import match as controls
from bot.screens.layout import MOST_OPTIONS, MOST_TEXT, Screen, screen, select
from bot.screens.match import story
from bot.screens.match.seats import unscored
from bot.screens.naming import bold, names, plain_names
from bot.screens.text import dotted, latest, lines, paragraphs, small

COLUMNS = 4
ACROSS = 24
"""So many characters beside the hand numbers fit a phone."""
MOST_SHEET_LINES = 45
_ONE_CELL_EACH = regex.compile(
    r"(?V1)[[\p{Basic_Latin}\p{Latin_1_Supplement}\p{Latin_Extended_A}\p{Block=Greek}\p{Block=Cyrillic}]--[`@#\p{M}]]+"
)
"""What a fixed-width font has, less markup. Any other script falls back to a font of other widths."""


def sheet(say: Words, table: TableView, scored: Sheet) -> str:
    """A row for each scored hand, then the totals. Partners share a column's total."""
    score = scored.score
    width = ACROSS // min(len(table.seats), COLUMNS) - 1
    labels = plain_names(say, table)
    fitted = [_head(table, labels, place, width) for place in range(len(labels))]
    heads = [head or f"#{place}" for place, head in enumerate(fitted, 1)]
    key = [
        f"`{heads[place]}`\N{NO-BREAK SPACE}{bold(name)}"
        for place, name in enumerate(labels)
        if not fitted[place]
    ]
    groups = [range(start, min(start + COLUMNS, len(heads))) for start in range(0, len(heads), COLUMNS)]
    body = [(str(number), _cells(table, hand)) for number, hand in enumerate(score.hands, 1)]
    most = MOST_SHEET_LINES // len(groups) - 2
    if table.rules.rounds == 1 and not table.rules.collects:
        body = []
    elif len(body) > most:
        body = [("…", ["…"] * len(heads)), *body[-most + 1 :]]
    grid = [("", heads), *body, ("=", list(map(str, score.totals)))]
    if any(waiting := unscored(table, scored)):
        grid.append(("+", list(map(str, waiting))))
    blocks = [
        "\n".join(
            f"{label:>2}" + "".join(f" {cells[seat]:>{width}}" for seat in group) for label, cells in grid
        )
        for group in groups
    ]
    partnered = table.rules.partnered(len(heads))
    note = "sheet-collected" if table.rules.collects else "sheet-partners" if partnered else None
    return lines("```", paragraphs(*blocks), "```", small(dotted(*key)), small(say(note)) if note else None)


def _head(table: TableView, labels: Sequence[str], place: int, width: int) -> str | None:
    """A name as its column's heading, unless it would not line up or could be taken for another's."""
    name = normalize("NFC", visible(labels[place]))
    numbered = table.seats[place].level and sum(bool(seat.level) for seat in table.seats) > 1
    stem = name[:-2][: width - 2] if numbered else name if len(name) <= width else name[: width - 1]
    rivals = [
        normalize("NFC", visible(label))[: len(stem)]
        for other, label in enumerate(labels)
        if other != place and not (numbered and table.seats[other].level)
    ]
    if not _ONE_CELL_EACH.fullmatch(stem) or (
        stem != name and any(looks(stem).like(looks(r)) for r in rivals)
    ):
        return None
    return stem + name[-2:] if numbered else visible(name, width)


def _cells(table: TableView, hand: Outcome) -> list[str]:
    return [
        f"({hand.collected(seat)})" if table.rules.collects and hand.collected(seat) else str(points)
        for seat, points in enumerate(hand.points)
    ]


def scores_screen(say: Words, match: PlayView | ResultView, shown: HandView | None = None) -> Screen:
    """The sheet so far, and any ended hand to read again."""
    table, who = match.table, names(say, match.table)
    results = sorted(match.sheet.results, key=lambda result: result.number)
    text = lines(f"### {say('button-scores')}", sheet(say, match.table, match.sheet))
    if any(unscored(table, match.sheet)):
        text = lines(text, small(say("sheet-pending")))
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
