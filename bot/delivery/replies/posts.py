"""Posting standings for a member, only where and as often as they could write themselves."""

from collections.abc import Callable
from hashlib import sha256

import discord

from bot.delivery.discord.languages import server_words
from bot.delivery.discord.permissions import require_permissions
from bot.delivery.publishing.publisher import Publisher
from bot.delivery.replies.reply import Reply
from bot.locales import Words
from bot.model.refusal import Reason, Refusal
from bot.runtime.transaction import Backend
from bot.screens.controls.base import Control
from bot.screens.layout import Screen
from bot.standings import posts


async def words_for_a_post(backend: Backend, reply: Reply) -> Words:
    """The server's language. It refuses a member who could not write in the channel themselves."""
    interaction = reply.interaction
    if not reply.on_private_message:
        raise Refusal(Reason.UNKNOWN_CONTROL)
    guild_id = reply.actor.server()
    if not _may_write(interaction):
        raise Refusal(Reason.MAY_NOT_POST)
    await require_permissions(reply)
    return await server_words(backend, interaction.client, guild_id, reply.say.language)


async def post(
    backend: Backend, publisher: Publisher, reply: Reply, tap: Control, draw: Callable[[Words], Screen]
) -> None:
    """A member who may not attach a picture posts its alt text."""
    interaction, actor = reply.interaction, reply.actor
    screen = draw(await words_for_a_post(backend, reply))
    if not _holds(interaction, "attach_files"):
        screen = screen.without_pictures() or screen
    assert interaction.message is not None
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
