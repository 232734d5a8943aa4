"""From the hands' outcomes to totals, winners, payments, and whether to deal again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, takewhile, zip_longest
from operator import add
from typing import NamedTuple

from bot.rules.events import Outcome
from bot.rules.ruleset import RuleSet

UNIT = 10
BONUS = 100

Outcomes = Sequence[Outcome | None]
"""One entry for each hand, in the order that they are scored: None while it is in play."""


class Payment(NamedTuple):
    payer: int
    payee: int
    units: int


class Score(NamedTuple):
    hands: tuple[Outcome, ...]
    """Those that count so far: every hand up to the first still in play, or up to the deciding one."""
    totals: tuple[int, ...]
    winners: tuple[int, ...] = ()
    payments: tuple[Payment, ...] = ()

    @property
    def finished(self) -> bool:
        return bool(self.winners)


def lead(mine: int, theirs: int) -> int:
    """How far one total is ahead of another. Points are penalties, so the lower leads."""
    return theirs - mine


def ranks(totals: Sequence[int]) -> list[int]:
    """The place of each total, from 1 for the best. Level ones share a place."""
    return [1 + sum(lead(other, total) > 0 for other in totals) for total in totals]


def rounded(points: int) -> int:
    return (points + UNIT // 2) // UNIT * UNIT


def running_totals(rules: RuleSet, hands: Iterable[Outcome]) -> Iterator[tuple[int, ...]]:
    """Each seat's total after each hand."""
    return (totals for totals, _ in _steps(rules, hands))


def resets(rules: RuleSet, hands: Iterable[Outcome]) -> list[tuple[int, ...]]:
    """For each hand, the seats whose total it took to exactly the target, and so back to 0."""
    return [seats for _, seats in _steps(rules, hands)]


def _steps(rules: RuleSet, hands: Iterable[Outcome]) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    totals: tuple[int, ...] = ()
    for hand in hands:
        totals = tuple(map(sum, zip_longest(totals, _charges(rules, hand), fillvalue=0)))
        reset = tuple(seat for seat, total in enumerate(totals) if rules.resets and total == rules.target)
        totals = tuple(0 if seat in reset else total for seat, total in enumerate(totals))
        yield totals, reset


def score(rules: RuleSet, seats: int, outcomes: Outcomes) -> Score:
    hands = tuple(filter(None, takewhile(bool, outcomes)))
    totals = (0,) * seats
    for count, totals in enumerate(running_totals(rules, hands), 1):
        if _decides(rules, totals, count):
            winners = tuple(seat for seat, rank in enumerate(ranks(totals)) if rank == 1)
            return Score(hands[:count], totals, winners, _payments(rules, totals))
    return Score(hands, totals)


def deal_is_due(rules: RuleSet, seats: int, outcomes: Outcomes) -> bool:
    """Whether a table deals another hand now."""
    ended = [outcome for outcome in outcomes if outcome]
    in_play = len(outcomes) - len(ended)
    if not in_play:
        return not score(rules, seats, outcomes).finished
    return in_play < rules.at_once and not _reached(rules, _totals(rules, seats, ended), len(outcomes))


def could_have_dealt(rules: RuleSet, seats: int, outcomes: Outcomes) -> bool:
    """Whether a record may hold another hand after these.

    A record does not say in which order hands dealt at once ended, so any of them, up to the limit,
    is taken to have been still in play at the deal.
    """
    ended = [outcome for outcome in outcomes if outcome]
    spare = rules.at_once - 1 - (len(outcomes) - len(ended))
    if spare < 0:
        return False
    if rules.target is None:
        return not _reached(rules, (), len(outcomes)) or deal_is_due(rules, seats, outcomes)
    kept = max(len(ended) - spare, 0)
    charges = zip(*(_charges(rules, outcome) for outcome in ended), strict=True)
    return all(sum(sorted(side)[:kept]) < rules.target for side in charges) or any(
        not _decides(rules, _totals(rules, seats, ended[:count]), count)
        for count in range(kept, len(ended) + 1)
    )


def _charges(rules: RuleSet, hand: Outcome) -> tuple[int, ...]:
    """Partners are each charged for both."""
    points = hand.points
    return tuple(map(add, points, points[2:] + points[:2])) if rules.partnered(len(points)) else points


def _totals(rules: RuleSet, seats: int, outcomes: Iterable[Outcome]) -> tuple[int, ...]:
    return [(0,) * seats, *running_totals(rules, outcomes)][-1]


def _reached(rules: RuleSet, totals: Sequence[int], hands: int) -> bool:
    return max(totals) >= rules.target if rules.target else hands >= (rules.rounds or 0)


def _decides(rules: RuleSet, totals: Sequence[int], hands: int) -> bool:
    # Between two sides the bonus needs a winner, so level totals play on.
    level = rules.pays and len(rules.sides(len(totals))) == 2 and totals[0] == totals[1]
    return _reached(rules, totals, hands) and not level


def _payments(rules: RuleSet, totals: Sequence[int]) -> tuple[Payment, ...]:
    if not rules.pays:
        return ()
    seats = len(totals)
    high, low = max(totals), min(totals)
    if len(rules.sides(seats)) == 2:
        margin = rounded(high - low) if seats == 2 else rounded(high) - rounded(low)
        owed = [((seat - 1) % seats, seat, margin + BONUS) for seat in range(seats) if totals[seat] == low]
    else:
        owed = [(a, b, rounded(totals[a]) - rounded(totals[b])) for a, b in permutations(range(seats), 2)]
    return tuple(sorted(Payment(payer, payee, points // UNIT) for payer, payee, points in owed if points > 0))
