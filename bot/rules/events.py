"""What happens in a hand, and how it ends."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.cards import Card


class Did(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    PENALTY = "penalty"
    """One card drawn because of another's card."""
    PASS = "pass"
    SKIP = "skip"
    """The seat loses its turn to a skip, or to a penalty when nothing can be drawn."""
    REVERSE = "reverse"
    AGAIN = "again"
    RESHUFFLE = "reshuffle"
    OUT = "out"


class Event(NamedTuple):
    move: int
    """The move that caused it, counted from 0."""
    seat: int
    did: Did
    card: Card | None = None
    suit: str | None = None


class Ending(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"
    STOCK = "stock"


class Outcome(NamedTuple):
    ending: Ending
    points: tuple[int, ...]
    """The value of what each seat still held, less any bonus for going out."""

    def collected(self, seat: int) -> int:
        """What the French game shows beside the charges: whoever is out collects everyone else's."""
        return sum(self.points) if self.ending is Ending.OUT and not self.points[seat] else 0
