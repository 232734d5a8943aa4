"""People who do anything, in any order: `python -m tests.bench.monkey --steps N --seed S`.

A step is a command, a tap, a wait or a restart, and the checks in `tests/monkey` follow each one. A fault
ends its world, and is printed with the steps that led to it.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from enum import StrEnum
from math import ceil
from typing import Annotated

import typer

from tests.monkey.flaws import FLAWS
from tests.monkey.machine import run

FAULTS_SHOWN = 5
Flaw = StrEnum("Flaw", list(FLAWS))


def share(name, steps, flaw):
    with FLAWS[flaw]() if flaw else nullcontext():
        return run(name, lambda tally: tally.steps >= steps or (flaw and tally.faults))


def main(
    steps: Annotated[int, typer.Option(min=1, help="At least this many are taken.")] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed and jobs give the same steps.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, help="Processes to share the steps between.")] = 1,
    flaw: Annotated[Flaw | None, typer.Option(help="Put a fault back, and stop when it is found.")] = None,
):
    """Drive the bot at random, and print the numbers of faults and of controls never reached as JSON."""
    with ProcessPoolExecutor(jobs) as pool:
        shares = [pool.submit(share, f"{seed}.{job}", ceil(steps / jobs), flaw) for job in range(jobs)]
    tallies = [each.result() for each in shares]
    faults = [fault for tally in tallies for fault in tally.faults]
    missed = set.intersection(*(tally.missed for tally in tallies))
    for fault in faults[:FAULTS_SHOWN]:
        print(fault, end="\n\n", file=sys.stderr)
    if missed and not flaw:
        print("Never reached:", *sorted(missed), file=sys.stderr)
    taken = sum(tally.steps for tally in tallies)
    print(json.dumps({"steps": taken, "faults": len(faults), "controls_missed": len(missed)}))


if __name__ == "__main__":
    typer.run(main)
