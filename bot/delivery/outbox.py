"""The order and the rate at which tables' messages go out."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.model.ids import ChannelId, TableId
from bot.tables.updates import Update

IN_FLIGHT = 10
"""Under a global limit each of these earns one 429 a second: 6,000 in ten minutes, where 10,000 is a ban."""
PATIENCE = 2
"""A job that Discord holds up for longer stops counting as in flight, so that it holds up nobody else."""
MOST_JOBS = 200
BACKLOG_SHARE = 0.7
"""Of both limits. The rest is kept for tables where somebody is watching."""


@dataclass(slots=True)
class Queue:
    """Channels take turns, and each has one job at a time."""

    waiting: dict[ChannelId, dict[TableId, Update | None]] = field(default_factory=dict)
    busy_channels: set[ChannelId] = field(default_factory=set)

    def take(self, busy_tables: set[TableId]) -> tuple[ChannelId, TableId, Update | None] | None:
        ready = (
            (channel_id, table_id)
            for channel_id, tables in self.waiting.items()
            if channel_id not in self.busy_channels
            for table_id in tables
            if table_id not in busy_tables
        )
        if (found := next(ready, None)) is None:
            return None
        channel_id, table_id = found
        tables = self.waiting.pop(channel_id)
        update = tables.pop(table_id)
        if tables:
            self.waiting[channel_id] = tables
        self.busy_channels.add(channel_id)
        busy_tables.add(table_id)
        return channel_id, table_id, update

    def withdraw(self, channel_id: ChannelId, table_id: TableId) -> None:
        if tables := self.waiting.get(channel_id):
            tables.pop(table_id, None)
            if not tables:
                del self.waiting[channel_id]


@dataclass(slots=True)
class Lane:
    """One kind of job. A table waits in it once, in its newest state."""

    job: Callable[[TableId, Update | None], Awaitable[None]]
    watched: Queue = field(default_factory=Queue)
    backlog: Queue = field(default_factory=Queue)
    busy_tables: set[TableId] = field(default_factory=set)


class Outbox:
    def __init__(self, *lanes: Lane) -> None:
        """Tables where somebody is watching go first, and after that earlier lanes do."""
        self._lanes = lanes
        self._jobs: set[asyncio.Task[None]] = set()
        self._in_flight: set[asyncio.Task[None]] = set()
        self._closed = False

    def put(
        self, lane: Lane, channel_id: ChannelId, table_id: TableId, update: Update | None, *, watched: bool
    ) -> None:
        """With None the job loads the table itself."""
        if watched := watched or table_id in lane.watched.waiting.get(channel_id, ()):
            lane.backlog.withdraw(channel_id, table_id)
        (lane.watched if watched else lane.backlog).waiting.setdefault(channel_id, {})[table_id] = update
        self._start_jobs()
        if table_id in (behind := lane.backlog.waiting.get(channel_id, {})):
            # Past Discord's limit a backlog grows without end, so it keeps no table in memory.
            behind[table_id] = None

    @contextmanager
    def holding(self, lane: Lane, table_id: TableId) -> Iterator[None]:
        lane.busy_tables.add(table_id)
        try:
            yield
        finally:
            lane.busy_tables.discard(table_id)
            self._start_jobs()

    async def close(self) -> None:
        self._closed = True
        for task in self._jobs:
            task.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    def _has_room(self, share: float) -> bool:
        return len(self._in_flight) < IN_FLIGHT * share and len(self._jobs) < MOST_JOBS * share

    def _start_jobs(self) -> None:
        for lane in self._lanes:
            self._start_from(lane, lane.watched, 1)
        for lane in self._lanes:
            self._start_from(lane, lane.backlog, BACKLOG_SHARE)

    def _start_from(self, lane: Lane, queue: Queue, share: float) -> None:
        while not self._closed and self._has_room(share) and (taken := queue.take(lane.busy_tables)):
            task = asyncio.create_task(self._run(lane, queue, *taken))
            self._jobs.add(task)
            self._in_flight.add(task)

    def _make_room(self, task: asyncio.Task[None]) -> None:
        self._in_flight.discard(task)
        self._start_jobs()

    async def _run(
        self, lane: Lane, queue: Queue, channel_id: ChannelId, table_id: TableId, update: Update | None
    ) -> None:
        task = asyncio.current_task()
        assert task is not None
        timer = asyncio.get_running_loop().call_later(PATIENCE, self._make_room, task)
        try:
            await lane.job(table_id, update)
        except asyncio.CancelledError:
            self._closed = True
            raise
        finally:
            timer.cancel()
            self._jobs.discard(task)
            queue.busy_channels.discard(channel_id)
            lane.busy_tables.discard(table_id)
            self._make_room(task)
