"""About how long a match takes, for a lobby or a sign-up to show."""

from bot.model.durations import DAY
from bot.model.terms import MOST_AT_ONCE, Pace, Terms
from bot.rules.ruleset import Drawing

SECONDS_A_LIVE_TURN = 6
"""An assumption: no people have been timed."""
DAYS_A_VISIT = 0.28
LEFT_BY_OBVIOUS_MOVES = 0.25
"""The share of visits that still have a choice to make."""


def days(terms: Terms, seats: int) -> int:
    return max(1, round(seconds(terms, seats) / DAY))


def seconds(terms: Terms, seats: int) -> float:
    """A curve fitted to simulated matches of plain play, among people who look in three times a day."""
    rules, seats = terms.rules, max(seats, 2)
    dealt = seats * rules.cards_each(seats)
    turns: float = 5.6 * dealt**0.55 if rules.drawing is Drawing.ONE else 10 * dealt**0.32
    if rules.partnered(seats):
        turns *= 1.7
    hands = rules.rounds or 1 + (rules.target or 0) / (8 + 3 * seats)
    if terms.pace is Pace.LIVE:
        return turns * hands * SECONDS_A_LIVE_TURN
    at_once = min(MOST_AT_ONCE if terms.grows else rules.at_once, hands)
    share: float = LEFT_BY_OBVIOUS_MOVES / at_once**0.5 if terms.assists else at_once**-0.74
    return turns * hands * share * DAYS_A_VISIT * DAY
