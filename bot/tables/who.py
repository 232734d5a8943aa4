"""Who is asking, and from where."""

from typing import NamedTuple


class Who(NamedTuple):
    user_id: int
    name: str
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """The channel that a thread belongs to."""
    moderator: bool = False
    manager: bool = False
