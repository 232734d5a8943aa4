"""The reconciler: making Discord match every subject that is behind, through one queue."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.delivery.discord.channels import Channels, Uneditable, Unreachable, nonce_for
from bot.delivery.discord.tokens import Tokens
from bot.delivery.publishing.outbox import Job, Lane, Outbox
from bot.delivery.publishing.pinger import Pinger
from bot.delivery.publishing.retrying import DISCORD_IS_BACK, is_final, persist
from bot.delivery.replies.open_hands import OpenHands
from bot.delivery.replies.reply import Reply
from bot.model.durations import MINUTE
from bot.model.ids import ChannelId, Subject, TableId
from bot.runtime.scheduler import Chore
from bot.runtime.transaction import Backend
from bot.runtime.updates import Update
from bot.screens.layout import Screen
from bot.screens.tables import public_screen
from bot.store.competitions import competitions
from bot.store.database.connection import Database, Sql
from bot.store.notices import messages, pings
from bot.store.notices.messages import PostedMessage
from bot.store.notices.pings import Due
from bot.subjects.loader import Loader, Page

log = logging.getLogger(__name__)
T = TypeVar("T")

REST = 10
"""Seconds between two changes of a table's message, while all its players have their hands before them."""


class Publisher:
    def __init__(
        self, backend: Backend, loader: Loader, channels: Channels, tokens: Tokens, hands: OpenHands
    ) -> None:
        self._hands = hands
        self._resting: dict[TableId, bool] = {}
        """Each table with whether it has held a change back."""
        self._backend, self._loader, self._channels, self._tokens = backend, loader, channels, tokens
        self._pinger = Pinger(backend, loader, channels, self.try_again)
        self._pings, self._messages = Lane(), Lane()
        self._outbox = Outbox(backend.tasks, self._pings, self._messages)
        channels.old_edits.on_wait = self._outbox.step_aside
        self._maybe_sent: set[Subject] = set()
        """Those whose new message may already stand, with older content, from an interrupted attempt."""
        self._pings_queued_to = 0
        self.run_by: Callable[[Chore, int], None] = lambda chore, moment: None

    def watch(self, update: Update) -> None:
        """Queue a table that has changed. A backlog can grow without end, so it keeps none in memory."""
        header = update.header
        if header.version <= update.stored.published_version or update.can_wait:
            return
        if header.id in self._resting:
            self._resting[header.id] = update.is_mid_hand and self._hands.are_all_open(update)
            if self._resting[header.id]:
                return
        elif self._hands.are_all_open(update):
            self._resting[header.id] = False
            self._backend.tasks.start(self._rest(header.id, header.location.channel_id))
        committed = update if update.watched else None
        self._queue(
            Subject("table", header.id), header.location.channel_id, committed, watched=update.watched
        )

    async def _rest(self, table_id: TableId, channel_id: ChannelId) -> None:
        await self._backend.clock.wait(self._backend.clock.now() + REST)
        while self._resting.pop(table_id):
            self._resting[table_id] = False
            self._queue(Subject("table", table_id), channel_id, watched=True)
            await self._backend.clock.wait(self._backend.clock.now() + REST)

    def watch_person(self, due: Due, _: object = None) -> None:
        if due.at > self._backend.clock.now():
            return self.run_by(self.queue_pings, due.at)

        async def reconcile() -> None:
            if following := await self._pinger.reconcile(due.person):
                self.watch_person(due._replace(at=following))

        subject = Subject("person", due.person)
        job = partial(persist, self._backend.clock, subject, reconcile)
        self._outbox.put(
            self._pings, due.channel_id, subject, job, watched=due.at > self._backend.clock.now() - MINUTE
        )

    async def queue_pings(self, database: Database, now: int) -> int | None:
        """The chore that queues the people whose moment has come."""
        async with database.looking_up() as sql:
            found, following = (
                await pings.due(sql, self._pings_queued_to, now),
                await pings.next_due(sql, now),
            )
        self._pings_queued_to = now
        for due in found:
            self.watch_person(due)
        return following

    async def queue_competitions(self, database: Database, now: int) -> int | None:
        """Queue those that are behind. A new one waits for its command's answer to become its message."""
        async with database.looking_up() as sql:
            found = await messages.competitions_behind(sql)
        for subject, channel_id, watched, held_until in found:
            if held_until <= now:
                self._queue(subject, channel_id, watched=watched, outdated=True)
        return min((held_until for *_, held_until in found if held_until > now), default=None)

    async def catch_up(self) -> None:
        """Queue all that is behind, after a restart or an outage."""
        self._backend.clock.ring(DISCORD_IS_BACK)
        async with self._backend.database.reading() as sql:
            tables, others = await messages.tables_behind(sql), await messages.competitions_behind(sql)
        self._maybe_sent.update([each[0] for each in tables], [each[0] for each in others])
        for subject, channel_id in tables:
            self._queue(subject, channel_id, watched=False, outdated=True)
        self._pings_queued_to = 0
        for chore in (self.queue_competitions, self.queue_pings):
            self.run_by(chore, 0)

    def post(self, subject: Subject, channel_id: ChannelId, send: Job) -> None:
        """Queue a job that sends one message with `send_once`, and is tried again until it has."""
        job = partial(persist, self._backend.clock, subject, send)
        self._outbox.put(self._messages, channel_id, subject, job, watched=False)

    async def send_once(self, channel_id: ChannelId, screen: Screen, nonce: str) -> bool:
        """Send a message that is never edited. False if the channel is gone or closed."""
        try:
            # A repeated nonce is refused if a moderator has deleted its message.
            with suppress(Uneditable):
                await self._channels.send(channel_id, screen, nonce)
        except Unreachable:
            return False
        return True

    async def answer_with(self, reply: Reply, subject: Subject) -> bool:
        """Make a command's answer the subject's first message. If that fails, it is posted like any other."""
        with self._outbox.holding(self._messages, subject):
            page = await self._loader.page(subject)
            channel_id = page.location.channel_id
            message_id = await reply.announce(public_screen(page.view, page.location))
            if message_id is None:
                self._queue(subject, channel_id, watched=True)
                return False
            if subject.kind == "table":
                self._tokens.keep(message_id, reply.interaction)
            await self._write(messages.remember, PostedMessage(subject, page.posting, channel_id, message_id))
            await self._published(page, unreachable=False)
            return True

    async def try_again(self, subject: Subject, channel_id: ChannelId) -> None:
        """Publish a subject afresh, since its channel may be open again."""
        await self._write(messages.try_again, subject)
        self._queue(subject, channel_id, watched=True, outdated=True)

    def _queue(
        self,
        subject: Subject,
        channel_id: ChannelId,
        committed: Update | None = None,
        *,
        watched: bool,
        outdated: bool = False,
    ) -> None:
        """It is `outdated` if it has changed with no save of its own, which would have marked its people."""
        given = iter([committed])

        async def attempt() -> None:
            """Any later try is made with the newest state."""
            page = await self._loader.page(subject, next(given, None))
            if page.version > page.published_version:
                await self._reconcile(page, outdated=outdated)

        job = partial(persist, self._backend.clock, subject, attempt)
        self._outbox.put(self._messages, channel_id, subject, job, watched=watched)

    async def _reconcile(self, page: Page, *, outdated: bool) -> None:
        async with self._backend.database.looking_up() as sql:
            own = await messages.standing(sql, page.subject)
        if any(posted.serial > page.posting for posted in own):
            return None
        current = next((each for each in own if each.serial == page.posting and not page.cleared), None)
        published = partial(self._published, page, outdated=outdated)
        try:
            by_channel = page.cleared or (page.edit_only and not own) or await self._show(page, current)
        except Unreachable:
            log.warning("%s: its channel cannot be reached. Whoever taps its message is told", page.subject)
            for posted in own:
                # The message that a new one was to replace can still show it, if it has lent a token.
                await self._tokens.edit(posted.message_id, public_screen(page.view, page.location))
            if page.subject.kind == "competition":
                async with self._backend.transaction() as tx:
                    await competitions.try_later(tx.sql, page.subject.id, tx.now)
                    tx.leaves_chores = True
            return await published(unreachable=True)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.error("%s: Discord refused an update: %s", page.subject, error)
            return await published(unreachable=None)
        for posted in own:
            if posted is not current:
                if not await self._channels.delete(posted.channel_id, posted.message_id) and page.cleared:
                    return await published(unreachable=True)
                await self._write(messages.forget, posted)
        await published(unreachable=False if by_channel else None)
        if page.was_unreachable:
            async with self._backend.database.reading() as sql:
                tables = await competitions.unreachable_tables(sql, page.subject.id)
            for table in tables:
                await self.try_again(*table)

    async def _published(self, page: Page, *, unreachable: bool | None, outdated: bool = False) -> None:
        """Note the version that Discord has. Pings follow a first message, and what no save has marked."""
        if page.published_version and not outdated:
            async with self._backend.database.noting() as sql:
                return await messages.message_published(
                    sql, page.subject, page.version, unreachable=unreachable
                )
        async with self._backend.transaction() as tx:
            await messages.message_published(tx.sql, page.subject, page.version, unreachable=unreachable)
            await tx.mark(await pings.players_at(tx.sql, page.subject))

    async def _show(self, page: Page, posted: PostedMessage | None) -> bool:
        """Send the public message or edit it. Returns whether that went through the channel."""
        subject, channel_id = page.subject, page.location.channel_id
        screen = self._channels.fallbacks.as_taken_in(channel_id, public_screen(page.view, page.location))
        repeated = subject in self._maybe_sent
        if posted is None:
            self._maybe_sent.add(subject)
            message_id = await self._channels.send_afresh(
                channel_id, screen, nonce_for(subject, page.posting)
            )
            posted = PostedMessage(subject, page.posting, channel_id, message_id)
            await self._write(messages.remember, posted)
            if not repeated:
                self._maybe_sent.discard(subject)
                return True
        self._maybe_sent.discard(subject)
        if await self._tokens.edit(posted.message_id, screen):
            return False
        try:
            await self._channels.edit(posted.channel_id, posted.message_id, screen)
        except Uneditable:
            await self._replace(page, posted)
        return True

    async def _replace(self, page: Page, posted: PostedMessage) -> None:
        if page.is_open:
            await self._write(messages.replace, posted)
            self._queue(page.subject, page.location.channel_id, watched=True)

    async def _write(self, statement: Callable[[Sql, T], Awaitable[None]], value: T) -> None:
        async with self._backend.database.writing() as sql:
            await statement(sql, value)
