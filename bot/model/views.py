"""All that a screen gets of a table: what one viewer, or the public, may see and do."""

from enum import StrEnum
from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.actions import Action
from bot.model.daily import Afterword
from bot.model.days import Day
from bot.model.evening_scores import Place
from bot.model.events import Happened
from bot.model.ids import ChannelId, CompetitionId, GuildId, PlayerId, TableId, UserId
from bot.model.notices import Waiting
from bot.model.seats import Motion
from bot.model.server import Server
from bot.model.table import Closing, Location
from bot.model.terms import Terms
from bot.rules import Card, RuleSet
from bot.rules.events import Event, Outcome
from bot.rules.match import Cut
from bot.rules.scoring import Score
from bot.rules.view import View


class SeatNote(StrEnum):
    """Anything unusual about a seat."""

    ASKED = "asked"
    AWAY = "away"
    TIMED_OUT = "timed-out"
    ABSENT = "absent"
    LEFT = "left"
    UNSEATED = "unseated"


class SeatView(NamedTuple):
    name: str | None
    """None for a computer or a former player."""
    user_id: UserId | None = None
    level: Level | None = None
    note: SeatNote | None = None
    deadline: int | None = None
    former: PlayerId | None = None
    """All that tells one former player from another."""


class TableView(NamedTuple):
    id: TableId
    location: Location
    terms: Terms
    version: int
    seats: tuple[SeatView, ...]
    seat: int | None
    """The viewer's own."""
    actions: frozenset[Action]
    day: Day | None
    """Set for a try at the daily deal."""
    evening: CompetitionId | None = None
    league: CompetitionId | None = None
    preset: str | None = None
    """The name of the server's preset whose rules an open table has."""

    @property
    def rules(self) -> RuleSet:
        return self.terms.rules


class DoorView(NamedTuple):
    open: bool
    starts_itself: bool
    held: frozenset[int]
    """The seats of those who were invited and have not come."""


class LobbyView(NamedTuple):
    table: TableView
    revision: int
    door: DoorView
    host: int | None
    expires_at: int
    host_silent_at: int
    computers: int
    """The places that hold one, as bits."""
    terms_without_computers: Terms
    is_rematch: bool
    changed: tuple[str, ...]
    """The terms that someone has yet to accept again, as `CHANGEABLE` names them."""


class SettingsView(NamedTuple):
    """For a lobby's host."""

    lobby: LobbyView
    server: Server


class Vote(NamedTuple):
    motion: Motion
    agreed: int
    voters: int
    mine: bool


class SeatOffer(NamedTuple):
    """A seat that the stand-in keeps, and how far those playing have agreed to offer it."""

    place: int
    whose: PlayerId
    agreed: int
    voters: int
    mine: bool

    @property
    def stands(self) -> bool:
        return 0 < self.agreed == self.voters


class OptionsView(NamedTuple):
    """A match in play without its hands, which can be had even if one of them is damaged."""

    table: TableView
    votes: tuple[Vote, ...]
    offers: tuple[SeatOffer, ...]


class HandView(NamedTuple):
    number: int
    view: View
    movers: str
    """A `Mover` for each move. Another seat's obvious and planned moves read as its own choice."""
    plan: tuple[Card, ...] = ()


class HandResult(NamedTuple):
    number: int
    outcome: Outcome
    left: tuple[tuple[Card, ...], ...]


class Sheet(NamedTuple):
    score: Score
    results: tuple[HandResult, ...]
    """Every ended hand that may count, the one that ended last at the end."""
    news: tuple[HandView, ...]
    """The hands that have ended since the viewer's last move, or with it."""
    last: HandView | None
    """The hand that decided the match, or until then the one that ended last."""


class PlayView(NamedTuple):
    table: TableView
    sheet: Sheet
    open: tuple[HandView, ...]
    votes: tuple[Vote, ...]
    void_at: int | None
    """Set while the match is paused."""
    dealer: int
    cut: Cut
    has_moved: bool
    first_obvious: tuple[Event, ...]
    """What was drawn and played for a viewer who has yet to be offered to stop that."""
    offers: tuple[SeatOffer, ...]

    @property
    def waiting(self) -> list[HandView]:
        return [hand for hand in self.open if hand.view.legal]

    def hand(self, number: int) -> HandView | None:
        return next((hand for hand in self.open if hand.number == number), None)


class Rated(NamedTuple):
    rating: int
    change: int
    provisional: bool


class Aftermath(NamedTuple):
    ratings: list[Rated]
    """For each seat."""
    wins: dict[tuple[int, int], int]
    """For each pair of seats, how many matches the first's player has won against the second's."""


class ResultView(NamedTuple):
    table: TableView
    sheet: Sheet
    voided: bool
    aftermath: Aftermath | None = None
    """The standings add it."""
    voided_by: tuple[SeatView, ...] = ()
    place: Place | None = None
    """The viewer's, which the table's evening adds."""
    afterword: Afterword | None = None
    """The daily deal adds it."""


class ClosedView(NamedTuple):
    table: TableView
    why: Closing
    sheet: Sheet | None
    """None if it never started. It has no moves, since a damaged match can be called off."""
    by: tuple[SeatView, ...]
    place: Place | None = None


NotInPlayView = LobbyView | ResultView | ClosedView
AnyView = PlayView | NotInPlayView


class Told(NamedTuple):
    """One notice, as it is to be worded."""

    what: Waiting | Happened
    by: PlayerId | None
    until: int | None
    """When the time for it is up, if it is ever."""


class Ping(NamedTuple):
    """A message that should stand, with all that one player has to be told. It shows no card."""

    player_id: PlayerId
    user_id: UserId
    serial: int | None
    """None if the table's own new message is to carry it."""
    at: int
    direct: bool
    language: str | None
    seated: bool
    told: tuple[Told, ...]


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"


class Standing(StrEnum):
    """How a user stands at a listed table, unless they simply have a seat."""

    INVITED = "invited"
    ASKED_AGAIN = "asked-again"
    STAND_IN = "stand-in"
    WELCOME = "welcome"
    """A lobby that they are not at, and could join."""


class Listing(NamedTuple):
    """An open table in a user's list."""

    id: TableId
    guild_id: GuildId | None
    channel_id: ChannelId
    phase: Phase
    rules: str
    waiting: bool
    deadline: int | None
    unreachable: bool
    movable: bool
    """It is unreachable, and could be moved to where the user is."""
    others: list[str]
    standing: Standing | None = None
    away_until: int | None = None
    """When the user's days away run out, while they are away."""
    vote_waits: bool = False
