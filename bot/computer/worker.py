"""Where thinking is done: one worker process, so that the bot never waits on a search."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from bot.computer.choice import Choice, Level, Why
from bot.computer.expert import expert_choice, forced_choice
from bot.computer.fair_lock import FairLock
from bot.computer.normal import normal_move
from bot.computer.plain import plain_move
from bot.computer.review import Finding, judge
from bot.rules.cards import Move
from bot.rules.view import View

log = logging.getLogger(__name__)

T = TypeVar("T")

QUEUE = 64
"""Choices that one asker may have waiting: enough for every table that a user may sit at."""
PATIENCE = 20.0
"""Seconds after which a worker that has not answered is taken to hang."""
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Asker(NamedTuple):
    """Whom a choice is for. The worker goes round the servers, and within each round its users."""

    server: Hashable = None
    user: Hashable = None
    watching: bool = True
    """Tables that nobody is at get every second turn between them, however many they are."""

    @property
    def groups(self) -> tuple[Hashable, ...]:
        return self.watching, self.server, self.user


ANYONE = Asker()


class NoAnswer(Exception):
    """The worker died, hung, or has been stopped."""


class Thinker:
    """Chooses moves at any level. When the worker cannot answer for the expert, `normal` does."""

    def __init__(self, queue: int = QUEUE, patience: float = PATIENCE) -> None:
        self._queue = queue
        self._patience = patience
        self._turns = FairLock()
        self._waiting: dict[Asker, int] = {}
        self._closed = False
        self._pool: ProcessPoolExecutor | None = None

    async def choose(
        self,
        view: View,
        level: Level,
        seed: int,
        thorough: bool = False,
        asker: Asker = ANYONE,
        earlier: Sequence[View] = (),
        for_points: bool = False,
    ) -> Choice:
        if level == Level.EASY:
            return Choice(plain_move(view), Why.RULE_OF_THUMB)
        choice = forced_choice(view)
        if not choice and level == Level.EXPERT and self._waiting.get(asker, 0) < self._queue:
            choice = await self._ask_in_turn(
                partial(expert_choice, view, seed, thorough, earlier, for_points), thorough, asker
            )
        return choice or Choice(normal_move(view), Why.RULE_OF_THUMB)

    async def judge(self, view: View, played: Move, seed: int, asker: Asker = ANYONE) -> Finding | None:
        """Judge one move of a review, once no choice is waiting. Raises `NoAnswer`."""
        async with self._turns.taken_by(*asker.groups, behind=True):
            return await self._ask(partial(judge, view, played, seed))

    def close(self) -> None:
        """Stop the worker for good. Choices that were waiting, and any later ones, are made by `normal`."""
        self._closed = True
        self._stop(self._pool)

    async def _ask_in_turn(self, job: Callable[[], Choice], thorough: bool, asker: Asker) -> Choice | None:
        self._waiting[asker] = self._waiting.get(asker, 0) + 1
        try:
            # A user's hints, which are thorough, take turns with the moves at their tables.
            async with self._turns.taken_by(*asker.groups, thorough):
                return await self._ask(job)
        except NoAnswer:
            return None
        finally:
            self._waiting[asker] -= 1
            if not self._waiting[asker]:
                del self._waiting[asker]

    async def _ask(self, job: Callable[[], T]) -> T:
        if self._closed:
            raise NoAnswer
        pool = self._pool
        try:
            pool = self._pool = pool or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), initializer=_settle_in
            )
            with _signals_held():
                answer = asyncio.get_running_loop().run_in_executor(pool, job)
            # A thread's timer runs on real time, even where the loop's is simulated.
            watchdog = threading.Timer(self._patience, _kill, [pool])
            watchdog.daemon = True
            watchdog.start()
            try:
                # A job is abandoned, never cancelled: that makes the pool raise when its worker is killed.
                answer.add_done_callback(lambda done: done.exception())
                await asyncio.wait([answer])
                return answer.result()
            finally:
                watchdog.cancel()
        except Exception:
            if not self._closed:
                log.exception("The expert's worker gave no answer")
            self._stop(pool)
            raise NoAnswer from None

    def _stop(self, pool: ProcessPoolExecutor | None) -> None:
        if pool and pool is self._pool:
            self._pool = None
            _kill(pool)
            pool.shutdown(wait=False)


def _kill(pool: ProcessPoolExecutor) -> None:
    """Kill the worker, which fails every choice that waits on it. Before 3.14 no public method does."""
    for process in list((pool._processes or {}).values()):
        process.kill()


@contextmanager
def _signals_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so a signal cannot stop it before it has settled in."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    """In the worker: leave Ctrl-C and SIGTERM to the bot, give way to it, and never outlive it."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
