"""One task that sleeps until the earliest stored moment, and gives back the time it was not there."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from bot.model import changes
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.ids import TableId
from bot.model.refusal import Damaged
from bot.store import deadlines, facts
from bot.store.database import Database, StoreUnavailable
from bot.tables.transaction import Backend
from bot.tables.updates import Update

log = logging.getLogger(__name__)

ALARM = "scheduler"
HEARTBEAT = HOUR
"""A kill gives back up to this much more than the bot was down."""
IDLE = DAY
RETRY = 10
DAMAGED_RETRY = HOUR
BATCH = 100

Chore = Callable[[Database, int], Awaitable[int | None]]
"""A short step of some long work. Given the time, it returns the moment at which it wants to run again."""


class Scheduler:
    def __init__(
        self, backend: Backend, on_return: Callable[[], Awaitable[None]], chores: Sequence[Chore] = ()
    ) -> None:
        self._backend = backend
        self._clock = backend.clock
        self._on_return = on_return
        self._chores = dict.fromkeys(chores, 0)
        self._task: asyncio.Task[None] | None = None
        self._wake_at = 0
        self._beat_at = 0
        self._online = False
        self._owing = True
        """Time away has yet to be given back, so no clock may run out."""
        self._left_at: int | None = None

    def connected(self) -> None:
        self._online = True
        self._task = self._task or asyncio.create_task(self._run())
        self.wake()

    def disconnected(self) -> None:
        self._online = False
        if not self._owing:
            self._owing, self._left_at = True, self._clock.now()

    def watch(self, update: Update) -> None:
        if update.due_at is not None and not self._owing:
            self._wake_by(min(update.due_at, self._beat_at + HEARTBEAT))

    def wake(self) -> None:
        """Run a pass now, every chore included."""
        self._chores = dict.fromkeys(self._chores, 0)
        self._wake_by(0)

    async def close(self) -> None:
        if not self._task:
            return
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)
        self._task = None
        self.disconnected()
        if self._left_at is not None:
            try:
                await self._beat(self._left_at)
            except StoreUnavailable as error:
                log.warning("The last heartbeat was not saved: %s", error)

    def _wake_by(self, moment: int) -> None:
        if moment < self._wake_at:
            self._wake_at = moment
            self._clock.ring(ALARM)

    async def _run(self) -> None:
        while True:
            # SimCord moves its clock on when a task ends, and otherwise only after an idle spell.
            await asyncio.create_task(self._sleep_then_pass())

    async def _sleep_then_pass(self) -> None:
        while self._clock.now() < self._wake_at:
            await self._clock.wait(self._wake_at, ALARM)
        # A table that changes during the pass lowers this, so no wake-up is lost.
        self._wake_at = self._clock.now() + IDLE
        if self._online:
            self._wake_by(await self._guarded_pass())

    async def _guarded_pass(self) -> int:
        started = self._clock.now()
        try:
            return await self._pass()
        except StoreUnavailable as error:
            # Nobody can move while nothing can be saved, so this time is owed to them too.
            log.warning("The scheduler cannot use the database: %s", error)
            if not self._owing:
                self._owing, self._left_at = True, started
        except Exception:
            log.exception("The scheduler failed, and will try again")
        return self._clock.now() + RETRY

    async def _pass(self) -> int:
        if self._owing:
            await self._give_back()
        now = self._clock.now()
        async with self._backend.database.glancing() as sql:
            due = await deadlines.due(sql, now, BATCH)
        for table_id in due:
            if self._owing:
                return now
            await self._tick(table_id)
        if now >= self._beat_at + MINUTE:
            await self._beat(now)
        for chore, moment in self._chores.items():
            if moment <= now:
                self._chores[chore] = now + IDLE
                if (again := await chore(self._backend.database, now)) is not None:
                    self._chores[chore] = min(self._chores[chore], again)
        async with self._backend.database.glancing() as sql:
            earliest = await deadlines.earliest(sql)
        moments = [now + IDLE] if earliest is None else [earliest, self._beat_at + HEARTBEAT]
        return min([*moments, *self._chores.values()])

    async def _tick(self, table_id: TableId) -> None:
        try:
            async with self._backend.transaction() as tx:
                await tx.save(changes.run_out(await tx.load(table_id), tx.now))
        except StoreUnavailable:
            raise
        except Exception as error:
            log.error(
                "Table %d is set aside for an hour: %s",
                table_id,
                error,
                exc_info=not isinstance(error, Damaged),
            )
            async with self._backend.database.writing() as sql:
                await deadlines.postpone(sql, table_id, self._clock.now() + DAMAGED_RETRY)

    async def _give_back(self) -> None:
        now = self._clock.now()
        async with self._backend.database.writing() as sql:
            since = self._left_at or await facts.get(sql, "alive_at") or now
            if now > since:
                await deadlines.give_back(sql, now - since, now)
            await facts.put(sql, "alive_at", now)
        self._beat_at, self._owing = now, not self._online
        self._left_at = now if self._owing else None
        await self._on_return()

    async def _beat(self, now: int) -> None:
        async with self._backend.database.glancing() as sql:
            await facts.put(sql, "alive_at", now)
        self._beat_at = now
