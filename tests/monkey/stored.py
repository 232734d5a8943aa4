"""The tables as SQLite has them, read with no help from the bot but its rules."""

import json
import sqlite3
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from bot.rules import Card, Hand, Move, RuleSet
from bot.rules.ruleset import OPTIONS

IN_PLAY = ("playing", "paused")


class Seat(NamedTuple):
    player_id: int | None
    user_id: int | None
    guild_id: int | None
    name: str | None
    level: str | None
    presence: str
    unseated: bool
    unopened: bool
    wants_off: bool
    offers: str | None
    plans: str | None
    waiting_since: int | None
    deadline: int | None
    away_since: int | None

    @property
    def here(self):
        """A person who has joined, and whose seat the stand-in does not play."""
        return self.user_id is not None and self.presence == "present"


class Dealt(NamedTuple):
    number: int
    deck: str
    seed: str
    moves: str


class Terms(NamedTuple):
    rules: RuleSet
    pace: str
    practice: bool
    friendly: bool
    stake: int | None
    """None where nothing would be paid."""


class Table(NamedTuple):
    id: int
    guild_id: int
    status: str
    rules: RuleSet
    pace: str
    stake: int
    grows: bool
    friendly: bool
    door_open: bool
    host: int
    dealer: int
    due_at: int | None
    day: int | None
    """Of a try at the daily deal."""
    published: bool
    evening: int | None
    cleared: bool
    voided: bool
    lesson: bool
    preset_name: str | None
    message: tuple[int, int] | None
    """The ids of the channel and of the table's own message."""
    seats: tuple[Seat, ...]
    open: tuple[Dealt, ...]
    ended: tuple[str, ...]
    """The points of every hand that has ended."""

    @property
    def solo(self):
        return len(self.seats) - len(self.computers) == 1

    @property
    def rated(self):
        return not (self.computers or self.friendly)

    @property
    def face_down(self):
        return any(seat.unopened for seat in self.seats)

    @property
    def voters(self):
        """Who must agree to call it off."""
        able = [seat for seat in self.seats if seat.user_id and not seat.unseated]
        return self.seats if self.rated else [seat for seat in able if seat.here] or able

    @property
    def totals(self):
        """For each seat, from the hands alone."""
        points = [list(map(int, each.split())) for each in self.ended]
        sides = [self.rules.side_of(seat, len(self.seats)) for seat in range(len(self.seats))]
        totals = [0] * len(sides)
        for hand in points:
            totals = [
                total + sum(hand[seat] for seat in side) for total, side in zip(totals, sides, strict=True)
            ]
            totals = [0 if self.rules.name == "101" and it == self.rules.target else it for it in totals]
        return totals

    @property
    def computers(self):
        return [seat.level for seat in self.seats if seat.level]

    @property
    def terms(self):
        practice = bool(self.computers)
        friendly = bool(self.friendly) and not practice
        paid = self.rules.pays and not (practice or friendly)
        return Terms(self.rules, self.pace, practice, friendly, self.stake if paid else None)

    @property
    def hands(self):
        """The hands in play, by number."""
        seats = len(self.seats)
        return {
            number: _replay(self.rules, seats, (self.dealer + number - 1) % seats, *dealt)
            for number, *dealt in (self.open if self.status in IN_PLAY else ())
        }

    def seat_of(self, user_id):
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def hosted_by(self, user_id):
        return (seat := self.seat_of(user_id)) is not None and seat.player_id == self.host


@lru_cache(maxsize=256)
def _rules(text):
    stored = json.loads(text)
    return RuleSet.named(stored["name"], **{key: stored[key] for key in OPTIONS})


@lru_cache(maxsize=2048)
def _replay(rules, seats, dealer, deck, seed, moves):
    if not moves:
        return Hand.deal(rules, seats, dealer, [Card.parse(card) for card in deck.split()], seed)
    before, _, last = moves.rpartition(" ")
    return _replay(rules, seats, dealer, deck, seed, before).play(Move.parse(last))


class Stored:
    def __init__(self, path):
        self._connection = sqlite3.connect(path)
        self._version = None
        self.tables = {}
        self.books = None
        """Differs whenever a result or the ledger does."""

    def close(self):
        self._connection.close()

    def rows(self, query):
        return self._connection.execute(query).fetchall()

    def read(self):
        """`tables` is replaced and never changed, so an earlier one can be kept for comparison."""
        version, self._version = self._version, self.rows("PRAGMA data_version")
        if version == self._version:
            return
        seats, hands, ended = defaultdict(list), defaultdict(list), defaultdict(list)
        for table_id, *seat in self.rows(
            f"SELECT table_id, {', '.join(Seat._fields)} FROM seats LEFT JOIN players ON id = player_id"
            " ORDER BY table_id, seat"
        ):
            seats[table_id].append(Seat(*seat))
        for table_id, *dealt in self.rows(
            "SELECT table_id, number, deck, seed, moves FROM hands WHERE ending IS NULL ORDER BY number"
        ):
            hands[table_id].append(Dealt(*dealt))
        for table_id, points in self.rows("SELECT table_id, points FROM hands WHERE ending IS NOT NULL"):
            ended[table_id].append(points)
        own = self.rows("SELECT table_id, channel_id, message_id FROM messages ORDER BY serial")
        messages = {row[0]: row[1:] for row in own}
        self.tables = {
            id: Table(
                id,
                guild,
                status,
                _rules(rules),
                *rest,
                messages.get(id),
                *(tuple(each[id]) for each in (seats, hands, ended)),
            )
            for id, guild, status, rules, *rest in self.rows(
                "SELECT id, guild_id, status, rules, pace, stake, grows, friendly, door_open, host, dealer,"
                " due_at, iif(source = 'daily', source_id, NULL), published_version >= version,"
                " iif(source = 'evening', source_id, NULL), cleared,"
                " EXISTS (SELECT 1 FROM matches WHERE match_id = id AND voided_at),"
                " source = 'lesson', preset_name FROM tables"
            )
        }
        self.books = self.rows(
            "SELECT count(*), count(voided_at), (SELECT count(*) FROM ledger) FROM matches"
        )
