"""What the bot costs under load: `python -m tests.bench.load`. It reads /proc, so it needs Linux.

Three processes run side by side, each on a loopback Discord with 30 ms of latency and the real limits: this
bot with 500 open tables, this bot with 50,000, and a bare bot. They are driven in turns of a few seconds, so
that whatever else the machine is doing falls on them alike.
"""

import asyncio
import gc
import json
import time
from contextlib import AsyncExitStack
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.computer.choice import Level
from bot.model.durations import DAY, HOUR
from bot.model.terms import Pace
from tests.bench.load_traffic import RATE, Traffic, paced, quiet, tap_bare
from tests.loopback.host import hosting, until
from tests.loopback.limits import Weather
from tests.loopback.seeding import multiply, seeding

SERVERS = 100
CHANNELS_IN_EACH = 5
IN_PLAY = 120
MODELS = 300
"""Resting tables made move by move. The others are copies of these."""
EXPERT_MODELS = 40
LONGEST_MATCH = 200
ROUND = 4
"""Seconds that one process is driven before the next has its turn."""
LATE = 3


class Site:
    """A bot with so many open tables: live ones in play, and daily ones waiting for somebody."""

    def __init__(self, host):
        self.host, self.discord = host, host.discord

    async def furnish(self, tables, against_experts=0):
        rng, discord = Random(8), self.discord
        shared = [discord.new_channel(1 + number % SERVERS) for number in range(SERVERS * CHANNELS_IN_EACH)]

        def somewhere(count):
            return [shared[number % len(shared)] for number in range(count)]

        def depth():
            return rng.randrange(LONGEST_MATCH)

        async with seeding(self.host, rng) as seeder:
            resting = [
                (await seeder.table(channel, Pace.DAILY, depth(), ago=rng.randrange(600, DAY))).table_id
                for channel in somewhere(MODELS)
            ]
            models = [
                (await seeder.table(channel, Pace.DAILY, depth(), HOUR, Level.EXPERT)).table_id
                for channel in somewhere(EXPERT_MODELS if against_experts else 0)
            ]
            if against_experts:
                self.experts = [
                    *models,
                    *multiply(self.host, models, somewhere(against_experts - len(models))),
                ]
            multiply(self.host, resting, somewhere(tables - MODELS - against_experts - IN_PLAY))
            parties = [
                await seeder.table(discord.new_channel(1 + number % SERVERS), Pace.LIVE, depth())
                for number in range(IN_PLAY)
            ]
        self._channels = {str(party.channel.id) for party in parties}
        self.traffic = Traffic(discord, parties)
        self.tables = self.host.value("SELECT count(*) FROM tables WHERE status = 'playing'")
        self.host.rows("REPLACE INTO facts VALUES ('alive_at', unixepoch())")

    async def open(self):
        await self.host.start()
        await self.traffic.sit_down()
        self.discord.weather = Weather(latency=0.03)
        # Live clocks start afresh: the other site may have taken a while to seed.
        self.host.rows(
            "UPDATE seats SET deadline = unixepoch() + 60"
            " WHERE deadline AND table_id IN (SELECT id FROM tables WHERE pace = 'live')"
        )

    def waits_since(self, moment):
        """A tap that was never acknowledged in time has waited for ever."""
        acts = [act for act in self.discord.interactions.values() if act.sent_at >= moment]
        return [float("inf") if act.took is None else act.took for act in acts]

    def limited_since(self, moment):
        """Requests for the live tables that count against the global limit, refused ones included."""
        calls = [call for call in self.discord.calls if call.at >= moment and call.limited]
        return sum(call.path.get("channel") in self._channels for call in calls)


def percentile(values, share):
    return sorted(values)[ceil(len(values) * share) - 1]


def milliseconds(seconds):
    return round(min(seconds, 60) * 1000, 2)


async def ordinary_play(small, large, rounds):
    for site in (small, large):
        await site.traffic.play_for(ROUND)
        await quiet(site.discord)
    start, moves, turns = time.monotonic(), small.traffic.moves, small.traffic.turns
    cpu = small.host.bot.cpu_seconds()
    for _ in rounds:
        for site in (small, large):
            await site.traffic.play_for(ROUND)
    moves, turns = small.traffic.moves - moves, small.traffic.turns - turns
    limited = small.limited_since(start)
    waits = [site.waits_since(start) for site in (small, large)]
    slow = [percentile(each, 0.99) for each in waits]
    resident = [site.host.bot.resident_megabytes() for site in (small, large)]
    return {
        "latency_growth": round(slow[1] / slow[0], 2),
        "memory_growth": round(resident[1] / resident[0], 2),
        "limited_per_turn": round(limited / turns, 2),
        "open_tables": [small.tables, large.tables],
        "taps": list(map(len, waits)),
        "median_ms": [milliseconds(percentile(each, 0.5)) for each in waits],
        "p99_ms": list(map(milliseconds, slow)),
        "resident_mb": [round(each, 1) for each in resident],
        "moves": moves,
        "turns": turns,
        "limited_requests": limited,
        "cpu_ms_per_turn": milliseconds((small.host.bot.cpu_seconds() - cpu) / turns),
    }


async def whole_moves(site, bare, rounds):
    """Only moves that lay a card are timed: a draw changes no other screen, and would flatter the mean."""
    (channel,) = bare.discord.channels.values()
    await tap_bare(bare.discord, channel, RATE)
    ours = theirs = moves = 0
    for _ in rounds:
        taps = await site.traffic.prepare_whole_moves()
        before = site.host.bot.cpu_seconds()
        await paced(party.play(user, move) for party, user, move in taps)
        await quiet(site.discord)
        ours += site.host.bot.cpu_seconds() - before
        before = bare.bot.cpu_seconds()
        await tap_bare(bare.discord, channel, len(taps))
        theirs += bare.bot.cpu_seconds() - before
        moves += len(taps)
    return {
        "cpu_ratio": round(ours / theirs, 2),
        "whole_moves": moves,
        "cpu_ms_per_whole_move": milliseconds(ours / moves),
        "cpu_ms_per_bare_tap": milliseconds(theirs / moves),
    }


async def storm(site):
    """Play goes on while the deadlines at every expert's table fall in the same second."""
    host, chosen = site.host, f"IN ({', '.join(map(str, site.experts))})"
    due = int(time.time()) + 3
    host.rows(f"UPDATE seats SET deadline = ? WHERE deadline AND table_id {chosen}", due)
    host.rows(f"UPDATE tables SET due_at = ? WHERE id {chosen}", due)
    computer_moves = (
        f"SELECT sum(length(movers) - length(replace(movers, 'c', ''))) FROM hands WHERE table_id {chosen}"
    )
    unsettled = f"SELECT count(*) FROM tables WHERE id {chosen} AND (due_at <= ? OR thinking)"
    start, before = time.monotonic(), host.value(computer_moves)

    async def settle():
        while time.time() < due + 45 and await asyncio.to_thread(host.value, unsettled, due):
            await asyncio.sleep(1)

    settling = asyncio.create_task(settle())
    await site.traffic.play_while(lambda: not settling.done())
    waits = site.waits_since(start)
    return {
        "late": sum(wait > LATE for wait in waits),
        "storm_taps": len(waits),
        "storm_slowest_ms": milliseconds(max(waits)),
        "storm_seconds": round(time.time() - due),
        "storm_timeouts": host.value(f"SELECT count(*) FROM seats WHERE timeouts AND table_id {chosen}"),
        "storm_expert_moves": host.value(computer_moves) - before,
        "storm_unsettled": host.value(unsettled, due),
    }


async def measure(folder, tables, deadlines, rounds, bar):
    async with AsyncExitStack() as stack:
        bare, *hosts = [await stack.enter_async_context(hosting(folder / name)) for name in "abc"]
        small, large = map(Site, hosts)
        bare.discord.new_channel()
        bare.discord.weather = Weather(latency=0.03)
        for site, *sizes in bar.track([(large, tables, deadlines), (small, 500)], description="Seeding"):
            await site.furnish(*sizes)
        await asyncio.gather(large.open(), small.open(), bare.start("bare"))
        await until(lambda: large.host.value("SELECT min(due_at) >= unixepoch() FROM tables"))
        # A collection in this process would be timed as the bot's delay.
        gc.disable()
        figures = await ordinary_play(small, large, bar.track(range(rounds), description="Playing"))
        await small.host.bot.stop()
        figures |= await whole_moves(
            large, bare, bar.track(range(ceil(rounds / 2)), description="Timing moves")
        )
        large.traffic.drop_finished()
        for _ in bar.track([large], description="Running out of time"):
            figures |= await storm(large)
    first = ("cpu_ratio", "latency_growth", "memory_growth", "late", "limited_per_turn")
    return {key: figures[key] for key in first} | figures


def main(
    tables: Annotated[int, typer.Option(min=2000, help="Open tables in the larger run.")] = 50_000,
    deadlines: Annotated[int, typer.Option(min=50, max=1500, help="How many fall due together.")] = 1000,
    rounds: Annotated[int, typer.Option(min=1, max=20, help="Turns that each process is given.")] = 10,
):
    """Measure the bot's CPU, delay, memory and requests, and print them as JSON."""
    bar = Progress(console=Console(stderr=True), refresh_per_second=1)
    with TemporaryDirectory(prefix="eights-load-") as folder, bar:
        figures = asyncio.run(measure(Path(folder), tables, deadlines, rounds, bar))
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
