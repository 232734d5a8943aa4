"""Where thinking is done: one worker process, so that the bot never waits on a search."""

import asyncio
import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple, TypeVar, cast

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
HANGS_AFTER = 20.0
"""Seconds after which a worker that has not answered is killed."""
IDLE_AFTER = 120.0
"""Seconds after which a worker with nothing to do is stopped, to give back its memory."""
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

    def __init__(
        self, queue: int = QUEUE, hangs_after: float = HANGS_AFTER, idle_after: float = IDLE_AFTER
    ) -> None:
        self._queue = queue
        self._hangs_after, self._idle_after = hangs_after, idle_after
        self._turns = FairLock()
        self._waiting: dict[Asker, int] = {}
        self._closed = False
        self._worker: _Worker | None = None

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
        if self._worker:
            self._worker.kill()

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
        try:
            if not (self._worker and self._worker.kill_after(self._hangs_after)):
                self._worker = _Worker()
                self._worker.kill_after(self._hangs_after)
            answer = await asyncio.to_thread(self._worker.run, job)
        except BaseException as error:
            if self._worker:
                self._worker.kill()
            if not isinstance(error, Exception):
                raise
            if not self._closed:
                log.error("The expert's worker gave no answer (%s)", type(error).__name__)
            raise NoAnswer from None
        self._worker.kill_after(self._idle_after)
        return answer


class _Worker:
    """A process that runs this module, and is sent one pickled job at a time."""

    def __init__(self) -> None:
        with _signals_held():
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        self._timer: threading.Timer | None = None

    def run(self, job: Callable[[], T]) -> T:
        assert self._process.stdin and self._process.stdout
        pickle.dump(job, self._process.stdin)
        self._process.stdin.flush()
        return cast(T, pickle.load(self._process.stdout))

    def kill_after(self, seconds: float) -> bool:
        """Set the process's end, in place of any earlier one. Returns whether it is still alive."""
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        # A thread's timer runs on real time, even where the loop's is simulated.
        self._timer = threading.Timer(seconds, self.kill)
        self._timer.daemon = True
        self._timer.start()
        return self._process.poll() is None

    def kill(self) -> None:
        if self._timer:
            self._timer.cancel()
        with suppress(OSError), self._process:
            self._process.kill()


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


def _serve() -> None:
    """In the worker: leave Ctrl-C and SIGTERM to the bot, give way to it, and end when its pipes do."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
