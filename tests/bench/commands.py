"""What each command and tap costs: `python -m tests.bench.commands`.

The tour of every screen is walked in SimCord on a server with a year of matches, and on one with ten times
the matches and the players. Its ten people are among those players. An answer is timed in CPU from its start
to its end, so the simulator's share is in it, and the expert's process is not.
"""

import asyncio
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated

import typer

from bot.model.people import Actor
from tests.bench.standings_seasons import PEOPLE, crowd, grow, play_models
from tests.club import club, member
from tests.interactions import kind
from tests.room import opened
from tests.screens.tour import Tour
from tests.speed import quick_simcord, quick_sqlite

MODELS = 20
DEAREST = 5


async def give_a_past(room, people, matches, players):
    """Stop the room's bot, fill its server with finished matches, and start it again."""
    with room.env.time_context():
        await room.bot.close()
    guild_id = room.guild.id
    everyone = [Actor(each.id, each.name, guild_id, room.channel.id) for each in people]
    everyone += [member(number, guild_id) for number in range(len(PEOPLE) - len(people))]
    async with club(room.path, rng := Random(8)) as backend:
        backend.clock.time = now = int(room.env.now().timestamp())
        await play_models(backend, rng, MODELS, everyone)
        await crowd(backend, players - len(people), guild_id)
        backend.clock.time = now
        await grow(backend, rng, matches)
    room.rows("DELETE FROM notices")
    room.rows("UPDATE tables SET published_version = version")
    await room.env.restart_bot(room.new_bot())


async def median_ms(folder, matches, players):
    """By command, or by kind of control."""
    times = defaultdict(list)
    async with opened(folder / f"{matches}.db") as room:
        tour = Tour(room)
        await give_a_past(room, tour.people, matches, players)
        answer = room.bot.answer

        async def timed(interaction, work):
            start, data = process_time(), interaction.data
            await answer(interaction, work)
            name = kind(data["custom_id"]) if "custom_id" in data else f"/{data['name']}"
            times[name].append(process_time() - start)

        room.bot.answer = timed
        await tour.walk()
    return {name: round(median(each) * 1000, 1) for name, each in times.items()}


def main(matches: Annotated[int, typer.Option(min=100, help="Matches in the smaller server.")] = 300):
    """Time every command and tap at two sizes, and print the five dearest as JSON."""
    with TemporaryDirectory(prefix="eights-commands-") as folder, quick_simcord(), quick_sqlite():
        # The first walk only fills the caches.
        _, small, large = (
            asyncio.run(median_ms(Path(folder), size, players))
            for size, players in (
                (MODELS, len(PEOPLE)),
                (matches, len(PEOPLE)),
                (10 * matches, 10 * len(PEOPLE)),
            )
        )
    both = {
        name: [small[name], large[name]] for name in sorted(small.keys() & large, key=large.get, reverse=True)
    }
    slowed = max(both, key=lambda name: large[name] - small[name])
    figures = {
        "dearest_ms": dict(list(both.items())[:DEAREST]),
        "slowed_most_ms": {slowed: both[slowed]},
        "move_ms": both["move"],
        "timed": len(both),
    }
    print(json.dumps(both))
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
