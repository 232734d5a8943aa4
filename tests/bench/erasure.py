"""Whether erasing a user holds up moves: `python -m tests.bench.erasure`.

Moves are timed, with disk syncs on, beside an erasure and beside rewriting the players in one transaction.
"""

import asyncio
import json
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Annotated

import typer

from bot.accounts import privacy
from bot.store import erasure
from tests.bench.standings import time_moves
from tests.club import club


async def rewrite_at_once(backend):
    await asyncio.sleep(0.1)  # Until moves are being made.
    async with backend.database.writing() as sql:
        await sql.run("CREATE TEMP TABLE kept AS SELECT * FROM players")
        await sql.run("DELETE FROM players")
        await sql.run("INSERT INTO players SELECT * FROM kept")
        await sql.run("DROP TABLE kept")


async def erase_to_the_last_byte(backend, user_id, took):
    await asyncio.sleep(0.1)
    started = perf_counter()
    await privacy.erase(backend, user_id)
    while await privacy.tidy(backend.database, 0) is not None:
        pass
    took[user_id] = perf_counter() - started


async def cpu_ms(work):
    """Unlike the time that passes, it does not depend on what else the machine is doing."""
    started = process_time()
    result = await work
    return round((process_time() - started) * 1000, 1), result


async def cost_of_steps(backend, user_id):
    async with backend.database.writing() as sql:
        await erasure.erase_user(sql, user_id)
    costs, more = [], 0
    while more is not None:
        cost, more = await cpu_ms(privacy.tidy(backend.database, 0))
        costs.append(cost)
    return {"steps": len(costs), "median": median(costs), "longest": max(costs)}


async def measure(path, players):
    rng, took = Random(8), {}
    users = [rng.randrange(2**57, 2**60) for _ in range(players)]
    async with club(path, rng) as backend:
        async with backend.database.writing() as sql:
            await sql.many(
                "INSERT INTO players (user_id, guild_id, name, nickname, shape, caseless_shape)"
                " VALUES (?1, ?2, ?3, ?3, ?3, lower(?3))",
                ((user, 2**57 + rng.randrange(1000), f"Player {user % 10**6}") for user in users),
            )
        await backend.database.empty_log()
        async with backend.database.glancing() as sql:
            await sql.run("PRAGMA synchronous = FULL")
        first, second, stranger = users[0], users[1], 1
        del users
        at_once_cpu, _ = await cpu_ms(rewrite_at_once(backend))
        steps_cpu = await cost_of_steps(backend, first)
        no_data_cpu, _ = await cpu_ms(privacy.erase(backend, stranger))
        at_once = await time_moves(backend, rewrite_at_once(backend))
        await backend.database.empty_log()
        in_steps = await time_moves(backend, erase_to_the_last_byte(backend, second, took))
    return {
        "cpu_ms_at_once": at_once_cpu,
        "cpu_ms_a_step": steps_cpu,
        "cpu_ms_with_no_data": no_data_cpu,
        "moves_at_once": at_once,
        "moves_in_steps": in_steps,
        "longest_move_ratio": round(in_steps["longest"] / at_once["longest"], 3),
        "seconds_to_last_byte": round(took[second], 1),
    }


def main(players: Annotated[int, typer.Option(min=5000, help="Players in the database.")] = 100_000):
    """Time an erasure, and moves beside it, and print the figures as JSON."""
    with TemporaryDirectory(prefix="eights-erasure-") as folder:
        print(json.dumps(asyncio.run(measure(Path(folder, "eights.db"), players))))


if __name__ == "__main__":
    typer.run(main)
