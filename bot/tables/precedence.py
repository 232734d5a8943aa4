"""Live play first: other work goes in short steps, and each waits for the taps that are being answered."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager

from bot.model.ids import UserId
from bot.model.refusal import Reason, Refusal

STEP_WAITS = 0.05
"""Seconds at most, so that long work ends however busy the bot is."""


Step = Callable[[], AbstractAsyncContextManager[None]]


class Precedence:
    def __init__(self) -> None:
        self._answering: set[object] = set()
        self._waiting: set[asyncio.Future[None]] = set()
        self._steps = asyncio.Lock()
        self._busy: set[UserId] = set()

    def tap_begins(self) -> None:
        self._answering.add(asyncio.current_task())

    def tap_ends(self) -> None:
        """The running task's answer is ready, or is going to take long."""
        self._answering.discard(asyncio.current_task())
        while self._waiting and not self._answering:
            self._waiting.pop().set_result(None)

    async def give_way(self) -> None:
        if self._answering:
            self._waiting.add(answered := asyncio.get_running_loop().create_future())
            await asyncio.wait([answered], timeout=STEP_WAITS)
            self._waiting.discard(answered)

    @contextmanager
    def errand(self, user_id: UserId) -> Iterator[None]:
        """Long work, of which a user has one at a time."""
        if user_id in self._busy:
            raise Refusal(Reason.STILL_WORKING)
        self.tap_ends()
        self._busy.add(user_id)
        try:
            yield
        finally:
            self._busy.discard(user_id)

    @asynccontextmanager
    async def step(self) -> AsyncIterator[None]:
        """One short step of an errand. Errands take turns."""
        async with self._steps:
            await self.give_way()
            yield
