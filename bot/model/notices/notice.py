"""What one person is to be told of one table or competition."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.model.ids import PlayerId
from bot.model.people import Player
from bot.model.table.events import Happened


class Waiting(StrEnum):
    """Ways in which a table waits for someone."""

    INVITATION = "invitation"
    NEW_TERMS = "new-terms"
    SEAT = "seat"
    """The stand-in keeps it until they come back."""
    PAUSE = "pause"
    # These follow from a table's clocks, and are never stored.
    TURN = "turn"
    EXPIRING = "expiring"
    SOLO_EXPIRING = "solo-expiring"
    AWAY_ENDING = "away-ending"


class CompetitionNews(StrEnum):
    """What an evening or a league has to tell someone."""

    INVITED = "invited"
    READY = "ready"
    ANYONE_STARTS = "anyone-starts"
    BEGINS = "begins"
    MOVED = "moved"
    CALLED_OFF = "called-off"
    UNDER_WAY = "under-way"
    SAT_OUT = "sat-out"
    MISSING = "missing"
    NO_ROOM = "no-room"
    REMOVED = "removed"
    DROPPED = "dropped"
    OPPONENT_OUT = "opponent-out"
    OVER = "over"
    CORRECTED = "corrected"


Topic = Waiting | Happened | CompetitionNews
HOLDS = (CompetitionNews.MISSING, CompetitionNews.NO_ROOM)
WAITS = frozenset((*Waiting, *HOLDS, CompetitionNews.BEGINS))
"""Each stands until it is seen to. Anything else is news, which goes once it has been heard."""


class Notice(NamedTuple):
    to: Player
    what: Topic
    by: PlayerId | None
    at: int
    told: bool = False
    """As it was loaded, a ping had carried it, or its reader takes none."""

    @property
    def key(self) -> tuple[PlayerId, Topic, PlayerId | None]:
        """What makes two notices the same. A notice takes the place of any other with its key."""
        return self.to.id, self.what, None if self.what in WAITS else self.by


def with_news(
    notices: Sequence[Notice], what: Topic, players: Iterable[Player], at: int
) -> tuple[Notice, ...]:
    fresh = (Notice(player, what, None, at) for player in players)
    return tuple({each.key: each for each in (*notices, *fresh)}.values())
