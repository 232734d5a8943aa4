"""Coming to an evening and going from it."""

from tests.monkey.scenarios import go, play
from tests.monkey.wandering import pick, tap
from tests.room import MINUTE, Shown


def _message(world):
    """That of the evening which is on in the room's channel."""
    found = world.stored.rows(
        "SELECT messages.channel_id, message_id FROM competitions JOIN messages ON competition_id = id"
        f" WHERE kind = 'evening' AND open AND messages.channel_id = {world.room.channel.id}"
    )
    return Shown(world.room.env, world.room.env.backend.get_message(*found[0])) if found else None


async def open_evening(world):
    host, *others = world.rng.sample(world.regulars, world.rng.choice([2, 3, 5, 5]))
    await world.slash(host, "evening", rules=world.rng.choice(["party", "french", "eights"]), thread=False)
    for person in others:
        await go(world, person, _message(world), "I'm in")
    await go(world, host, _message(world), "Start")
    return host


async def spend_an_evening(world):
    """Hands are played, left or slept through, while people come and go."""
    rng = world.rng
    if not _message(world):
        await open_evening(world)
    for _ in range(4):
        tables = [each for each in world.tables.values() if each.evening and each.status == "playing"]
        if tables := [each for each in tables if each.message]:
            table = rng.choice(tables)
            public = Shown(world.room.env, world.room.env.backend.get_message(*table.message))
            await play(world, 3, table)
            for seat in table.seats[rng.choice([0, 1, 1, 1, 9]) :]:
                if seat.user_id:
                    person = world.person(seat.user_id, public.stored.channel_id)
                    await go(world, person, public, "Options", "Leave", "Leave the match")
            await play(world, 25, table)
        for person in rng.sample(world.regulars, 3):
            await go(world, person, _message(world), rng.choice(["I'm in", "I'm in", "Sit out", "My hand"]))
        await world.wait(rng.choice([5, 15, 45, 2 * MINUTE]))
    shown = [each for controls in world.controls.on.values() for each in controls]
    await tap(world, pick(world, [each for each in shown if each.kind.startswith("evening")]), 2)


async def a_whole_evening(world):
    host = await open_evening(world)
    await go(world, host, _message(world), "My hand")
    await go(world, host, _message(world), "Sit out")
    await go(world, host, _message(world), "End the evening", "End the evening")
