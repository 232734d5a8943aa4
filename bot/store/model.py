"""What is stored about a table, as the use cases see it. Times are whole seconds since 1970."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.computer.choice import Level
from bot.rules.cards import Card
from bot.rules.events import Outcome
from bot.rules.match import Cut
from bot.rules.ruleset import RuleSet

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
DIRECT = 0
"""The guild id of a table in a direct message."""


class Damaged(Exception):
    """A table's rows cannot be read or replayed. It names no card, because it goes to the log."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} is damaged; `eights doctor` says how")


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    SLOW = "slow"

    @property
    def seconds(self) -> int:
        return {Pace.LIVE: MINUTE, Pace.DAILY: DAY, Pace.SLOW: 3 * DAY}[self]


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    CALLED_OFF = "called-off"
    ABANDONED = "abandoned"

    @property
    def in_play(self) -> bool:
        return self in (Status.PLAYING, Status.PAUSED)

    @property
    def open(self) -> bool:
        return self.in_play or self is Status.LOBBY


class Presence(StrEnum):
    ASKED = "asked"
    """The seat is held for someone who has yet to accept the terms."""
    PRESENT = "present"
    ABSENT = "absent"
    """The stand-in keeps the seat after three time-outs."""
    LEFT = "left"


class Mover(StrEnum):
    PLAYER = "p"
    OBVIOUS = "o"
    STAND_IN = "s"
    COMPUTER = "c"


class Pings(StrEnum):
    CHANNEL = "channel"
    DM = "dm"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Preferences:
    obvious: bool = False
    pings: Pings = Pings.CHANNEL
    zone: str = "UTC"
    quiet_from: int = 0
    quiet_until: int = 0
    """Hours of the local day. Equal hours mean no quiet time."""
    away: bool = False
    language: str | None = None


@dataclass(slots=True)
class Seat:
    player_id: int | None = None
    level: Level | None = None
    presence: Presence = Presence.PRESENT
    timeouts: int = 0
    wants_five: bool = False
    wants_off: bool = False
    seen_at: int = 0
    moved_version: int = 0
    waiting_since: int | None = None
    deadline: int | None = None
    time_left: int | None = None
    """What is on the clock while it is stopped."""
    away_since: int | None = None
    away_used: int = 0
    call: int = 0
    """The serial of the ping that should stand for this seat, or 0."""
    reminded: bool = False
    # These are the player's rather than the seat's. A computer or former player has none of them.
    user_id: int | None = None
    name: str = ""
    preferences: Preferences = field(default_factory=Preferences)

    @property
    def person_playing(self) -> bool:
        return not self.level and self.presence is Presence.PRESENT


@dataclass(slots=True)
class Table:
    """Everything about a table but its cards."""

    id: int
    guild_id: int
    channel_id: int
    rules: RuleSet
    pace: Pace
    stake: int
    language: str
    """Discord's language for the server when the table opened."""
    host: int
    status: Status = Status.LOBBY
    terms: int = 0
    """Counts changes of the rules, pace and stake, so that a Join names what it accepts."""
    dealer: int = 0
    cut: Cut = ()
    offered: bool = False
    expires_at: int | None = None
    rematch_id: int | None = None
    thinking: bool = False
    due_at: int | None = None
    posting: int = 1
    """The serial of the table's own message. A new serial asks for a new message."""
    version: int = 0
    call_version: int = 0
    published_version: int = 0
    published_calls: int = 0
    server_language: str | None = None
    seats: list[Seat] = field(default_factory=list)

    @property
    def practice(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def public_language(self) -> str:
        return self.server_language or self.language

    def seat_of(self, user_id: int) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.user_id == user_id), None)


@dataclass(slots=True)
class Dealt:
    """A hand as it is stored: its deck and moves as text, and its ending once it has one."""

    number: int
    deck: str
    seed: str
    moves: str = ""
    movers: str = ""
    outcome: Outcome | None = None
    left: tuple[tuple[Card, ...], ...] = ()
    ended_version: int = 0
