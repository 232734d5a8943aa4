"""What spares the tests work that is a library's or Python's, and none of the bot's."""

import asyncio
import gc
import math
import sqlite3
from contextlib import contextmanager
from functools import partial
from pickle import dumps, loads
from types import SimpleNamespace
from unittest.mock import patch

import aiosqlite
import simcord
from simcord._settlement import _run_due_virtual_callbacks

_QUICK_COPY = SimpleNamespace(deepcopy=lambda payload: loads(dumps(payload)))
_MOST_TURNS = 1000
"""Of the event loop, after which a bot that is never idle is left to SimCord's time limit."""
_settle = simcord.Env._settle_internal
_execute_in_thread = aiosqlite.Connection._execute


async def _settle_when_idle(env, **given):
    """SimCord examines every task each time that one ends, so first let whatever can run do so."""
    _run_due_virtual_callbacks(env._settlement_state(), math.inf)
    for _ in range(_MOST_TURNS):
        await asyncio.sleep(0)
        if not env._loop._ready:
            break
    await _settle(env, **given | {"idle": 0.02})


@contextmanager
def quick_simcord():
    """SimCord copies each payload several times, and `copy.deepcopy` is slow at it."""
    gc.set_threshold(100_000, 50, 20)
    with (
        patch("simcord.components.deepcopy", _QUICK_COPY.deepcopy),
        patch("simcord.results.deepcopy", _QUICK_COPY.deepcopy),
        patch("simcord.gateway.copy", _QUICK_COPY),
        patch("simcord.http.router.copy", _QUICK_COPY),
        patch.object(simcord.Env, "_settle_internal", _settle_when_idle),
    ):
        yield


class _Unsynced(sqlite3.Connection):
    def execute(self, statement, *values):
        syncing = statement.startswith("PRAGMA synchronous =")
        return super().execute("PRAGMA synchronous = OFF" if syncing else statement, *values)


async def _execute_in_place(connection, function, *args, **kwargs):
    if not (connection._running and connection._connection):
        raise ValueError("Connection closed")
    try:
        return function(*args, **kwargs)
    finally:
        await asyncio.sleep(0)


@contextmanager
def quick_sqlite():
    """Statements run in the caller's thread, and commits do not wait for the disk.

    Other tasks still get a turn after each statement. A bot that runs as a process has none of this.
    """
    with (
        patch("sqlite3.connect", partial(sqlite3.connect, factory=_Unsynced)),
        patch.object(aiosqlite.Connection, "_execute", _execute_in_place),
    ):
        yield


def sqlite_in_its_thread():
    """Undo half of `quick_sqlite`, for a test of what can happen while a commit is under way."""
    return patch.object(aiosqlite.Connection, "_execute", _execute_in_thread)
