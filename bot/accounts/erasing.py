"""Erasing a user so that it holds, whichever copy of the database is restored."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from bot.accounts.preferences import tables_of
from bot.accounts.privacy import KEPT_AFTER_REMOVAL
from bot.model.durations import DAY, MINUTE
from bot.model.ids import UserId
from bot.model.table import changes
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import erasure, marks, people
from bot.store.accounts.erasure import Traces
from bot.store.competitions import competitions
from bot.store.database import meta
from bot.store.database.connection import Database, StoreUnavailable, mark_of
from bot.store.database.copies import COPIES_LAST
from bot.store.database.schema import UnusableDatabase
from bot.store.table import tables

log = logging.getLogger(__name__)

ROWS_A_SECOND = 500
"""Moves wait while a scrub runs, so the next one rests for a second for so many rows."""


class Erasures:
    def __init__(self, backend: Backend) -> None:
        self._backend, self._database = backend, backend.database
        self._filing = asyncio.Lock()
        self._file_at = 0
        self._resting = range(0)

    async def erase(self, user_id: UserId) -> None:
        async with self._backend.transaction() as tx:
            # No two have the same moment, so that a copy can tell which it has had.
            await _erase(tx, user_id, max(tx.now, await meta.get(tx.sql, "erased_up_to") + 1))
        self._file_at = 0
        # The user is erased by now, and the scheduler takes up what the disk has refused.
        with suppress(StoreUnavailable):
            await self.file_marks(self._database, tx.now)
            await self._scrub(tx.now)

    async def catch_up(self, *folders: Path) -> int:
        """Erase those who erased themselves after this database was copied. Returns how many there were.

        Their marks are looked for in those folders too.
        """
        async with self._backend.transaction() as tx:
            identity, up_to = await meta.get(tx.sql, "identity"), await meta.get(tx.sql, "erased_up_to")
            filed = marks.load(self._database.copies, identity, *folders)
            latest = max((at for each in filed.values() for at in each.values()), default=0)
            if latest <= up_to:
                return 0
            missed = {
                user_id: at
                for user_id in await erasure.user_ids(tx.sql)
                for key, each in filed.items()
                if (at := each.get(mark_of(key, user_id), 0)) > up_to
            }
            # The time since the copy was made is an outage, which its tables have yet to be given back.
            tx.now = min(tx.now, await meta.get(tx.sql, "alive_at") or tx.now)
            for user_id, at in missed.items():
                await _erase(tx, user_id, at)
            await meta.put(tx.sql, "erased_up_to", latest)
        await self._scrub(tx.now)
        return len(missed)

    async def tidy(self, database: Database, now: int) -> int | None:
        """The chore that erases servers once they have been kept for long enough, and scrubs."""
        async with database.looking_up() as sql:
            removed = await erasure.longest_removed(sql)
        due = removed[1] + KEPT_AFTER_REMOVAL if removed else None
        if removed and due and due <= now:
            async with database.writing() as sql:
                await erasure.erase_server_step(sql, removed[0])
            return now
        return await self._scrub(now) or due

    async def _scrub(self, now: int) -> int | None:
        """Overwrite the traces of erased rows. Returns when to try again, if any may be left."""
        async with self._database.looking_up() as sql:
            traces = await meta.get(sql, "traces")
        if traces == Traces.IN_PAGES:
            if now in self._resting:
                return self._resting.stop
            async with self._database.writing(long=True) as sql:
                self._resting = range(now, now + await erasure.scrub(sql) // ROWS_A_SECOND)
        if traces:
            if not await self._database.empty_log():  # A backup under way can put it off.
                return now + MINUTE
            async with self._database.writing() as sql:
                await erasure.log_emptied(sql)
        return None

    async def file_marks(self, database: Database, now: int) -> int:
        """The chore that keeps the marks' files current, and deletes the marks that have served."""
        async with self._filing:
            if now < self._file_at <= now + DAY:
                return self._file_at
            async with database.writing() as sql:
                identity, kept = await meta.get(sql, "identity"), await erasure.marks(sql)
                earliest = await erasure.forget_marks(sql, now - COPIES_LAST)
            self._file_at = min(now + DAY, (earliest or now) + COPIES_LAST)
            try:
                await asyncio.to_thread(marks.save, database.copies, identity, kept, now)
            except (OSError, UnusableDatabase) as error:
                log.error("The marks of erasures were not written: %s", error)
                self._file_at = now + 10 * MINUTE
            return self._file_at


async def _erase(tx: Transaction, user_id: UserId, at: int) -> None:
    for table in await tables_of(tx, user_id):
        await tx.save(changes.without_user(table, user_id))
    players = (await people.players_of(tx.sql, user_id)).values()
    for player_id in players:
        await tx.wake_tables_of(user_id, await tables.outdate_for(tx.sql, player_id))
    await competitions.wake_for(tx.sql, user_id, tx.now)
    await erasure.erase_user(tx.sql, user_id, at)
    await tx.mark(players)  # Their pings are yet to be deleted.
