"""A tap on a table's or a competition's own message.

It can be answered where nothing can be posted, and so is the way to say that the channel is closed. A table's
also lends a token, except at an evening: there many private follow-ups would share its rate limit.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.delivery.discord.channels import Channels
from bot.delivery.discord.permissions import obstacle
from bot.delivery.discord.tokens import Tokens
from bot.delivery.publishing.publisher import Publisher
from bot.delivery.replies.reply import Reply
from bot.model.ids import MessageId, Subject
from bot.model.refusal import Refusal
from bot.runtime.transaction import Backend
from bot.screens.text import lines
from bot.store.notices import messages
from bot.store.notices.messages import Tapped


class PublicTaps:
    def __init__(self, backend: Backend, tokens: Tokens, publisher: Publisher, channels: Channels) -> None:
        self._channels = channels
        self._publisher = publisher
        self._backend = backend
        self._tokens = tokens

    @asynccontextmanager
    async def around(self, reply: Reply) -> AsyncIterator[None]:
        """Borrow a tap's token before its work, and warn of a closed channel after it."""
        tapped = await self._tapped(reply)
        reply.tapped_language = tapped.language if tapped else None
        if (
            tapped
            and tapped.lends_token
            and not tapped.unreachable
            and self._tokens.wanted(tapped.message_id)
        ):
            reply.borrower = partial(self._tokens.keep, tapped.message_id)
        try:
            yield
        except Refusal:
            await (self._warn(reply, tapped) if tapped else self._take_down_if_spare(reply))
            raise
        await (self._warn(reply, tapped) if tapped else self._take_down_if_spare(reply))

    async def _take_down_if_spare(self, reply: Reply) -> None:
        """A command's answer that the bot never heard had arrived was posted again, and is never updated."""
        message, (kind, _, number) = reply.interaction.message, reply.subject.partition(" ")
        if not (message and message.interaction_metadata and number.isdecimal()) or reply.on_private_message:
            return
        subject = Subject("competition" if kind.startswith(("evening", "league")) else "table", int(number))
        async with self._backend.database.looking_up() as sql:
            own = await messages.standing(sql, subject)
            known = await messages.find(sql, MessageId(message.id))
        if own and not known:
            await reply.acknowledge()
            await self._channels.delete(reply.actor.channel_id, MessageId(message.id))

    async def _tapped(self, reply: Reply) -> Tapped | None:
        if reply.on_private_message or not (message := reply.interaction.message):
            return None
        async with self._backend.database.looking_up() as sql:
            return await messages.tapped(sql, MessageId(message.id))

    async def _warn(self, reply: Reply, tapped: Tapped) -> None:
        if not tapped.unreachable:
            return
        if refusal := await obstacle(reply):
            remedy = reply.explain(refusal)
        else:
            remedy = reply.say("unreachable-trying")
            # A token works where the channel does not, and so would prove nothing.
            self._tokens.drop(tapped.message_id)
            await self._publisher.try_again(tapped.subject, reply.actor.channel_id)
        warning = reply.say("unreachable" if tapped.subject.kind == "table" else "unreachable-competition")
        moving = reply.say("unreachable-move") if tapped.open_table and reply.actor.guild_id else None
        await reply.tell(lines(f"⚠️ {warning}", remedy, moving))
