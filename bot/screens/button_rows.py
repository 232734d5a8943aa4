"""Rows of cards to tap, and what rows of buttons cost a screen."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from bot.screens.layout import ACROSS, Button, Item, fit, packed, row, rows
from bot.screens.text import Room

MOST_ROWS = 4
"""With another, the fullest hand would pass Discord's 40 components."""


def card_rows(cards: Sequence[Button]) -> list[Item | None]:
    """As even as can be, so that five are three and two; or else as fit, since four tens are too wide."""
    count = ceil(len(cards) / ACROSS)
    if count > MOST_ROWS:
        return rows(cards)
    starts = [ceil(len(cards) * each / count) for each in range(count)]
    even = [cards[start:end] for start, end in pairwise([*starts, len(cards)])]
    if all(map(fit, even)) or len(fitted := packed(*cards)) > MOST_ROWS:
        return [row(*each) for each in even]
    return fitted


def after_buttons(room: Room, button_rows: Sequence[Item | None]) -> Room:
    """The room that is left beside these rows, each of which is as tall as two lines."""
    present = [each["components"] for each in button_rows if each]
    words = room.less(*(each["label"] for buttons in present for each in buttons)).words
    return Room(words, room.lines - 2 * len(present))
