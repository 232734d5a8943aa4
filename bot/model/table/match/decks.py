"""Where a table's decks come from."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256

from bot.rules.cards import PACK, Card, reshuffled, shuffled

Shuffle = Callable[[int], Sequence[Card]]
"""Gives a deck of so many packs."""


def system_shuffle(packs: int) -> Sequence[Card]:
    return shuffled(packs, secrets.SystemRandom())


@dataclass(frozen=True, slots=True)
class Shuffled:
    """Every deck is fresh."""

    def deck(self, purpose: str, packs: int, shuffle: Shuffle) -> Sequence[Card]:
        return shuffle(packs)

    def reshuffle_seed(self, purpose: str) -> str:
        return secrets.token_hex(16)


@dataclass(frozen=True, slots=True)
class Seeded:
    """Tables with the same secret get the same cut and the same deals."""

    secret: str

    def deck(self, purpose: str, packs: int, shuffle: Shuffle) -> Sequence[Card]:
        return reshuffled(PACK * packs, f"{self.secret}:{purpose}", 0)

    def reshuffle_seed(self, purpose: str) -> str:
        return sha256(f"{self.secret}:{purpose}:reshuffle".encode()).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Stacked:
    """One known deck, for a match of one hand. Seat 0 plays first."""

    top: str

    def deck(self, purpose: str, packs: int, shuffle: Shuffle) -> Sequence[Card]:
        top = list(map(Card.parse, ("KS 2S" if purpose.startswith("cut") else self.top).split()))
        return [*top, *(card for card in PACK if card not in top)]

    def reshuffle_seed(self, purpose: str) -> str:
        return ""


Decks = Shuffled | Seeded | Stacked
