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
    """What a public message or a notice is about. The last two go by their server's id."""

    kind: Literal["table", "competition", "podium", "welcome"]
    id: int

    def __str__(self) -> str:
        return f"{self.kind.title()} {self.id}"
