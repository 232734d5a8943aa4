"""What leaves the use cases for a screen: a table as one seat, or the public, may see it."""

from typing import NamedTuple, Protocol

from bot.rules.cards import Card
from bot.rules.events import Outcome
from bot.rules.scoring import Score
from bot.rules.view import View
from bot.store.model import Seat, Table


class HandSight(NamedTuple):
    number: int
    view: View
    movers: str
    """A `Mover` for each move. Another seat's obvious moves read as its own choice."""


class HandResult(NamedTuple):
    number: int
    outcome: Outcome
    left: tuple[tuple[Card, ...], ...]


class Sight(NamedTuple):
    table: Table
    seat: int | None
    score: Score
    open: list[HandSight]
    results: list[HandResult]
    """Every ended hand that may count, the one that ended last at the end."""
    news: list[HandSight]
    """The hands that have ended since the seat's last move, or with it."""

    @property
    def me(self) -> Seat | None:
        return None if self.seat is None else self.table.seats[self.seat]

    @property
    def waiting(self) -> list[HandSight]:
        return [hand for hand in self.open if hand.view.legal]

    def hand(self, number: int) -> HandSight | None:
        return next((hand for hand in self.open if hand.number == number), None)


class Watched(Protocol):
    """A table just after a commit, as those who keep screens current get it."""

    @property
    def table(self) -> Table: ...

    @property
    def can_wait(self) -> bool:
        """More is about to happen, and the scheduler will call again if it does not."""

    def sight(self, seat: int | None = None) -> Sight: ...
