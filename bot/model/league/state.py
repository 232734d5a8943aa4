"""A league: who is in it, who meets whom, and who is to hear of what."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from bot.model.durations import DAY, MINUTE
from bot.model.ids import CompetitionId, PlayerId, TableId, UserId
from bot.model.notices.notice import CompetitionNews, Notice, with_news
from bot.model.notices.quiet import when_awake
from bot.model.people import Player
from bot.model.table.terms import Pace, TableSettings, Terms

FEWEST, MOST = 3, 16
WIN, DRAW = 2, 1
GRACE = {Pace.LIVE: 10 * MINUTE, Pace.DAILY: 3 * DAY, Pace.SLOW: 6 * DAY}
"""How long a league waits for someone whom it has asked to come back."""


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    CALLED_OFF = "called-off"


class Out(StrEnum):
    """What becomes of the results of someone who has withdrawn."""

    KEPT = "kept"
    STRUCK = "struck"


class Hold(NamedTuple):
    """No match starts for this player, and they are withdrawn unless that changes in time."""

    why: CompetitionNews
    until: int


@dataclass(frozen=True, slots=True)
class Entrant:
    id: PlayerId
    silent_at: int = 0
    """When the stand-in last had to take over from them."""
    seen_at: int = 0
    hold: Hold | None = None
    out: Out | None = None


class How(StrEnum):
    PLAYED = "played"
    FORFEIT = "forfeit"
    WALKOVER = "walkover"
    ANNULLED = "annulled"


class FixtureResult(NamedTuple):
    how: How
    points: tuple[int, int] = (0, 0)
    totals: tuple[int, int] = (0, 0)
    """The match's own scores, if both played it to the end."""


@dataclass(frozen=True, slots=True)
class Fixture:
    players: tuple[PlayerId, PlayerId]
    """In the order of their seats."""
    table: TableId | None = None
    replay: bool = False
    lapses_at: int | None = None
    """Set while its match is paused."""
    result: FixtureResult | None = None


@dataclass(frozen=True)
class League:
    id: CompetitionId
    settings: TableSettings
    """They never change, so a Join needs to name only the league."""
    season: int
    organiser: PlayerId
    expires_at: int | None
    """Of a sign-up, or of a league whose channel cannot be reached."""
    people: Mapping[PlayerId, Player]
    """Everyone it names, but for those who have been erased."""
    stage: Stage = Stage.SIGN_UP
    entrants: tuple[Entrant, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    notices: tuple[Notice, ...] = ()
    anyone_starts_at: int | None = None
    anyone_starts: bool = False
    server_full: bool = False
    """A match is due, and waits for the server to have room for a table."""
    ended_at: int | None = None
    champions: frozenset[PlayerId] = frozenset()
    corrected: bool = False
    """A match was voided after the end, and that changed who won."""
    next_id: CompetitionId | None = None
    removed: tuple[PlayerId, ...] = ()
    """From the sign-up, which they cannot join again."""

    @property
    def terms(self) -> Terms:
        return self.settings.terms(practice=False)

    @property
    def grace(self) -> int:
        return GRACE[self.settings.pace]

    @property
    def playing(self) -> list[PlayerId]:
        return [entrant.id for entrant in self.entrants if not entrant.out]

    def player_of(self, user_id: UserId) -> PlayerId | None:
        return next((player.id for player in self.people.values() if player.user_id == user_id), None)

    def entrant(self, player_id: PlayerId | None) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == player_id), None)

    def undecided(self, player_id: PlayerId) -> list[Fixture]:
        return [each for each in self.fixtures if player_id in each.players and not each.result]

    def with_entrant(self, changed: Entrant) -> Self:
        return replace(self, entrants=tuple(changed if it.id == changed.id else it for it in self.entrants))

    def with_fixture(self, changed: Fixture) -> Self:
        fixtures = tuple(changed if it.players == changed.players else it for it in self.fixtures)
        return replace(self, fixtures=fixtures)

    def awake_at(self, player_id: PlayerId, now: int) -> int:
        return when_awake(self.people[player_id].preferences, now)

    def with_news(self, news: CompetitionNews, now: int, *player_ids: PlayerId) -> Self:
        players = (self.people[each] for each in player_ids if each in self.people)
        return replace(self, notices=with_news(self.notices, news, players, now))

    def ended(self, stage: Stage, now: int, by: PlayerId | None = None) -> Self:
        dropped = (each for each in self.notices if each.what is CompetitionNews.DROPPED)
        return replace(
            self,
            stage=stage,
            expires_at=None,
            ended_at=self.ended_at or now,
            entrants=tuple(replace(entrant, hold=None) for entrant in self.entrants),
            notices=tuple(dropped),
        ).with_news(CompetitionNews.OVER, now, *(each for each in self.playing if each != by))
