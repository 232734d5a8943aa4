"""How long a plain `/eights` takes over days: `python -m tests.bench.days`.

Players touch no setting. Each looks in three times a day, at random between 8:00 and 23:00, and plays their
dearest plain card in every hand that waits. With plans, they then put their cards dearest first in every
other hand. A visit is a look that found a move to make.
"""

import asyncio
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.model.durations import DAY, HOUR
from bot.model.table import changes
from bot.model.table.match.plans import plannable, position
from bot.model.table.views.values import PlayView
from bot.store.table import deadlines
from bot.tables import play
from tests.club import club, member, sit_down, visit

TABLES = (("eights", 2), ("eights", 4), ("french", 4))
LOOKS_A_DAY = 3


def looks(people, start, rng):
    """Who looks in when, from the moment that they sat down together."""
    for midnight in count(start - start % DAY, DAY):
        today = [(midnight + rng.randrange(8 * HOUR, 23 * HOUR), actor) for actor in people * LOOKS_A_DAY]
        yield from (look for look in sorted(today) if look[0] > start)


async def pass_time(backend, until):
    """Do what the scheduler would."""
    while True:
        async with backend.transaction() as tx:
            due = await deadlines.due(tx.sql, tx.now, 100)
            for table_id in due:
                await tx.save(changes.run_out(await tx.load(table_id), tx.now, tx.shuffle))
            moment = await deadlines.earliest(tx.sql)
        if moment is None or moment > until:
            break
        backend.clock.time = max(moment, backend.clock.time)
    backend.clock.time = until


async def one_match(backend, people, rng, rules, planned, **options):
    """The days that it took, and the visits."""
    clock = backend.clock
    await pass_time(backend, clock.time - clock.time % DAY + DAY + rng.randrange(8 * HOUR, 23 * HOUR))
    start, table_id, visits = clock.time, await sit_down(backend, people, rules, **options), 0
    for actor in people:
        await play.open_hand(backend, actor, table_id)
    for moment, actor in looks(people, start, rng):
        await pass_time(backend, moment)
        moved, view = await visit(backend, actor, table_id)
        visits += moved
        if not isinstance(view, PlayView):
            async with backend.database.reading() as sql:
                ended_at = await sql.value("SELECT ended_at FROM matches WHERE match_id = ?", table_id)
            return (ended_at - start) / DAY, visits
        for hand in view.open if planned else ():
            if plannable(hand.view) and not hand.plan:
                await play.extend_plan(backend, actor, table_id, hand.number, position(hand.view), None)


async def averages(rules, seats, matches, seed, planned=False, **options):
    with TemporaryDirectory() as folder:
        async with club(Path(folder, "days.db"), Random(seed)) as backend:
            people, rng = [member(number) for number in range(seats)], Random(-seed - 1)
            runs = [await one_match(backend, people, rng, rules, planned, **options) for _ in range(matches)]
    return [round(mean(figures), 1) for figures in zip(*runs, strict=True)]


def measure(*arguments):
    return asyncio.run(averages(*arguments))


def main(
    matches: Annotated[int, typer.Option(min=1, help="Matches for each figure.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; one for each core by default.")] = None,
):
    """Play whole matches over simulated days, and print the mean days and visits as JSON."""
    figures = defaultdict(dict)
    with ProcessPoolExecutor(jobs) as pool:
        runs = [
            (f"{rules}-{seats}", suffix, pool.submit(measure, rules, seats, matches, seed, bool(suffix)))
            for rules, seats in TABLES
            for suffix in ("", "_planned")
        ]
        for table, suffix, run in track(runs, "Playing", console=Console(stderr=True)):
            figures[table][f"days{suffix}"], figures[table][f"visits{suffix}"] = run.result()
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
