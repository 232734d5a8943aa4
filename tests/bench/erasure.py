"""Whether erasing a user holds up moves: `python -m tests.bench.erasure`.

With disk syncs on, it times moves alone, and beside an erasure with its scrub.
"""

import asyncio
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.accounts.erasing import Erasures
from tests.bench.standings import time_moves
from tests.club import club


async def erase_among_moves(backend, user_id):
    await asyncio.sleep(1)
    await Erasures(backend).erase(user_id)
    await asyncio.sleep(1)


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
        async with backend.database.looking_up() as sql:
            await sql.run("PRAGMA synchronous = FULL")
        alone = await time_moves(backend, asyncio.sleep(5))
        beside = await time_moves(backend, erase_among_moves(backend, users[0]))
    return {"move_ms_alone": alone, "move_ms_beside": beside}


def main(players: Annotated[int, typer.Option(min=5000, help="Players in the database.")] = 100_000):
    """Time an erasure, and moves beside it, and print the figures as JSON."""
    with TemporaryDirectory(prefix="eights-erasure-") as folder:
        print(json.dumps(asyncio.run(measure(Path(folder, "eights.db"), players))))


if __name__ == "__main__":
    typer.run(main)
