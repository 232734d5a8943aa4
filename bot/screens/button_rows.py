"""Rows of cards to tap, and what rows of buttons cost a screen."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from bot.screens.layout import ACROSS, Button, Item, fit, row, rows
from bot.screens.text import Room

MOST_ROWS = 4
"""With another, the fullest hand would pass Discord's 40 components."""


def card_rows(cards: Sequence[Button]) -> list[Item | None]:
    """As even as can be, so that five are three and two. Four tens are too wide, and take another row."""
    fewest = ceil(len(cards) / ACROSS)
    if fewest > MOST_ROWS:
        return rows(cards)
    ways = [_shared_out(cards, count) for count in range(fewest, MOST_ROWS + 1)]
    return [row(*each) for each in next((way for way in ways if all(map(fit, way))), ways[0])]


def _shared_out(cards: Sequence[Button], count: int) -> list[Sequence[Button]]:
    starts = [ceil(len(cards) * each / count) for each in range(count)]
    return [cards[start:end] for start, end in pairwise([*starts, len(cards)])]


def after_buttons(room: Room, button_rows: Sequence[Item | None]) -> Room:
    """The room that is left beside these rows, each of which is as tall as two lines."""
    present = [each["components"] for each in button_rows if each]
    words = room.less(*(each["label"] for buttons in present for each in buttons)).words
    return Room(words, room.lines - 2 * len(present))
