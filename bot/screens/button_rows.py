"""Buttons in rows that a phone does not wrap."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from bot.screens.layout import Button, Item, row, rows

ACROSS = 4
MOST_ROWS = 4
"""With another, the fullest hand would pass Discord's 40 components."""


def card_rows(cards: Sequence[Button]) -> list[Item | None]:
    """As even as can be, so that five are three and two."""
    count = ceil(len(cards) / ACROSS)
    if count > MOST_ROWS:
        return rows(cards)
    starts = [ceil(len(cards) * each / count) for each in range(count)]
    return [row(*cards[start:end]) for start, end in pairwise([*starts, len(cards)])]


def pairs(*buttons: Button | None) -> list[Item | None]:
    """Two worded buttons are as many as fit in every language."""
    present = [each for each in buttons if each]
    return [row(*present[start : start + 2]) for start in range(0, len(present), 2)]
