"""The feats that are kept as records, and finding them in a finished match."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from bot.model.ids import TableId
from bot.model.people import Who
from bot.model.standings.results import Result
from bot.rules import Card
from bot.rules.events import Outcome
from bot.rules.scoring import lead, running_totals


class Feat(StrEnum):
    """From the most worth telling."""

    SHUTOUT = "shutout"
    """The nearest opponent's total, in a match to a target that was won on no points."""
    COMEBACK = "comeback"
    """How far behind the winner was at worst."""
    FRENCH = "french"
    """The total in a standard French match."""
    CAUGHT = "caught"
    """Wilds left in opponents' hands by going out, over one match."""
    STREAK = "streak"
    SWEEP = "sweep"
    """Hands won in a row within one match."""
    CLOSE = "close"
    """The margin of a win."""
    HEAVY = "heavy"
    """Penalty points for one hand."""

    @property
    def sign(self) -> int:
        """A value times this is larger the better it is."""
        return -1 if self in (Feat.FRENCH, Feat.CLOSE) else 1


_WORTH_KEEPING = {
    Feat.SHUTOUT: 1,
    Feat.COMEBACK: 20,
    Feat.CAUGHT: 1,
    Feat.STREAK: 2,
    Feat.SWEEP: 2,
    Feat.CLOSE: 20,
    Feat.HEAVY: 30,
}
"""The poorest value of each that is kept."""


class Record(NamedTuple):
    feat: Feat
    value: int
    match_id: TableId
    holders: list[Who]
    """Partners hold one together."""


class Ended(NamedTuple):
    """A hand that counted."""

    outcome: Outcome
    left: Sequence[Sequence[Card]]


def feats(match: Result, hands: Sequence[Ended], place: int, streak: int) -> dict[Feat, int]:
    """What one seat did that is worth keeping. A seat that the stand-in finished keeps nothing."""
    rules, mine, others = match.rules, match.seats[place], match.opponents(place)
    won = [hand for hand in hands if _went_out(match, hand, place)]
    runs = groupby(_went_out(match, hand, place) for hand in hands)
    found = {
        Feat.CAUGHT: sum(card.rank == rules.wild for hand in won for it in others for card in hand.left[it]),
        Feat.STREAK: streak,
        Feat.SWEEP: max((sum(run) for _, run in runs), default=0),
        Feat.HEAVY: max((hand.outcome.points[place] for hand in hands), default=0),
    }
    if match.is_full_french:
        found[Feat.FRENCH] = mine.total
    nearest = min(match.seats[other].total for other in others)
    if lead(mine.total, nearest) > 0 and rules.rounds != 1:
        sheet = list(running_totals(rules, (hand.outcome for hand in hands)))
        found[Feat.CLOSE] = lead(mine.total, nearest)
        found[Feat.COMEBACK] = max((lead(row[it], row[place]) for row in sheet for it in others), default=0)
        if rules.target and all(row[place] <= 0 for row in sheet):
            found[Feat.SHUTOUT] = nearest
    return {
        feat: value
        for feat, value in found.items()
        if not mine.stood_in and feat.sign * value >= feat.sign * _WORTH_KEEPING.get(feat, value)
    }


def _went_out(match: Result, hand: Ended, place: int) -> bool:
    return not any(hand.left[seat] for seat in match.rules.side_of(place, len(match.seats)))
