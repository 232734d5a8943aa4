"""Bringing every public message and ping in line with what is stored, through one queue."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import Any

import discord

from bot.delivery import competition_publication
from bot.delivery.channels import Channels, Uneditable, Unreachable, nonce_for
from bot.delivery.competition_publication import Display
from bot.delivery.outbox import Job, Lane, Outbox
from bot.delivery.pinger import Pinger
from bot.delivery.publication import Publication
from bot.delivery.reply import Reply
from bot.delivery.retrying import DISCORD_IS_BACK, is_final, persist
from bot.delivery.table_publication import AddExtras, TablePublication
from bot.delivery.tokens import Tokens
from bot.model.competitions import CompetitionKind
from bot.model.ids import ChannelId, MessageId, Subject, TableId
from bot.store.database.connection import Database
from bot.store.notices import messages
from bot.store.notices.messages import Behind, PostedMessage
from bot.tables import publishing
from bot.tables.transaction import Backend
from bot.tables.updates import Update

log = logging.getLogger(__name__)


class Publisher:
    def __init__(
        self,
        channels: Channels,
        tokens: Tokens,
        backend: Backend,
        complete: AddExtras,
        displays: Mapping[CompetitionKind, Display[Any]],
    ) -> None:
        self._channels, self._tokens, self._backend = channels, tokens, backend
        self._displays = displays
        self._of_table = partial(TablePublication, backend, complete)
        self._pinger = Pinger(channels, backend.database)
        self._pings, self._messages = Lane(), Lane()
        self._outbox = Outbox(backend.tasks, self._pings, self._messages)
        self._maybe_sent: set[Subject] = set()
        """Those whose new message may already stand, with older content, from an interrupted attempt."""

    def watch(self, update: Update) -> None:
        """Queue a table that has changed. A backlog can grow without end, so it keeps none in memory."""
        message = update.message_is_behind and not update.can_wait
        subject, channel_id = Subject("table", update.id), update.location.channel_id
        behind = Behind(subject, channel_id, message, update.pings_are_behind, update.watched)
        self._queue(behind, self._of_table(update) if update.watched else None)

    async def queue_competitions(self, database: Database, now: int) -> int | None:
        """Queue those that are behind. A new one waits for its command's answer to become its message."""
        async with database.autocommit() as sql:
            found = await messages.competitions_behind(sql)
        for behind in found:
            if behind.held_until <= now:
                self._queue(behind)
        return min((each.held_until for each in found if each.held_until > now), default=None)

    def post(self, subject: Subject, channel_id: ChannelId, send: Job) -> None:
        """Queue a message that is sent once and never edited."""
        job = partial(persist, self._backend.clock, subject, send)
        self._outbox.put(self._messages, channel_id, subject, job, watched=False)

    async def catch_up(self) -> None:
        """Queue all that is behind, after a restart or an outage."""
        self._backend.clock.ring(DISCORD_IS_BACK)
        async with self._backend.database.reading() as sql:
            found = [*await messages.tables_behind(sql), *await messages.competitions_behind(sql)]
        self._maybe_sent.update(each.subject for each in found if each.message)
        for behind in found:
            if behind.held_until <= self._backend.clock.now():
                self._queue(behind)

    async def answer_with(self, reply: Reply, subject: Subject) -> bool:
        """Make a command's answer the subject's first message. If that fails, it is posted like any other."""
        with self._outbox.holding(self._messages, subject):
            state = await self.latest(subject)
            channel_id = state.location.channel_id
            message_id = await reply.announce(await state.screen())
            if message_id is None:
                self._queue(Behind(subject, channel_id, message=True, pings=False, watched=True))
                return False
            if state.lends_token:
                self._tokens.keep(message_id, reply.interaction)
            await self._remember(PostedMessage(subject, None, state.posting, channel_id, message_id))
            await self._published(state)
            return True

    async def deleted(self, message_ids: Iterable[MessageId]) -> None:
        """Post afresh any open subject whose public message is among these."""
        for message_id in message_ids:
            async with self._backend.database.autocommit() as sql:
                posted = await messages.find(sql, message_id)
            if posted and posted.player_id is None and (state := await self.latest(posted.subject)).is_open:
                await self._forget(posted)
                await state.replace_message(posted.serial)

    async def latest(self, subject: Subject) -> Publication:
        if subject.kind == "table":
            return self._of_table(await publishing.latest(self._backend, TableId(subject.id)))
        return await competition_publication.latest(self._backend, self._displays, subject.id)

    def _queue(self, behind: Behind, state: Publication | None = None) -> None:
        for lane, due, publish in (
            (self._pings, behind.pings, self._pinger.publish),
            (self._messages, behind.message, self._publish_message),
        ):
            if due:
                job = partial(self._persist, publish, behind, state)
                self._outbox.put(lane, behind.channel_id, behind.subject, job, watched=behind.watched)

    async def _persist(
        self, publish: Callable[[Publication], Awaitable[None]], behind: Behind, state: Publication | None
    ) -> None:
        """Publish until it is done. Any later try is made with the newest state."""
        given, subject = iter([state]), behind.subject
        if state is None or not behind.watched:
            await self._backend.precedence.give_way()

        async def attempt() -> None:
            await publish(next(given, None) or await self.latest(subject))

        await persist(self._backend.clock, subject, attempt)

    async def _publish_message(self, state: Publication) -> None:
        async with self._backend.database.autocommit() as sql:
            own = [each for each in await messages.standing(sql, state.subject) if each.player_id is None]
        if not state.behind or any(posted.serial > state.posting for posted in own):
            return None
        current = next((each for each in own if each.serial == state.posting and not state.cleared), None)
        try:
            by_channel = state.cleared or (state.edit_only and not own) or await self._show(state, current)
        except Unreachable:
            log.warning("%s: its channel cannot be reached. Whoever taps its message is told", state.subject)
            for posted in own:
                # The message that a new one was to replace can still show it, if it has lent a token.
                await self._tokens.edit(posted.message_id, await state.screen(), [])
            return await self._published(state, unreachable=True, delivered=False)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.error("%s: Discord refused an update: %s", state.subject, error)
            return await self._published(state, unreachable=None, delivered=False)
        for posted in own:
            if posted is not current:
                if not await self._channels.delete(posted) and state.cleared:
                    return await self._published(state, unreachable=True)
                await self._forget(posted)
        await self._published(state, unreachable=False if by_channel else None)
        await state.shown()

    async def _published(
        self, state: Publication, *, unreachable: bool | None = False, delivered: bool = True
    ) -> None:
        if state.mentions:
            await state.announced(delivered=delivered)
        async with self._backend.database.autocommit() as sql:
            await messages.message_published(sql, state.subject, state.version, unreachable=unreachable)
        if state.pings_wait:
            channel_id = state.location.channel_id
            self._queue(Behind(state.subject, channel_id, message=False, pings=True, watched=state.watched))

    async def _show(self, state: Publication, posted: PostedMessage | None) -> bool:
        """Send the public message or edit it. Returns whether that went through the channel."""
        subject, channel_id = state.subject, state.location.channel_id
        screen, repeated = await state.screen(), subject in self._maybe_sent
        if posted is None:
            self._maybe_sent.add(subject)
            first = await state.announcement() if state.mentions else screen
            nonce = nonce_for(subject, None, state.posting)
            message_id = await self._channels.insist(channel_id, first, state.mentions, nonce)
            posted = PostedMessage(subject, None, state.posting, channel_id, message_id)
            await self._remember(posted)
            if state.mentions:
                # At once, since a newer message may be asked for before the edit below gets through.
                await state.announced(delivered=True)
            if first is screen and not repeated:
                self._maybe_sent.discard(subject)
                return True
        self._maybe_sent.discard(subject)
        if await self._tokens.edit(posted.message_id, screen, state.mentions):
            return False
        try:
            await self._channels.edit(posted, screen, state.mentions)
        except Uneditable:
            await state.replace_message(posted.serial)
        return True

    async def _remember(self, posted: PostedMessage) -> None:
        async with self._backend.database.autocommit() as sql:
            await messages.remember(sql, posted)

    async def _forget(self, posted: PostedMessage) -> None:
        async with self._backend.database.autocommit() as sql:
            await messages.forget(sql, posted)
