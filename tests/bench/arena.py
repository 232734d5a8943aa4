"""How often one computer player beats another: `python -m tests.bench.arena --matches N --seed S`.

Each series of deals is played once from every side of the table, so that the luck of the cards cancels.
"""

import json
from enum import StrEnum
from math import sqrt
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.computer.expert import expert_choice
from bot.computer.normal import normal_move
from bot.computer.plain import plain_move
from bot.rules import Match, RuleSet
from bot.rules.cards import shuffled
from bot.rules.view import view


def random_move(seen, rng, earlier=()):
    """Any card that fits, each as likely as the next, with any suit for a wild. A draw only when it must."""
    cards = sorted({move.card for move in seen.legal if move.card})
    if not cards:
        return seen.legal[0]
    card = rng.choice(cards)
    return rng.choice([move for move in seen.legal if move.card == card])


PLAYERS = {
    "expert": lambda seen, rng, earlier: expert_choice(seen, rng.getrandbits(32), earlier=earlier).move,
    "normal": lambda seen, *_: normal_move(seen),
    "greedy": lambda seen, *_: plain_move(seen),
    "random": random_move,
}
TABLES = {
    "two": ("eights", 2),
    "three": ("eights", 3),
    "partnerships": ("eights", 4),
    "french": ("french", 4),
    "party": ("party", 4),
    **{name: (name, 2) for name in ("maumau", "huit", "101")},
}
PAIRS = ("expert-greedy", "normal-greedy", "expert-random", "expert-normal")

Table = StrEnum("Table", {name: name for name in TABLES})
Pair = StrEnum("Pair", {name: name for name in PAIRS})


def share_won(pair, table, seed, number):
    """Play one match. The first of the pair has one side, and a win that is shared counts in part."""
    first, second = (PLAYERS[name] for name in pair.split("-"))
    name, seats = TABLES[table]
    rules = RuleSet.named(name)
    sides = rules.sides(seats)
    series, place = divmod(number, len(sides))
    side = sides[place]
    decks, luck = Random(f"decks {seed} {series}"), Random(f"moves {seed} {number}")
    match = Match(rules, tuple(map(str, range(seats))), decks.randrange(seats))
    while not (score := match.score).finished:
        match = match.deal(rules.in_pack(shuffled(rules.packs_for(seats), decks)))
        hand = match.hands[-1]
        earlier = [[view(ended, seat) for ended in match.hands[:-1]] for seat in range(seats)]
        while not hand.outcome:
            player = first if hand.turn in side else second
            seen = view(hand, hand.turn, score.totals, len(score.hands))
            hand = hand.play(player(seen, luck, earlier[hand.turn]))
        match = Match(rules, match.players, match.dealer, (*match.hands[:-1], hand))
    return sum(seat in side for seat in score.winners) / len(score.winners)


def summary(wins, matches):
    """The rate of wins with its 95% Wilson interval."""
    rate, z = wins / matches, 1.96
    centre = rate + z * z / (2 * matches)
    reach = z * sqrt(rate * (1 - rate) / matches + (z / (2 * matches)) ** 2)
    low, high = (abs(centre + sign * reach) / (1 + z * z / matches) for sign in (-1, 1))
    return {"rate": round(rate, 4), "low": round(low, 4), "high": round(high, 4), "matches": matches}


def main(
    matches: Annotated[int, typer.Option(min=1, help="Matches for each pair.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
    only: Annotated[Pair | None, typer.Option(help="Run this pair alone.")] = None,
    table: Annotated[
        Table, typer.Option(help="French and party are for four, the family games for two.")
    ] = Table.two,
):
    """Play computer players against each other, and print the first one's rate of wins as JSON."""
    pairs = [only.value] if only else PAIRS if table == Table.two else PAIRS[:2]
    rates = {}
    for pair in pairs:
        numbers = track(range(matches), pair, console=Console(stderr=True))
        rates[pair] = summary(sum(share_won(pair, table, seed, number) for number in numbers), matches)
    print(json.dumps(rates))


if __name__ == "__main__":
    typer.run(main)
