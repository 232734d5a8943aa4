"""Who is asking, and who can occupy a seat."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.ids import ChannelId, GuildId, PlayerId, UserId
from bot.model.refusal import Reason, Refusal


class Actor(NamedTuple):
    """The user behind a command or a tap, and where they sent it from."""

    user_id: UserId
    name: str
    guild_id: GuildId | None
    """None in a direct message."""
    channel_id: ChannelId
    parent_id: ChannelId | None = None
    """The channel that a thread belongs to."""
    moderator: bool = False
    """Of the whole server."""
    manager: bool = False
    moderates_here: bool = False
    """Perhaps by this channel's own permissions alone."""
    former: frozenset[PlayerId] = frozenset()
    """The players that they were until they erased themselves, for as long as that leaves a mark."""

    def moderates(self, channel_id: ChannelId, parent_id: ChannelId | None = None) -> bool:
        """Whether the user moderates that channel.

        Discord gives a user's permissions for where they are, and a thread has those of its channel.
        """
        here = not {self.channel_id, self.parent_id or self.channel_id}.isdisjoint((channel_id, parent_id))
        return self.moderator or (self.moderates_here and here)

    def server(self) -> GuildId:
        if self.guild_id is None:
            raise Refusal(Reason.SERVER_ONLY)
        return self.guild_id


class Who(NamedTuple):
    player_id: PlayerId
    name: str | None
    """None for a former player."""


class Pings(StrEnum):
    CHANNEL = "channel"
    DM = "dm"
    NONE = "none"


class Obvious(IntEnum):
    """When moves that are no choice are made for a player."""

    NEVER = 0
    WHEN_GONE = 2
    UNASKED = 3
    """As `WHEN_GONE`, but they have yet to be shown one and offered to stop it."""


@dataclass(frozen=True, slots=True)
class Preferences:
    obvious: Obvious = Obvious.UNASKED
    pings: Pings = Pings.CHANNEL
    zone: str = "UTC"
    quiet_from: int = 22
    quiet_until: int = 8
    """Hours of the local day. They differ, and count only while `quiet` is on."""
    away: bool = False
    language: str | None = None
    quiet: bool = False
    reactions: bool = True
    """Off, they are neither shown nor offered."""


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    user_id: UserId
    name: str
    preferences: Preferences


@dataclass(frozen=True, slots=True)
class Computer:
    level: Level


@dataclass(frozen=True, slots=True)
class Former:
    """A player who has since been erased."""

    id: PlayerId


Occupant = Player | Computer | Former
