"""The connections, and the transactions that every query runs in."""

import asyncio
import hmac
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.database.copies import Copies
from bot.store.database.schema import explained, migrate, read_only

Row = sqlite3.Row
Values = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 1


class StoreUnavailable(Exception):
    """The disk is full, locked or failing, and the transaction was not saved."""


class Sql:
    """Runs short statements in the caller's thread, since a trip to aiosqlite's costs more than they do."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def run(self, statement: str, *values: Any, **named: Any) -> list[Row]:
        return self._connection.execute(statement, named or values).fetchall()

    async def one(self, statement: str, *values: Any, **named: Any) -> Row | None:
        rows = await self.run(statement, *values, **named)
        return rows[0] if rows else None

    async def value(self, statement: str, *values: Any, **named: Any) -> Any:
        row = await self.one(statement, *values, **named)
        return row[0] if row else None

    async def many(self, statement: str, rows: Iterable[Values]) -> None:
        if batch := list(rows):
            self._connection.executemany(statement, batch)


class _Threaded(Sql):
    """Runs statements in aiosqlite's thread: those that may be long, or may wait for the disk or a lock."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.thread = aiosqlite.Connection(lambda: connection, iter_chunk_size=64)

    async def run(self, statement: str, *values: Any, **named: Any) -> list[Row]:
        return list(await self.thread.execute_fetchall(statement, named or values))


def mark_of(identity: str, user_id: int) -> str:
    """The keyed hash that is kept of someone erased. In SQL it is `mark(user_id)`."""
    return hmac.new(identity.encode(), str(user_id).encode(), "sha256").hexdigest()[:32]


class _File:
    """The file that was opened. SQLite goes on writing to one that is gone, and says that all is well."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen = path.stat()

    def is_lost(self, connection: sqlite3.Connection) -> bool:
        try:
            now = self._path.stat()
        except OSError:
            return True
        if now.st_ino != self._seen.st_ino or not now.st_size:
            return True
        if now.st_size < self._seen.st_size and now.st_size != _size_of(connection):
            return True
        self._seen = now
        return False


def _size_of(connection: sqlite3.Connection) -> int | None:
    """The bytes that the database should have. After a VACUUM its file is rightly shorter."""
    with suppress(sqlite3.Error):
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(connection.execute(query).fetchone()[0])
    return None


class _SharedConnection:
    """One connection. Coroutines that share it would share its transaction, so they take turns."""

    def __init__(self, uri: str, file: _File) -> None:
        self.raw = raw = sqlite3.connect(
            uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS, check_same_thread=False
        )
        raw.row_factory = Row
        ((key,),) = raw.execute("SELECT value FROM facts WHERE name = 'identity'")
        raw.create_function("mark", 1, partial(mark_of, key), deterministic=True)
        for pragma in (
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
            "temp_store = MEMORY",
        ):
            raw.execute(f"PRAGMA {pragma}")
        self.in_place, self.threaded = Sql(raw), _Threaded(raw)
        self.lock = asyncio.Lock()
        self._file = file

    @property
    def is_lost(self) -> bool:
        return self._file.is_lost(self.raw)

    @asynccontextmanager
    async def held(self, sql: Sql, begin: str | None = None, *, synced: bool = True) -> AsyncIterator[Sql]:
        """Take a turn, which is a transaction if there is a statement to `begin` it."""
        async with self.lock:
            if self.is_lost:
                raise StoreUnavailable("the database's file has been deleted, replaced or cut short")
            changes = self.raw.total_changes
            try:
                if not synced:
                    self.raw.execute("PRAGMA synchronous = NORMAL")
                if begin:
                    await self.threaded.run(begin)
                yield sql
                if begin:
                    await self.threaded.run("COMMIT")
                assert begin or sql is self.threaded or self.raw.total_changes == changes, (
                    "a read has written"
                )
            except BaseException as error:
                # A statement runs even if its caller is cancelled, so BEGIN too may need rolling back.
                await asyncio.shield(self.threaded.thread.rollback())
                if isinstance(error, sqlite3.OperationalError):
                    raise StoreUnavailable(str(error)) from error
                raise
            finally:
                if not synced:
                    self.raw.execute("PRAGMA synchronous = FULL")


class _Stepping(Sql):
    """Gives up its connection after each statement."""

    def __init__(self, shared: _SharedConnection) -> None:
        super().__init__(shared.raw)
        self._shared = shared

    async def run(self, statement: str, *values: Any, **named: Any) -> list[Row]:
        async with self._shared.held(self._shared.threaded) as sql:
            return await sql.run(statement, *values, **named)


class Database:
    def __init__(self, path: Path, backup_folder: Path | None = None) -> None:
        self.path = path
        self.copies = Copies(path, backup_folder or path.parent)
        self._connections: list[_SharedConnection] = []
        """The writer, and then the reader."""

    async def open(self) -> None:
        """Raises `UnusableDatabase`."""
        self.copies.require_not_lost()
        migrate(self.path)
        with explained(self.path):
            file = _File(self.path)
            for uri in (self.path.resolve().as_uri(), read_only(self.path)):
                shared = _SharedConnection(uri, file)
                await shared.threaded.thread
                self._connections.append(shared)

    async def aclose(self) -> None:
        # The writer goes last, and folds the write-ahead log into the file as it does.
        # Folded into a file that has been emptied, the log would make it pass for a database.
        while self._connections:
            async with (writer := self._connections[0]).lock:
                shared = self._connections.pop(0 if writer.is_lost else -1)
            async with shared.lock:
                await shared.threaded.thread.close()

    def writing(self, *, long: bool = False) -> AbstractAsyncContextManager[Sql]:
        """A transaction, which is on disk when it ends. Taps are still acknowledged during a `long` one."""
        writer = self._connections[0]
        return writer.held(writer.threaded if long else writer.in_place, "BEGIN IMMEDIATE")

    def noting(self) -> AbstractAsyncContextManager[Sql]:
        """For single statements that a power cut may undo at no cost, and so need not wait for the disk."""
        writer = self._connections[0]
        return writer.held(writer.threaded, synced=False)

    def looking_up(self) -> AbstractAsyncContextManager[Sql]:
        """For a few indexed reads, between two transactions."""
        writer = self._connections[0]
        return writer.held(writer.in_place)

    def reading(self) -> AbstractAsyncContextManager[Sql]:
        """A snapshot on a connection of its own, where a long read holds up no move."""
        reader = self._connections[1]
        return reader.held(reader.threaded, "BEGIN")

    def reading_in_steps(self) -> Sql:
        """For very many reads. Others get the connection between any two, so they are of no one moment."""
        return _Stepping(self._connections[1])

    async def empty_log(self) -> bool:
        """Fold the write-ahead log into the file and cut it to nothing, unless another process is reading."""
        writer, reader = self._connections
        async with reader.lock, writer.held(writer.threaded) as sql:
            return not await sql.value("PRAGMA wal_checkpoint(TRUNCATE)")
