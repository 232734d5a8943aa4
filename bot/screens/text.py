"""Joining pieces of text. A piece that is None or empty is left out."""

import re
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.locales import Words

MOST_TEXT = 4000
"""Characters in a message."""
LETTERS_ACROSS = 29
"""Of a message at 360 px."""
_STAMP = re.compile(r"<t:\d+:\w>")
_CARDS = re.compile(r"`[^`]*[\ufe0e▯][^`]*`")
_UNSEEN = re.compile(r"\*\*|-?#+ |:\d+>|\ufe0e")


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(text: str | None) -> str:
    return "\n".join(f"-# {line}" for line in (text or "").splitlines())


def capital(text: str) -> str:
    """With a capital first letter. `str.capitalize` would take those of German nouns away."""
    return text[:1].upper() + text[1:]


def listed(say: Words, items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else say("and", first=", ".join(items[:-1]), last=items[-1])


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def ordinal(say: Words, place: int) -> str:
    """As "3rd". The message lists an ending for each of the language's kinds of ordinal."""
    endings = dict(each.split("=") for each in say("ordinal-endings").split(", "))
    return f"{place}{endings.get(say.locale.ordinal_form(place), endings['other'])}"


def latest(texts: Sequence[str], room: int, most: int) -> list[str]:
    """As many of the last texts as there is room for."""
    kept = list(texts[-most:])
    while kept and sum(len(text) + 4 for text in kept) > room:
        del kept[0]
    return kept


def _as_wide(cards: re.Match[str]) -> str:
    return "···" * len(cards[0].split())


class Room(NamedTuple):
    """What a screen may still spend of a reader's attention, and of a phone's height."""

    words: int
    lines: int

    def for_seats(self, seats: int) -> "Room":
        """Each seat past two adds a few words."""
        return Room(self.words + 4 * (seats - 2), self.lines + (seats - 1) // 2)

    def less(self, *texts: str | None) -> "Room":
        """A word has a letter or a digit in it. Lines are counted as a phone would about wrap them."""
        text = _UNSEEN.sub("", _STAMP.sub("00 00", _CARDS.sub(_as_wide, lines(*texts))))
        words = sum(any(map(str.isalnum, word)) for word in text.split())
        wrapped = sum(ceil(len(line) / LETTERS_ACROSS) for line in text.splitlines())
        return Room(self.words - words, self.lines - wrapped)


class Ranked(NamedTuple):
    """A line that may be left out, the lowest `weight` first."""

    text: str
    weight: int


def weightiest(candidates: Sequence[Ranked], room: Room) -> str:
    """As many of the lines as there is room for, in their order. The weightiest is kept in any case."""
    kept = list(candidates)
    while kept[1:] and min(room.less(*(each.text for each in kept))) < 0:
        kept.remove(min(kept, key=lambda each: each.weight))
    return lines(*(each.text for each in kept))
