"""How a player can be at a table. Each way has only what it needs: no clock runs for one who has left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.model.durations import MINUTE
from bot.model.ids import PlayerId
from bot.model.people import Computer, Former, Occupant, Player
from bot.model.table.clocks.states import IDLE, Clock
from bot.model.table.terms import Terms
from bot.rules import Card

AT_TABLE = 2 * MINUTE
"""For this long after a tap, a player counts as being at the table."""


class Plan(NamedTuple):
    hand: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Invited:
    """A place in a lobby is held for someone who has not come."""

    player: Player
    quiet: bool = False
    """They are not pinged, and the table is not among theirs."""


@dataclass(frozen=True, slots=True)
class Member:
    """Someone who came to a lobby. They have joined only while its terms are those that they accepted."""

    player: Player
    seen_at: int
    accepted: Terms | None


@dataclass(frozen=True, slots=True)
class Present:
    player: Player
    seen_at: int
    away_used: int = 0
    wants_off: bool = False
    """They have voted to call the match off."""
    vote_lapsed: bool = False
    """A vote of theirs has lapsed, and they have not begun a turn since."""
    timeouts: int = 0
    """In a row."""
    clock: Clock = IDLE
    away_since: int | None = None
    plans: tuple[Plan, ...] = ()
    offers: frozenset[PlayerId] = frozenset()
    """Whose seats this player has agreed to offer to anyone."""
    plan_lapsed: int = 0
    """The table's version when a plan of theirs last had no card that fitted."""

    @property
    def gone_at(self) -> int:
        return self.seen_at + AT_TABLE

    def plan_for(self, hand: int) -> tuple[Card, ...]:
        return next((plan.cards for plan in self.plans if plan.hand == hand), ())

    def planning(self, hand: int, cards: Sequence[Card]) -> "Present":
        others = tuple(plan for plan in self.plans if plan.hand != hand)
        return replace(self, plans=(*others, Plan(hand, tuple(cards))) if cards else others)


@dataclass(frozen=True, slots=True)
class Absent:
    """The stand-in keeps the seat after too many time-outs."""

    player: Player
    seen_at: int
    away_used: int = 0
    wants_off: bool = False
    vote_lapsed: bool = False


@dataclass(frozen=True, slots=True)
class Left:
    player: Player
    seen_at: int
    away_used: int = 0
    wants_off: bool = False
    vote_lapsed: bool = False
    unseated: bool = False
    """By a moderator, and so for good."""


Person = Present | Absent | Left
LobbySeat = Invited | Member | Computer
PausedSeat = Absent | Left | Computer | Former
MatchSeat = Present | PausedSeat
Seat = LobbySeat | MatchSeat | Occupant


def occupant(seat: Seat) -> Occupant:
    return seat if isinstance(seat, Occupant) else seat.player


def player_in(seat: Seat | None) -> Player | None:
    found = seat and occupant(seat)
    return found if isinstance(found, Player) else None


def is_unseated(seat: Seat | None) -> bool:
    return isinstance(seat, Left) and seat.unseated


def may_play(seat: Seat) -> bool:
    """Whether a seat has a person who is playing, or could come back."""
    return player_in(seat) is not None and not is_unseated(seat)


def time_away(seat: Person, now: int) -> int:
    since = seat.away_since if isinstance(seat, Present) else None
    return seat.away_used + (0 if since is None else now - since)
