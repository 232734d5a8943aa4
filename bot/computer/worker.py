"""Where thinking is done: one worker process, so that the bot never waits on a search."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor

from bot.computer.choice import Choice, Level, Why
from bot.computer.expert import expert_choice, forced_choice
from bot.computer.normal import normal_move
from bot.computer.plain import plain_move
from bot.rules.view import View

log = logging.getLogger(__name__)

QUEUE = 16
"""Choices that may be with the worker at once: about four seconds of thought at worst."""
PATIENCE = 20.0
"""Seconds after which a worker that has not answered is taken to hang."""


class Thinker:
    """Chooses moves at any level. When the worker cannot answer for the expert, `normal` does."""

    def __init__(self, queue: int = QUEUE, patience: float = PATIENCE) -> None:
        self._queue = queue
        self._patience = patience
        self._waiting = 0
        self._closed = False
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, view: View, level: Level, seed: int, thorough: bool = False) -> Choice:
        if level == Level.EASY:
            return Choice(plain_move(view), Why.RULE_OF_THUMB)
        choice = forced_choice(view)
        if not choice and level == Level.EXPERT and self._waiting < self._queue and not self._closed:
            choice = await self._ask(view, seed, thorough)
        return choice or Choice(normal_move(view), Why.RULE_OF_THUMB)

    def close(self) -> None:
        """Stop the worker for good. Choices that were waiting, and any later ones, are made by `normal`."""
        self._closed = True
        self._stop(self._pool)

    async def _ask(self, view: View, seed: int, thorough: bool) -> Choice | None:
        self._waiting += 1
        pool = self._pool
        try:
            pool = self._pool = pool or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), initializer=_settle_in
            )
            answer = asyncio.get_running_loop().run_in_executor(pool, expert_choice, view, seed, thorough)
            # A thread's timer runs on real time, even where the loop's is simulated.
            watchdog = threading.Timer(self._patience, _kill, [pool])
            watchdog.daemon = True
            watchdog.start()
            try:
                return await answer
            finally:
                watchdog.cancel()
        except Exception:
            if pool is self._pool and not self._closed:
                log.exception("The expert's worker gave no answer, so the normal level moves")
            self._stop(pool)
            return None
        finally:
            self._waiting -= 1

    def _stop(self, pool: ProcessPoolExecutor | None) -> None:
        if pool and pool is self._pool:
            self._pool = None
            _kill(pool)
            pool.shutdown(wait=False)


def _kill(pool: ProcessPoolExecutor) -> None:
    """Kill the worker, which fails every choice that waits on it. Before 3.14 no public method does."""
    for process in list((pool._processes or {}).values()):
        process.kill()


def _settle_in() -> None:
    """In the worker: leave Ctrl-C to the bot, give way to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
