"""Where a table or a competition is."""

from typing import NamedTuple

from bot.model.ids import ChannelId, GuildId


class Location(NamedTuple):
    guild_id: GuildId | None
    """None for a direct message."""
    channel_id: ChannelId
    locale: str
    """Its host's language when it opened, or a Community server's own."""
    server_language: str | None = None
    parent_id: ChannelId | None = None
    """The channel that a thread belongs to."""

    @property
    def language(self) -> str:
        return self.server_language or self.locale
