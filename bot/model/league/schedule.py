"""Who meets whom, which matches can start, and about how long they will all take."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.model.ids import PlayerId
from bot.model.league.state import Fixture, League
from bot.model.table import lengths
from bot.model.table.terms import Pace, Terms

SLACK = 1.2
"""Matches differ in length, so a free player sometimes has no free opponent."""


def at_a_time(pace: Pace) -> int:
    """How many matches a player has at once. Nobody can keep two clocks of a minute."""
    return 1 if pace is Pace.LIVE else 2


def round_robin(players: Sequence[PlayerId]) -> Iterator[Fixture]:
    """Round after round by the circle method, so that those next in order seldom share a player."""
    circle: list[PlayerId | None] = [*players, *[None] * (len(players) % 2)]
    for _ in circle[1:]:
        for first, second in zip(circle[: len(circle) // 2], reversed(circle), strict=False):
            if first and second:
                yield Fixture((first, second))
        circle.insert(1, circle.pop())


def startable(
    league: League, in_play: Collection[Fixture], room: Mapping[PlayerId, int]
) -> Iterator[Fixture]:
    """The earliest fixtures whose players both have a place free, in the league and within their `room`."""
    busy = Counter(player for fixture in in_play for player in fixture.players)
    most = at_a_time(league.settings.pace)
    places = Counter(
        {it.id: min(most - busy[it.id], room.get(it.id, 0)) for it in league.entrants if not it.hold}
    )
    for fixture in league.fixtures:
        if not (fixture.result or fixture.table) and all(places[player] > 0 for player in fixture.players):
            places.subtract(fixture.players)
            yield fixture


def seconds(terms: Terms, players: int) -> int:
    """About how long a league of so many takes."""
    tables = players * at_a_time(terms.pace) // 2
    matches = players * (players - 1) // 2
    return round(matches / tables * SLACK * lengths.seconds(terms, 2))
