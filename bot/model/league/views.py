"""All that a screen gets of a league. It holds nobody's preferences."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.model.competitions import Competition
from bot.model.ids import PlayerId, UserId
from bot.model.league import actions
from bot.model.league.actions import Act
from bot.model.league.state import League
from bot.model.people import Actor


class Person(NamedTuple):
    player_id: PlayerId
    name: str | None = None
    """None for a former player."""
    user_id: UserId | None = None


class LeagueView(NamedTuple):
    competition: Competition
    league: League
    people: Mapping[PlayerId, Person]
    viewer: PlayerId | None
    acts: frozenset[Act]


def view(competition: Competition, league: League, viewer: Actor | None) -> LeagueView:
    """The league as the viewer sees it; with none, as the public does."""
    people = {}
    for player_id in (league.organiser, *(entrant.id for entrant in league.entrants)):
        player = league.people.get(player_id)
        people[player_id] = Person(player_id, player.name, player.user_id) if player else Person(player_id)
    return LeagueView(
        competition,
        replace(league, people={}, notices=()),
        people,
        league.player_of(viewer.user_id) if viewer else None,
        actions.allowed(competition, league, viewer) if viewer else frozenset(),
    )
