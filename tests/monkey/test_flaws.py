"""The checks notice a fault that is put back. `tests.bench.monkey --flaw` shows that chance finds it."""

import pytest

from tests.monkey import one_score, scenarios, undoing
from tests.monkey.flaws import FLAWS
from tests.monkey.step import Fault
from tests.monkey.world import new_world


async def vote_and_leave(world):
    await scenarios.gather(world, start=True, computer="easy")
    await scenarios.give_up(world, "Call off", "Call off")
    await scenarios.give_up(world, "Leave", "Leave the match")


async def finish_and_look_back(world):
    await scenarios.gather(world, start=True, rules="party", length=None)
    await scenarios.play(world, 20)
    for control in world.controls.ever["options"][-1:]:
        await world.use(world.person(control.owner or world.room.ann.id, world.room.channel.id), control)


@pytest.mark.parametrize(
    ("flaw", "scenario", "found"),
    [
        ("vote", vote_and_leave, "everyone has voted to call it off"),
        ("pause", scenarios.drift_away, "paused, with no hand dealt"),
        ("options", finish_and_look_back, "Something went wrong"),
        ("computer", lambda world: scenarios.second_thoughts(world, "Add computer"), "for computer"),
        ("effect", scenarios.invent_a_game, "giving"),
        ("choice", one_score.hold_back, "was held back"),
        ("waiting", one_score.hold_back, "penalty points|is shown as"),
        ("leaver", undoing.lose_sorely, "not all its players agreed"),
        ("erased", undoing.lose_sorely, "called off, which not all its players agreed"),
        ("old-vote", undoing.vote_and_play_on, "outlived its position"),
        ("stall", undoing.hold_still, "held still"),
    ],
    ids=list(FLAWS),
)
async def test_a_fault_that_is_put_back_is_found(flaw, scenario, found):
    with FLAWS[flaw](), pytest.raises(Fault, match=found):
        async with new_world(flaw, frozenset()) as world:
            for _ in range(40):
                await scenario(world)
