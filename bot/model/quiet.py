"""Quiet hours, in the player's own time zone."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.model.people import Preferences


def quiet_span(preferences: Preferences, moment: int) -> tuple[int, int] | None:
    """The start and end of the quiet hours that a moment falls in."""
    hours = (preferences.quiet_until - preferences.quiet_from) % 24
    if not hours:
        return None
    local = datetime.fromtimestamp(moment, ZoneInfo(preferences.zone))
    start = local.replace(hour=preferences.quiet_from, minute=0, second=0, fold=0)
    if local.hour < preferences.quiet_from:
        start -= timedelta(days=1)
    end = int((start + timedelta(hours=hours)).timestamp())
    return (int(start.timestamp()), end) if moment < end else None


def when_awake(preferences: Preferences, moment: int) -> int:
    span = quiet_span(preferences, moment)
    return span[1] if span else moment
