"""All that a screen gets of a league. It holds nobody's preferences."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.model.competitions import Competition
from bot.model.ids import PlayerId, UserId
from bot.model.league import actions
from bot.model.league.actions import Act
from bot.model.league.state import League, News
from bot.model.people import Actor, Pings


class Person(NamedTuple):
    player_id: PlayerId
    name: str | None = None
    """None for a former player."""
    user_id: UserId | None = None


class LeagueView(NamedTuple):
    competition: Competition
    league: League
    people: Mapping[PlayerId, Person]
    news: Mapping[News, list[UserId]]
    """Who has lately been called, and why."""
    pings: Mapping[UserId, News]
    """Those of them whom no message has yet reached."""
    viewer: PlayerId | None
    acts: frozenset[Act]


def view(
    competition: Competition, league: League, viewer: Actor | None, now: int, published: int = 0
) -> LeagueView:
    """With no viewer, the public's. `published` is the version of the message that Discord has."""
    people = {}
    for player_id in (league.organiser, *(entrant.id for entrant in league.entrants)):
        player = league.people.get(player_id)
        people[player_id] = Person(player_id, player.name, player.user_id) if player else Person(player_id)
    news: dict[News, list[UserId]] = {}
    pings = {}
    for player_id, call in league.calls.items() if viewer is None else ():
        player = league.people.get(player_id)
        if player and call.version and (call.version > published or now < call.at + league.grace):
            news.setdefault(call.news, []).append(player.user_id)
            if call.version > published and player.preferences.pings is not Pings.NONE:
                pings[player.user_id] = call.news
    return LeagueView(
        competition,
        replace(league, people={}, calls={}),
        people,
        news,
        pings,
        league.player_of(viewer.user_id) if viewer else None,
        actions.allowed(competition, league, viewer) if viewer else frozenset(),
    )
