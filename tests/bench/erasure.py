"""Whether erasing a user holds up moves: `python -m tests.bench.erasure`.

With disk syncs on, it costs each step of an erasure and the same work done in one transaction. It then times
moves alone, and beside another erasure's first steps.
"""

import asyncio
import json
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated

import typer

from bot.accounts import privacy
from bot.accounts.erasing import Erasures
from bot.store.accounts import erasure
from tests.bench.standings import time_moves
from tests.club import club

STEPS_BESIDE_MOVES = 400


async def rewrite_at_once(backend):
    async with backend.database.writing() as sql:
        await sql.run("CREATE TEMP TABLE kept AS SELECT * FROM players")
        await sql.run("DELETE FROM players")
        await sql.run("INSERT INTO players SELECT * FROM kept")
        await sql.run("DROP TABLE kept")


async def begin_erasing(backend, user_id):
    await Erasures(backend).erase(user_id)
    for _ in range(STEPS_BESIDE_MOVES):
        await privacy.tidy(backend.database, 0)


async def cpu_ms(work):
    """Unlike the time that passes, it does not depend on what else the machine is doing."""
    started = process_time()
    result = await work
    return round((process_time() - started) * 1000, 1), result


async def cost_of_steps(backend, user_id):
    async with backend.database.writing() as sql:
        await erasure.erase_user(sql, user_id, 1)
    costs, more = [], 0
    while more is not None:
        cost, more = await cpu_ms(privacy.tidy(backend.database, 0))
        costs.append(cost)
    return {"steps": len(costs), "median": median(costs), "longest": max(costs), "all": round(sum(costs))}


async def measure(path, players):
    rng = Random(8)
    users = [rng.randrange(2**57, 2**60) for _ in range(players)]
    async with club(path, rng) as backend:
        async with backend.database.writing() as sql:
            await sql.many(
                "INSERT INTO players (user_id, guild_id, name, nickname, shape, caseless_shape)"
                " VALUES (?1, ?2, ?3, ?3, ?3, lower(?3))",
                ((user, 2**57 + rng.randrange(1000), f"Player {user % 10**6}") for user in users),
            )
        await backend.database.empty_log()
        async with backend.database.autocommit() as sql:
            await sql.run("PRAGMA synchronous = FULL")
        first, second, stranger = users[0], users[1], 1
        del users
        at_once_cpu, _ = await cpu_ms(rewrite_at_once(backend))
        steps_cpu = await cost_of_steps(backend, first)
        no_data_cpu, _ = await cpu_ms(Erasures(backend).erase(stranger))
        alone = await time_moves(backend, asyncio.sleep(15))
        beside = await time_moves(backend, begin_erasing(backend, second))
    return {
        "cpu_ms_at_once": at_once_cpu,
        "cpu_ms_a_step": steps_cpu,
        "cpu_ms_with_no_data": no_data_cpu,
        "move_ms_alone": alone,
        "move_ms_beside": beside,
    }


def main(players: Annotated[int, typer.Option(min=5000, help="Players in the database.")] = 100_000):
    """Time an erasure, and moves beside it, and print the figures as JSON."""
    with TemporaryDirectory(prefix="eights-erasure-") as folder:
        print(json.dumps(asyncio.run(measure(Path(folder, "eights.db"), players))))


if __name__ == "__main__":
    typer.run(main)
