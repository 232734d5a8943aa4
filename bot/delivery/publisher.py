"""Bringing each table's message and pings in line with what is stored."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.delivery.channels import Channels, Uneditable, Unreachable
from bot.delivery.open_hands import Complete
from bot.delivery.outbox import Lane, Outbox
from bot.delivery.reply import UNDELIVERED, Reply
from bot.model.ids import PlayerId, TableId
from bot.model.refusal import Damaged, Refusal
from bot.model.views import Ping, ResultView
from bot.screens.match.ping import ping_screen
from bot.screens.tables import public_screen
from bot.store.database import StoreUnavailable
from bot.store.messages import Posted
from bot.tables.postings import Postings
from bot.tables.transaction import WallClock
from bot.tables.updates import Update

log = logging.getLogger(__name__)

BACKOFF = (0, 2, 5, 15, 60, 300)


class Publisher:
    def __init__(self, channels: Channels, postings: Postings, clock: WallClock, complete: Complete) -> None:
        self._complete = complete
        self._channels = channels
        self._postings = postings
        self._clock = clock
        self._pings = Lane(partial(self._persist, self._publish_pings))
        self._messages = Lane(partial(self._persist, self._publish_message))
        self._outbox = Outbox(self._pings, self._messages)
        self._maybe_sent: set[TableId] = set()
        """Tables whose new message may already stand, with older content, from an interrupted attempt."""

    def watch(self, update: Update) -> None:
        if update.pings_are_behind:
            self._outbox.put(self._pings, update.location.channel_id, update.id, update)
        if update.message_is_behind and not update.can_wait:
            self._outbox.put(self._messages, update.location.channel_id, update.id, update)

    async def catch_up(self) -> None:
        for table_id, channel_id, message, pings in await self._postings.behind():
            if pings:
                self._outbox.put(self._pings, channel_id, table_id, None)
            if message:
                self._maybe_sent.add(table_id)
                self._outbox.put(self._messages, channel_id, table_id, None)

    async def answer_with(self, reply: Reply, table_id: TableId) -> bool:
        """Make a command's answer the new table's message. If that fails, it is posted like any other."""
        with self._outbox.holding(self._messages, table_id):
            update = await self._postings.latest(table_id)
            channel_id = update.location.channel_id
            message_id = await reply.announce(public_screen(update.view(None)), update.mentions)
            if message_id is None:
                self._outbox.put(self._messages, channel_id, table_id, None)
                return False
            await self._postings.remember(Posted(table_id, None, update.posting, channel_id, message_id))
            await self._postings.message_published(table_id, update.version)
            return True

    async def close(self) -> None:
        await self._outbox.close()

    async def _persist(
        self, publish: Callable[[Update], Awaitable[None]], table_id: TableId, update: Update | None
    ) -> None:
        """Try until it is done, each time with the table's newest state."""
        failures = 0
        while True:
            try:
                return await publish(update or await self._postings.latest(table_id))
            except (*UNDELIVERED, StoreUnavailable) as error:
                if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
                    return log.error("Table %d: Discord refused an update: %s", table_id, error)
                log.warning("Table %d: an update will be tried again (%s)", table_id, type(error).__name__)
            except Refusal:
                return None  # The table has been erased.
            except Exception as error:
                return log.error(
                    "Table %d cannot be shown: %s", table_id, error, exc_info=not isinstance(error, Damaged)
                )
            await self._clock.wait(self._clock.now() + BACKOFF[min(failures, len(BACKOFF) - 1)])
            update, failures = None, failures + 1

    async def _publish_message(self, update: Update) -> None:
        own = [posted for posted in await self._postings.standing(update.id) if posted.player_id is None]
        if any(posted.serial > update.posting for posted in own):
            return None
        if not own and isinstance(view := update.view(None), ResultView) and view.voided:
            # A result that was taken down is not brought back to be marked.
            return await self._postings.message_published(update.id, update.version)
        current = next((each for each in own if each.serial == update.posting and not update.cleared), None)
        try:
            if not update.cleared:
                await self._show(update, current)
        except Unreachable:
            return await self._postings.message_published(update.id, update.version, unreachable=True)
        for posted in own:
            if posted is not current:
                await self._take_down(posted)
        await self._postings.message_published(update.id, update.version)

    async def _show(self, update: Update, posted: Posted | None) -> None:
        screen, channel_id = (
            public_screen(await self._complete(update.view(None))),
            update.location.channel_id,
        )
        repeated = update.id in self._maybe_sent
        if posted is None:
            self._maybe_sent.add(update.id)
            nonce = _nonce(update.id, None, update.posting)
            message_id = await self._channels.send(channel_id, screen, update.mentions, nonce)
            posted = Posted(update.id, None, update.posting, channel_id, message_id)
            await self._postings.remember(posted)
            if not repeated:
                return self._maybe_sent.discard(update.id)
        self._maybe_sent.discard(update.id)
        try:
            await self._channels.edit(posted, screen)
        except Uneditable:
            await self._postings.replace(posted)

    async def _publish_pings(self, update: Update) -> None:
        wanted = {(ping.player_id, ping.serial): ping for ping in update.pings}
        for posted in await self._postings.standing(update.id):
            if posted.player_id is None:
                continue
            ping = wanted.pop((posted.player_id, posted.serial), None)
            if ping is None:
                await self._take_down(posted)
            elif ping.deadline != posted.deadline:
                direct = posted.channel_id != update.location.channel_id
                with suppress(Unreachable, Uneditable):
                    await self._channels.edit(
                        posted, ping_screen(update.view(None).table, ping, direct=direct)
                    )
                await self._postings.remember(posted._replace(deadline=ping.deadline))
        for ping in wanted.values():
            for direct in (True, False) if ping.direct else (False,):
                with suppress(Unreachable):
                    await self._ping(update, ping, direct)
                    break
        await self._postings.pings_published(update)

    async def _ping(self, update: Update, ping: Ping, direct: bool) -> None:
        channel_id = (
            await self._channels.direct_channel(ping.user_id) if direct else update.location.channel_id
        )
        screen = ping_screen(update.view(None).table, ping, direct=direct)
        nonce = _nonce(update.id, ping.player_id, ping.serial)
        message_id = await self._channels.send(channel_id, screen, [ping.user_id], nonce)
        await self._postings.remember(
            Posted(update.id, ping.player_id, ping.serial, channel_id, message_id, ping.deadline)
        )

    async def _take_down(self, posted: Posted) -> None:
        await self._channels.delete(posted)
        await self._postings.forget(posted)


def _nonce(table_id: TableId, player_id: PlayerId | None, serial: int) -> str:
    return f"{table_id:x}-{player_id or 0:x}-{serial:x}"
