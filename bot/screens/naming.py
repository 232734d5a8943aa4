"""How cards, people and moments are written in a message."""

import re
from collections.abc import Iterable

from bot.locales import Words
from bot.model.views import (
    TableView,
)
from bot.rules import Card, Move

LONGEST_NAME = 24
# U+FE0E asks for the text shape: the emoji spade and club vanish on the dark theme.
SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}

_MARKUP = re.compile(r"[\\*_~|`\[\]]|^[#>-]")
_MAGIC = re.compile(r"[@<:]|\.(?=\w)")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069]")


def plain(text: str, longest: int = LONGEST_NAME) -> str:
    """A user's text on one line, for a place where Discord reads no markup."""
    text = _CONTROLS.sub("", text).strip() or "?"
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def escaped(text: str, longest: int = LONGEST_NAME) -> str:
    """A user's text that stays text: no markup, and no mention, emoji, timestamp or link."""
    return _MAGIC.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", plain(text, longest)))


def person(say: Words, name: str | None) -> str:
    return f"**{escaped(name or say('former-player'))}**"


def plain_names(say: Words, table: TableView) -> list[str]:
    computers = [place for place, seat in enumerate(table.seats) if seat.level]
    names = [seat.name or say("former-player") for seat in table.seats]
    for count, place in enumerate(computers, 1):
        names[place] = say("computer-numbered", number=count) if len(computers) > 1 else say("computer")
    return names


def names(say: Words, table: TableView) -> list[str]:
    return [person(say, name) for name in plain_names(say, table)]


def rank_label(say: Words, rank: str) -> str:
    return say(f"rank-{rank}") if rank in "AJQK" else rank.replace("T", "10")


def card_label(say: Words, card: Card) -> str:
    return rank_label(say, card.rank) + SIGNS[card.suit]


def cards_text(say: Words, cards: Iterable[Card]) -> str:
    return f"`{' '.join(card_label(say, card) for card in cards)}`"


def card_spoken(say: Words, card: Card) -> str:
    rank = say(f"spoken-{card.rank}") if card.rank in "AJQK" else rank_label(say, card.rank)
    return say("card-spoken", rank=rank, suit=card.suit)


def suit_text(say: Words, suit: str) -> str:
    return f"`{SIGNS[suit]}` {say(f'suit-{suit}')}"


def move_text(say: Words, move: Move) -> str:
    if not move.card:
        return f"**{say(f'button-{move}')}**"
    card = cards_text(say, [move.card])
    return f"{card} → {suit_text(say, move.suit)}" if move.suit else card


def moment(seconds: int, style: str = "R") -> str:
    return f"<t:{seconds}:{style}>"
