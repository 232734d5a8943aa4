"""The UTC days of the daily deal."""

from typing import NewType

from bot.model.durations import DAY, HOUR

Day = NewType("Day", int)
"""Whole days since 1970."""
TIME_TO_FINISH = 12 * HOUR
"""After its day, for a try that was begun in it."""


def day_of(moment: int) -> Day:
    return Day(moment // DAY)


def end_of(day: Day) -> int:
    return (day + 1) * DAY
