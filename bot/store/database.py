"""The connections, and the transactions that every query runs in."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from bot.store.schema import explained, migrate, read_only

Row = sqlite3.Row
Values = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 1


class StoreUnavailable(Exception):
    """The disk is full, locked or failing, and the transaction was not saved."""


class Query(NamedTuple):
    statement: str
    values: Values = ()


class _Batch(NamedTuple):
    statement: str
    rows: Sequence[Values]


def _carry_out(connection: sqlite3.Connection, work: Sequence[Query | _Batch]) -> list[list[Row]]:
    return [
        (connection.execute(*each) if isinstance(each, Query) else connection.executemany(*each)).fetchall()
        for each in work
    ]


class Sql:
    """Statements on a connection that the caller holds, carried out in order.

    A trip to the connection's thread costs more than most statements, so one that gives no rows waits for
    the next trip, and fails there.
    """

    def __init__(self, connection: aiosqlite.Connection, *first: Query) -> None:
        self._connection = connection
        self._waiting: list[Query | _Batch] = [*first]

    async def together(self, *queries: Query) -> list[list[Row]]:
        """The rows of each, in one trip."""
        work, self._waiting = [*self._waiting, *queries], []
        if not work:
            return []
        # aiosqlite has no public way to run a function in its thread, which is why its version is capped.
        line: Any = self._connection
        found: list[list[Row]] = await line._execute(_carry_out, line._conn, work)
        return found[len(work) - len(queries) :]

    async def run(self, statement: str, *values: Any, **named: Any) -> list[Row]:
        return (await self.together(Query(statement, named or values)))[0]

    async def one(self, statement: str, *values: Any, **named: Any) -> Row | None:
        rows = await self.run(statement, *values, **named)
        return rows[0] if rows else None

    async def value(self, statement: str, *values: Any, **named: Any) -> Any:
        row = await self.one(statement, *values, **named)
        return row[0] if row else None

    async def many(self, statement: str, rows: Iterable[Values]) -> None:
        if batch := list(rows):
            self._waiting.append(_Batch(statement, batch))


class _Line:
    """One connection. Coroutines that share it would share its transaction, so they take turns."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        connection.row_factory = Row
        self.connection = connection
        self.lock = asyncio.Lock()

    @asynccontextmanager
    async def held(self, begin: str | None) -> AsyncIterator[Sql]:
        opening, closing = ([Query(begin)], [Query("COMMIT")]) if begin else ([], [])
        sql = Sql(self.connection, *opening)
        async with self.lock:
            try:
                try:
                    yield sql
                    await sql.together(*closing)
                except BaseException:
                    await asyncio.shield(self.connection.rollback())
                    raise
            except sqlite3.OperationalError as error:
                raise StoreUnavailable(str(error)) from error


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: list[_Line] = []

    async def open(self) -> None:
        """Raises `UnusableDatabase`."""
        migrate(self.path)
        with explained(self.path):
            for uri in (self.path.resolve().as_uri(), read_only(self.path)):
                connection = await aiosqlite.connect(
                    uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS
                )
                self._lines.append(_Line(connection))
                await connection.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                    "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY"
                )

    async def aclose(self) -> None:
        # The writer goes last, and folds the write-ahead log into the file as it does.
        while self._lines:
            line = self._lines.pop()
            async with line.lock:
                await line.connection.close()

    def writing(self) -> AbstractAsyncContextManager[Sql]:
        return self._lines[0].held("BEGIN IMMEDIATE")

    def glancing(self) -> AbstractAsyncContextManager[Sql]:
        """Between two transactions: for a few indexed reads, or a single statement."""
        return self._lines[0].held(None)

    def reading(self) -> AbstractAsyncContextManager[Sql]:
        """A snapshot on a connection of its own, where a long read holds up no move."""
        return self._lines[1].held("BEGIN")

    async def empty_log(self) -> bool:
        """Fold the write-ahead log into the file and cut it to nothing, unless another process is reading."""
        async with self._lines[1].lock, self.glancing() as sql:
            return not await sql.value("PRAGMA wal_checkpoint(TRUNCATE)")
