"""What playing alone adds up to."""

from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.daily.deal import Streaks


class Tally(NamedTuple):
    wins: int = 0
    matches: int = 0


class Practice(NamedTuple):
    levels: dict[Level, Tally]
    """Only those that have been played, the easiest first."""
    daily: Streaks
