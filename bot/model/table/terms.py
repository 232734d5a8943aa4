"""What a table is played for and by: the host's settings, and the terms that they amount to."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.model.durations import DAY, MINUTE
from bot.model.ids import PresetId
from bot.model.refusal import Reason, Refusal
from bot.rules import RuleSet, UnworkableRules
from bot.rules.cards import SUITS
from bot.rules.effects import Effect
from bot.rules.ruleset import CARD_OPTIONS, OPTIONS, PRESETS

MAX_STAKE = 1000
MOST_AT_ONCE: int = max(OPTIONS["at_once"])
_OF_THE_RULES = ("game", "length", *(key for key in OPTIONS if key not in ("target", "rounds")))
CHANGEABLE = (*_OF_THE_RULES, "pace", "stake", "sides")


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    SLOW = "slow"

    @property
    def seconds(self) -> int:
        return {Pace.LIVE: MINUTE, Pace.DAILY: DAY, Pace.SLOW: 3 * DAY}[self]


@dataclass(frozen=True, slots=True)
class Terms:
    """All that a Join accepts, and nothing that has no effect."""

    rules: RuleSet
    pace: Pace
    stake: int
    """0 where nothing is paid."""
    practice: bool
    grows: bool
    """It goes from one hand at a time to five once a turn has waited."""
    friendly: bool = False
    """People only, and yet kept in the history alone."""

    @property
    def assists(self) -> bool:
        """Obvious moves are made for whoever is not at the table, and turns can be planned."""
        return self.pace is not Pace.LIVE

    @property
    def rated(self) -> bool:
        """Whether it counts in the standings and the ledger."""
        return not (self.practice or self.friendly)

    def changes_from(self, old: "Terms") -> set[str]:
        """Which of `CHANGEABLE` differ, less those that only follow from another game or pace."""
        was, now = old.rules, self.rules
        chosen = was.options.keys() | now.options.keys()
        differs = {key: key in chosen and getattr(was, key) != getattr(now, key) for key in OPTIONS}
        differs |= {
            "game": was.name != now.name,
            "length": (was.target, was.rounds) != (now.target, now.rounds),
            "pace": old.pace is not self.pace,
            "stake": (old.stake, old.practice, old.friendly) != (self.stake, self.practice, self.friendly),
        }
        differs["actions"] |= was.name == now.name and was.effects != now.effects
        differs["at_once"] |= old.grows != self.grows and not (differs["pace"] or differs["length"])
        return {key for key in CHANGEABLE if differs.get(key)}


@dataclass(frozen=True, slots=True)
class TableSettings:
    """What the host has chosen. A stake is kept even while nothing would be paid."""

    rules: RuleSet
    pace: Pace
    stake: int
    grows: bool = True
    """The number of hands at once follows the players, and is not the one that the rules have."""
    friendly: bool = False
    preset: PresetId | None = None
    """The server's preset that the rules started from."""
    preset_name: str | None = None
    """Its name, if the rules were still its own when they were last set. A match keeps it for good."""
    changed: tuple[str, ...] = ()
    """Those of `CHANGEABLE` that have changed since everyone in the lobby had last joined."""

    def terms(self, *, practice: bool) -> Terms:
        rules, slow = self.rules, self.pace is not Pace.LIVE
        friendly = self.friendly and not practice
        stake = self.stake if rules.pays and not (practice or friendly) else 0
        grows = self.grows and slow and rules.at_once == 1 and rules.rounds != 1
        return Terms(rules, self.pace, stake, practice, grows, friendly)

    def for_rematch(self) -> "TableSettings":
        rules = self.rules.changed(at_once=1) if self.grows else self.rules
        return replace(self, rules=rules, changed=())


def parse_stake(text: str) -> int:
    digits = "".join(text.replace(",000", "000").split())
    if not (digits.isdecimal() and int(digits) <= MAX_STAKE):
        raise Refusal(Reason.BAD_STAKE, most=MAX_STAKE)
    return int(digits)


def can_deal(rules: RuleSet, seats: int) -> bool:
    try:
        rules.check(seats)
    except UnworkableRules:
        return False
    return True


def most_seats(rules: RuleSet) -> int:
    """The largest table that the rules can deal to.

    A second pack can make a table work that one player fewer could not.
    """
    return next((seats for seats in range(rules.max_seats, 1, -1) if can_deal(rules, seats)), 0)


def too_few_cards(rules: RuleSet, seats: int) -> Refusal:
    return Refusal(Reason.PACK_TOO_SMALL, seats=seats, cards=rules.cards_each(seats))


def require_room(rules: RuleSet, seats: int) -> None:
    """Refuse rules that can be dealt neither to so many players nor to more."""
    seats = max(seats, 2)
    if seats > rules.max_seats:
        raise Refusal(Reason.TOO_MANY, most=rules.max_seats, seats=seats)
    if seats > most_seats(rules):
        raise too_few_cards(rules, seats)


def other_game(rules: RuleSet, chosen: RuleSet) -> RuleSet:
    """Another game with the same length and house rules, but for those that the chosen one sets itself.

    A game with other cards keeps its own.
    """
    game, was = PRESETS[chosen.name], PRESETS[rules.name]
    own = ("wild",) if (game.pack, game.actions) == (was.pack, was.actions) else CARD_OPTIONS
    return game.changed(**{key: it for key, it in rules.options.items() if key not in own} | chosen.options)


def require_cards_kept(rules: RuleSet, other: RuleSet) -> None:
    """Refuse, so that it can be asked first, another game that would replace action cards of one's own."""
    if "actions" in rules.options and rules.effects and rules.actions != other.actions:
        raise Refusal(Reason.LOSES_CARDS)


class Edit(NamedTuple):
    """A change to rules, from one menu."""

    options: Mapping[str, Any] = {}
    card: str | None = None
    """A card, or a whole rank with no exception, which is to have the `effect`."""
    effect: Effect | None = None

    def applied_to(self, rules: RuleSet) -> RuleSet:
        pack, wild = self.options.get("pack", rules.pack), self.options.get("wild", rules.wild)
        if wild not in replace(rules, pack=pack).ranks:
            raise Refusal(Reason.NO_SUCH_WILD, count=pack, wild=wild)
        if self.card is None:
            return rules.changed(**self.options)
        if self.card[0] not in rules.ranks or self.card[0] == rules.wild:
            raise Refusal(Reason.OLD_SCREEN)
        rules = rules.with_effect(self.card, self.effect)
        for suit in () if self.card[1:] else SUITS:
            rules = rules.with_effect(self.card + suit, None)
        return rules
