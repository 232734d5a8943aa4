"""The weights of the rule of thumb, for each kind of table.

They were fitted to the points gained in hands of Eights, against the plain stand-in and against themselves.
`python -m tests.bench.fit` fits them again, though not to the same digits.
"""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Weights:
    """Those called `late` are divided by the number of cards that the nearest opponent has left."""

    shed: float
    """For each point that a plain card is worth."""
    shed_late: float
    pair: float
    """For a card whose rank the hand holds again: together they are a way into another suit."""
    pair_short: float
    """The same, divided by the size of the hand."""
    suit: float
    """For each card kept of the suit left in force."""
    void: float
    """For keeping none of that suit."""
    answers: float
    """For the share of the next player's possible cards that would fit."""
    stuck_late: float
    """For the chance that the next player holds no plain card that fits."""
    wild: tuple[float, float, float]
    """For spending a wild when the nearest opponent has one card left, two, or more."""
    spare_wild: float
    """For each other wild kept."""
    wild_long: float
    """For each card in the hand that spends a wild."""
    wild_home: float
    """For a wild that leaves at most one plain card."""
    wild_early: float = 0.0
    """For spending a wild, for each card in the stock."""
    forced_draw: float = 0.0
    """For each card that the next player can be expected to draw."""
    draw: float = 0.0
    """For drawing, or passing, when only a wild fits."""
    wild_to_find: float = 0.0
    """The same, for each wild of a pack that is still unseen."""
    block: float = 0.0
    """For each point that a certain block gains."""


class Style(NamedTuple):
    with_stock: Weights
    no_stock: Weights


TWO_PLAYERS = Style(
    Weights(
        shed=0.17,
        shed_late=0.6,
        pair=-1.3,
        pair_short=5.0,
        suit=0.2,
        void=-2.0,
        answers=-8.5,
        stuck_late=8.0,
        wild=(39.0, 2.0, -25.5),
        spare_wild=4.0,
        wild_long=0.0,
        wild_home=17.5,
        wild_early=-0.9,
        forced_draw=2.3,
        draw=-24.5,
        wild_to_find=3.1,
    ),
    Weights(
        shed=0.0,
        shed_late=1.6,
        pair=-1.9,
        pair_short=3.8,
        suit=0.1,
        void=-2.4,
        answers=-32.0,
        stuck_late=6.0,
        wild=(16.0, -4.5, -16.0),
        spare_wild=10.7,
        wild_long=-1.6,
        wild_home=49.0,
        block=1.5,
    ),
)
EACH_ALONE = Style(
    Weights(
        shed=0.17,
        shed_late=1.0,
        pair=-0.3,
        pair_short=4.0,
        suit=0.8,
        void=-3.1,
        answers=-12.7,
        stuck_late=4.9,
        wild=(68.0, -4.7, -15.8),
        spare_wild=16.8,
        wild_long=-0.1,
        wild_home=6.0,
        wild_early=-1.05,
        forced_draw=3.65,
        draw=-46.7,
        wild_to_find=1.8,
    ),
    Weights(
        shed=0.4,
        shed_late=1.65,
        pair=-1.4,
        pair_short=0.9,
        suit=1.1,
        void=-7.5,
        answers=-24.0,
        stuck_late=8.7,
        wild=(12.8, -5.5, -12.2),
        spare_wild=17.7,
        wild_long=-2.0,
        wild_home=30.0,
        block=1.8,
    ),
)
PARTNERSHIPS = Style(
    Weights(
        shed=0.08,
        shed_late=1.4,
        pair=-1.8,
        pair_short=12.5,
        suit=0.95,
        void=-1.4,
        answers=-12.7,
        stuck_late=5.4,
        wild=(48.0, -3.0, -39.5),
        spare_wild=11.4,
        wild_long=1.3,
        wild_home=27.0,
        wild_early=-1.9,
        forced_draw=4.5,
        draw=-45.3,
        wild_to_find=2.5,
    ),
    Weights(
        shed=0.4,
        shed_late=2.0,
        pair=-3.6,
        pair_short=9.5,
        suit=0.0,
        void=-3.5,
        answers=-43.0,
        stuck_late=0.2,
        wild=(33.0, -13.8, -25.3),
        spare_wild=1.0,
        wild_long=-1.5,
        wild_home=51.0,
        block=0.8,
    ),
)
