"""Rules as data: one frozen `RuleSet`, its presets, and what follows from it for a number of seats."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from bot.rules.cards import ACE_HIGH, PACK, PACKS, RANKS, SUITS, Card
from bot.rules.effects import Effect, read_actions, write_actions
from bot.rules.errors import Flaw, UnworkableRules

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


OPTIONS: dict[str, tuple[Any, ...]] = {
    "cards": (None, *range(1, 16)),
    "target": (None, *range(10, 501)),
    "rounds": (None, *range(1, 21)),
    "drawing": tuple(Drawing),
    "empty_stock": tuple(EmptyStock),
    "partners": (False, True),
    "pack": tuple(PACKS),
    "wild": tuple(ACE_HIGH),
    "actions": (),
    "stacking": (False, True),
    "packs": (None, 1, 2),
    "at_once": tuple(range(1, 6)),
}
"""The fields that a table or a record may set, with the values that each allows. `actions` is a list."""
CARD_OPTIONS = ("pack", "wild", "actions", "stacking")
"""Those that say which cards there are, and what they do."""
SHORTHANDS: dict[str, tuple[str, dict[Any, Effect | None]]] = {
    "twos": ("2", {"plain": None, "draw": Effect.DRAW2, "stack": Effect.DRAW2}),
    "queens_skip": ("Q", {False: None, True: Effect.SKIP}),
    "aces_reverse": ("A", {False: None, True: Effect.REVERSE}),
}
"""Options of records and stored rules that each set one rank's effect."""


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
    pack: int = 52
    actions: str = ""
    """As `effects.write_actions` gives it."""
    stacking: bool = False
    """Cards that are owed can be passed on."""
    packs: int | None = 1
    """None takes a second pack for a large table."""
    at_once: int = 1
    values: str = "A:1 J:10 Q:10 K:10"
    """Any other rank costs its number."""
    wild_value: int = 50
    bonus: int = 0
    """Taken off for going out on a wild, and twice over for the spade."""
    resets: bool = False
    """A total of exactly the target goes back to 0, so it takes more to end the match."""

    @staticmethod
    def named(name: str, /, **options: Any) -> "RuleSet":
        if name not in PRESETS:
            raise UnworkableRules(Flaw.UNKNOWN, f"{name[:20]!r}; the rule sets are {', '.join(PRESETS)}")
        return PRESETS[name].changed(**options)

    def changed(self, /, **options: Any) -> "RuleSet":
        """These rules with other options. Giving a target drops the rounds, and the reverse."""
        changes = {key: _allowed(key, value) for key, value in options.items() if key not in SHORTHANDS}
        if changes.get("target"):
            changes.setdefault("rounds", None)
        elif changes.get("rounds"):
            changes.setdefault("target", None)
        rules = replace(self, **changes)
        for key, (rank, effects) in SHORTHANDS.items():
            if key in options:
                entries = {**read_actions(rules.actions), rank: effects[_allowed(key, options[key])]}
                rules = replace(rules, actions=write_actions(entries))
        if "twos" in options and "stacking" not in options:
            others_stack = rules.with_effect("2", None).stacking
            rules = replace(rules, stacking=options["twos"] == "stack" or others_stack)
        if rules.wild not in rules.ranks:
            raise UnworkableRules(Flaw.NO_SUCH_WILD, f"wild {rules.wild}, pack of {rules.pack}")
        if (rules.target is None) == (rules.rounds is None):
            raise UnworkableRules(Flaw.TARGET_OR_ROUNDS, f"target {rules.target}, rounds {rules.rounds}")
        return rules._without_idle_stacking()

    def with_effect(self, key: str, effect: Effect | None) -> "RuleSet":
        """These rules with another effect, or none, for one rank or one card."""
        actions = write_actions({**read_actions(self.actions), key: effect})
        return replace(self, actions=actions)._without_idle_stacking()

    def _without_idle_stacking(self) -> "RuleSet":
        draws = any(effect.draws for effect in read_actions(self.actions).values())
        return replace(self, stacking=False) if self.stacking and not draws else self

    @property
    def ranks(self) -> str:
        """Those in the pack, from the lowest."""
        return ACE_HIGH[-self.pack // len(SUITS) :]

    @property
    def effects(self) -> dict[str, Effect]:
        """The entries of `actions` that can come into play."""
        entries = read_actions(self.actions).items()
        return {key: effect for key, effect in entries if key[0] in self.ranks and key[0] != self.wild}

    def effect(self, card: Card) -> Effect | None:
        effects = read_actions(self.actions)
        return None if card[0] == self.wild else effects.get(card) or effects.get(card[0])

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
        return self.packs or (2 if seats >= self.two_packs_from else 1)

    @property
    def two_packs_from(self) -> int:
        return 6 if self.pack == len(PACK) else 5

    def in_pack(self, deck: Iterable[Card]) -> tuple[Card, ...]:
        """A deck of full packs, less the cards that these rules leave out."""
        ranks = self.ranks
        return tuple(card for card in deck if card[0] in ranks)

    def partnered(self, seats: int) -> bool:
        return self.partners and seats == 4

    def sides(self, seats: int) -> tuple[tuple[int, ...], ...]:
        if self.partnered(seats):
            return ((0, 2), (1, 3))
        return tuple((seat,) for seat in range(seats))

    def side_of(self, seat: int, seats: int) -> tuple[int, ...]:
        return next(side for side in self.sides(seats) if seat in side)

    def value(self, card: Card) -> int:
        return self.wild_value if card[0] == self.wild else _values(self.values)[card[0]]

    def bonus_for(self, card: Card) -> int:
        """What ending a hand with that card takes off its player's total."""
        return self.bonus * (card.rank == self.wild) * (2 if card.suit == "S" else 1)

    def charge(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value, cards))

    def check(self, seats: int) -> None:
        """Refuse a number of players that these rules cannot deal to."""
        if not 2 <= seats <= self.max_seats:
            raise UnworkableRules(Flaw.PLAYERS, f"{seats} players, where 2 to {self.max_seats} can play")
        packs = self.packs_for(seats)
        # Wild starters are buried halfway down, so the top half must be longer than all the wilds.
        if packs * self.pack - seats * self.cards_each(seats) <= 2 * packs * len(SUITS):
            raise UnworkableRules(
                Flaw.PACK_TOO_SMALL, f"{seats} players, {self.cards_each(seats)} cards each"
            )


@lru_cache(maxsize=16)
def _values(text: str) -> dict[str, int]:
    listed = (entry.split(":") for entry in text.split())
    return {rank: place for place, rank in enumerate(RANKS, 1)} | {rank: int(value) for rank, value in listed}


def _allowed(key: str, value: Any) -> Any:
    if key == "actions" and isinstance(value, str):
        return write_actions(read_actions(value))
    if key == "wild" and not isinstance(value, bool):
        value = str(value).upper().replace("10", "T")
    if key not in OPTIONS and key not in SHORTHANDS:
        raise UnworkableRules(Flaw.UNKNOWN, f"{key[:20]!r}; the options are {', '.join(OPTIONS)}")
    for allowed in OPTIONS[key] if key in OPTIONS else SHORTHANDS[key][1]:
        if allowed == value and isinstance(allowed, bool) == isinstance(value, bool):
            return allowed
    raise UnworkableRules(Flaw.OUT_OF_RANGE, f"{key} cannot be {str(value)[:20]!r}")


_AT_HOME = RuleSet(
    "",
    settled=False,
    target=None,
    rounds=1,
    drawing=Drawing.ONE,
    empty_stock=EmptyStock.RESHUFFLE,
    partners=False,
    packs=None,
)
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
        replace(_AT_HOME, name="party", actions="2:draw2 Q:skip A:reverse", stacking=True),
        replace(
            _AT_HOME,
            name="maumau",
            pack=32,
            cards=5,
            wild="J",
            actions="7:draw2 8:skip",
            stacking=True,
            values="A:11 K:4 Q:3 J:2",
            wild_value=20,
        ),
        replace(
            _AT_HOME, name="huit", cards=7, actions="2:draw2 7:skip T:again J:reverse A:draw2", stacking=True
        ),
        replace(
            _AT_HOME,
            name="101",
            pack=36,
            cards=5,
            wild="Q",
            actions="6:draw1 7:draw2 9:again KS:draw4 A:skip",
            target=101,
            rounds=None,
            values="A:11 K:4 Q:3 J:2 9:0",
            wild_value=20,
            bonus=20,
            resets=True,
        ),
    )
}
