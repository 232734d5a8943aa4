"""The values that the standings, the ledger and the history are made of, as screens get them."""

from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from bot.model.ids import GuildId, PlayerId, TableId
from bot.model.people import Who
from bot.model.table.phases import Closing
from bot.model.table.views import ResultView
from bot.rules import Card, RuleSet
from bot.rules.events import Event
from bot.rules.view import View

EVERY = ""
"""As a scope, every rule set; as a month, all time."""
STANDARD = "standard"
"""The scope of the default board: these games, with no house rules."""
STANDARD_GAMES = ("eights", "switch", "french")
HOUSE = "house"
"""The scope of all matches with house rules."""
PROVISIONAL_BELOW = 5
CAUTION = 3
"""How many times its uncertainty is taken off a skill, to make a rating."""


class Order(StrEnum):
    RATING = "rating"
    WINS = "wins"
    UNITS = "units"
    FRENCH = "french"


class Career(NamedTuple):
    """What depends on the order of a player's matches, as it stood after one of them."""

    played: int
    mu: float
    sigma: float
    streak: int
    best_streak: int
    best_french: int | None

    @property
    def rating(self) -> int:
        """openskill's cautious estimate, on a scale where a newcomer has 1000."""
        return round(1000 + 20 * (self.mu - CAUTION * self.sigma))

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_BELOW


class BoardLine(NamedTuple):
    rank: int | None
    """None for a hidden player."""
    player_id: PlayerId
    name: str | None
    matches: int
    wins: int
    units: int
    french_average: float | None
    career: Career


class Board(NamedTuple):
    order: Order
    asked: str
    scope: str
    """All games, where the standard ones were asked for and there are none."""
    month: str
    page: int
    lines: list[BoardLine]
    more: bool
    mine: BoardLine | None
    months: list[str]
    recounting: bool
    hidden: int
    """How many players the server has hidden."""
    may_moderate: bool


class Meeting(NamedTuple):
    player_id: PlayerId
    name: str | None
    matches: int
    wins: int
    losses: int


class Stats(NamedTuple):
    line: BoardLine
    """Over all games."""
    scope: str
    rated: BoardLine
    """On the board of that scope."""
    ratings: list[int]
    """Before and after each of the latest matches."""
    opponents: list[Meeting]
    partners: list[Meeting]
    page: int
    more: bool
    may_moderate: bool
    titles: list[int]
    """When each league that they won ended, the latest last."""
    recounting: bool


class Inviters(NamedTuple):
    """Those who have invited one user."""

    recent: list[Who]
    blocked: list[Who]


class Balance(NamedTuple):
    player_id: PlayerId
    name: str | None
    chips: int


class Debt(NamedTuple):
    payer: Who
    payee: Who
    chips: int


class Debts(NamedTuple):
    debts: list[Debt]
    page: int
    more: bool


class EntryKind(StrEnum):
    MATCH = "match"
    REVERSAL = "reversal"
    SETTLED = "settled"
    WRITTEN_OFF = "written-off"
    REOPENED = "reopened"


class Entry(NamedTuple):
    id: int
    at: int
    kind: EntryKind
    match_id: TableId | None
    chips: int


class Overview(NamedTuple):
    net: int
    balances: list[Balance]
    page: int
    more: bool


class Account(NamedTuple):
    other: Balance
    entries: list[Entry]
    page: int
    more: bool
    latest: int
    """The id of the newest entry."""
    undoable: Entry | None

    @property
    def closing(self) -> EntryKind | None:
        """How a debt may be closed.

        Whoever is owed may mark a debt as settled. One to or from an erased player is written off.
        """
        if self.other.name is None:
            return EntryKind.WRITTEN_OFF if self.other.chips else None
        return EntryKind.SETTLED if self.other.chips > 0 else None


class Finish(NamedTuple):
    player_id: PlayerId | None
    """None for a computer."""
    name: str | None
    total: int
    won: bool
    stood_in: bool = False
    """The stand-in had the seat at the end."""
    met_as_erased: tuple[PlayerId, ...] = ()
    """Its opponents, once for each meeting of the day before that they had as a player since erased."""


class Result(NamedTuple):
    sequence: int
    match_id: TableId
    guild_id: GuildId | None
    ended_at: int
    practice: bool
    friendly: bool
    counted: bool
    voided: bool
    rules: RuleSet
    stake: int
    seats: list[Finish]
    payments: list[tuple[PlayerId, PlayerId, int]]
    """Who pays, who is paid, and the units."""
    daily: bool = False
    preset: str | None = None

    @property
    def ranked(self) -> bool:
        return not (self.practice or self.friendly or self.voided)

    @property
    def scopes(self) -> tuple[str, ...]:
        """The boards that it counts on. The first is the default board, if that is one of them."""
        if self.rules.house:
            return EVERY, HOUSE
        return (*[STANDARD] * (self.rules.name in STANDARD_GAMES), EVERY, self.rules.name)


class Unfinished(NamedTuple):
    """A match that ended with no result. It is in the history, and nowhere else."""

    sequence: int
    match_id: TableId
    ended_at: int
    rules: RuleSet
    seats: list[Finish]
    why: Closing
    by: list[Who]
    preset: str | None


class HistoryPage(NamedTuple):
    matches: list[Result | Unfinished]
    newer: bool
    older: bool


class Step(NamedTuple):
    """A hand of a finished match after so many moves, with every card face up."""

    match: ResultView
    number: int
    moves: int
    """How many the whole hand has."""
    view: View
    held: list[tuple[Card, ...]]
    events: tuple[Event, ...]
    movers: str
    """As the public may know them."""


class Period(NamedTuple):
    first: int
    last: int
    """Both moments are part of it."""


class PastMatch(NamedTuple):
    result: ResultView
    may_void: bool


class Voiding(NamedTuple):
    """What a moderator is asked to confirm."""

    matches: list[Result]
    barred: int
    """How many more are for another moderator to void."""
    settled: list[Debt]
    """What will be owed afterwards, between those who have settled since."""

    @property
    def stamp(self) -> int:
        """Differs whenever the question would. With one match and nothing settled it is 0."""
        others = [match.match_id for match in self.matches[1:]]
        debts = [(payer.player_id, payee.player_id, chips) for payer, payee, chips in self.settled]
        return crc32(repr((others, debts)).encode()) if others or debts else 0


class Roster(NamedTuple):
    shown: list[Who]
    hidden: list[Who]
    """One page of them."""
    page: int
    more: bool


class Dossier(NamedTuple):
    player: Who
    hidden: bool
    days: dict[int, int]
    """The number of matches that count on each of the latest days with any, by the day's start."""
    now: int
