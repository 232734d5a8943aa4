"""The ledger, the history and moderation, as screens get them."""

from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from bot.computer.choice import Level
from bot.model.daily.deal import Streaks
from bot.model.ids import PlayerId, TableId
from bot.model.people import Who
from bot.model.standings.results import Finish, Result
from bot.model.table.phases import Closing
from bot.model.table.views.values import ResultView
from bot.rules import Card, RuleSet
from bot.rules.events import Event
from bot.rules.view import View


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
    in_chips: bool
    """The server has played for more than a chip a unit. Until then the two are one amount, called units."""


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
    in_chips: bool


class Account(NamedTuple):
    other: Balance
    entries: list[Entry]
    page: int
    more: bool
    latest: int
    """The id of the newest entry."""
    undoable: Entry | None
    in_chips: bool

    @property
    def closing(self) -> EntryKind | None:
        """How a debt may be closed.

        Whoever is owed may mark a debt as settled. One to or from an erased player is written off.
        """
        if self.other.name is None:
            return EntryKind.WRITTEN_OFF if self.other.chips else None
        return EntryKind.SETTLED if self.other.chips > 0 else None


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
    subject: set[PlayerId]
    """The player whose page it is, or else its viewer, in each server."""
    changes: dict[int, int]
    """What each match did to their rating, by its sequence number."""
    now: int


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
    in_chips: bool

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


class Tally(NamedTuple):
    wins: int = 0
    matches: int = 0


class Practice(NamedTuple):
    levels: dict[Level, Tally]
    """Only those that have been played, the easiest first."""
    daily: Streaks
