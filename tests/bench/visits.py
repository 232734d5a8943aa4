"""How many times somebody must come back to move: `python -m tests.bench.visits`.

Players look in by turns, and play their dearest plain card in every hand that waits. `plain` is one hand
at a time; `both` is five at once with everyone's obvious moves on.
"""

import argparse
import asyncio
import json
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import track

from bot.tables import settings
from tests.club import club, member, play_by_turns, sit_down

TABLES = (("eights", 2), ("eights", 4), ("french", 2), ("french", 4))


async def average_visits(rules, seats, matches, seed, *, obvious=False, **options):
    with TemporaryDirectory() as folder:
        async with club(Path(folder, "visits.db"), Random(seed)) as desk:
            people = [member(number) for number in range(seats)]
            for who in people:
                await settings.prefer(desk, who, obvious=obvious)
            bar = track(range(matches), f"{rules}-{seats}", console=Console(stderr=True), transient=True)
            visits = [
                await play_by_turns(desk, people, await sit_down(desk, people, rules, **options)) for _ in bar
            ]
    return round(mean(visits), 1)


async def measure(matches, seed):
    return {
        f"{rules}-{seats}": {
            "plain": await average_visits(rules, seats, matches, seed),
            "both": await average_visits(rules, seats, matches, seed, obvious=True, at_once=5),
        }
        for rules, seats in TABLES
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(json.dumps(asyncio.run(measure(arguments.matches, arguments.seed))))
