"""Durations are whole seconds, and moments are whole seconds since 1970."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
