"""Buttons in rows that a phone does not wrap."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

from bot.screens.layout import Button, Item, row, rows
from bot.screens.pictures.lettering import font
from bot.screens.text import Room

ACROSS = 4
ROW = 235 + 8
"""Pixels across a message on a 360 px phone, and the gap that the last button does not need."""
MOST_ROWS = 4
"""With another, the fullest hand would pass Discord's 40 components."""


def card_rows(cards: Sequence[Button]) -> list[Item | None]:
    """As even as can be, so that five are three and two."""
    count = ceil(len(cards) / ACROSS)
    if count > MOST_ROWS:
        return rows(cards)
    starts = [ceil(len(cards) * each / count) for each in range(count)]
    return [row(*cards[start:end]) for start, end in pairwise([*starts, len(cards)])]


def packed(*buttons: Button | None) -> list[Item | None]:
    """Buttons in order, as many to a row as fit in this language."""
    found: list[list[Button]] = []
    for each in filter(None, buttons):
        if found and len(found[-1]) < ACROSS and sum(_width(it["label"]) for it in (*found[-1], each)) <= ROW:
            found[-1].append(each)
        else:
            found.append([each])
    return [row(*each) for each in found]


@lru_cache(maxsize=1024)
def _width(label: str) -> float:
    """About what a button takes of a row, with the gap after it. Labels are 14 px, and a little bold."""
    return font(135).getlength(label.replace("\ufe0e", "")) / 10 + 32


def after_buttons(room: Room, button_rows: Sequence[Item | None]) -> Room:
    """The room that is left beside these rows, each of which is as tall as two lines."""
    present = [each["components"] for each in button_rows if each]
    words = room.less(*(each["label"] for buttons in present for each in buttons)).words
    return Room(words, room.lines - 2 * len(present))
