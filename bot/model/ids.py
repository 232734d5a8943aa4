"""Each kind of id has its own type, so that one cannot be passed for another."""

from typing import Literal, NamedTuple, NewType

UserId = NewType("UserId", int)
GuildId = NewType("GuildId", int)
ChannelId = NewType("ChannelId", int)
MessageId = NewType("MessageId", int)
RoleId = NewType("RoleId", int)

PlayerId = NewType("PlayerId", int)
"""A user within one server."""
TableId = NewType("TableId", int)
"""A finished match keeps its table's id."""
PresetId = NewType("PresetId", int)
CompetitionId = NewType("CompetitionId", int)
"""Evenings and leagues are numbered together."""


class Subject(NamedTuple):
    """What a message is about. A person goes by their user's id, and the last two by their server's."""

    kind: Literal["table", "competition", "person", "podium", "welcome"]
    id: int

    def __str__(self) -> str:
        """For the log, which names no user."""
        return "A ping" if self.kind == "person" else f"{self.kind.title()} {self.id}"
