"""A short run. `python -m tests.bench.monkey` makes a long one."""

from tests.monkey.machine import run
from tests.speed import sqlite_in_its_thread

FEWEST_STEPS, MOST_STEPS = 1200, 4000


def enough(tally):
    return tally.faults or tally.steps >= (MOST_STEPS if tally.missed else FEWEST_STEPS)


def test_no_order_of_taps_breaks_a_promise_and_every_control_is_reached():
    with sqlite_in_its_thread():
        tally = run("short", enough)

    assert not tally.faults, tally.faults[0]
    assert tally.missed == set()
