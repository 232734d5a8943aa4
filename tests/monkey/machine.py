"""Hypothesis chooses what people do next, one short-lived world after another.

A rule is a few steps, and `World` checks the invariants after each of them. A fault is tallied and ends its
world. It is not raised, since Hypothesis could not replay it: each world favours what those before it missed.
"""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from traceback import format_exc

from hypothesis import HealthCheck, Phase, Verbosity, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.monkey import (
    evenings,
    leagues,
    newcomers,
    offers,
    one_score,
    rare_screens,
    scenarios,
    standings,
    undoing,
    wandering,
)
from tests.monkey.daily import play_daily
from tests.monkey.step import Fault, trail
from tests.monkey.world import World, new_world
from tests.room import DAY, HOUR, MINUTE

SETTINGS = settings(
    max_examples=30,
    stateful_step_count=70,
    # Shrinking would replay a world hundreds of times. A fault's trail leaves out the other tables instead.
    phases=[Phase.generate],
    database=None,
    deadline=None,
    derandomize=False,
    suppress_health_check=list(HealthCheck),
    verbosity=Verbosity.quiet,
)
TAPS = st.sampled_from([3, 1, 2, 5])


@dataclass
class Tally:
    steps: int = 0
    faults: list[str] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)
    """Of all the controls that the bot has."""
    used: set[str] = field(default_factory=set)

    @property
    def missed(self):
        return self.kinds - self.used


class Monkey(RuleBasedStateMachine):
    def __init__(self, name, tally, enough):
        super().__init__()
        self._name, self._tally, self._enough = name, tally, enough
        self._runner, self._stack = asyncio.Runner(), AsyncExitStack()
        self._world = None
        self._last_done = {}

    def _do(self, action, *arguments, apart=0):
        """A long action is left out until it is that many steps `apart` from its last time."""
        world, tally = self._world, self._tally
        if world is None or self._enough(tally):
            return
        before = len(world.steps)
        if apart:
            if before < self._last_done.get(action, 0) + apart:
                return
            self._last_done[action] = before
        try:
            self._runner.run(action(world, *arguments))
        except Fault as fault:
            tally.faults.append(f"{trail(world.steps, fault.table_id)}\n{fault}")
            self._world = None
        except Exception:
            # Such as a scenario that found no control where there must be one.
            tally.faults.append(f"{trail(world.steps, None)}\n{format_exc()}")
            self._world = None
        tally.steps += len(world.steps) - before
        tally.used.update(world.used)

    def teardown(self):
        with self._runner:
            try:
                self._do(wandering.tap_what_nobody_has)
            finally:
                self._runner.run(self._stack.aclose())

    @initialize()
    def begin(self):
        tally = self._tally
        if not self._enough(tally):
            opening = new_world(f"{self._name} {tally.steps}", frozenset(tally.used))
            self._world = self._runner.run(self._stack.enter_async_context(opening))
            tally.kinds = set(self._world.room.bot.controls.keys())
            if not tally.steps or self._world.rng.random() < 0.03:
                self._do(rare_screens.show_them_all)
            self._do(scenarios.play, 4)

    @rule()
    def anything(self):
        """First by name, and so what Hypothesis fills its simplest example with."""
        self._do(wandering.anything)

    @rule(taps=TAPS)
    def type_a_command(self, taps):
        self._do(wandering.type_a_command, taps)

    @rule(taps=TAPS)
    def tap_what_is_shown(self, taps):
        self._do(wandering.tap_what_is_shown, taps)

    @rule(times=TAPS)
    def tap_what_was_shown(self, times):
        for _ in range(times):
            self._do(wandering.tap_what_was_shown, 1)

    @rule(start=st.booleans())
    def gather(self, start):
        self._do(scenarios.gather, start)

    @rule(taps=TAPS)
    def haggle(self, taps):
        self._do(scenarios.haggle, 3 * taps, apart=25)

    @rule(way=st.sampled_from([("Add computer",), ("Settings",), ("Settings", "House rules")]))
    def second_thoughts(self, way):
        self._do(scenarios.second_thoughts, *way, apart=40)

    @rule()
    def invent_a_game(self):
        self._do(scenarios.invent_a_game, apart=60)

    @rule(moves=st.sampled_from([2, 5, 20]))
    def play(self, moves):
        self._do(scenarios.play, moves)

    @rule(taps=TAPS)
    def review(self, taps):
        self._do(scenarios.review, taps)

    @rule(taps=TAPS)
    def keep_the_books(self, taps):
        self._do(standings.keep_the_books, taps, apart=20)

    @rule(way=st.sampled_from([("Leave", "Leave the match"), ("Call off", "Call off")]))
    def give_up(self, way):
        self._do(scenarios.give_up, *way)

    @rule(scenario=st.sampled_from([scenarios.drift_away, scenarios.dawdle, one_score.hold_back]))
    def take_too_long(self, scenario):
        self._do(scenario, apart=30)

    @rule()
    def react(self):
        self._do(scenarios.react, apart=25)

    @rule()
    def plan_ahead(self):
        self._do(scenarios.plan_ahead, apart=25)

    @rule(moves=st.sampled_from([1, 4, 30]))
    def daily_deal(self, moves):
        self._do(play_daily, moves, apart=10 * moves)

    @rule()
    def moderate(self):
        self._do(scenarios.moderate, 1, apart=30)

    @rule()
    def spend_an_evening(self):
        self._do(evenings.spend_an_evening, apart=120)

    @rule()
    def arrive(self):
        self._do(newcomers.arrive, apart=80)

    @rule(stop=st.booleans())
    def plan_an_evening(self, stop):
        self._do(newcomers.plan_an_evening, stop, apart=120)

    @rule()
    def hand_over(self):
        self._do(offers.hand_over, apart=60)

    @rule()
    def lose_sorely(self):
        self._do(undoing.lose_sorely, apart=50)

    @rule()
    def vote_and_play_on(self):
        self._do(undoing.vote_and_play_on, apart=80)

    @rule()
    def hold_still(self):
        self._do(undoing.hold_still, apart=400)

    @rule()
    def run_a_league(self):
        self._do(leagues.carry_on, apart=40)

    @rule()
    def erase(self):
        self._do(scenarios.erase, apart=60)

    @rule(seconds=st.sampled_from([11, MINUTE, 2 * MINUTE, 4 * MINUTE, 16 * MINUTE, HOUR]))
    def wait(self, seconds):
        self._do(World.wait, seconds)

    @rule(days=st.sampled_from([1, 1, 1, 3, 3, 7, 15]))
    def stay_away(self, days):
        self._do(World.wait, days * DAY, apart=40 * days)

    @rule(down=st.sampled_from([0, MINUTE, DAY]), killed=st.booleans())
    def restart(self, down, killed):
        self._do(World.restart, down, killed, apart=100)


def run(name, enough):
    """Plays until `enough(tally)`. The same name gives the same steps."""
    tally = Tally()
    while not enough(tally):
        worlds = seed(f"{name} {tally.steps}")(lambda: Monkey(name, tally, enough))
        run_state_machine_as_test(worlds, settings=SETTINGS)
    return tally
