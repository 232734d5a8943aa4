"""Setting up a day's deal, and playing it by taps."""

from tests.room import DAY

SHORT = "deal 435"
"""A secret whose three hands the simple player ends in 26 taps, charged 26 points against 19."""
SCORE = 93


def today(room):
    return int(room.env.now().timestamp()) // DAY


async def deal(room, expert=(10, 50)):
    """With the expert's totals, so that it need not think."""
    async with room.bot.database.writing() as sql:
        await sql.run("INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?, ?)", today(room), SHORT, *expert)


async def finish(person):
    """Returns the result, which has taken the hand's place."""
    await deal(person.room)
    person.hand = await person.slash("daily")
    await person.room.play_out(person)
    return person.hand
