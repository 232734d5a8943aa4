"""What Discord tells the bot unasked: connections, and channels and servers that come and go."""

import discord

from bot.accounts import privacy
from bot.app import EightsBot
from bot.cog import Cog
from bot.competitions import lifecycle
from bot.delivery.publishing import welcoming
from bot.model.ids import GuildId


class GatewayCog(Cog):
    @Cog.listener("on_ready")
    async def ready(self) -> None:
        await self.connected()
        await privacy.servers_present(
            self.backend, [GuildId(guild.id) for guild in self.bot.servers.present], and_no_other=True
        )

    @Cog.listener("on_shard_connect")
    async def session_begins(self, shard_id: int) -> None:
        self.bot.servers.session_begins(shard_id)

    @Cog.listener("on_shard_ready")
    async def session_ready(self, shard_id: int) -> None:
        for guild_id in await self.bot.servers.find_departed(shard_id):
            await privacy.server_left(self.backend, guild_id)

    @Cog.listener("on_resumed")
    @Cog.listener("on_shard_ready")
    async def connected(self, *_: object) -> None:
        """Clocks run only while every shard is there."""
        if self.bot.is_ready() and not any(shard.is_closed() for shard in self.bot.shards.values()):
            self.bot.scheduler.connected()

    @Cog.listener("on_disconnect")
    async def disconnected(self) -> None:
        self.bot.scheduler.disconnected()

    @Cog.listener("on_guild_channel_delete")
    async def channel_deleted(self, channel: discord.abc.GuildChannel) -> None:
        await lifecycle.channel_deleted(self.backend, GuildId(channel.guild.id))

    @Cog.listener("on_raw_thread_delete")
    async def thread_deleted(self, event: discord.RawThreadDeleteEvent) -> None:
        await lifecycle.channel_deleted(self.backend, GuildId(event.guild_id))

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_available")
    async def server_present(self, guild: discord.Guild) -> None:
        self.bot.servers.announced(guild.id)
        await privacy.servers_present(self.backend, [GuildId(guild.id)])
        await welcoming.welcome(self.backend, self.bot, self.bot.publisher, guild)

    @Cog.listener("on_guild_remove")
    async def server_left(self, guild: discord.Guild) -> None:
        await privacy.server_left(self.backend, GuildId(guild.id))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(GatewayCog(bot))
