"""Posting the welcome in a server that has just added the bot."""

import discord

from bot.accounts import servers
from bot.delivery.channels import nonce_for
from bot.delivery.publisher import Publisher
from bot.locales import Words
from bot.model.durations import DAY
from bot.model.ids import ChannelId, GuildId, Subject
from bot.screens.welcome import welcome_screen
from bot.tables.transaction import Backend

NEW_FOR = DAY
"""A server that added the bot while it was down is still welcomed within this time."""


async def welcome(backend: Backend, publisher: Publisher, guild: discord.Guild) -> None:
    """It is marked as sent first, since a second would be worse than none."""
    channel, guild_id = guild.system_channel, GuildId(guild.id)
    if channel is None or guild.me is None or not channel.permissions_for(guild.me).send_messages:
        return
    if not await servers.first_welcome(backend, guild_id):
        return
    say = Words((await servers.server(backend, guild_id)).language or guild.preferred_locale.value)
    subject, channel_id = Subject("welcome", guild_id), ChannelId(channel.id)

    async def send() -> None:
        await publisher.send_once(channel_id, welcome_screen(say), nonce_for(subject, 1))

    publisher.post(subject, channel_id, send)


def is_new(guild: discord.Guild, now: int) -> bool:
    joined = guild.me.joined_at if guild.me else None
    return joined is not None and now - joined.timestamp() < NEW_FOR
