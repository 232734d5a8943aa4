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


@dataclass(slots=True)
class Lane:
    """One kind of job. A table waits in it once, in its newest state, and a channel has one job at a time."""

    job: Callable[[TableId, Update | None], Awaitable[None]]
    waiting: dict[ChannelId, dict[TableId, Update | None]] = field(default_factory=dict)
    busy_channels: set[ChannelId] = field(default_factory=set)
    busy_tables: set[TableId] = field(default_factory=set)

    def take(self) -> tuple[ChannelId, TableId, Update | None] | None:
        ready = (
            (channel_id, table_id)
            for channel_id, tables in self.waiting.items()
            if channel_id not in self.busy_channels
            for table_id in tables
            if table_id not in self.busy_tables
        )
        if (found := next(ready, None)) is None:
            return None
        channel_id, table_id = found
        tables = self.waiting.pop(channel_id)
        update = tables.pop(table_id)
        if tables:
            self.waiting[channel_id] = tables
        self.busy_channels.add(channel_id)
        self.busy_tables.add(table_id)
        return channel_id, table_id, update


class Outbox:
    def __init__(self, *lanes: Lane) -> None:
        """Earlier lanes go first."""
        self._lanes = lanes
        self._jobs: set[asyncio.Task[None]] = set()
        self._in_flight: set[asyncio.Task[None]] = set()
        self._closed = False

    def put(self, lane: Lane, channel_id: ChannelId, table_id: TableId, update: Update | None) -> None:
        """With None the job loads the table itself."""
        lane.waiting.setdefault(channel_id, {})[table_id] = update
        self._start_jobs()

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

    def _has_room(self) -> bool:
        return not self._closed and len(self._in_flight) < IN_FLIGHT and len(self._jobs) < MOST_JOBS

    def _start_jobs(self) -> None:
        for lane in self._lanes:
            while self._has_room() and (taken := lane.take()):
                task = asyncio.create_task(self._run(lane, *taken))
                self._jobs.add(task)
                self._in_flight.add(task)

    def _make_room(self, task: asyncio.Task[None]) -> None:
        self._in_flight.discard(task)
        self._start_jobs()

    async def _run(self, lane: Lane, channel_id: ChannelId, table_id: TableId, update: Update | None) -> None:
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
            lane.busy_channels.discard(channel_id)
            lane.busy_tables.discard(table_id)
            self._make_room(task)
