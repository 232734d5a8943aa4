"""What the bot costs under load: `python -m tests.bench.load`. It reads /proc, so it needs Linux.

Three processes run side by side, each on a loopback Discord with 30 ms of latency and the real limits: this
bot with 500 open tables, this bot with 500,000, and a bare bot. They are driven in turns, so that whatever
else the machine is doing falls on them alike. Then a fourth comes back from an outage (`load_catch_up`),
and a fifth puts up with a bully (`load_bully`).
"""

import asyncio
import gc
import json
import time
from collections import Counter
from contextlib import AsyncExitStack
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.model.durations import HOUR
from bot.model.table.terms import Pace
from tests.bench.load_bully import bully
from tests.bench.load_catch_up import catch_up
from tests.bench.load_site import DUEL, Site
from tests.bench.load_traffic import RATE, paced, percentile, quiet, tap_bare
from tests.loopback.host import hosting
from tests.loopback.limits import Weather

ROUND = 4
"""Seconds that one process is driven before the next has its turn."""
HEADLINES = (
    *("bully_slowdown", "storm_s", "false_outages", "cpu_ratio", "uploads_per_move", "latency_growth"),
    *("memory_ratio", "requests_per_turn", "memory_growth", "late", "catch_up_s", "limited_per_turn"),
)
LATE = 3
LONGEST_STORM = 180
GIVING_BACK = "Giving back"
"""What the bot logs at the end of an outage, and once as it starts."""
VISITS_A_ROUND = 20
REST = 0.03
"""Seconds between two timed visits, for a bot to finish what follows from one."""


def milliseconds(seconds):
    return round(min(seconds, 60) * 1000, 2)


async def latency(small, large, rounds):
    """One tap at a time, at each site by turns and with no network delay, so that only the bot is timed."""
    waits = {small: [], large: []}
    for _ in rounds:
        for site in (small, large, large, small) * (VISITS_A_ROUND // 2):
            waits[site] += await site.traffic.visit()
            await asyncio.sleep(REST)
    middle, slow = ([percentile(each, share) for each in waits.values()] for share in (0.5, 0.99))
    return {
        "latency_growth": round(middle[1] / middle[0], 2),
        "latency_growth_p99": round(slow[1] / slow[0], 2),
        "cold_median_ms": list(map(milliseconds, middle)),
        "cold_p99_ms": list(map(milliseconds, slow)),
    }


async def ordinary_play(small, large, bare, rounds):
    for site in (small, large):
        await site.traffic.play_for(ROUND)
    start, moves, turns = time.monotonic(), small.traffic.moves, small.traffic.turns
    cpu, before = small.host.bot.cpu_seconds(), small.turns_at(DUEL)
    for _ in rounds:
        for site in (small, large):
            await site.traffic.play_for(ROUND)
    moves, turns = small.traffic.moves - moves, small.traffic.turns - turns
    limited = small.limited_since(start)
    waits = [site.waits_since(start) for site in (small, large)]
    resident = [site.host.bot.resident_megabytes() for site in (small, large)]
    return {
        "memory_growth": round(resident[1] / resident[0], 2),
        "memory_ratio": round(resident[0] / bare.bot.resident_megabytes(), 2),
        "requests_per_turn": round(len(small.calls_since(start, DUEL)) / (small.turns_at(DUEL) - before), 2),
        "requests_per_turn_mixed": round(sum(it.at >= start for it in small.discord.calls) / turns, 2),
        "limited_per_turn": round(limited / turns, 2),
        "open_tables": [small.tables, large.tables],
        "taps": list(map(len, waits)),
        "median_ms": [milliseconds(percentile(each, 0.5)) for each in waits],
        "p99_ms": [milliseconds(percentile(each, 0.99)) for each in waits],
        "resident_mb": [round(each, 1) for each in resident],
        "moves": moves,
        "turns": turns,
        "limited_requests": limited,
        "follow_ups_refused": sum(
            call.route == "follow_up" and call.status == 429 for call in small.discord.calls
        ),
        "uploads_per_move_with_draws": round(
            small.uploads_since(start, DUEL) / small.moves_since(start, DUEL), 2
        ),
        "kb_per_turn": round(sum(it.size for it in small.discord.calls if it.at >= start) / turns / 1000, 1),
        "cpu_ms_per_turn": milliseconds((small.host.bot.cpu_seconds() - cpu) / turns),
    }


async def whole_moves(site, bare, rounds):
    """Only moves that lay a card are timed: a draw changes no other screen, and would flatter the mean."""
    (channel,) = bare.discord.channels.values()
    seconds, moves, uploads = Counter(), Counter(), 0
    for _ in rounds:
        for group in ("duel", "other"):
            tables = {party: kind for party, kind in site.live.items() if (kind == DUEL) == (group == "duel")}
            taps = await site.traffic.prepare_whole_moves(tables)
            start, before = time.monotonic(), site.host.bot.cpu_seconds()
            await paced(party.play(user, move) for party, user, move in taps)
            await quiet(site.discord)
            seconds[group] += site.host.bot.cpu_seconds() - before
            uploads += site.uploads_since(start, DUEL)
            before = bare.bot.cpu_seconds()
            await tap_bare(bare.discord, channel, len(taps))
            seconds["bare"] += bare.bot.cpu_seconds() - before
            moves.update({group: len(taps), "bare": len(taps)})
    duel, tap = (seconds[group] / moves[group] for group in ("duel", "bare"))
    mixed = (seconds["duel"] + seconds["other"]) / moves["bare"]
    return {
        "cpu_ratio": round(duel / tap, 2),
        "cpu_ratio_mixed": round(mixed / tap, 2),
        "uploads_per_move": round(uploads / moves["duel"], 2),
        "whole_moves": moves["bare"],
        "cpu_ms_per_whole_move": [milliseconds(duel), milliseconds(mixed)],
        "cpu_ms_per_bare_tap": milliseconds(tap),
    }


async def storm(site):
    """Play goes on while the deadlines at every expert's table fall in the same second."""
    host, chosen = site.host, f"IN ({', '.join(map(str, site.experts))})"
    due = int(time.time()) + 3
    seats = host.rows(
        f"UPDATE seats SET deadline = ? WHERE deadline AND table_id {chosen} RETURNING player_id", due
    )
    host.rows(f"UPDATE tables SET due_at = ? WHERE id {chosen}", due)
    computer_moves = (
        f"SELECT sum(length(movers) - length(replace(movers, 'c', ''))) FROM hands WHERE table_id {chosen}"
    )
    # Its player is still waited for, as before the storm. It may have been postponed, or given more time.
    unsettled = (
        "SELECT count(DISTINCT table_id) FROM seats"
        f" WHERE table_id {chosen} AND player_id IN ({', '.join(str(player) for (player,) in seats)})"
        " AND deadline AND waiting_since < ? AND NOT timeouts"
    )
    start, before = time.monotonic(), host.value(computer_moves)

    async def settle():
        while time.time() < due + LONGEST_STORM and await asyncio.to_thread(host.value, unsettled, due):
            await asyncio.sleep(0.5)

        return round(time.time() - due, 1)

    settling = asyncio.create_task(settle())
    await site.traffic.play_while(lambda: not settling.done())
    waits = site.waits_since(start)
    return {
        "late": sum(wait > LATE for wait in waits),
        "storm_deadlines": len(seats),
        "storm_taps": len(waits),
        "storm_slowest_ms": milliseconds(max(waits)),
        "storm_s": settling.result(),
        "storm_timeouts": host.value(f"SELECT count(*) FROM seats WHERE timeouts AND table_id {chosen}"),
        "storm_expert_moves": host.value(computer_moves) - before,
        "storm_unsettled": host.value(unsettled, due),
    }


async def measure(folder, tables, deadlines, rounds, bar):
    def steps(description, count=rounds):
        return bar.track(range(count), description=description)

    async with AsyncExitStack() as stack:
        bare, *hosts = [await stack.enter_async_context(hosting(folder / name)) for name in "abc"]
        small, large = sites = list(map(Site, hosts))
        bare.discord.new_channel()
        bare.discord.weather = Weather(latency=0.03)
        for site, *sizes in bar.track([(large, tables, deadlines), (small, 500)], description="Seeding"):
            await site.furnish(*sizes)
        await asyncio.gather(bare.start("bare"), *(site.start() for site in sites))
        # A collection in this process would be timed as the bot's delay.
        gc.disable()
        figures = await latency(small, large, steps("Visiting resting tables"))
        for site in sites:
            await site.sit_down()
        for site in sites:
            site.give_live_tables(Pace.LIVE.seconds)
        await tap_bare(bare.discord, *bare.discord.channels.values(), RATE)
        figures |= await ordinary_play(small, large, bare, steps("Playing"))
        for site in sites:
            site.give_live_tables(HOUR)
        for _ in steps("Running out of time", 1):
            figures |= await storm(large)
        figures["false_outages"] = sum(site.host.bot.log.count(GIVING_BACK) - 1 for site in sites)
        # Its resting tables keep it busy, and it has no part in the next figure.
        await large.host.bot.stop()
        figures |= await whole_moves(small, bare, steps("Timing moves", ceil(rounds / 2)))
        figures["stalled_tables"] = small.traffic.stalled + large.traffic.stalled
    async with hosting(folder / "d") as host:
        for _ in steps("Catching up", 1):
            figures |= await catch_up(host)
    async with hosting(folder / "e") as host:
        for _ in steps("Putting up with a bully", 1):
            figures |= await bully(host)
    return {key: figures[key] for key in HEADLINES} | figures


def main(
    tables: Annotated[int, typer.Option(min=2000, help="Open tables in the larger run.")] = 500_000,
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
