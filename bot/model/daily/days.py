"""The UTC days of the daily deal."""

from typing import NewType

from bot.model.durations import DAY

Day = NewType("Day", int)
"""Whole days since 1970."""


def day_of(moment: int) -> Day:
    return Day(moment // DAY)


def end_of(day: Day) -> int:
    return (day + 1) * DAY
