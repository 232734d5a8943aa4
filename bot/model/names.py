"""What of a name can be seen, and which names look alike."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple
from unicodedata import normalize

import regex
from confusable_homoglyphs.confusables import confusables_data

LONGEST_NAME = 24

_IGNORABLE = r"\p{Default_Ignorable_Code_Point}"
# Joiners, variation selectors and tags cannot be seen either, but they shape emoji and some scripts.
_SHAPING = r"\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}"
_UNSEEN = regex.compile(rf"(?V1)[\p{{Cc}}\p{{Zl}}\p{{Zp}}[{_IGNORABLE}--[{_SHAPING}]]]")
_BLANKS = regex.compile(r"[\p{Zs}\N{BRAILLE PATTERN BLANK}]")
_LOOSE_MARKS = regex.compile(rf"^[ \p{{M}}{_IGNORABLE}]+|(?<=\p{{M}}{{3}})\p{{M}}+")
"""Those with no letter under them, and stacks that would reach into the line above."""


class Looks(NamedTuple):
    """Two names look alike if they share either of these. With one only, "Ian" would look like "Lan"."""

    shape: str
    caseless_shape: str

    def like(self, other: "Looks") -> bool:
        return self.shape == other.shape or self.caseless_shape == other.caseless_shape


@lru_cache(maxsize=4096)
def visible(text: str, longest: int = LONGEST_NAME) -> str:
    """On one line, never blank, and cut between whole characters."""
    text = _LOOSE_MARKS.sub("", _BLANKS.sub(" ", _UNSEEN.sub("", text))).strip() or "?"
    if len(text) <= longest:
        return text
    end = max((each.end() for each in regex.finditer(r"\X", text) if each.end() < longest), default=0)
    return f"{text[:end]}…"


@lru_cache(maxsize=4096)
def looks(name: str, longest: int = LONGEST_NAME) -> Looks:
    seen = " ".join(regex.sub(_IGNORABLE, "", normalize("NFKD", visible(name, longest))).split())
    return Looks(_shape(seen), _shape(seen.casefold()))


def is_blank(text: str) -> bool:
    return visible(text) == "?" != text.strip()


def _shape(text: str) -> str:
    """Each character as the first of those that Unicode lists as confusable with it."""
    return "".join(min(_confusable(each, steps=2)) for each in text)


def _confusable(character: str, steps: int) -> Iterator[str]:
    # The data links each character to a prototype, and the prototype to all the rest.
    yield character
    for other in confusables_data.get(character, ()) if steps else ():
        if len(other["c"]) == 1:
            yield from _confusable(other["c"], steps - 1)


def marked(name: str, mark: object) -> str:
    """A name with a mark in brackets, which is never what gets cut."""
    ending = f" ({mark})"
    return visible(name, LONGEST_NAME - len(ending)) + ending


@lru_cache(maxsize=4096)
def unmarked(name: str) -> str:
    """As much of a name as a number leaves of it."""
    return visible(regex.sub(r" \(\d+\)$", "", name), LONGEST_NAME - len(" (10)"))


def variants(name: str) -> Iterator[str]:
    """What to call someone, in order of preference."""
    yield name
    yield from (marked(name, number) for number in count(2))


def apart(names: Iterable[str]) -> list[str]:
    """The same names, with a number after any that looks like one before it."""
    found: list[str] = []
    for name in names:
        found.append(
            next(new for new in variants(name) if not any(looks(new).like(looks(old)) for old in found))
        )
    return found
