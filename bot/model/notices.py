"""What one person is to be told of one table."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.events import Happened
from bot.model.ids import PlayerId
from bot.model.people import Player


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


class Pinged(NamedTuple):
    at: int
    serial: int | None
    """Of the ping that carries the notice; None if the table's own new message does."""


class Notice(NamedTuple):
    to: Player
    what: Waiting | Happened
    by: PlayerId | None
    at: int
    pinged: Pinged | None = None

    @property
    def key(self) -> tuple[PlayerId, Waiting | Happened, PlayerId | None]:
        """A notice takes the place of any other with its key."""
        return self.to.id, self.what, self.by if self.is_news else None

    @property
    def is_news(self) -> bool:
        return isinstance(self.what, Happened)

    @property
    def is_announced(self) -> bool:
        return self.pinged is not None and self.pinged.serial is None
