"""The one way to write a table: begin, load, change, follow up, save, commit, and only then tell."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol

from bot.store import results, tables
from bot.store.database import Database, Sql
from bot.store.model import DIRECT, Status, Table
from bot.tables import counting
from bot.tables.game import Game, Shuffle, system_shuffle
from bot.tables.refusal import No, Refusal
from bot.tables.sequel import follow_up
from bot.tables.sight import Watched
from bot.tables.who import Who


class Clock(Protocol):
    def now(self) -> int: ...

    async def wait(self, until: int, alarm: str = "") -> None:
        """Return at that moment, or sooner if the named alarm is rung."""

    def ring(self, alarm: str) -> None: ...


class Work:
    """One transaction, and the tables that it has loaded."""

    def __init__(self, sql: Sql, now: int) -> None:
        self.sql = sql
        self.now = now
        self.games: list[Game] = []

    async def game(self, table_id: int, who: Who | None = None) -> Game:
        game = await load(self.sql, self.now, table_id, who)
        self.games.append(game)
        return game

    async def create(self, table: Table) -> Game:
        game = Game(await tables.create(self.sql, table), self.now)
        self.games.append(game)
        return game


async def load(sql: Sql, now: int, table_id: int, who: Who | None) -> Game:
    """A table is found from its own server, or by its players from a direct message."""
    stored = await tables.load(sql, table_id)
    if stored is None:
        raise Refusal(No.TABLE_GONE)
    if who:
        seated = stored.table.seat_of(who.user_id) is not None
        if not (seated if who.guild_id == DIRECT else who.guild_id == stored.table.guild_id):
            raise Refusal(No.TABLE_GONE)
    return Game(stored, now)


class Desk:
    def __init__(self, database: Database, clock: Clock, shuffle: Shuffle = system_shuffle) -> None:
        self.database = database
        self.clock = clock
        self.watchers: list[Callable[[Watched], None]] = []
        self._shuffle = shuffle

    @asynccontextmanager
    async def work(self) -> AsyncIterator[Work]:
        async with self.database.writing() as sql:
            work = Work(sql, self.clock.now())
            yield work
            for game in work.games:
                await self._save(sql, game)
        for game in work.games:
            for watcher in self.watchers:
                watcher(game)

    @asynccontextmanager
    async def table(self, table_id: int, who: Who | None = None) -> AsyncIterator[Game]:
        async with self.work() as work:
            yield await work.game(table_id, who)

    async def peek(self, table_id: int, who: Who | None = None) -> Game:
        """A table as it stands. Changes to it are not saved."""
        async with self.database.glancing() as sql:
            return await load(sql, self.clock.now(), table_id, who)

    async def _save(self, sql: Sql, game: Game) -> None:
        table = game.table
        was_open = table.status.open
        follow_up(game, self._shuffle)
        await game.stored.save(sql)
        if len(game.score.hands) > game.already_scored:
            await results.add_scores(sql, table, game.score, game.already_scored)
        if was_open and table.status is Status.FINISHED:
            await results.add_result(sql, table, game.score, game.now)
            await counting.count_new(sql, table.id)
