"""Whether the moves that a review flags were mistakes: `python -m tests.bench.review --hands N --seed S`.

One seat is reviewed in each hand. It plays as `greedy` does, but for one move in five at random, against
`normal`. A flag holds if it costs two points or more in a fresh search ten times as large.
"""

import json
from collections import Counter
from random import Random
from time import process_time
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.computer.ending import NODES, Solver
from bot.computer.normal import normal_move
from bot.computer.plain import plain_move
from bot.computer.review import SECOND_DEALS, SECOND_STEPS, judge
from bot.computer.rollouts import Search
from bot.rules import Hand, RuleSet
from bot.rules.cards import shuffled
from bot.rules.view import view
from tests.bench.arena import TABLES, Table, random_move

LARGER = 10
HOLDS = 2


def moves_made(table, rng):
    """What seat 0 saw and played in one hand."""
    name, seats = TABLES[table]
    rules = RuleSet.named(name)
    hand = Hand.deal(rules, seats, rng.randrange(seats), shuffled(rules.packs_for(seats), rng), "seed")
    while not hand.outcome:
        seen = view(hand, hand.turn)
        if hand.turn:
            move = normal_move(seen)
        else:
            move = random_move(seen, rng) if rng.random() < 0.2 else plain_move(seen)
            yield seen, move
        hand = hand.play(move)


def cost(seen, finding, seed):
    search, moves = Search(seen, seed), [finding.better, finding.played]
    if finding.solved:
        reading = search.reading
        solver = Solver(reading.game, search.stakes, reading.seat, LARGER * NODES)
        better, played = (solver.best(reading.deal(search.rng), [search.trial(m).play])[1] for m in moves)
        return better - played
    better, played = search.tried(moves, LARGER * SECOND_DEALS, LARGER * SECOND_STEPS)
    return better.points_lead(played).mean


def main(
    hands: Annotated[int, typer.Option(min=1, help="Hands to review.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same flags.")] = 1,
    table: Annotated[Table, typer.Option(help="French and party are played by four.")] = Table.two,
):
    """Review hands, check each flag, and print the counts and the review's CPU time as JSON."""
    flags, held, motives, times = Counter(), Counter(), Counter(), []
    for number in track(range(hands), "review", console=Console(stderr=True)):
        luck = Random(f"searches {seed} {number}")
        for seen, move in moves_made(table, Random(f"hand {seed} {number}")):
            began = process_time()
            finding = judge(seen, move, luck.getrandbits(32))
            times.append(process_time() - began)
            if finding:
                kind = "solved" if finding.solved else "played out"
                flags[kind] += 1
                held[kind] += cost(seen, finding, luck.getrandbits(32)) >= HOLDS
                motives[finding.explanation.motive] += 1
    for kind in flags:
        print(f"{kind}: {held[kind]} of {flags[kind]} held")
    print("reasons:", ", ".join(f"{motive} {count}" for motive, count in motives.most_common()))
    print(f"slowest of {len(times)} positions: {max(times, default=0) * 1000:.0f} ms")
    cpu = round(sum(times) / hands, 3)
    print(json.dumps({"flags": flags.total(), "held": held.total(), "cpu_s_per_hand": cpu}))


if __name__ == "__main__":
    typer.run(main)
