"""The game itself. It knows seats, and never users, Discord, SQL or the clock.

`__all__` is the public interface; everything else in the project is internal.
"""

from bot.rules.cards import Card, Move
from bot.rules.errors import IllegalMove, RefusedRecord, Unreadable, UnworkableRules
from bot.rules.hand import Hand
from bot.rules.match import Match
from bot.rules.record import read_record, write_record
from bot.rules.ruleset import RuleSet

__all__ = [
    "Card",
    "Hand",
    "IllegalMove",
    "Match",
    "Move",
    "RefusedRecord",
    "RuleSet",
    "Unreadable",
    "UnworkableRules",
    "read_record",
    "write_record",
]
