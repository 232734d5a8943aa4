"""A short run of the crash benchmark, and proof that each of its counts can rise."""

import pytest

from tests.bench.crash import trial
from tests.loopback.flaws import FLAWS


async def test_kills_in_mid_play_cost_nothing(host):
    counts = await trial(host, kills=3, seed=1, tables=3)

    assert counts["moves"] >= 100
    assert {name: counts[name] for name in FLAWS} == dict.fromkeys(FLAWS, 0)


@pytest.mark.parametrize("flaw", FLAWS)
async def test_a_broken_bot_is_caught(host, flaw):
    counts = await trial(host, kills=0, seed=1, tables=3, flaw=flaw, time_to_catch_up=0)

    assert counts[flaw] > 0
