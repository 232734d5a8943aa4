"""Bringing each table's message and pings in line with what is stored."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.delivery.channels import Channels, Uneditable, Unreachable, nonce_for
from bot.delivery.open_hands import Complete
from bot.delivery.outbox import Lane, Outbox
from bot.delivery.pinger import Pinger
from bot.delivery.reply import Reply
from bot.delivery.retrying import DISCORD_IS_BACK, persist
from bot.delivery.tokens import Tokens
from bot.model.ids import TableId
from bot.model.views import ResultView
from bot.screens.pings import announcement
from bot.screens.tables import public_screen
from bot.store.messages import Posted
from bot.tables.postings import Postings
from bot.tables.transaction import WallClock
from bot.tables.updates import Update

log = logging.getLogger(__name__)


class Publisher:
    def __init__(
        self, channels: Channels, tokens: Tokens, postings: Postings, clock: WallClock, complete: Complete
    ) -> None:
        self._complete = complete
        self._channels = channels
        self._tokens = tokens
        self._postings = postings
        self._clock = clock
        self._pings = Lane(partial(self._persist, Pinger(channels, postings).publish))
        self._messages = Lane(partial(self._persist, self._publish_message))
        self._outbox = Outbox(self._pings, self._messages)
        self._maybe_sent: set[TableId] = set()
        """Tables whose new message may already stand, with older content, from an interrupted attempt."""

    def watch(self, update: Update) -> None:
        if update.pings_are_behind:
            self._outbox.put(
                self._pings, update.location.channel_id, update.id, update, watched=update.watched
            )
        if update.message_is_behind and not update.can_wait:
            self._outbox.put(
                self._messages, update.location.channel_id, update.id, update, watched=update.watched
            )

    async def catch_up(self) -> None:
        self._clock.ring(DISCORD_IS_BACK)
        for table_id, channel_id, message, pings in await self._postings.behind():
            if pings:
                self._outbox.put(self._pings, channel_id, table_id, None, watched=False)
            if message:
                self._maybe_sent.add(table_id)
                self._outbox.put(self._messages, channel_id, table_id, None, watched=False)

    async def answer_with(self, reply: Reply, table_id: TableId) -> bool:
        """Make a command's answer the new table's message. If that fails, it is posted like any other."""
        with self._outbox.holding(self._messages, table_id):
            update = await self._postings.latest(table_id)
            channel_id = update.location.channel_id
            message_id = await reply.announce(public_screen(update.view(None)))
            if message_id is None:
                self._outbox.put(self._messages, channel_id, table_id, None, watched=True)
                return False
            self._tokens.keep(message_id, reply.interaction)
            await self._postings.remember(Posted(table_id, None, update.posting, channel_id, message_id))
            await self._published(update)
            return True

    async def close(self) -> None:
        await self._outbox.close()

    async def _persist(
        self, publish: Callable[[Update], Awaitable[None]], table_id: TableId, update: Update | None
    ) -> None:
        """Any later try is made with the table's newest state."""
        given = iter([update])

        async def attempt() -> None:
            await publish(next(given, None) or await self._postings.latest(table_id))

        await persist(self._clock, f"Table {table_id}", attempt)

    async def _publish_message(self, update: Update) -> None:
        own = [posted for posted in await self._postings.standing(update.id) if posted.player_id is None]
        if any(posted.serial > update.posting for posted in own):
            return None
        if not own and isinstance(view := update.view(None), ResultView) and (view.voided or update.reacted):
            # A result that was taken down is not brought back to be marked, or for a reaction.
            return await self._postings.message_published(update.id, update.version)
        current = next((each for each in own if each.serial == update.posting and not update.cleared), None)
        try:
            by_channel = update.cleared or await self._show(update, current)
        except Unreachable:
            log.warning("Table %d: its channel cannot be reached. Whoever taps the table is told", update.id)
            screen = public_screen(await self._complete(update.view(None), None))
            for posted in own:
                # The message that a new one was to replace can still show it, if it has lent a token.
                await self._tokens.edit(posted.message_id, screen, [])
            return await self._published(update, unreachable=True)
        for posted in own:
            if posted is not current:
                await self._channels.delete(posted)
                await self._postings.forget(posted)
        await self._published(update, unreachable=False if by_channel else None)

    async def _published(self, update: Update, *, unreachable: bool | None = False) -> None:
        if update.announced:
            await self._postings.announced(update.id, delivered=not unreachable)
        await self._postings.message_published(update.id, update.version, unreachable=unreachable)
        if update.is_new:
            self._outbox.put(self._pings, update.location.channel_id, update.id, None, watched=update.watched)

    async def _show(self, update: Update, posted: Posted | None) -> bool:
        """Returns whether it went through the channel."""
        view, channel_id = await self._complete(update.view(None), None), update.location.channel_id
        screen, pinging = public_screen(view), [ping.user_id for ping in update.announced]
        repeated = update.id in self._maybe_sent
        if posted is None:
            self._maybe_sent.add(update.id)
            first = (
                announcement(view, update.announced, await self._postings.names(update))
                if pinging
                else screen
            )
            message_id = await self._channels.insist(
                channel_id, first, pinging, nonce_for(update.id, None, update.posting)
            )
            posted = Posted(update.id, None, update.posting, channel_id, message_id)
            await self._postings.remember(posted)
            if first is screen and not repeated:
                self._maybe_sent.discard(update.id)
                return True
        self._maybe_sent.discard(update.id)
        if await self._tokens.edit(posted.message_id, screen, pinging):
            return False
        try:
            await self._channels.edit(posted, screen, pinging)
        except Uneditable:
            await self._postings.replace(posted)
        return True
