"""What an action card can do, and the list that says which cards do it."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache

from bot.rules.cards import ACE_HIGH, SUITS
from bot.rules.errors import Flaw, UnworkableRules


class Effect(StrEnum):
    DRAW1 = "draw1"
    DRAW2 = "draw2"
    DRAW3 = "draw3"
    DRAW4 = "draw4"
    DRAW5 = "draw5"
    SKIP = "skip"
    REVERSE = "reverse"
    AGAIN = "again"

    @property
    def draws(self) -> int:
        """The cards that it makes the next player take."""
        return int(self[4:]) if self.startswith("draw") else 0


KEYS = tuple(rank + suit for rank in ACE_HIGH for suit in ("", *SUITS))
"""What an effect can be given to: a rank, or one card."""


@lru_cache(maxsize=256)
def read_actions(text: str) -> Mapping[str, Effect]:
    """The effects in a list such as `7:draw2 KS:draw4`."""
    found: dict[str, Effect] = {}
    for entry in text.split():
        key, _, effect = entry.upper().replace("10", "T").partition(":")
        if key not in KEYS or effect not in Effect.__members__:
            raise UnworkableRules(
                Flaw.OUT_OF_RANGE, f"{entry[:20]!r} is not a rank or card with one of {', '.join(Effect)}"
            )
        if key in found:
            raise UnworkableRules(Flaw.OUT_OF_RANGE, f"{key} is given two effects")
        found[key] = Effect[effect]
    return found


def write_actions(effects: Mapping[str, Effect | None]) -> str:
    """Always in the same order, so that the same effects are the same rules."""
    return " ".join(f"{key}:{effects[key]}" for key in KEYS if effects.get(key))
