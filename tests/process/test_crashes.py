"""A short run of the crash benchmark, and proof that each of its counts can rise."""

import pytest

from tests.bench.crash import trial
from tests.bench.crash_outages import wrongful_timeouts
from tests.loopback.flaws import FLAWS

OF_KILLS = [name for name in FLAWS if name != "wrongful_timeouts"]


async def test_kills_in_mid_play_cost_nothing(host):
    counts = await trial(host, kills=3, seed=1, tables=3)

    assert counts["moves"] >= 100
    assert {name: counts[name] for name in OF_KILLS} == dict.fromkeys(OF_KILLS, 0)


@pytest.mark.parametrize("flaw", OF_KILLS)
async def test_a_broken_bot_is_caught(host, flaw):
    patience = 3 if flaw == "lost_notices" else 0
    counts = await trial(host, kills=0, seed=1, tables=3, flaw=flaw, time_to_catch_up=patience)

    assert counts[flaw] > 0


async def test_a_bot_that_charges_for_an_outage_is_caught(host):
    assert await wrongful_timeouts(host, "frozen", seconds=4, tables=2, flaw="wrongful_timeouts") > 0
