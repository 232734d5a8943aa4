"""How many times somebody must come back to move: `python -m tests.bench.visits`.

Players look in by turns, and play their dearest plain card in every hand that waits. `plain` is one hand
at a time; `both` is a table that follows its players, with everyone's obvious moves on.
"""

import asyncio
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.accounts import preferences
from bot.model.durations import HOUR
from bot.model.people import Obvious
from bot.model.table.views.values import PlayView
from tests.bench.days import pass_time
from tests.club import club, member, sit_down, visit

TABLES = (("eights", 2), ("eights", 4), ("french", 2), ("french", 4))
WAYS = {"plain": {"grows": False}, "both": {"obvious": True}}


async def _visits(backend, people, table_id):
    visits = 0
    for actor in cycle(people):
        await pass_time(backend, backend.clock.time + HOUR)
        moved, view = await visit(backend, actor, table_id)
        visits += moved
        if not isinstance(view, PlayView):
            return visits


async def average_visits(rules, seats, matches, seed, *, obvious=False, **options):
    with TemporaryDirectory() as folder:
        async with club(Path(folder, "visits.db"), Random(seed)) as backend:
            people = [member(number) for number in range(seats)]
            for actor in people:
                await preferences.prefer(
                    backend, actor, obvious=Obvious.WHEN_GONE if obvious else Obvious.NEVER
                )
            visits = [
                await _visits(backend, people, await sit_down(backend, people, rules, **options))
                for _ in range(matches)
            ]
    return round(mean(visits), 1)


def measure(*arguments, **options):
    return asyncio.run(average_visits(*arguments, **options))


def main(
    matches: Annotated[int, typer.Option(min=1, help="Matches for each figure.")] = 300,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
):
    """Play whole matches through the use cases, and print the mean number of visits as JSON."""
    figures = defaultdict(dict)
    with ProcessPoolExecutor() as pool:
        runs = [
            (f"{rules}-{seats}", way, pool.submit(measure, rules, seats, matches, seed, **options))
            for rules, seats in TABLES
            for way, options in WAYS.items()
        ]
        for table, way, run in track(runs, "Playing", console=Console(stderr=True)):
            figures[table][way] = run.result()
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
