"""A channel's one message for a day's deal, which each friend's share joins."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.competitions.daily import sharing
from bot.delivery.discord.channels import Channels, Uneditable, Unreachable, nonce_for
from bot.delivery.replies.posts import words_for_a_post
from bot.delivery.replies.reply import Reply
from bot.model.ids import ChannelId, MessageId, Subject, TableId
from bot.model.refusal import Reason, Refusal
from bot.runtime.transaction import Backend
from bot.screens.daily import shares_screen
from bot.screens.layout import Screen


class Shares:
    def __init__(self, backend: Backend, channels: Channels) -> None:
        self._backend, self._channels = backend, channels
        self._turns: WeakValueDictionary[ChannelId, asyncio.Lock] = WeakValueDictionary()

    async def share(self, reply: Reply, table_id: TableId) -> None:
        """A share is noted only once it shows, so one that fails can be tried again."""
        say, actor = await words_for_a_post(self._backend, reply), reply.actor
        async with self._turns.setdefault(actor.channel_id, asyncio.Lock()):
            shares = await sharing.with_mine(self._backend, actor, table_id)
            nonce = nonce_for(Subject("table", table_id), f"share {actor.channel_id}")
            try:
                message_id = await self._show(
                    actor.channel_id, shares.message_id, shares_screen(say, shares), nonce
                )
            except Unreachable:
                raise Refusal(Reason.POST_FAILED) from None
            await sharing.note(self._backend, actor, shares.day, message_id)
        link = f"https://discord.com/channels/{actor.guild_id}/{actor.channel_id}/{message_id}"
        await reply.tell(reply.say("daily-shared", link=link))

    async def _show(
        self, channel_id: ChannelId, standing: MessageId | None, screen: Screen, nonce: str
    ) -> MessageId:
        if standing:
            with suppress(Uneditable):
                await self._channels.edit(channel_id, standing, screen)
                return standing
        return await self._channels.send_afresh(channel_id, screen, nonce)
