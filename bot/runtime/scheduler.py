"""One task that sleeps until the earliest stored moment, and charges only the time that players had."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.ids import TableId
from bot.model.refusal import Damaged, Refusal
from bot.model.table import changes
from bot.runtime.transaction import Backend
from bot.runtime.updates import Update
from bot.runtime.uptime import LATE, LONGEST_UNNOTICED, Uptime
from bot.store.competitions import competitions
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.table import deadlines, tables

log = logging.getLogger(__name__)

ALARM = "scheduler"
HEARTBEAT = HOUR
"""The longest between two proofs of uptime, and so the most that an outage gives back beyond its length."""
WATCH = 10
"""Seconds between proofs during an outage, and while any clock is in its last minute."""
FRESH = 2
"""Seconds for which one proof serves all time-outs. The gateway takes only two requests a second."""
IDLE = DAY
DAMAGED_RETRY = HOUR
FIRST_RETRY, LONGEST_RETRY = 5, 5 * MINUTE
"""Seconds before a failed chore is tried again. The wait doubles with each failure in a row."""
BATCH = 400
LOOK_AHEAD = 500
"""The tables due next, among which a clock in its last minute is looked for."""
MOST_TOGETHER = 20
"""Overdue tables in one transaction, which a tap may have to wait for."""

Chore = Callable[[Database, int], Awaitable[int | None]]
"""A short step of some long work. Given the time, it returns the moment at which it wants to run again."""


@dataclass(slots=True)
class _ScheduledChore:
    run: Chore
    due_at: int = 0
    backoff: int = 0
    """Seconds that it is waiting after a failure, or 0."""


class Scheduler:
    def __init__(self, backend: Backend, uptime: Uptime, chores: Sequence[Chore] = ()) -> None:
        self._backend = backend
        self._clock = backend.clock
        self._uptime = uptime
        self._chores = [_ScheduledChore(chore) for chore in chores]
        self._task: asyncio.Task[None] | None = None
        self._wake_at = 0
        self._passed_at = 0
        self._in_doubt = False
        self._pulse_at: int | None = None
        """During a pass, when the event loop was last seen to run."""

    def connected(self) -> None:
        self._uptime.online = True
        self._task = self._task or asyncio.create_task(self._run())
        self.wake()

    def disconnected(self) -> None:
        self._uptime.online = False
        self.interrupted()

    def interrupted(self) -> None:
        """Somebody could not have moved just now."""
        self._notice_lost_time()
        self._uptime.lost(within=LONGEST_UNNOTICED)
        self.doubt()

    def doubt(self) -> None:
        """Something failed that may be the start of an outage."""
        self._in_doubt = True
        self._wake_by(self._passed_at + WATCH)

    def watch(self, update: Update) -> None:
        if (due_at := update.stored.due_at) is not None and not self._uptime.owing:
            soon = due_at <= self._clock.now() + MINUTE
            look_at = self._passed_at + WATCH if soon else self._uptime.proved_at + HEARTBEAT
            self._wake_by(min(due_at, look_at))

    def run_by(self, run: Chore, moment: int) -> None:
        """Run one chore no later than that."""
        chore = next(chore for chore in self._chores if chore.run == run)
        chore.due_at = min(chore.due_at, moment)
        self._wake_by(moment)

    def wake(self) -> None:
        """Run a pass now, with every chore but those that are waiting after a failure."""
        now = self._clock.now()
        for chore in self._chores:
            chore.due_at = min(chore.due_at, now + chore.backoff) if chore.backoff else 0
        self._wake_by(0)

    async def close(self) -> None:
        if not self._task:
            return
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)
        self._task = None
        self._notice_lost_time()
        try:
            await self._uptime.close()
        except StoreUnavailable as error:
            log.warning("The last heartbeat was not saved: %s", error)

    def _wake_by(self, moment: int) -> None:
        moment = max(moment, self._clock.now())
        if moment < self._wake_at:
            self._wake_at = moment
            self._clock.ring(ALARM)

    def _notice_lost_time(self) -> None:
        """The process was frozen, or the system's clock has jumped."""
        expected = self._wake_at if self._pulse_at is None else self._pulse_at + 1
        if self._clock.now() > expected + LATE or self._uptime.set_back:
            self._uptime.lost()
            self._wake_by(0)

    async def _run(self) -> None:
        while True:
            # SimCord moves its clock on when a task ends, and otherwise only after an idle spell.
            await asyncio.create_task(self._sleep_then_pass())

    async def _sleep_then_pass(self) -> None:
        while (asleep_at := self._clock.now()) < self._wake_at:
            await self._clock.wait(self._wake_at, ALARM)
            if self._clock.now() < asleep_at - LATE:
                self.wake()
                break
        self._notice_lost_time()
        self._passed_at = self._clock.now()
        # A table that changes during the pass lowers this, so no wake-up is lost.
        self._wake_at = self._passed_at + IDLE
        if self._uptime.online:
            with self._watching_for_a_freeze():
                self._wake_by(await self._guarded_pass())
            # A wake-up that was asked for during a long pass is not late.
            self._wake_at = max(self._wake_at, self._clock.now())

    @contextmanager
    def _watching_for_a_freeze(self) -> Iterator[None]:
        """However long a pass takes, taps are answered meanwhile, unless the event loop stands still."""
        timer: asyncio.TimerHandle

        def beat() -> None:
            nonlocal timer
            self._notice_lost_time()
            self._pulse_at, timer = self._clock.now(), loop.call_later(1, beat)

        loop = asyncio.get_running_loop()
        self._pulse_at, timer = self._clock.now(), loop.call_later(1, beat)
        try:
            yield
        finally:
            timer.cancel()
            self._notice_lost_time()
            self._pulse_at = None

    async def _guarded_pass(self) -> int:
        try:
            return await self._pass()
        except StoreUnavailable as error:
            log.warning("The scheduler cannot use the database: %s", error)
            self._uptime.lost()
        except Exception:
            log.exception("The scheduler failed, and will try again")
        return self._clock.now() + WATCH

    async def _pass(self) -> int:
        now, uptime = self._passed_at, self._uptime
        async with self._backend.database.looking_up() as sql:
            nearest = await deadlines.nearest(sql, now + MINUTE, LOOK_AHEAD)
        wanted_every = HEARTBEAT if nearest is None else WATCH if nearest > now else FRESH
        if uptime.owing or self._in_doubt or now >= uptime.proved_at + wanted_every:
            self._in_doubt = False
            if not await uptime.prove():
                return self._clock.now() + WATCH
        async with self._backend.database.looking_up() as sql:
            due = await deadlines.due(sql, now, BATCH)
        left = list(due)
        while left:
            if uptime.owing:
                return now
            count = MOST_TOGETHER if self._clock.now() > due[left[0]] + LATE else 1
            await self._tick(left[:count], now)
            del left[:count]
        for chore in self._chores:
            if chore.due_at <= now:
                await self._run_chore(chore, now)
        async with self._backend.database.looking_up() as sql:
            earliest = await deadlines.earliest(sql)
            nearest = await deadlines.nearest(sql, now + MINUTE, LOOK_AHEAD)
            if earliest is None and await competitions.earliest(sql) is not None:
                earliest = now + IDLE  # Its chore knows when it is due, but it needs the heartbeat too.
        next_chore = min((chore.due_at for chore in self._chores), default=now + IDLE)
        if earliest is None:
            return next_chore
        return min(earliest, uptime.proved_at + (WATCH if nearest else HEARTBEAT), next_chore)

    async def _run_chore(self, chore: _ScheduledChore, now: int) -> None:
        """Run one step of a chore and set its next, which after a failure is a retry."""
        backoff = min(max(2 * chore.backoff, FIRST_RETRY), LONGEST_RETRY)
        # Set first, so that a wake-up during the step can lower it.
        chore.due_at, chore.backoff = now + IDLE, 0
        try:
            if (again := await chore.run(self._backend.database, now)) is not None:
                chore.due_at = min(chore.due_at, again)
            return
        except StoreUnavailable as error:
            log.warning("A chore cannot use the database, and will be tried again: %s", error)
            self._uptime.lost()
            self.doubt()
        except Exception:
            log.exception("A chore failed, and will be tried again in %d seconds", backoff)
        chore.due_at, chore.backoff = self._clock.now() + backoff, backoff

    async def _tick(self, table_ids: Sequence[TableId], proved_until: int) -> None:
        """What falls due after that moment waits for the next pass. One table's fault holds up no other."""
        try:
            await self._run_out(table_ids, proved_until)
        except StoreUnavailable:
            raise
        except Exception as error:
            if len(table_ids) > 1:
                for table_id in table_ids:
                    await self._tick([table_id], proved_until)
            elif not isinstance(error, Refusal):  # Else it has been deleted since it fell due.
                await self._set_aside(table_ids[0], error)

    async def _run_out(self, table_ids: Sequence[TableId], proved_until: int) -> None:
        async with self._backend.transaction() as tx:
            for table_id in table_ids:
                table = await tx.load(table_id)
                if table.policy.recorded or not await tables.forget_if_rested(tx.sql, table_id, proved_until):
                    await tx.save(changes.run_out(table, proved_until, tx.shuffle))
        if self._clock.now() > tx.now + LATE:
            self.interrupted()  # The disk took so long that no move could have been saved either.

    async def _set_aside(self, table_id: TableId, error: Exception) -> None:
        log.error(
            "Table %d is set aside for an hour: %s", table_id, error, exc_info=not isinstance(error, Damaged)
        )
        async with self._backend.database.writing() as sql:
            await deadlines.postpone(sql, table_id, self._clock.now() + DAMAGED_RETRY)
