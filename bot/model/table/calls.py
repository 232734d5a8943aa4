"""Calling for players: whom a host who is alone may reach, and how often."""

from bot.model.durations import HOUR
from bot.model.people import Pings, Preferences

MOST_CALLED = 5
"""For one table. Each gets a ping of their own."""
BETWEEN_CALLS = 12 * HOUR
"""For one person in one server."""


def takes_calls(preferences: Preferences) -> bool:
    return preferences.pings is not Pings.NONE and not preferences.away
