"""What the publisher asks of a table or a competition."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.ids import PlayerId, Subject, UserId
from bot.model.location import Location
from bot.screens.layout import Screen
from bot.screens.pings import Plain
from bot.store.notices.messages import PostedMessage


class DuePing(NamedTuple):
    """A message of its own for one player."""

    player_id: PlayerId
    user_id: UserId
    serial: int
    direct: bool
    """They have asked for direct messages."""
    last: bool
    """A direct message of it is left standing, since it may be all that they ever see of the end."""
    message: Callable[[bool, bool], Plain]
    """Given whether it goes in a direct message, and whether anywhere but the subject's own channel."""


@dataclass
class Publication(ABC):
    """One state of a subject: the public message and the pings that should stand for it."""

    subject: Subject
    location: Location
    version: int
    posting: int
    """The serial of the public message. A new serial asks for a new message."""
    behind: bool
    is_open: bool
    mentions: list[UserId]
    """Those whose notices a new public message carries."""
    watched: bool = True
    lends_token: bool = False
    cleared: bool = False
    """It is to have no message."""
    edit_only: bool = False
    """The change is not worth bringing back a message that was taken down."""
    pings_wait: bool = False
    """Its pings follow its first message."""

    @abstractmethod
    async def screen(self) -> Screen: ...

    @abstractmethod
    async def announcement(self) -> Plain:
        """What a new message says to those it mentions as it is pushed, before it becomes its screen."""

    @abstractmethod
    async def announced(self, *, delivered: bool) -> None:
        """Mark the notices that the message carried as sent; or, if it could not go, make pings of them."""

    @abstractmethod
    async def pings(self) -> list[DuePing]: ...

    @abstractmethod
    async def ping_sent(self, ping: DuePing, posted: PostedMessage | None) -> None:
        """Note a ping, so that it is not sent again. With None, it could go nowhere."""

    async def pings_published(self) -> None:  # noqa: B027 - only a table counts its pings' versions
        """Note that every ping is as it should be."""

    async def shown(self) -> None:  # noqa: B027 - only a competition has others that depend on it
        """Follow up on its message having reached the channel."""

    @abstractmethod
    async def replace_message(self, posting: int) -> None:
        """Ask for a new message in place of that one, unless it is over or one is already asked for."""

    @abstractmethod
    async def try_again(self) -> None:
        """Have it published afresh, since its channel may be open again."""
