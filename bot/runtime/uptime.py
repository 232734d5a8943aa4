"""Knowing when players could move, and giving back the time when they could not.

An outage is dated from the last proof that all was well, so any doubt goes to the player.
"""

import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

from bot.model.durations import MINUTE
from bot.model.ids import TableId
from bot.model.refusal import Damaged, Refusal
from bot.runtime.transaction import Backend
from bot.store import outages
from bot.store.database import meta
from bot.store.database.connection import StoreUnavailable

log = logging.getLogger(__name__)

LATE = 5
"""A bot that is this many seconds behind could not have answered a tap."""
LONGEST_UNNOTICED = 2 * MINUTE
"""discord.py gives up on a silent connection within this time."""
REDRAWN_A_SECOND = 20
"""Tables whose message is given its new deadline after an outage. Discord takes 50 requests a second."""


class Uptime:
    def __init__(
        self,
        backend: Backend,
        discord_answers: Callable[[], Awaitable[bool]],
        on_return: Callable[[], Awaitable[None]],
    ) -> None:
        self._backend, self._database = backend, backend.database
        self._to_redraw: deque[TableId] = deque()
        self._clock = backend.clock
        self._discord_answers = discord_answers
        self._on_return = on_return
        self.online = False
        self.owing = True
        """Time away has yet to be given back, so no clock may run out."""
        self.proved_at = 0
        self._well_until: int | None = None
        """None until this process has served, when the stored moment stands for it."""

    @property
    def set_back(self) -> bool:
        """Whether the system's clock now reads earlier than it did at the last proof."""
        return self._clock.now() < self.proved_at - LATE

    def lost(self, *, within: int | None = None) -> None:
        """Note that nobody can move, since the last proof or for at most so many seconds."""
        if not self.owing:
            self.owing = True
            earliest = self.proved_at if within is None else self._clock.now() - within
            self._well_until = max(self.proved_at, earliest)

    async def prove(self) -> bool:
        """Find out whether a move could be heard, saved and answered now. Raises `StoreUnavailable`."""
        asked_at = self._clock.now()
        if not (await self._discord_answers() and self.online and self._clock.now() <= asked_at + LATE):
            self.lost()
        elif self.owing:
            await self._extend_after_outage()
        else:
            await self._record(asked_at)
            self.proved_at = asked_at
        return not self.owing

    async def close(self) -> None:
        self.lost(within=0)
        if self._well_until is not None:
            await self._record(self._well_until)

    async def _extend_after_outage(self) -> None:
        now = self._clock.now()
        async with self._database.looking_up() as sql:
            gap = now - (self._well_until or await meta.get(sql, "alive_at") or now)
        log.info("Giving back %d s to every clock", max(gap, 0))
        async with self._database.writing(long=True) as sql:
            if gap:
                await outages.note(sql, gap, now)
            await meta.put(sql, "alive_at", now)
        self._well_until, self.proved_at = now, self._clock.now()
        self.owing = not self.online
        await self._on_return()
        async with self._database.reading() as sql:
            self._to_redraw = deque(await outages.shown_too_early(sql))
        self._backend.tasks.once("redraw", self._redraw)

    async def _redraw(self) -> None:
        """Save each table that shows an old deadline, which has its message drawn with the new one."""
        for done in count(1):
            if not self._to_redraw:
                return
            table_id = self._to_redraw.popleft()
            # One that cannot be saved now is saved when it falls due.
            with suppress(Refusal, Damaged, StoreUnavailable):
                async with self._backend.transaction() as tx:
                    await tx.save(await tx.load(table_id))
            if done % REDRAWN_A_SECOND == 0:
                await self._clock.wait(self._clock.now() + 1)

    async def _record(self, moment: int) -> None:
        async with self._database.writing() as sql:
            await meta.put(sql, "alive_at", moment)
