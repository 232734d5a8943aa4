"""The crash benchmark's outages: the bot lives on, but for a while nobody can move. Whose turn is taken?

The account is the benchmark's own. It knows how long each player had left and when they could not have moved,
and each uses nearly all of the rest. The bot's deadlines are never read.
"""

import asyncio
import time
from contextlib import contextmanager
from random import Random

from bot.model.durations import HOUR
from bot.model.table.terms import Pace
from tests.loopback.host import until
from tests.loopback.seeding import seeding

MARGIN = 1
"""Each player moves this long before their time is up, since deadlines are whole seconds."""


@contextmanager
def _rest_down(host):
    host.discord.weather.down = True
    yield
    host.discord.weather.down = False


OUTAGES = {
    "rest_down": _rest_down,
    "silent_link": lambda host: host.discord.gateway.silent(),
    "disk_full": lambda host: host.bot.disk_full(),
    "frozen": lambda host: host.bot.frozen(),
}


def _timed_out(host, party):
    return "s" in host.value("SELECT group_concat(movers) FROM hands WHERE table_id = ?", party.table_id)


def _set_deadline(host, party, deadline):
    host.rows("UPDATE seats SET deadline = ? WHERE table_id = ? AND deadline", deadline, party.table_id)
    host.rows("UPDATE tables SET due_at = min(due_at, ?) WHERE id = ?", deadline, party.table_id)


async def _is_wronged(host, party, seconds_left):
    await asyncio.sleep(seconds_left - MARGIN)
    if seconds_left > 0 and _timed_out(host, party):
        return True
    await party.look(*party.users)
    await party.take_turn()
    return False


async def wrongful_timeouts(host, outage, seconds, tables=12, flaw=None):
    """How many of so many live turns a stand-in takes from a player who still had time."""
    async with seeding(host, Random(8)) as seeder:
        sleeper, *parties = [
            await seeder.table(host.discord.new_channel(), Pace.LIVE) for _ in range(tables + 1)
        ]
    # However long the bot takes to start, nobody's time is to run out meanwhile.
    host.rows("UPDATE seats SET deadline = deadline + ? WHERE deadline", HOUR)
    await host.start(flaw=flaw)
    await until(lambda: host.value("SELECT 1 FROM facts WHERE name = 'alive_at'"))

    # A bot that charged nobody would wrong nobody, so first one player really does run out of time.
    _set_deadline(host, sleeper, int(time.time()))
    await sleeper.look(sleeper.users[0])
    await until(lambda: _timed_out(host, sleeper))

    # Nothing falls due in the outage's first half, which a bot must notice by some other means.
    first, spread = int(time.time()) + 1 + seconds // 2, min(seconds, Pace.LIVE.seconds) - seconds // 2 - 1
    deadlines = {party: first + place * spread // tables for place, party in enumerate(parties)}
    for party, deadline in deadlines.items():
        _set_deadline(host, party, deadline)
    await parties[0].look(*parties[0].users)

    with OUTAGES[outage](host):
        began = time.time()
        host.discord.tap(parties[0].users[0], parties[0].message, f"hand:{parties[0].table_id}")
        await asyncio.sleep(seconds)
    return sum(
        await asyncio.gather(*(_is_wronged(host, party, due - began) for party, due in deadlines.items()))
    )
