"""What evenings and leagues have in common."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.ids import CompetitionId
from bot.model.location import Location


class CompetitionKind(StrEnum):
    EVENING = "evening"
    LEAGUE = "league"


class Competition(NamedTuple):
    id: CompetitionId
    kind: CompetitionKind
    location: Location
    open: bool
    version: int
    """Rises with each change that shows."""
    posting: int
    """The serial of its message. A new serial asks for a new message."""
    published_version: int
    unreachable: bool
    """Its channel was gone, or closed to the bot, when its message last changed."""
