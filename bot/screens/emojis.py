"""Cards as the application's own emojis.

Screens write cards as text between backticks. Here that text is swapped for emojis, just before it is sent,
wherever there are emojis and room for them.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import discord

from bot.locales import ENGLISH, LANGUAGES, Words
from bot.rules.cards import PACK, SUITS
from bot.rules.effects import Effect
from bot.screens.naming import SIGNS, card_label, card_spoken, rank_label
from bot.screens.pictures import emojis as pictures
from bot.screens.text import MOST_TEXT

"""Characters in a message. An emoji takes about 40."""
BACK = "▯"
WILD = "wild"
BADGES: dict[str, str] = {
    **{effect: f"+{effect.draws}" for effect in Effect if effect.draws},
    Effect.SKIP: "⊘",
    Effect.REVERSE: "⇄",
    Effect.AGAIN: "↻",
    WILD: "★",
}
_SPAN = re.compile(r"(?<!\\)`([^`\\]+)`")
_SUIT = re.compile("|".join(SIGNS.values()))
_uploaded: dict[str, discord.PartialEmoji] = {}
_markup: dict[str, str] = {}


class Drawing(NamedTuple):
    name: str
    """As a screen reader says it."""
    text: str
    """What it takes the place of."""
    png: Callable[[], bytes]


def dimmed(label: str) -> str:
    return f"({label})"


@cache
def drawings() -> list[Drawing]:
    """All that the bot needs. A court card has a face for each letter that a language gives it."""
    english, found = Words(ENGLISH), dict[str, Drawing]()
    for say in map(Words, [ENGLISH, *LANGUAGES]):
        for card in PACK:
            # Named for the letter, so that a new language renames no emoji that messages already show.
            letters = rank_label(say, card.rank) if say.language != ENGLISH else ""
            spelt = "".join(f"_{unicodedata.name(each).split()[-1].lower()}" for each in letters)
            name, label = card_spoken(english, card).replace(" ", "_") + spelt, card_label(say, card)
            draw = partial(pictures.face, rank_label(say, card.rank), card.suit)
            found.setdefault(label, Drawing(name, label, partial(draw, dim=False)))
            found.setdefault(dimmed(label), Drawing(f"{name}_dim", dimmed(label), partial(draw, dim=True)))
    return [
        *(each._replace(png=cache(each.png)) for each in found.values()),
        *(
            Drawing(f"suit_{english(f'suit-{it}')}", SIGNS[it], partial(pictures.suit_disc, it))
            for it in SUITS
        ),
        *(Drawing(f"is_{name}", text, partial(pictures.badge, name)) for name, text in BADGES.items()),
        Drawing("card", BACK, pictures.back),
    ]


def use(uploaded: Mapping[str, discord.PartialEmoji]) -> None:
    """From now on each of those texts is shown as its emoji. A process serves one bot."""
    for known in (_uploaded, _markup):
        known.clear()
    _uploaded.update(uploaded)
    _markup.update((text, str(emoji)) for text, emoji in uploaded.items())


def with_emojis(parts: Sequence[dict[str, Any]]) -> Sequence[dict[str, Any]]:
    """A message's components with its cards as emojis. A text for which there is no room keeps its own."""
    if not _uploaded:
        return parts
    room = MOST_TEXT - sum(map(len, _texts(parts)))

    def swapped(part: dict[str, Any]) -> dict[str, Any]:
        nonlocal room
        if inner := part.get("components"):
            return part | {"components": list(map(swapped, inner))}
        if text := part.get("content"):
            shown = _SPAN.sub(_emojis, text)
            if len(shown) - len(text) <= room:
                room -= len(shown) - len(text)
                return part | {"content": shown}
        elif suit := _SUIT.search(part.get("label", "")):
            label = part["label"].replace(suit[0], "").strip()
            return part | {"label": label, "emoji": _uploaded[suit[0]]}
        return part

    return list(map(swapped, parts))


def _texts(parts: Sequence[dict[str, Any]]) -> Iterator[str]:
    for part in parts:
        yield part.get("content", "")
        yield from _texts(part.get("components", ()))


def _emojis(span: re.Match[str]) -> str:
    texts = span[1].split()
    return "".join(map(_markup.__getitem__, texts)) if texts and _markup.keys() >= {*texts} else span[0]
