"""What a table is played for and by: the host's settings, and the terms that they amount to."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model.durations import DAY, MINUTE
from bot.model.refusal import Reason, Refusal
from bot.rules import RuleSet, UnworkableRules
from bot.rules.ruleset import OPTIONS, PRESETS

MAX_STAKE = 1000
MOST_AT_ONCE: int = max(OPTIONS["at_once"])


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


@dataclass(frozen=True, slots=True)
class TableSettings:
    """What the host has chosen. A stake is kept even while the game or a computer leaves it idle."""

    rules: RuleSet
    pace: Pace
    stake: int

    def terms(self, *, practice: bool) -> Terms:
        return Terms(self.rules, self.pace, self.stake if self.rules.pays and not practice else 0, practice)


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
    """A second pack can make a table work that one player fewer could not."""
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
    """Another game with the same length and house rules, but for those that the chosen one sets itself."""
    return PRESETS[chosen.name].changed(**rules.options).changed(**chosen.options)
