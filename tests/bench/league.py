"""How long a plain `/league` takes, beside what its sign-up says: `python -m tests.bench.league`.

The players are those of `tests.bench.days`, with no plans.
"""

import asyncio
import json
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.app import TICKS
from bot.competitions.league import leagues
from bot.competitions.lifecycle import Deadlines
from bot.model.durations import DAY
from bot.model.league import schedule
from bot.store.table import table_queries
from bot.tables.opening import Request
from tests.bench.days import looks, pass_time
from tests.club import club, member, visit


async def one_league(path, players, rules, rng):
    """The days that it took, and those that its sign-up gave."""
    async with club(path, rng) as backend:
        clock, deadlines = backend.clock, Deadlines(backend, TICKS)
        people, start = [member(number) for number in range(players)], clock.time
        view, _ = await leagues.open_league(backend, people[0], Request("en", rules), in_thread=False)
        for actor in people:
            await leagues.join(backend, actor, view.league.id)
        view = await leagues.start(backend, people[0], view.league.id)
        for moment, actor in looks(people, start, rng):
            await pass_time(backend, moment)
            await deadlines.chore(backend.database, moment)
            async with backend.database.reading() as sql:
                tables = await table_queries.with_seat_for(sql, actor.user_id)
            for table_id in tables:
                await visit(backend, actor, table_id)
            await deadlines.chore(backend.database, moment)
            if ended_at := (await leagues.read_view(backend, actor, view.league.id)).league.ended_at:
                return (ended_at - start) / DAY, schedule.seconds(view.league.terms, players) / DAY


def main(
    players: Annotated[int, typer.Option(min=3, max=16)] = 8,
    rules: str = "eights",
    seasons: Annotated[int, typer.Option(min=1)] = 5,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
):
    """Play whole leagues over simulated days, and print their lengths as JSON."""
    with TemporaryDirectory() as folder:
        runs = [
            asyncio.run(one_league(Path(folder, f"{number}.db"), players, rules, Random(f"{seed} {number}")))
            for number in range(seasons)
        ]
    days = [round(taken, 1) for taken, _ in runs]
    print(json.dumps({"days": days, "mean": round(mean(days), 1), "said": round(runs[0][1], 1)}))


if __name__ == "__main__":
    typer.run(main)
