import pytest
from bot.model.visits import estimate

from bot.rules import RuleSet
from tests.bench.visits import WAYS, average_visits


@pytest.mark.parametrize(
    ("rules", "seats", "matches", "options"),
    [
        ("eights", 2, 10, {"target": 50}),
        ("eights", 4, 8, {"target": 30}),
        ("eights", 7, 5, {"partners": False}),
        ("french", 4, 8, {"at_once": 5}),
        ("party", 10, 12, {}),
    ],
)
async def test_the_lobbys_estimate_is_near_what_matches_take(rules, seats, matches, options):
    taken = await average_visits(rules, seats, matches, seed=1, **options)

    assert estimate(RuleSet.named(rules, **options), seats) == pytest.approx(taken, rel=0.35)


async def test_five_at_once_with_obvious_moves_saves_most_visits():
    plain, both = [await average_visits("french", 2, 5, seed=1, **options) for options in WAYS.values()]

    assert both < plain / 5
