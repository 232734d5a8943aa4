"""A tap on a table's own message. It lends a token, and is the way to say that the channel is closed."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.delivery.permissions import obstacle
from bot.delivery.reply import Reply
from bot.delivery.tokens import Tokens
from bot.model.ids import MessageId
from bot.model.refusal import Refusal
from bot.screens.text import lines
from bot.store.messages import Tapped
from bot.tables.postings import Postings


class TableTaps:
    def __init__(self, postings: Postings, tokens: Tokens) -> None:
        self._postings = postings
        self._tokens = tokens

    @asynccontextmanager
    async def around(self, reply: Reply) -> AsyncIterator[None]:
        """For the work of any interaction."""
        message = None if reply.on_private_message else reply.interaction.message
        tapped = await self._postings.tapped(MessageId(message.id)) if message else None
        if tapped and not tapped.unreachable and self._tokens.wanted(tapped.message_id):
            reply.borrower = partial(self._tokens.keep, tapped.message_id)
        try:
            yield
        except Refusal:
            await self._warn(reply, tapped)
            raise
        await self._warn(reply, tapped)

    async def _warn(self, reply: Reply, tapped: Tapped | None) -> None:
        if not (tapped and tapped.unreachable):
            return
        if refusal := await obstacle(reply):
            remedy = reply.explain(refusal)
        else:
            remedy = reply.say("unreachable-trying")
            # A token works where the channel does not, and so would prove nothing.
            self._tokens.drop(tapped.message_id)
            await self._postings.try_again(tapped.table_id)
        moving = reply.say("unreachable-move") if reply.actor.guild_id else None
        await reply.tell(lines(f"⚠️ {reply.say('unreachable')}", remedy, moving))
