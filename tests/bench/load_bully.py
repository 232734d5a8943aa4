"""How much one user can slow another server's moves, within every limit."""

import asyncio
import time
from collections import defaultdict
from itertools import count, cycle
from random import Random

from bot.model.table.terms import Pace
from bot.runtime.throttle import TAPS_A_SECOND
from bot.tables.limits import TABLES_FOR_A_USER
from tests.bench.load_traffic import percentile, quiet
from tests.bench.standings_seasons import PEOPLE, grow, play_models
from tests.club import GUILD, club
from tests.loopback.players import Party
from tests.loopback.seeding import seeding

BULLY = PEOPLE[0].user_id
MATCHES = 20_000
"""On the bully's server. They have played about one in twenty."""
MOVES_A_SECOND = 20
SECONDS = 10
DEEDS = {
    "away": ["prefer:away:1", "prefer:away:0"],
    "download": ["my-data"],
    "export": ["export"],
    "games": ["/games"],
    "stats": ["/stats"],
    "all": ["prefer:away:1", "my-data", "/games", "prefer:away:0", "export", "/stats", "/leaderboard"],
}
"""Each is done over and over, as fast as is allowed, to a bot that has just been started."""


async def bully(host):
    """With no network delay, so that only the bot is timed."""
    discord, rng = host.discord, Random(8)
    async with club(host.database, rng) as backend:
        await play_models(backend, rng, 20)
        await grow(backend, rng, MATCHES)
    host.rows("UPDATE tables SET published_version = version, due_at = NULL")
    async with seeding(host, rng) as seeder:
        for _ in range(TABLES_FOR_A_USER):
            await seeder.table(den := discord.new_channel(GUILD), Pace.DAILY, 10, opener=BULLY)
        parties = [await seeder.table(discord.new_channel(), Pace.DAILY) for _ in range(40)]
    discord.managers.add(BULLY)
    alone, beside, turns = [], defaultdict(list), cycle(parties)
    for name, deed in DEEDS.items():
        await host.start()
        for party in parties:
            await party.look(*party.users)
        await quiet(discord, 1)
        alone += await _timed_moves(turns, SECONDS / 2)
        pestering = asyncio.create_task(_pester(Party(discord, den, [BULLY]), deed))
        beside[name] = await _timed_moves(turns, SECONDS)
        pestering.cancel()
        await host.bot.stop()
    usual = percentile(alone, 0.95)
    slowdowns = {name: round(percentile(waits, 0.95) / usual, 2) for name, waits in beside.items()}
    return {
        "bully_slowdown": max(slowdowns.values()),
        "bully_slowdowns": slowdowns,
        "bully_alone_p95_ms": round(usual * 1000, 2),
        "bully_slowest_ms": round(max(map(max, beside.values())) * 1000),
    }


async def _pester(party, deed):
    screen = await party.slash(BULLY, "preferences")
    start = time.monotonic()
    for number, each in zip(count(1), cycle(deed)):
        if each.startswith("/"):
            party.discord.slash(BULLY, party.channel, each[1:])
        else:
            party.discord.tap(BULLY, screen, each)
        await asyncio.sleep(start + number / TAPS_A_SECOND - time.monotonic())


async def _timed_moves(turns, seconds):
    """They come at random moments, so that they cannot keep out of the bully's way."""
    rng, waits, busy = Random(8), [], set()

    async def move(party):
        busy.add(party)
        start = time.monotonic()
        await party.play(party.on_turn, party.choice(party.on_turn))
        waits.append(time.monotonic() - start)
        busy.discard(party)

    async with asyncio.TaskGroup() as group:
        for _ in range(int(seconds * MOVES_A_SECOND)):
            if (party := next(turns)).on_turn and party not in busy:
                group.create_task(move(party))
            await asyncio.sleep(rng.uniform(0.5, 1.5) / MOVES_A_SECOND)
    return waits
