"""About how long a match takes, for a lobby or a sign-up to show."""

from bot.model.durations import DAY, MINUTE
from bot.model.table.terms import MOST_AT_ONCE, Pace, Terms
from bot.rules import RuleSet
from bot.rules.cards import PACK
from bot.rules.effects import Effect
from bot.rules.ruleset import Drawing

SECONDS_A_LIVE_TURN = 4
"""An assumption: no people have been timed."""
ROUND_MINUTES = (2, 5, 10, 20, 30, 45, 60, 90, 120)
DAYS_A_VISIT = 0.28
LEFT_BY_OBVIOUS_MOVES, MORE_A_SEAT = 0.27, 0.03
"""The share of visits that still have a move to make. It rises with the chance of someone's last card."""


def minutes(terms: Terms, seats: int) -> int:
    """At a sitting, as a round number."""
    exact = _turns(terms, seats) * _hands(terms, seats) * SECONDS_A_LIVE_TURN / MINUTE
    return min(ROUND_MINUTES, key=lambda each: abs(each - exact))


def days(terms: Terms, seats: int) -> int:
    return max(1, round(seconds(terms, seats) / DAY))


def seconds(terms: Terms, seats: int) -> float:
    """How long a match takes.

    A curve fitted to simulated matches of plain play, among people who look in three times a day.
    """
    turns, hands = _turns(terms, seats), _hands(terms, seats)
    if terms.pace is Pace.LIVE:
        return turns * hands * SECONDS_A_LIVE_TURN
    if seats <= 2:
        turns *= 1 - _share_that_keeps_the_turn(terms.rules)
    at_once = min(MOST_AT_ONCE if terms.grows else terms.rules.at_once, hands)
    share: float = (LEFT_BY_OBVIOUS_MOVES + MORE_A_SEAT * max(seats - 2, 0)) / at_once**0.6
    return turns * hands * share * DAYS_A_VISIT * DAY


def _turns(terms: Terms, seats: int) -> float:
    """In a hand."""
    rules, seats = terms.rules, max(seats, 2)
    dealt = seats * rules.cards_each(seats)
    turns: float = 5.6 * dealt**0.55 if rules.drawing is Drawing.ONE else 10 * dealt**0.32
    return turns * 1.7 if rules.partnered(seats) else turns


def _share_that_keeps_the_turn(rules: RuleSet) -> float:
    """Of the pack, between two players."""
    effects = filter(None, map(rules.effect, rules.in_pack(PACK)))
    keeping = (each is not Effect.REVERSE and not (each.draws and rules.stacking) for each in effects)
    return sum(keeping) / rules.pack


def _hands(terms: Terms, seats: int) -> float:
    rules = terms.rules
    return rules.rounds or (1 + (rules.target or 0) / (8 + 3 * max(seats, 2))) * rules.pack / len(PACK)
