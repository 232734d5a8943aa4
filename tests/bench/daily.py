"""How much of the daily deal is luck: `python -m tests.bench.daily`.

The normal and easy levels each play the same days in the player's seat, and are scored as the boards score.
"""

import asyncio
import json
from statistics import mean
from typing import Annotated

import typer

from bot.competitions.daily.expert import played_by
from bot.computer.choice import Level
from bot.computer.worker import Thinker
from bot.model.daily.deal import SETTINGS
from bot.model.table.match.cards import Cards
from bot.model.table.match.decks import Seeded, system_shuffle

SPANS = {"day": 1, "week": 7, "month": 30}


def deal(seed, day):
    decks = Seeded(f"{seed} {day}")
    return Cards.cut_for(day, SETTINGS.rules, 2, decks, system_shuffle), decks


async def mean_scores(thinker, days, seed):
    found = {
        it: [(await played_by(it, thinker, *deal(seed, day))).score for day in range(days)] for it in Level
    }
    thinker.close()
    behind = mean(expert < easy for expert, easy in zip(found[Level.EXPERT], found[Level.EASY], strict=True))
    return {level: round(mean(scores), 1) for level, scores in found.items()} | {"expert_behind_easy": behind}


async def measure(days, expert_days, seed):
    thinker, leads, floored = Thinker(), [], 0
    for day in range(days):
        cards, decks = deal(seed, day)
        normal, easy = [await played_by(level, thinker, cards, decks) for level in (Level.NORMAL, Level.EASY)]
        leads.append(normal.score - easy.score)
        floored += easy.score == 0
    ahead = {
        name: round(mean(sum(leads[at : at + span]) > 0 for at in range(0, days - span + 1, span)), 3)
        for name, span in SPANS.items()
    }
    return {
        "days": days,
        "mean_scores": await mean_scores(thinker, expert_days, seed),
        "normal_ahead": ahead,
        "easy_scores_0": round(floored / days, 3),
    }


def main(
    days: Annotated[int, typer.Option(min=30, help="Days to play.")] = 3000,
    expert_days: Annotated[int, typer.Option(min=1, help="Days that the expert plays too.")] = 200,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 1,
):
    """Print, as JSON, how often the better player is ahead over a day, a week and a month."""
    print(json.dumps(asyncio.run(measure(days, expert_days, seed))))


if __name__ == "__main__":
    typer.run(main)
