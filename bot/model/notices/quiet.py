"""Days and quiet hours, in the player's own time zone."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.model.durations import MINUTE
from bot.model.people import Preferences

BEDTIME_NOTICE = 30 * MINUTE


def tzinfo_of(zone: str) -> tzinfo:
    """Read a stored zone: an IANA name, or an offset in the form `UTC+05:30`."""
    if zone.startswith(("UTC+", "UTC-")):
        return timezone(datetime.strptime(zone, "UTC%z").utcoffset() or timedelta())
    return ZoneInfo(zone)


def local_time(preferences: Preferences, moment: int) -> datetime:
    return datetime.fromtimestamp(moment, tzinfo_of(preferences.zone))


def end_of_tomorrow(preferences: Preferences, moment: int) -> int:
    midnight = local_time(preferences, moment).replace(hour=0, minute=0, second=0)
    return int((midnight + timedelta(days=2)).timestamp())


def zone_label(preferences: Preferences) -> str:
    """IANA's `Etc/GMT+3` is three hours behind, which nobody would guess."""
    if not preferences.zone.startswith("Etc/"):
        return preferences.zone
    return timezone(local_time(preferences, 0).utcoffset() or timedelta()).tzname(None)


def hours_kept_apart(before: Preferences, chosen: Preferences) -> Preferences:
    """Keep the two ends of quiet hours apart.

    An end that is moved onto the other pushes it along, so that the two can be set in either order.
    """
    if chosen.quiet_from != chosen.quiet_until:
        return chosen
    if chosen.quiet_from != before.quiet_from:
        return replace(chosen, quiet_until=(chosen.quiet_from + _length(before)) % 24)
    return replace(chosen, quiet_from=(chosen.quiet_until - _length(before)) % 24)


def _length(preferences: Preferences) -> int:
    return (preferences.quiet_until - preferences.quiet_from) % 24


def quiet_span(preferences: Preferences, moment: int) -> tuple[int, int] | None:
    """The start and end of the quiet hours that a moment falls in."""
    if not preferences.quiet:
        return None
    local = local_time(preferences, moment)
    start = local.replace(hour=preferences.quiet_from, minute=0, second=0, fold=0)
    if local.hour < preferences.quiet_from:
        start -= timedelta(days=1)
    end = int((start + timedelta(hours=_length(preferences))).timestamp())
    return (int(start.timestamp()), end) if moment < end else None


def when_awake(preferences: Preferences, moment: int) -> int:
    span = quiet_span(preferences, moment)
    return span[1] if span else moment


def before_bed(preferences: Preferences, reminder: int, deadline: int) -> int:
    """A reminder's moment, brought forward if quiet hours would leave no time to act on it."""
    asleep = quiet_span(preferences, reminder)
    return asleep[0] - BEDTIME_NOTICE if asleep and asleep[1] + BEDTIME_NOTICE > deadline else reminder
