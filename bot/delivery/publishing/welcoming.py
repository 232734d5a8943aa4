"""Posting the welcome in a server that has just added the bot."""

import discord

from bot.accounts import servers
from bot.delivery.discord.channels import nonce_for
from bot.delivery.discord.languages import server_words
from bot.delivery.publishing.publisher import Publisher
from bot.model.durations import DAY
from bot.model.ids import ChannelId, GuildId, Subject
from bot.runtime.transaction import Backend
from bot.screens.welcome import welcome_screen

NEW_FOR = 7 * DAY
"""A server that added the bot while it was down is still welcomed within this time."""


async def welcome(
    backend: Backend, client: discord.Client, publisher: Publisher, guild: discord.Guild
) -> None:
    """Say hello to a server that has lately added the bot. It is noted first, as two are worse than none."""
    guild_id, now = GuildId(guild.id), backend.clock.now()
    joined_at = int(guild.me.joined_at.timestamp()) if guild.me and guild.me.joined_at else 0
    channel = _place_for_it(guild) if now - joined_at < NEW_FOR else None
    if channel is None or not await servers.first_welcome(backend, guild_id, joined_at):
        return
    say = await server_words(backend, client, guild_id)
    subject, channel_id = Subject("welcome", guild_id), ChannelId(channel.id)

    async def send() -> None:
        await publisher.send_once(
            channel_id, welcome_screen(say, for_the_server=True), nonce_for(subject, now)
        )

    publisher.post(subject, channel_id, send)


def _place_for_it(guild: discord.Guild) -> discord.TextChannel | None:
    """The system channel; or else the first that the bot can write in, for choice one that everyone can."""

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        everyone = channel.permissions_for(guild.default_role)
        return channel != guild.system_channel, not (everyone.view_channel and everyone.send_messages)

    open_to_me = [it for it in guild.text_channels if guild.me and it.permissions_for(guild.me).send_messages]
    return min(open_to_me, key=rank, default=None)
