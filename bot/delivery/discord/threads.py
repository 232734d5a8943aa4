"""Giving a table or a competition a thread of its own."""

import logging
from typing import Final

import discord

from bot.competitions import lifecycle
from bot.delivery.publishing.publisher import Publisher
from bot.delivery.replies.reply import UNDELIVERED, Reply
from bot.model.ids import ChannelId, CompetitionId, Subject
from bot.runtime.transaction import Backend
from bot.screens.layout import notice

log = logging.getLogger(__name__)

_A_WEEK: Final = 10080


async def new_thread(parent: discord.TextChannel, name: str) -> discord.Thread:
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    return await parent.create_thread(name=name, type=kind, auto_archive_duration=_A_WEEK)


async def place_competition(
    backend: Backend, publisher: Publisher, reply: Reply, competition_id: CompetitionId, thread: str | None
) -> None:
    """Make a command's answer the new competition's message, or post that, in a new thread if named."""
    channel, actor = reply.interaction.channel, reply.actor
    if thread and isinstance(channel, discord.TextChannel):
        try:
            made = await new_thread(channel, thread)
            actor = actor._replace(channel_id=ChannelId(made.id), parent_id=actor.channel_id)
        except UNDELIVERED as error:
            log.warning("No thread could be made for a competition (%s)", type(error).__name__)
    if thread or reply.on_private_message:
        async with backend.transaction() as tx:
            await lifecycle.move_to(tx, competition_id, actor)
    elif await publisher.answer_with(reply, Subject("competition", competition_id)):
        return
    await reply.show(notice(reply.say("competition-posted", channel=f"<#{actor.channel_id}>")))
