"""Which servers the bot is in. discord.py keeps one that removed it while its session was lost."""

import discord

from bot.delivery.replies.reply import UNDELIVERED
from bot.model.ids import GuildId


class Servers:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._unheard: set[int] = set()
        """Known from an earlier session, and not yet announced in this one."""
        self._gone: set[int] = set()

    @property
    def present(self) -> list[discord.Guild]:
        return [guild for guild in self._client.guilds if guild.id not in self._gone]

    @property
    def answering(self) -> list[discord.Guild]:
        return [guild for guild in self.present if not guild.unavailable and guild.id not in self._unheard]

    def session_begins(self, shard_id: int) -> None:
        """Those that the new session lists are unavailable until they are announced."""
        self._unheard |= {it.id for it in self.present if it.shard_id == shard_id and not it.unavailable}

    def announced(self, guild_id: int) -> None:
        self._unheard.discard(guild_id)
        self._gone.discard(guild_id)

    async def find_departed(self, shard_id: int) -> list[GuildId]:
        """Once a session is ready. Discord is asked of each, since a server that is gone will be erased."""
        departed = []
        for guild in [it for it in self.present if it.shard_id == shard_id and it.id in self._unheard]:
            try:
                await self._client.fetch_guild(guild.id, with_counts=False)
                self._unheard.discard(guild.id)
            except (discord.NotFound, discord.Forbidden):
                if guild.id in self._unheard:
                    self._gone.add(guild.id)
                    departed.append(GuildId(guild.id))
            except UNDELIVERED:
                continue
        return departed
