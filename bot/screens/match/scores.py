"""The score sheet."""

from bot.locales import Words
from bot.model.views import HandView, PlayView, ResultView
from bot.rules.events import Outcome
from bot.screens.controls import match as controls
from bot.screens.layout import MOST_OPTIONS, MOST_TEXT, Screen, screen, select
from bot.screens.match import story
from bot.screens.naming import names, plain, plain_names
from bot.screens.text import latest, lines, paragraphs, small

COLUMNS = 4
ACROSS = 24
"""So many characters beside the hand numbers fit a phone."""
MOST_SHEET_LINES = 45


def sheet(say: Words, match: PlayView | ResultView) -> str:
    """A row for each scored hand, then the totals. Partners share a column's total."""
    table, score = match.table, match.sheet.score
    width = ACROSS // min(len(table.seats), COLUMNS) - 1
    heads = [plain(name.replace("`", "'").replace("@", "＠"), width) for name in plain_names(say, table)]
    for place, seat in enumerate(table.seats):
        if seat.level and sum(bool(other.level) for other in table.seats) > 1:
            name = plain_names(say, table)[place]
            heads[place] = name[:-2][: width - 2] + name[-2:]
    groups = [range(start, min(start + COLUMNS, len(heads))) for start in range(0, len(heads), COLUMNS)]
    body = [(str(number), _cells(match, hand)) for number, hand in enumerate(score.hands, 1)]
    most = MOST_SHEET_LINES // len(groups) - 2
    if table.rules.rounds == 1 and not table.rules.collects:
        body = []
    elif len(body) > most:
        body = [("…", ["…"] * len(heads)), *body[-most + 1 :]]
    grid = [("", heads), *body, ("=", list(map(str, score.totals)))]
    blocks = [
        "\n".join(
            f"{label:>2}" + "".join(f" {cells[seat]:>{width}}" for seat in group) for label, cells in grid
        )
        for group in groups
    ]
    partnered = table.rules.partnered(len(heads))
    note = "sheet-collected" if table.rules.collects else "sheet-partners" if partnered else None
    return lines("```", paragraphs(*blocks), "```", small(say(note)) if note else None)


def _cells(match: PlayView | ResultView, hand: Outcome) -> list[str]:
    return [
        f"({hand.collected(seat)})" if match.table.rules.collects and hand.collected(seat) else str(points)
        for seat, points in enumerate(hand.points)
    ]


def scores_screen(say: Words, match: PlayView | ResultView, shown: HandView | None = None) -> Screen:
    """The sheet so far, and any ended hand to read again."""
    table, who = match.table, names(say, match.table)
    results = sorted(match.sheet.results, key=lambda result: result.number)
    text = lines(f"### {say('button-scores')}", sheet(say, match))
    if len(results) > len(match.sheet.score.hands) and isinstance(match, PlayView):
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
