"""The values that the standings, the ledger and the history are made of, as screens get them."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.ids import GuildId, PlayerId, TableId
from bot.model.views import ResultView
from bot.rules import Card, RuleSet
from bot.rules.events import Event
from bot.rules.view import View

EVERY = ""
"""As a scope, every rule set; as a month, all time."""
HOUSE = "house"
"""The scope of all matches with house rules."""
PROVISIONAL_BELOW = 5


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
        return round(1000 + 20 * (self.mu - 3 * self.sigma))

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_BELOW


class Line(NamedTuple):
    rank: int
    player_id: PlayerId
    name: str | None
    matches: int
    wins: int
    units: int
    french_matches: int
    french_total: int
    career: Career


class Board(NamedTuple):
    order: Order
    scope: str
    month: str
    page: int
    lines: list[Line]
    more: bool
    mine: Line | None
    months: list[str]
    recounting: bool


class Meeting(NamedTuple):
    player_id: PlayerId
    name: str | None
    matches: int
    wins: int
    losses: int


class Stats(NamedTuple):
    line: Line
    ratings: list[int]
    """Before and after each of the latest matches."""
    opponents: list[Meeting]
    partners: list[Meeting]
    page: int
    more: bool


class Balance(NamedTuple):
    player_id: PlayerId
    name: str | None
    chips: int


class Entry(NamedTuple):
    id: int
    at: int
    kind: str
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

    @property
    def may_settle(self) -> bool:
        """Only whoever is owed."""
        return self.other.chips > 0


class Transfer(NamedTuple):
    payer: Balance
    payee: Balance
    chips: int


class Finish(NamedTuple):
    player_id: PlayerId | None
    """None for a computer."""
    name: str | None
    total: int
    won: bool


class Result(NamedTuple):
    sequence: int
    match_id: TableId
    guild_id: GuildId | None
    ended_at: int
    practice: bool
    counted: bool
    voided: bool
    rules: RuleSet
    stake: int
    seats: list[Finish]
    payments: list[tuple[PlayerId, PlayerId, int]]
    """Who pays, who is paid, and the units."""


class HistoryPage(NamedTuple):
    matches: list[Result]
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
