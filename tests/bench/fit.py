"""Fit the weights of the rule of thumb: `python -m tests.bench.fit --table T --rounds N [--write]`.

The aim is the points gained in hands of Eights, half against `greedy` and half against today's weights.
Each round shakes every weight at once, up and down on the same deals, and steps towards the better side
(simultaneous perturbation). The result is then compared with today's weights on deals that it has not seen.
"""

import json
import re
from dataclasses import asdict, fields
from enum import StrEnum
from functools import partial
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.computer import weights
from bot.computer.heuristic import dearest_first, rule_of_thumb
from bot.computer.masks import DRAWS, game_of
from bot.computer.playout import Position, play_out
from bot.computer.weights import Style, Weights
from bot.rules import RuleSet

STYLES = {"two": ("TWO_PLAYERS", 2), "three": ("EACH_ALONE", 3), "partnerships": ("PARTNERSHIPS", 4)}
SHAKES = {
    "shed": 0.1,
    "shed_late": 0.4,
    "pair": 1,
    "pair_short": 3,
    "suit": 0.4,
    "void": 1,
    "answers": 4,
    "stuck_late": 3,
    "wild": 6,
    "spare_wild": 4,
    "wild_long": 0.7,
    "wild_home": 8,
    "wild_early": 0.25,
    "forced_draw": 0.8,
    "draw": 6,
    "wild_to_find": 1.2,
    "block": 0.5,
}
"""For each weight, about the least change that alters play."""
UNREAD = ({"block"}, {"wild_early", "forced_draw", "draw", "wild_to_find"})
"""The weights that make no difference with a stock, and without one."""
HANDS_A_ROUND = 40
RATE = 0.02
"""The first round's step, in shakes for each point gained. It falls to nothing by the last."""

Table = StrEnum("Table", {name: name for name in STYLES})


def flat(style):
    """Each weight's value and shake."""
    return [
        (value, 0 if name in unread else SHAKES[name])
        for part, unread in zip(style, UNREAD, strict=True)
        for name, held in asdict(part).items()
        for value in (held if name == "wild" else [held])
    ]


def style_of(values):
    values = iter(values)

    def part():
        return Weights(
            *(tuple(islice(values, 3)) if f.name == "wild" else next(values) for f in fields(Weights))
        )

    return Style(part(), part())


def gain(game, style, seed):
    """The points that seat 0's side gains on the average other side, in the hand that the seed deals."""
    rng, each = Random(seed), RuleSet.named("eights").cards_each(game.seats)
    stock = rng.sample(range(52), 52)
    held = [sum(1 << stock.pop() for _ in range(each)) for _ in range(game.seats)]
    while game.wilds >> (top := stock.pop()) & 1:
        stock.insert(len(stock) // 2, top)
    ours, theirs = partial(rule_of_thumb, trial=style), rng.choice([dearest_first, rule_of_thumb])
    players = [ours if seat in game.sides[0] else theirs for seat in range(game.seats)]
    turn, play = rng.randrange(game.seats), DRAWS
    if playable := held[turn] & game.fits[game.plays[top]]:
        play = players[turn](
            game, held, turn, (turn + 1) % game.seats, playable, DRAWS, 1 << top, 0, len(stock)
        )
    start = Position(held, stock, 1 << top, game.plays[top], turn, 1, 0, 0, 0, 0, [0] * game.seats)
    end, _ = play_out(game, start, play, players)
    mine, *others = (sum(game.charge(end.held[seat]) for seat in side) for side in game.sides)
    return fmean(others) - mine


def fitted(game, start, rounds, rng):
    values, shakes = zip(*flat(start), strict=True)
    for number in track(range(rounds), "fit", console=Console(stderr=True)):
        shake = [rng.choice([-size, size]) for size in shakes]
        up, down = (style_of(moved(values, shake, sign)) for sign in (1, -1))
        seeds = [rng.getrandbits(64) for _ in range(HANDS_A_ROUND)]
        slope = fmean(gain(game, up, seed) - gain(game, down, seed) for seed in seeds)
        values = moved(values, shake, RATE * slope * (1 - number / rounds))
    return style_of(round(value, 2) for value in values)


def moved(values, direction, distance):
    return [value + distance * step for value, step in zip(values, direction, strict=True)]


def lead(game, style, other, hands, rng):
    """The points a hand that one style gains on another over the same deals, and the standard error."""
    seeds = [rng.getrandbits(64) for _ in range(hands)]
    gains = [gain(game, style, seed) - gain(game, other, seed) for seed in seeds]
    return fmean(gains), stdev(gains) / sqrt(hands)


def source(name, style):
    text = f"{name} = Style(\n"
    for part, unread in zip(style, UNREAD, strict=True):
        kept = [f"        {key}={value},\n" for key, value in asdict(part).items() if key not in unread]
        text += f"    Weights(\n{''.join(kept)}    ),\n"
    return text + ")\n"


def rewritten(module, name, style):
    return re.sub(rf"^{name} = Style\(\n.*?^\)\n", source(name, style), module, flags=re.M | re.S)


def main(
    table: Annotated[Table, typer.Option(help="Three stands for any table of each alone.")] = Table.two,
    rounds: Annotated[int, typer.Option(min=1, help=f"Each plays {2 * HANDS_A_ROUND} hands.")] = 20_000,
    check: Annotated[int, typer.Option(min=2, help="Fresh deals on which to compare the result.")] = 100_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 1,
    from_zero: Annotated[bool, typer.Option(help="Start from nothing, not from today's weights.")] = False,
    write: Annotated[bool, typer.Option(help="Rewrite weights.py if the gain is over two errors.")] = False,
):
    """Fit one table's weights, print them as Python, and print their gain in points a hand as JSON."""
    name, seats = STYLES[table]
    game, today, rng = game_of(RuleSet.named("eights"), seats), getattr(weights, name), Random(seed)
    start = style_of(0.0 for _ in flat(today)) if from_zero else today
    style = fitted(game, start, rounds, rng)
    on_today, error = lead(game, style, today, check, rng)
    on_start = lead(game, style, start, check, rng)[0] if from_zero else on_today
    if written := write and on_today > 2 * error:
        path = Path(weights.__file__)
        path.write_text(rewritten(path.read_text("utf-8"), name, style), "utf-8")
    print(source(name, style))
    figures = {"gain_on_start": on_start, "gain_on_today": on_today, "error": error}
    print(json.dumps({key: round(value, 3) for key, value in figures.items()} | {"written": written}))


if __name__ == "__main__":
    typer.run(main)
