"""The first minutes: the welcome, a lesson, a call for players, and an evening that is planned."""

from tests.monkey.scenarios import go
from tests.room import HOUR, MINUTE, Shown


async def arrive(world):
    room, (learner, listener, host) = world.room, world.rng.sample(world.regulars, 3)
    await go(world, room.mod, await world.slash(room.mod, "help"), "Post")
    hand = await go(world, learner, await world.slash(learner, "help"), "Learn in one hand")
    for _ in range(world.rng.choice([2, 12])):
        await go(world, learner, hand, "move")
    await go(world, listener, await world.slash(listener, "help"), "Tell me of open tables")
    await go(world, host, await world.slash(host, "help"), "Play with friends", "Find players")


def _newest_evening(world):
    found = world.stored.rows(
        "SELECT channel_id, message_id FROM evenings JOIN messages ON competition_id = id"
        " WHERE starts_at AND stage != 'over' ORDER BY id DESC"
    )
    return Shown(world.room.env, world.room.env.backend.get_message(*found[0])) if found else None


async def plan_an_evening(world, stop=True):
    host, *others = world.rng.sample(world.regulars, 4)
    await world.slash(host, "evening", when="in 1 hour", weekly=True, thread=False)
    for person in others:
        await go(world, person, _newest_evening(world), "I'm coming")
    await go(world, others[0], _newest_evening(world), "Every week")
    await go(world, host, _newest_evening(world), "Move it")
    await world.slash(host, "evening", thread=False)
    await world.wait(HOUR)
    for person in world.rng.sample(others, world.rng.choice([1, 2])):
        await go(world, person, _newest_evening(world), "I'm in")
    await world.wait(MINUTE)
    await go(
        world,
        host,
        _newest_evening(world),
        "End the evening",
        "End it for good" if stop else "End the evening",
    )


class Calls:
    """Nobody is called who did not ask, or twice in twelve hours."""

    def __init__(self, stored):
        self._stored, self._asked, self._last = stored, set(), {}

    def check(self, step):
        if step.control and step.control.id.endswith("listen:1"):
            self._asked.add(step.user_id)
        for table_id, player_id, user_id, at, status in self._stored.rows(
            "SELECT table_id, player_id, user_id, at, status FROM notices"
            " JOIN players ON players.id = player_id"
            " JOIN tables ON tables.id = table_id WHERE what = 'called' ORDER BY at"
        ):
            last_table, last_at = self._last.get(player_id, (None, 0))
            if user_id not in self._asked or status != "lobby":
                yield table_id, "a call stands that was not asked for, or has lapsed"
            if at >= last_at:
                self._last[player_id] = table_id, at
                if table_id != last_table and at < last_at + 12 * HOUR:
                    yield table_id, "someone was called again too soon"
