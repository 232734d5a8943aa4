"""Rules as data: one frozen `RuleSet`, its presets, and what follows from it for a number of seats."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from bot.rules.cards import PACK, RANKS, SUITS, Card
from bot.rules.errors import Flaw, UnworkableRules

WILD_VALUE = 50
TWO_PACKS_FROM = 6
MAX_RESHUFFLES = 5
"""After this many reshuffles a hand plays on without a stock, so that it cannot go on for ever."""


class Drawing(StrEnum):
    FREE = "free"
    UNTIL_FIT = "until-fit"
    THREE = "three"
    ONE = "one"


class EmptyStock(StrEnum):
    PLAY_ON = "play-on"
    END = "end"
    RESHUFFLE = "reshuffle"


class Twos(StrEnum):
    PLAIN = "plain"
    DRAW = "draw"
    STACK = "stack"


OPTIONS: dict[str, tuple[Any, ...]] = {
    "cards": (None, *range(1, 16)),
    "target": (None, *range(10, 501)),
    "rounds": (None, *range(1, 21)),
    "drawing": tuple(Drawing),
    "empty_stock": tuple(EmptyStock),
    "partners": (False, True),
    "twos": tuple(Twos),
    "queens_skip": (False, True),
    "aces_reverse": (False, True),
    "packs": (None, 1, 2),
    "at_once": tuple(range(1, 6)),
}
"""The fields that a table or a record may set, with the values that each allows."""


@dataclass(frozen=True, slots=True)
class RuleSet:
    name: str
    wild: str = "8"
    settled: bool = True
    collects: bool = False
    """Whoever goes out is shown to collect the others' points."""
    cards: int | None = None
    """None deals seven each to two players and five to more."""
    target: int | None = 100
    rounds: int | None = None
    drawing: Drawing = Drawing.FREE
    empty_stock: EmptyStock = EmptyStock.PLAY_ON
    partners: bool = True
    """Four players make two sides."""
    twos: Twos = Twos.PLAIN
    queens_skip: bool = False
    aces_reverse: bool = False
    packs: int | None = 1
    """None takes a second pack from six players."""
    at_once: int = 1

    @staticmethod
    def named(name: str, /, **options: Any) -> "RuleSet":
        if name not in PRESETS:
            raise UnworkableRules(Flaw.UNKNOWN, f"{name[:20]!r}; the rule sets are {', '.join(PRESETS)}")
        return PRESETS[name].changed(**options)

    def changed(self, /, **options: Any) -> "RuleSet":
        """These rules with other options. Giving a target drops the rounds, and the reverse."""
        changes = {key: _allowed(key, value) for key, value in options.items()}
        if changes.get("target"):
            changes.setdefault("rounds", None)
        elif changes.get("rounds"):
            changes.setdefault("target", None)
        rules = replace(self, **changes)
        if (rules.target is None) == (rules.rounds is None):
            raise UnworkableRules(Flaw.TARGET_OR_ROUNDS, f"target {rules.target}, rounds {rules.rounds}")
        return rules

    @property
    def options(self) -> dict[str, Any]:
        """What differs from the preset."""
        preset = PRESETS[self.name]
        return {key: getattr(self, key) for key in OPTIONS if getattr(self, key) != getattr(preset, key)}

    @property
    def house(self) -> bool:
        """Whether the game differs from the preset. Dealing hands at once changes only its pace."""
        return bool(self.options.keys() - {"at_once"})

    def resolved(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def max_seats(self) -> int:
        if self.packs != 1:
            return 10
        return 4 if self.partners else 7

    @property
    def pays(self) -> bool:
        return self.settled and self.rounds != 1

    def cards_each(self, seats: int) -> int:
        return self.cards or (7 if seats == 2 else 5)

    def packs_for(self, seats: int) -> int:
        return self.packs or (2 if seats >= TWO_PACKS_FROM else 1)

    def partnered(self, seats: int) -> bool:
        return self.partners and seats == 4

    def sides(self, seats: int) -> tuple[tuple[int, ...], ...]:
        if self.partnered(seats):
            return ((0, 2), (1, 3))
        return tuple((seat,) for seat in range(seats))

    def side_of(self, seat: int, seats: int) -> tuple[int, ...]:
        return next(side for side in self.sides(seats) if seat in side)

    def value(self, card: Card) -> int:
        return WILD_VALUE if card.rank == self.wild else min(RANKS.index(card.rank) + 1, 10)

    def charge(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value, cards))

    def check(self, seats: int) -> None:
        """Refuse a number of players that these rules cannot deal to."""
        if not 2 <= seats <= self.max_seats:
            raise UnworkableRules(Flaw.PLAYERS, f"{seats} players, where 2 to {self.max_seats} can play")
        packs = self.packs_for(seats)
        # Wild starters are buried halfway down, so the top half must be longer than all the wilds.
        if packs * len(PACK) - seats * self.cards_each(seats) <= 2 * packs * len(SUITS):
            raise UnworkableRules(
                Flaw.PACK_TOO_SMALL, f"{seats} players, {self.cards_each(seats)} cards each"
            )


def _allowed(key: str, value: Any) -> Any:
    if key not in OPTIONS:
        raise UnworkableRules(Flaw.UNKNOWN, f"{key[:20]!r}; the options are {', '.join(OPTIONS)}")
    for allowed in OPTIONS[key]:
        if allowed == value and isinstance(allowed, bool) == isinstance(value, bool):
            return allowed
    raise UnworkableRules(Flaw.OUT_OF_RANGE, f"{key} cannot be {str(value)[:20]!r}")


PRESETS = {
    rules.name: rules
    for rules in (
        RuleSet("eights"),
        RuleSet("switch", wild="J"),
        RuleSet(
            "french",
            settled=False,
            collects=True,
            cards=5,
            target=None,
            rounds=5,
            drawing=Drawing.THREE,
            empty_stock=EmptyStock.END,
            partners=False,
        ),
        RuleSet(
            "party",
            settled=False,
            target=None,
            rounds=1,
            drawing=Drawing.ONE,
            empty_stock=EmptyStock.RESHUFFLE,
            partners=False,
            twos=Twos.STACK,
            queens_skip=True,
            aces_reverse=True,
            packs=None,
        ),
    )
}
