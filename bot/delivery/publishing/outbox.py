"""The order and the rate at which public messages and pings go out."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.model.ids import ChannelId, Subject
from bot.runtime.tasks import Tasks

IN_FLIGHT = 10
"""Under a global limit each of these earns one 429 a second: 6,000 in ten minutes, where 10,000 is a ban."""
SLOW_AFTER = 2
"""A job that Discord holds up for longer stops counting as in flight, so that it holds up nobody else."""
MOST_JOBS = 200
BACKLOG_SHARE = 0.7
"""Of both limits. The rest is kept for messages that somebody is watching."""

Job = Callable[[], Awaitable[None]]


@dataclass(slots=True)
class Queue:
    """Channels take turns, and each has one job at a time."""

    waiting: dict[ChannelId, dict[Subject, Job]] = field(default_factory=dict)
    busy_channels: set[ChannelId] = field(default_factory=set)

    def take(self, busy: set[Subject]) -> tuple[ChannelId, Subject, Job] | None:
        ready = (
            (channel_id, subject)
            for channel_id, jobs in self.waiting.items()
            if channel_id not in self.busy_channels
            for subject in jobs
            if subject not in busy
        )
        if (found := next(ready, None)) is None:
            return None
        channel_id, subject = found
        jobs = self.waiting.pop(channel_id)
        job = jobs.pop(subject)
        if jobs:
            self.waiting[channel_id] = jobs
        self.busy_channels.add(channel_id)
        busy.add(subject)
        return channel_id, subject, job

    def withdraw(self, channel_id: ChannelId, subject: Subject) -> None:
        if jobs := self.waiting.get(channel_id):
            jobs.pop(subject, None)
            if not jobs:
                del self.waiting[channel_id]


@dataclass(slots=True)
class Lane:
    """One kind of job. A subject waits in it once, with its newest."""

    watched: Queue = field(default_factory=Queue)
    backlog: Queue = field(default_factory=Queue)
    busy: set[Subject] = field(default_factory=set)


class Outbox:
    def __init__(self, tasks: Tasks, *lanes: Lane) -> None:
        """What somebody is watching goes first, from each lane by turns. After that, earlier lanes do."""
        self._tasks = tasks
        self._lanes, self._turns = lanes, deque(lanes)
        self._jobs = 0
        self._in_flight: dict[object, asyncio.TimerHandle | None] = {}
        self._closed = False

    def put(self, lane: Lane, channel_id: ChannelId, subject: Subject, job: Job, *, watched: bool) -> None:
        if watched := watched or subject in lane.watched.waiting.get(channel_id, ()):
            lane.backlog.withdraw(channel_id, subject)
        (lane.watched if watched else lane.backlog).waiting.setdefault(channel_id, {})[subject] = job
        self._start_jobs()

    @contextmanager
    def holding(self, lane: Lane, subject: Subject) -> Iterator[None]:
        lane.busy.add(subject)
        try:
            yield
        finally:
            lane.busy.discard(subject)
            self._start_jobs()

    def _has_room(self, share: float) -> bool:
        return len(self._in_flight) < IN_FLIGHT * share and self._jobs < MOST_JOBS * share

    def _start_jobs(self) -> None:
        for lane in tuple(self._turns):
            self._start_from(lane, lane.watched, 1)
        for lane in self._lanes:
            self._start_from(lane, lane.backlog, BACKLOG_SHARE)

    def _start_from(self, lane: Lane, queue: Queue, share: float) -> None:
        while not self._closed and self._has_room(share) and (taken := queue.take(lane.busy)):
            self._jobs += 1
            self._turns.remove(lane)
            self._turns.append(lane)
            self._in_flight[self._tasks.start(self._run(lane, queue, *taken))] = None

    def step_aside(self) -> None:
        """The running job is about to wait its turn, and so is no longer in flight."""
        self._make_room(asyncio.current_task())

    def _make_room(self, task: object) -> None:
        if timer := self._in_flight.pop(task, None):
            timer.cancel()
        self._start_jobs()

    async def _run(self, lane: Lane, queue: Queue, channel_id: ChannelId, subject: Subject, job: Job) -> None:
        task = asyncio.current_task()
        self._in_flight[task] = asyncio.get_running_loop().call_later(SLOW_AFTER, self._make_room, task)
        try:
            await job()
        except asyncio.CancelledError:
            self._closed = True
            raise
        finally:
            self._jobs -= 1
            queue.busy_channels.discard(channel_id)
            lane.busy.discard(subject)
            self._make_room(task)
