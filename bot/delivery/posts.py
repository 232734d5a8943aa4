"""Posting standings for a member, only where and as often as they could write themselves."""

from collections.abc import Callable
from hashlib import sha256

import discord

from bot.accounts import servers
from bot.delivery.permissions import require_permissions
from bot.delivery.publisher import Publisher
from bot.delivery.reply import Reply
from bot.locales import Words
from bot.model.refusal import Reason, Refusal
from bot.screens.controls.base import Control
from bot.screens.layout import Screen
from bot.standings import posts
from bot.tables.transaction import Backend


async def post(
    backend: Backend, publisher: Publisher, reply: Reply, tap: Control, draw: Callable[[Words, bool], Screen]
) -> None:
    """The post is in the server's language.

    `draw` is also told whether the member may attach a picture.
    """
    interaction, actor = reply.interaction, reply.actor
    if interaction.message is None or not reply.on_private_message:
        raise Refusal(Reason.UNKNOWN_CONTROL)
    language = (await servers.server(backend, actor.server())).language
    say = Words(language or (interaction.guild_locale or interaction.locale).value)
    if not _may_write(interaction):
        raise Refusal(Reason.MAY_NOT_POST)
    await require_permissions(reply)
    screen = draw(say, _holds(interaction, "attach_files"))
    key = sha256(f"{interaction.message.id}:{tap.id}".encode()).hexdigest()[:25]
    async with posts.posting(backend, actor, key, getattr(interaction.channel, "slowmode_delay", 0)):
        if not await publisher.send_once(actor.channel_id, screen, key):
            raise Refusal(Reason.POST_FAILED)
    await reply.tell(reply.say("posted"))


def _holds(interaction: discord.Interaction, permission: str) -> bool:
    return interaction.permissions.administrator or bool(getattr(interaction.permissions, permission))


def _may_write(interaction: discord.Interaction) -> bool:
    if not isinstance(interaction.channel, discord.Thread):
        return _holds(interaction, "send_messages")
    return _holds(interaction, "manage_threads" if interaction.channel.locked else "send_messages_in_threads")
