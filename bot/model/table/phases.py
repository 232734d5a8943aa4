"""A table in each phase of its life. A change returns a new value, with the events that it caused."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from bot.model.durations import DAY
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.location import Location
from bot.model.notices.notice import Notice
from bot.model.people import Computer, Former, Occupant, Player
from bot.model.table.events import Event, Happened
from bot.model.table.lobby.door import OPEN_TO_ALL, Door
from bot.model.table.match.cards import Cards
from bot.model.table.match.decks import Decks
from bot.model.table.match.emoji import Emoji
from bot.model.table.policy import Origin, Policy
from bot.model.table.seats import LobbySeat, MatchSeat, Member, PausedSeat, Seat, occupant, player_in
from bot.model.table.terms import TableSettings, Terms
from bot.rules import RuleSet

PAUSE_LASTS = 14 * DAY


class Closing(StrEnum):
    """The ways to end with no result."""

    CANCELLED = "cancelled"
    EXPIRED = "expired"
    CALLED_OFF = "called-off"
    ABANDONED = "abandoned"
    UNOPENED = "unopened"
    """A player was gone before they had seen their cards."""


class Reaction(NamedTuple):
    by: PlayerId
    emoji: Emoji
    version: int
    """The table's, when it was sent."""


class Takeover(NamedTuple):
    """A seat that has changed hands."""

    by: Player | Former
    whose: Player | Former
    hand: int | None
    """None if an earlier release did not keep it."""


class Header(NamedTuple):
    """What a table has in every phase."""

    id: TableId
    location: Location
    settings: TableSettings
    origin: Origin
    decks: Decks
    version: int = 0
    """Rises with each change that shows."""
    posting: int = 1
    """The serial of the table's own message. A new serial asks for a new message."""
    notices: tuple[Notice, ...] = ()
    events: tuple[Event, ...] = ()
    """Since the table was last saved."""
    cleared: bool = False
    """It is over, and its message has been asked to go."""
    tapped_by: UserId | None = None
    """Who has acted since then, and so needs no news."""
    reactions: tuple[Reaction, ...] = ()
    """Each player's latest."""
    pause_left: int = PAUSE_LASTS
    """How long the next pause may last."""
    pause_ends: int | None = None
    """In a rated match, when the last pause was to end. Its time runs on until a player has moved."""
    takeovers: tuple[Takeover, ...] = ()
    closes_at: int | None = None
    """When a match in play is over, finished or not."""
    deck_in_play: bool = False
    """A table with its decks is in play, as last loaded."""


@dataclass(frozen=True)
class _Phase:
    header: Header

    if TYPE_CHECKING:

        @property
        def seats(self) -> tuple[Seat, ...]: ...

    @property
    def id(self) -> TableId:
        return self.header.id

    @property
    def rules(self) -> RuleSet:
        return self.header.settings.rules

    @cached_property
    def policy(self) -> Policy:
        return self.header.origin.policy

    @cached_property
    def terms(self) -> Terms:
        return self.header.settings.terms(practice=any(isinstance(seat, Computer) for seat in self.seats))

    @cached_property
    def solo(self) -> bool:
        """Whether one person is alone with computers, and so keeps nobody waiting."""
        return self.terms.practice and sum(not isinstance(seat, Computer) for seat in self.seats) == 1

    @property
    def assists(self) -> bool:
        return self.terms.assists and not self.solo

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return tuple(map(occupant, self.seats))

    @property
    def next_version(self) -> int:
        """The version that the change being made will have."""
        return self.header.version + 1

    def pause_would_end(self, now: int) -> int:
        return self.header.pause_ends or now + self.header.pause_left

    def seat_of(self, user_id: UserId) -> int | None:
        players = enumerate(map(player_in, self.seats))
        return next((seat for seat, player in players if player and player.user_id == user_id), None)

    def noting(
        self,
        what: Happened,
        about: PlayerId | None = None,
        *,
        by: PlayerId | None = None,
        hand: int | None = None,
    ) -> Self:
        events = (*self.header.events, Event(what, about, by, hand))
        return replace(self, header=self.header._replace(events=events))

    def with_settings(self, settings: TableSettings) -> Self:
        return replace(self, header=self.header._replace(settings=settings))

    def cleared_away(self) -> Self:
        return replace(self, header=self.header._replace(cleared=True))

    def reposted(self) -> Self:
        return replace(self, header=self.header._replace(posting=self.header.posting + 1))


@dataclass(frozen=True)
class Lobby(_Phase):
    places: tuple[LobbySeat | None, ...]
    """Whoever leaves leaves a gap for the next to join, so that the others keep their partners."""
    host: PlayerId
    expires_at: int
    revision: int = 0
    """Counts changes of the terms, so that a Join names what it accepts."""
    door: Door = OPEN_TO_ALL
    lineup: tuple[PlayerId | None, ...] = ()
    """Who had each place when there were last partnerships. One who comes back gets theirs if it is free."""
    called: bool = False
    """It has had its one call for players."""

    @property
    def seats(self) -> tuple[LobbySeat, ...]:
        return tuple(filter(None, self.places))

    @property
    def members(self) -> list[Member]:
        return [seat for seat in self.places if isinstance(seat, Member)]

    def is_ready(self, seat: Seat | None) -> bool:
        return isinstance(seat, Computer) or (isinstance(seat, Member) and seat.accepted == self.terms)


@dataclass(frozen=True)
class Playing(_Phase):
    seats: tuple[MatchSeat, ...]
    cards: Cards


@dataclass(frozen=True)
class Paused(_Phase):
    seats: tuple[PausedSeat, ...]
    cards: Cards
    expires_at: int


@dataclass(frozen=True)
class Finished(_Phase):
    seats: tuple[Occupant, ...]
    cards: Cards
    rematch_id: TableId | None = None
    voided: bool = False
    voided_by: tuple[Player | Former, ...] = ()
    """The moderator, unless an earlier release did not keep them."""
    stood_in: tuple[int, ...] = ()
    """The places that the stand-in had at the end."""


@dataclass(frozen=True)
class Closed(_Phase):
    seats: tuple[Occupant, ...]
    cards: Cards | None
    """None if it never started."""
    why: Closing
    by: tuple[Player | Former, ...] = ()
    """The moderator or the players who called it off, or those who never opened their hand."""


InPlay = Playing | Paused
Open = Lobby | InPlay
Table = Open | Finished | Closed


def closed(table: Open, why: Closing, by: PlayerId | None = None) -> Closed:
    cards = None if isinstance(table, Lobby) else table.cards
    return Closed(table.header, table.occupants, cards, why).noting(Happened(why), by=by)
