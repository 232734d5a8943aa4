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
from bot.model.table.cards import Cards
from bot.model.table.decks import Seeded, system_shuffle

SPANS = {"day": 1, "week": 7, "month": 30}


async def measure(days, seed):
    thinker, leads, floored = Thinker(), [], 0
    for day in range(days):
        decks = Seeded(f"{seed} {day}")
        cards = Cards.cut_for(day, SETTINGS.rules, 2, decks, system_shuffle)
        normal, easy = [await played_by(level, thinker, cards, decks) for level in (Level.NORMAL, Level.EASY)]
        leads.append(normal.score - easy.score)
        floored += easy.score == 0
    ahead = {
        name: round(mean(sum(leads[at : at + span]) > 0 for at in range(0, days - span + 1, span)), 3)
        for name, span in SPANS.items()
    }
    return {"days": days, "normal_ahead": ahead, "easy_scores_0": round(floored / days, 3)}


def main(
    days: Annotated[int, typer.Option(min=30, help="Days to play.")] = 3000,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 1,
):
    """Print, as JSON, how often the better player is ahead over a day, a week and a month."""
    print(json.dumps(asyncio.run(measure(days, seed))))


if __name__ == "__main__":
    typer.run(main)
