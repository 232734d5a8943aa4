"""The connections, and the transactions that every query runs in."""

import asyncio
import hmac
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from bot.computer.fair_lock import FairLock
from bot.store.database import usage
from bot.store.database.copies import Copies
from bot.store.database.schema import explained, migrate, read_only

Row = sqlite3.Row
Values = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 1


class StoreUnavailable(Exception):
    """The disk is full, locked or failing, and the transaction was not saved."""


class Sql:
    """Runs statements on a connection that the caller holds."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.units = 0

    async def run(self, statement: str, *values: Any, **named: Any) -> list[Row]:
        self.units += usage.A_STATEMENT
        return list(await self._connection.execute_fetchall(statement, named or values))

    async def one(self, statement: str, *values: Any, **named: Any) -> Row | None:
        rows = await self.run(statement, *values, **named)
        return rows[0] if rows else None

    async def value(self, statement: str, *values: Any, **named: Any) -> Any:
        row = await self.one(statement, *values, **named)
        return row[0] if row else None

    async def many(self, statement: str, rows: Iterable[Values]) -> None:
        if batch := list(rows):
            await self._connection.executemany(statement, batch)


def mark_of(identity: str, user_id: int) -> str:
    """The keyed hash that is kept of someone erased. In SQL it is `mark(user_id)`."""
    return hmac.new(identity.encode(), str(user_id).encode(), "sha256").hexdigest()[:32]


class _File:
    """The file that was opened. SQLite goes on writing to one that is gone, and says that all is well."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen = path.stat()

    async def is_lost(self, connection: aiosqlite.Connection) -> bool:
        try:
            now = self._path.stat()
        except OSError:
            return True
        if now.st_ino != self._seen.st_ino or not now.st_size:
            return True
        if now.st_size < self._seen.st_size and now.st_size != await _size_of(connection):
            return True
        self._seen = now
        return False


async def _size_of(connection: aiosqlite.Connection) -> int | None:
    """The bytes that the database should have. After a VACUUM its file is rightly shorter."""
    with suppress(sqlite3.Error):
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return next(int(row[0]) for row in await connection.execute_fetchall(query))
    return None


class _SharedConnection:
    """One connection. Coroutines that share it would share its transaction, so they take turns.

    Each user gets one turn in a round, however many taps of theirs are waiting.
    """

    def __init__(self, connection: aiosqlite.Connection, file: _File) -> None:
        connection.row_factory = Row
        self.file = file
        self.connection = connection
        self.lock = FairLock()
        self._stretches = 0

    def count_stretch(self) -> int:
        self._stretches += 1
        return 0

    @asynccontextmanager
    async def held(self, begin: str | None) -> AsyncIterator[Sql]:
        sql, asker = Sql(self.connection), usage.current()
        async with self.lock.taken_by(asker and asker.user):
            if await self.file.is_lost(self.connection):
                raise StoreUnavailable("the database's file has been deleted, replaced or cut short")
            self._stretches = 0
            try:
                try:
                    # A statement runs even if its caller is cancelled, so BEGIN too may need rolling back.
                    if begin:
                        await sql.run(begin)
                    yield sql
                    if begin:
                        await sql.run("COMMIT")
                except BaseException:
                    await asyncio.shield(self.connection.rollback())
                    raise
            except sqlite3.OperationalError as error:
                raise StoreUnavailable(str(error)) from error
            finally:
                if asker:
                    asker.units += sql.units + self._stretches * usage.A_STRETCH


class _Stepping(Sql):
    def __init__(
        self, shared: _SharedConnection, step: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        super().__init__(shared.connection)
        self._shared, self._step = shared, step

    async def run(self, statement: str, *values: Any, **named: Any) -> list[Row]:
        async with self._step(), self._shared.held(None) as sql:
            return await sql.run(statement, *values, **named)


class Database:
    def __init__(self, path: Path, backup_folder: Path | None = None) -> None:
        self.path = path
        self.copies = Copies(path, backup_folder or path.parent)
        self._lines: list[_SharedConnection] = []

    async def open(self) -> None:
        """Raises `UnusableDatabase`."""
        self.copies.require_not_lost()
        migrate(self.path)
        with explained(self.path):
            file = _File(self.path)
            for uri in (self.path.resolve().as_uri(), read_only(self.path)):
                connection = await aiosqlite.connect(
                    uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS
                )
                self._lines.append(_SharedConnection(connection, file))
                ((key,),) = await connection.execute_fetchall(
                    "SELECT value FROM facts WHERE name = 'identity'"
                )
                await connection.create_function("mark", 1, partial(mark_of, key), deterministic=True)
                await connection.set_progress_handler(self._lines[-1].count_stretch, usage.INSTRUCTIONS)
                await connection.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                    "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY"
                )

    async def aclose(self) -> None:
        # The writer goes last, and folds the write-ahead log into the file as it does.
        # Folded into a file that has been emptied, the log would make it pass for a database.
        while self._lines:
            line = self._lines.pop(0 if await self._lines[0].file.is_lost(self._lines[0].connection) else -1)
            async with line.lock.taken_by(None, behind=True):
                await line.connection.close()

    @property
    def waiting(self) -> int:
        """How many users, or parts of the bot, are waiting to write."""
        return self._lines[0].lock.waiting

    def writing(self) -> AbstractAsyncContextManager[Sql]:
        return self._lines[0].held("BEGIN IMMEDIATE")

    def autocommit(self) -> AbstractAsyncContextManager[Sql]:
        """Between two transactions: for a few indexed reads, or a single statement."""
        return self._lines[0].held(None)

    def reading(self) -> AbstractAsyncContextManager[Sql]:
        """A snapshot on a connection of its own, where a long read holds up no move."""
        return self._lines[1].held("BEGIN")

    @asynccontextmanager
    async def reading_in_steps(
        self, step: Callable[[], AbstractAsyncContextManager[None]]
    ) -> AsyncIterator[Sql]:
        """For very many reads. Others get the connection between any two, so they are of no one moment."""
        yield _Stepping(self._lines[1], step)

    async def empty_log(self) -> bool:
        """Fold the write-ahead log into the file and cut it to nothing, unless another process is reading."""
        async with self._lines[1].lock.taken_by(None), self.autocommit() as sql:
            return not await sql.value("PRAGMA wal_checkpoint(TRUNCATE)")
