"""The daily deal in the random run: playing it."""

from tests.daily.daily import deal
from tests.monkey.scenarios import go, message_of, open_lobby
from tests.monkey.wandering import anyone
from tests.rules.positions import stacked


async def play_daily(world, moves, person=None):
    """Someone goes on with their try from wherever they are."""
    await deal(world.room)
    person = person or anyone(world)
    shown = await world.slash(person, "daily")
    for _ in range(moves):
        if not (move := world.controls.named(shown, "move")):
            return
        await world.use(person, move)


async def show_playing_alone(world):
    room = world.room
    await play_daily(world, 40, room.ann)
    await world.slash(room.ann, "daily", board="week")
    table = await open_lobby(world, room.bo, [], cards=1, length="rounds-1", computer="easy")
    room.stack(2, stacked(["2H", "KS"], "5H"))
    await go(world, room.bo, message_of(world, table)[0], "Start", "2H")
