"""Who wins a month's season under each rule that was considered: `python -m tests.bench.season`.

Seven friends have a known strength and, independently, a known keenness. Each month they play forty matches
among themselves, two thirds of them for two. In a second run two of them also meet forty times more.
"""

import json
from collections import Counter
from math import exp
from random import Random
from statistics import mean
from typing import Annotated

import typer

from bot.model.durations import DAY
from bot.model.standings.ratings import Repeats, careers_after
from bot.model.standings.results import Career, Finish, Result
from bot.rules import RuleSet

FRIENDS, MATCHES = range(1, 8), 40
SIZES = (2, 2, 2, 2, 3, 4)
STRENGTHS = {friend: exp(0.2 * friend) for friend in FRIENDS}
"""The best beats the worst 77 times in 100, and the next best 55."""
FRENCH = RuleSet.named("french")


def result(number, ranked, rules=FRENCH):
    """A match of January 2026, from its players in order of merit."""
    seats = [Finish(player, "", 10 * place, not place) for place, player in enumerate(ranked)]
    at = 1_767_225_600 + number * DAY // 3
    return Result(number, number, 1, at, False, False, False, False, rules, 1, seats, [])


def careers(matches):
    """Each player's career after those matches, by the bot's own rules."""
    found, repeats = {}, Repeats()
    for number, ranked in enumerate(matches):
        match = result(number, ranked)
        before = [found.get(player, Career()) for player in ranked]
        found |= zip(ranked, careers_after(match, before, repeats), strict=True)
        repeats.add(match)
    return found


def ours(matches):
    return {player: career.season.points for player, career in careers(matches).items()}


def ladder(*steps, by_meeting=False):
    """A win is worth less for each earlier win over that friend, or for each earlier match with them."""

    def rule(matches):
        points, earlier = Counter(), Counter()
        for winner, *losers in matches:
            friend = min(losers, key=lambda loser: earlier[winner, loser])
            points[winner] += steps[min(earlier[winner, friend], len(steps) - 1)]
            earlier.update([(winner, friend), *[(friend, winner)] * by_meeting])
        return points

    return rule


RULES = {
    "10 8 6 4 2 1": ours,
    "1 a win": ladder(1),
    "3 a win, 1 a loss": lambda matches: Counter(it for each in matches for it in (*each, *each[:1] * 2)),
    "5 4 3 2 1": ladder(5, 4, 3, 2, 1),
    "8 4 2 1": ladder(8, 4, 2, 1),
    "10 8 6 4 2 1 by meeting (a loss costs)": ladder(10, 8, 6, 4, 2, 1, by_meeting=True),
    "a fresh rating (a loss costs)": lambda matches: {it: c.rating for it, c in careers(matches).items()},
}


def played(rng, players):
    return sorted(players, key=lambda player: rng.expovariate(STRENGTHS[player]))


def a_month(rng, keenness):
    tables = (sorted(FRIENDS, key=lambda it: rng.expovariate(keenness[it])) for _ in range(MATCHES))
    return [played(rng, players[: rng.choice(SIZES)]) for players in tables]


def share_of_title(points, players):
    champions = [player for player in points if points[player] == max(points.values())]
    return len({*champions} & {*players}) / len(champions)


def record_of(rng, player, wins, matches):
    others = rng.choices([it for it in FRIENDS if it != player], k=matches)
    found = [[player, it] if place < wins else [it, player] for place, it in enumerate(others)]
    return rng.sample(found, matches)


def measure(months, seed):
    rng, runs, losing = Random(seed), {name: [] for name in RULES}, []
    for _ in range(months):
        keenness = {friend: rng.lognormvariate(0, 0.35) for friend in FRIENDS}
        matches, pair = a_month(rng, keenness), rng.sample(FRIENDS, 2)
        farmed = rng.sample([*matches, *(played(rng, pair) for _ in range(MATCHES))], 2 * MATCHES)
        sharp, keen = record_of(rng, 1, 10, 13), record_of(rng, 1, 8, 30)
        for name, rule in RULES.items():
            points = rule(matches)
            runs[name].append(
                {
                    "best_wins": share_of_title(points, [max(FRIENDS)]),
                    "keenest_wins": share_of_title(points, [max(keenness, key=keenness.get)]),
                    "the_pair_wins": share_of_title(rule(farmed), pair),
                    "10_in_13_beats_8_in_30": rule(sharp)[1] > rule(keen)[1],
                }
            )
        for player, career in careers(matches).items():
            duels = [(it.index(player), len(it)) for it in matches if player in it]
            if mean(place / (size - 1) for place, size in duels) > 0.5:
                losing.append(career.rating < 1000)
    return {
        name: {key: round(mean(run[key] for run in found), 3) for key in found[0]}
        for name, found in runs.items()
    } | {"losing_records_below_1000": round(mean(losing), 3)}


def main(
    months: Annotated[int, typer.Option(min=1, help="Months to play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same months.")] = 1,
):
    """Print, as JSON, how often the best friend, the keenest and a pair who play each other are champion."""
    print(json.dumps(measure(months, seed)))


if __name__ == "__main__":
    typer.run(main)
