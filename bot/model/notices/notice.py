"""What one person is to be told of one table or competition."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.ids import PlayerId
from bot.model.notices.quiet import quiet_span
from bot.model.people import Player
from bot.model.table.events import Happened


class Waiting(StrEnum):
    """Ways in which a table waits for someone. Unlike news, each stands until they have seen to it."""

    INVITATION = "invitation"
    NEW_TERMS = "new-terms"
    EXPIRING = "expiring"
    TURN = "turn"
    REMINDER = "reminder"
    SOLO_EXPIRING = "solo-expiring"
    AWAY_ENDING = "away-ending"
    LULL = "lull"
    """Never shown. It stands in for a ping that went stale at once, so that news cannot be used to pester."""
    VOTE_LULL = "vote-lull"
    """Likewise, and for longer, after a ping about a vote."""


class CompetitionNews(StrEnum):
    """Why an evening or a league pings someone."""

    INVITED = "invited"
    READY = "ready"
    ANYONE_STARTS = "anyone-starts"
    BEGINS = "begins"
    CALLED_OFF = "called-off"
    UNDER_WAY = "under-way"
    MISSING = "missing"
    NO_ROOM = "no-room"
    REMOVED = "removed"
    DROPPED = "dropped"
    OPPONENT_OUT = "opponent-out"
    OVER = "over"
    CORRECTED = "corrected"


Topic = Waiting | Happened | CompetitionNews

SENT = 0
"""In place of a serial, for a notice that has gone out and has no ping of its own to keep up."""


class Pinged(NamedTuple):
    at: int
    serial: int | None
    """Of the ping that carries the notice; None if the next public message is to; or `SENT`."""


class Notice(NamedTuple):
    to: Player
    what: Topic
    by: PlayerId | None
    at: int
    pinged: Pinged | None = None

    @property
    def key(self) -> tuple[PlayerId, Topic, PlayerId | None]:
        """What makes two notices the same. A notice takes the place of any other with its key."""
        return self.to.id, self.what, self.by if self.is_news else None

    @property
    def is_news(self) -> bool:
        return isinstance(self.what, Happened)

    @property
    def is_announced(self) -> bool:
        return self.pinged is not None and self.pinged.serial is None

    @property
    def is_sent(self) -> bool:
        return self.pinged is not None and self.pinged.serial == SENT

    def is_overtaken(self, now: int) -> bool:
        """Whether it fell due before quiet hours that have since begun, and is not marked as sent."""
        span = quiet_span(self.to.preferences, now)
        return bool(self.pinged and not self.is_sent and span and self.pinged.at < span[0])
