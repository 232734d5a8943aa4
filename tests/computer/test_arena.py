import json
from collections import Counter
from random import Random

import pytest
import typer
from typer.testing import CliRunner

from tests.bench import arena
from tests.computer.positions import seen
from tests.rules.positions import position


def figures(arguments, main=arena.main):
    app = typer.Typer()
    app.command()(main)
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0
    return json.loads(result.stdout.splitlines()[-1])


def test_the_last_line_gives_the_rate_and_its_interval_and_a_seed_repeats_it():
    arguments = "--matches 4 --seed 7 --only normal-greedy"
    ((pair, result),) = figures(arguments).items()
    assert (pair, list(result), result["matches"]) == ("normal-greedy", ["rate", "low", "high", "matches"], 4)
    assert 0 <= result["low"] <= result["rate"] <= result["high"] <= 1
    assert figures(arguments) == {pair: result}


def test_another_table_is_played_against_greedy():
    assert list(figures("--matches 1 --table french")) == ["expert-greedy", "normal-greedy"]


@pytest.mark.parametrize(("table", "sides"), [("two", 2), ("three", 3), ("partnerships", 2), ("french", 4)])
def test_equal_players_share_a_series_of_deals_evenly(table, sides):
    assert sum(arena.share_won("greedy-greedy", table, 1, number) for number in range(sides)) == 1


def test_the_interval_is_wilsons():
    assert arena.summary(81, 263) == {"rate": 0.308, "low": 0.2553, "high": 0.3662, "matches": 263}


def test_random_picks_evenly_among_the_cards_that_fit_and_does_not_draw():
    hand, rng = position(["8S 2H 3C", "4C 5C 6C"], "9H"), Random(1)
    picked = Counter(arena.random_move(seen(hand), rng).card for _ in range(400))
    assert picked.keys() == {"8S", "2H"}
    assert 160 < picked["8S"] < 240
