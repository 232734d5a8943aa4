import pytest

from bot.model.table.lengths import days
from bot.model.table.terms import Pace, TableSettings
from bot.rules import RuleSet
from tests.bench.days import averages
from tests.bench.visits import WAYS, average_visits


@pytest.mark.parametrize(
    ("rules", "seats", "matches", "options"),
    [
        ("eights", 2, 5, {}),
        ("french", 4, 3, {}),
        ("french", 2, 3, {"grows": False}),
        ("party", 6, 6, {}),
        ("101", 2, 8, {}),
    ],
)
async def test_the_lobbys_estimate_is_near_what_matches_take(rules, seats, matches, options):
    taken, _ = await averages(rules, seats, matches, seed=1, **options)

    settings = TableSettings(RuleSet.named(rules), Pace.DAILY, 1, grows=not options)
    assert days(settings.terms(practice=False), seats) == pytest.approx(taken, rel=0.4)


async def test_five_at_once_with_obvious_moves_saves_most_visits():
    plain, both = [await average_visits("french", 2, 3, seed=1, **options) for options in WAYS.values()]

    assert both < plain / 5
