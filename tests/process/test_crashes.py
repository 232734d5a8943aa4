"""A short run of the crash benchmark, and proof that each of its counts can rise."""

from dataclasses import replace

import pytest

from tests.bench.crash import Play, trial
from tests.bench.crash_outages import wrongful_timeouts
from tests.loopback.flaws import FLAWS

OF_KILLS = [name for name in FLAWS if name != "wrongful_timeouts"]
FEW_MOVES = Play(tables=2, duel={"stake": 1}, drawing_twice=1, moves=10, double_draws=0, settlement=False)
ENOUGH_FOR = {
    "lost": replace(FEW_MOVES, moves=40),
    "doubled": replace(FEW_MOVES, double_draws=6),
    "unbalanced": replace(FEW_MOVES, settlement=True),
    "lost_notices": replace(FEW_MOVES, duel={"rules": "french"}),  # Long enough to be left unfinished.
}


async def test_kills_in_mid_play_cost_nothing(host):
    counts = await trial(host, kills=3, seed=1, play=Play(tables=3, drawing_twice=1))

    assert counts["moves"] >= 100
    assert {name: counts[name] for name in OF_KILLS} == dict.fromkeys(OF_KILLS, 0)


@pytest.mark.parametrize("flaw", OF_KILLS)
async def test_a_broken_bot_is_caught(host, flaw):
    patience = 3 if flaw == "lost_notices" else 0
    play = ENOUGH_FOR.get(flaw, FEW_MOVES)
    counts = await trial(host, kills=0, seed=1, play=play, flaw=flaw, time_to_catch_up=patience)

    assert counts[flaw] > 0


@pytest.mark.parametrize("flaw", [None, "wrongful_timeouts"])
async def test_only_a_bot_that_charges_for_an_outage_is_caught(host, flaw):
    wronged = await wrongful_timeouts(host, "rest_down", seconds=7, tables=2, flaw=flaw)

    assert bool(wronged) == bool(flaw)
