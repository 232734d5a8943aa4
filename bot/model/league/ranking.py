"""A league's standings: by points, then by points among those who are level, then by margin."""

from collections.abc import Collection
from typing import NamedTuple

from bot.model.ids import PlayerId
from bot.model.league.state import Entrant, Fixture, How, League, Out
from bot.rules.scoring import lead


class LeagueLine(NamedTuple):
    entrant: Entrant
    rank: int | None
    """None for someone who has withdrawn. Those whom nothing separates share one."""
    points: int
    decided: int
    matches: int
    margin: int
    """Their leads over their opponents, summed."""


def counting(league: League) -> list[Fixture]:
    struck = {entrant.id for entrant in league.entrants if entrant.out is Out.STRUCK}
    return [fixture for fixture in league.fixtures if struck.isdisjoint(fixture.players)]


def standings(league: League) -> list[LeagueLine]:
    fixtures = counting(league)
    lines = [_line(entrant, fixtures) for entrant in league.entrants]
    ranked = [line for line in lines if not line.entrant.out]

    def merit(line: LeagueLine) -> tuple[int, int, int]:
        level = {other.entrant.id for other in ranked if other.points == line.points}
        among = [fixture for fixture in fixtures if level.issuperset(fixture.players)]
        return line.points, _line(line.entrant, among).points, line.margin

    merits = list(map(merit, ranked))
    ranked = [
        line._replace(rank=1 + sum(other > own for other in merits))
        for line, own in zip(ranked, merits, strict=True)
    ]
    return sorted(ranked, key=lambda line: line.rank or 0) + [line for line in lines if line.entrant.out]


def leaders(league: League) -> frozenset[PlayerId]:
    """A league that had only walkovers has none."""
    results = (each.result for each in counting(league) if each.result)
    if not any(result.how is not How.WALKOVER and any(result.points) for result in results):
        return frozenset()
    return frozenset(line.entrant.id for line in standings(league) if line.rank == 1 and line.points)


def _line(entrant: Entrant, fixtures: Collection[Fixture]) -> LeagueLine:
    mine = [(each.players.index(entrant.id), each.result) for each in fixtures if entrant.id in each.players]
    results = [(seat, result) for seat, result in mine if result]
    points = sum(result.points[seat] for seat, result in results)
    margin = sum(lead(result.totals[seat], result.totals[1 - seat]) for seat, result in results)
    return LeagueLine(entrant, None, points, len(results), len(mine), margin)
