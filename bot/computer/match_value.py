"""What the end of a hand is worth to a seat, given the score of the match."""

from math import exp, sqrt

from bot.computer.masks import Game
from bot.rules.view import View

POINT = 0.0002
"""What a point is worth beside the chance of winning, so that a match as good as decided is still played."""
USUAL_CHARGE = 20
"""About what the loser of a hand is charged."""

EDGE = 0.033
"""The log-odds that the expert has on a plain player, for each point of a match's spread still to come."""


class MatchValue:
    def __init__(self, game: Game, view: View, plainness: float = 0, for_points: bool = False) -> None:
        """Against plain opponents a level score is a lead, and so worth less risk.

        Where it plays `for_points`, as in the daily deal, winning the match is worth nothing in itself.
        """
        self._for_points = for_points
        self._edge = EDGE * plainness / (len(game.sides) - 1) ** 2
        self._game = game
        self._rules = view.rules
        self._sides = sorted(game.sides, key=lambda side: view.seat not in side)
        self._totals = [view.totals[side[0]] for side in self._sides]
        self._hands = view.scored + 1
        self._known: dict[tuple[int, ...], tuple[float, float]] = {}

    def of(self, held: list[int], top: int) -> tuple[float, float]:
        """The worth of ending so, on that play, and the points gained on the average opponent."""
        charge, bonus = self._game.charge, self._game.bonuses[top >> 2]
        left = [held[side[0]] | held[side[-1]] for side in self._sides]
        charges = tuple([charge(cards) if cards else -bonus for cards in left])
        if charges not in self._known:
            points = sum(charges[1:]) / (len(charges) - 1) - charges[0]
            self._known[charges] = self._chance(charges) + POINT * points, points
        return self._known[charges]

    @property
    def point(self) -> float:
        """About what one point is worth at this score."""
        others = len(self._sides) - 1
        swing = self._chance((0, *[USUAL_CHARGE] * others)) - self._chance((USUAL_CHARGE, *[0] * others))
        return swing / (2 * USUAL_CHARGE) + POINT

    def _chance(self, charges: tuple[int, ...]) -> float:
        """An estimate of winning the match: a lead counts for more the less there is left to play."""
        if self._for_points:
            return 0
        totals = [total + charge for total, charge in zip(self._totals, charges, strict=True)]
        target = self._rules.target
        if self._rules.resets:
            totals = [0 if total == target else total for total in totals]
        lowest = min(totals)
        # The spreads are those of a race in hands that each move the score by about 30 points.
        if target:
            room = target - (max(totals) + lowest) / 2
            spread = 5.5 * sqrt(room + USUAL_CHARGE) if max(totals) < target else 0.0
        else:
            spread = 18 * sqrt(max((self._rules.rounds or 0) - self._hands, 0))
        if not spread:
            return (totals[0] == lowest) / totals.count(lowest)
        odds = [exp((lowest - total) / spread) for total in totals]
        odds[0] *= exp(self._edge * spread)
        return odds[0] / sum(odds)
