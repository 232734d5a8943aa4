"""Cards and moves. Both are their notation (`7H`, `8S:C`, `draw`), with names for the parts."""

from collections.abc import Iterable
from hashlib import sha256
from random import Random

from bot.rules.errors import Unreadable

RANKS = "A23456789TJQK"
ACE_HIGH = RANKS[1:] + RANKS[0]
SUITS = "CDHS"


class Card(str):
    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _CARDS[text.upper()]
        except KeyError:
            raise Unreadable(f"{text[:20]!r} is not a card") from None


class Move(str):
    __slots__ = ()

    @property
    def card(self) -> Card | None:
        return _CARDS.get(self[:2])

    @property
    def suit(self) -> str | None:
        """The suit that a wild names."""
        return self[3] if self[2:3] == ":" else None

    @staticmethod
    def parse(text: str) -> "Move":
        try:
            return _MOVES[text.upper()]
        except KeyError:
            raise Unreadable(f"{text[:20]!r} is not a move") from None


PACK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
PACKS = {size: tuple(card for card in PACK if card.rank in ACE_HIGH[-size // 4 :]) for size in (52, 36, 32)}
"""By size. A short pack leaves out the lowest ranks."""
DRAW = Move("draw")
PASS = Move("pass")

_CARDS = {text: card for card in PACK for text in (card, card.replace("T", "10"))}
_BY_SUIT = {card: (card.suit, RANKS.index(card.rank)) for card in PACK}
_MOVES = {"DRAW": DRAW, "PASS": PASS} | {
    text + named: Move(card + named)
    for text, card in _CARDS.items()
    for named in ("", *(f":{suit}" for suit in SUITS))
}


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_BY_SUIT.__getitem__))


def shuffled(packs: int, rng: Random) -> tuple[Card, ...]:
    return tuple(rng.sample(PACK * packs, len(PACK) * packs))


def reshuffled(cards: tuple[Card, ...], seed: str, count: int) -> tuple[Card, ...]:
    """The discards as a new stock. A hash, unlike `random`, gives the same order on every Python."""
    order = sorted(range(len(cards)), key=lambda place: sha256(f"{seed}:{count}:{place}".encode()).digest())
    return tuple(cards[place] for place in order)
