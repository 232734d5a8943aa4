"""How soon a live table shows a move, while the bot works off what two hours down have left."""

import asyncio
import time
from itertools import cycle, islice
from random import Random

from bot.model.durations import DAY, HOUR
from bot.model.table.terms import Pace
from tests.loopback.host import until
from tests.loopback.limits import Weather
from tests.loopback.seeding import multiply, seeding

MODELS = 20
TABLES_IN_A_CHANNEL = 4
BEHIND = "SELECT count(*) FROM tables WHERE version > published_version"


async def catch_up(host, resting=800, live=5):
    """The live tables share the others' channels and lend no token, so their edits meet every limit."""
    discord, rng = host.discord, Random(8)
    channels = [discord.new_channel(1 + number % 100) for number in range(resting // TABLES_IN_A_CHANNEL)]
    async with seeding(host, rng) as seeder:
        models = [
            (await seeder.table(channel, Pace.DAILY, 20, ago=rng.randrange(3 * HOUR, DAY))).table_id
            for channel in channels[:MODELS]
        ]
        parties = [await seeder.table(channel, Pace.LIVE) for channel in rng.sample(channels, live)]
    multiply(host, models, list(islice(cycle(channels), resting - len(models))), ago=DAY)
    host.rows("REPLACE INTO facts VALUES ('alive_at', unixepoch() - ?)", 2 * HOUR)
    discord.weather = Weather(latency=0.03)

    await host.start()
    await until(lambda: discord.calls_to("edit"))
    waits = [await _until_shown(party) for party in parties]
    return {"catch_up_s": round(max(waits), 2), "catch_up_still_behind": host.value(BEHIND)}


async def _until_shown(party):
    """From the last tap of a turn."""
    await party.look_by_command(*party.users)
    user = await party.next_player()
    while party.hands[user].moves:
        tapped_at = time.monotonic()
        await party.play(user, party.choice(user))
    async with asyncio.timeout(120):
        while f"\n**Player {user}** played" not in party.message.text:
            await asyncio.sleep(0.005)
    return time.monotonic() - tapped_at
