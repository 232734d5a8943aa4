"""Counting the work that a tap asks for. A unit is about 0.1 ms, and the same every time."""

import asyncio
from collections.abc import Hashable
from contextvars import ContextVar
from dataclasses import dataclass

A_STATEMENT = 1
INSTRUCTIONS, A_STRETCH = 20_000, 10
"""So many of SQLite's instructions cost so many units."""
A_TABLE = 100
"""Saving one and editing its message, on the tap's behalf."""


@dataclass(slots=True)
class Usage:
    user: Hashable
    task: object
    units: int = 0


_current: ContextVar[Usage | None] = ContextVar("usage", default=None)


def begin(user: Hashable) -> Usage:
    """From now on the running task's work is that user's, or that part of the bot's.

    Each has its own turn at the database. The tasks that it starts are nobody's, and all share one.
    """
    _current.set(usage := Usage(user, asyncio.current_task()))
    return usage


def current() -> Usage | None:
    usage = _current.get()
    return usage if usage and usage.task is asyncio.current_task() else None


def charge(units: int) -> None:
    if usage := current():
        usage.units += units
