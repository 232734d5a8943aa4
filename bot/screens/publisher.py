"""Bringing each table's message and pings in line with what is stored."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.screens.outbox import Lane, Outbox
from bot.screens.ping import ping_screen
from bot.screens.post import Post, Uneditable, Unreachable
from bot.screens.reply import UNDELIVERED, Reply
from bot.screens.table import public_screen
from bot.store.database import StoreUnavailable
from bot.store.messages import OWN, Posted
from bot.store.model import MINUTE, Damaged, Pings, Presence, Seat, Status, Table
from bot.tables.desk import Clock
from bot.tables.lobby import LOBBY_LASTS
from bot.tables.postings import Postings
from bot.tables.quiet import quiet_span
from bot.tables.refusal import Refusal
from bot.tables.sight import Sight, Watched

log = logging.getLogger(__name__)

BACKOFF = (0, 2, 5, 15, 60, 300)


class Publisher:
    def __init__(self, post: Post, postings: Postings, clock: Clock) -> None:
        self._post = post
        self._postings = postings
        self._clock = clock
        self._calls = Lane(partial(self._persist, self._publish_calls))
        self._faces = Lane(partial(self._persist, self._publish_face))
        self._outbox = Outbox(self._calls, self._faces)
        self._maybe_sent: set[int] = set()
        """Tables whose new message may already stand, with older content, from an interrupted attempt."""

    def notice(self, watched: Watched) -> None:
        table = watched.table
        if table.call_version > table.published_calls:
            self._outbox.put(self._calls, table.channel_id, table.id, watched)
        if table.version > table.published_version and not watched.can_wait:
            self._outbox.put(self._faces, table.channel_id, table.id, watched)

    async def catch_up(self) -> None:
        for table_id, channel_id, face, calls in await self._postings.behind():
            if calls:
                self._outbox.put(self._calls, channel_id, table_id, None)
            if face:
                self._maybe_sent.add(table_id)
                self._outbox.put(self._faces, channel_id, table_id, None)

    async def answer_with(self, reply: Reply, sight: Sight) -> bool:
        """Make a command's answer the new table's message. If that fails, it is posted like any other."""
        table = sight.table
        with self._outbox.holding(self._faces, table.id):
            message_id = await reply.announce(public_screen(sight), self._to_tell(table))
            if message_id is None:
                self._outbox.put(self._faces, table.channel_id, table.id, None)
                return False
            await self._postings.remember(Posted(table.id, OWN, table.posting, table.channel_id, message_id))
            await self._postings.face_published(table)
            return True

    async def close(self) -> None:
        await self._outbox.close()

    async def _persist(
        self, publish: Callable[[Watched], Awaitable[None]], table_id: int, watched: Watched | None
    ) -> None:
        """Try until it is done, each time with the table's newest state."""
        failures = 0
        while True:
            try:
                return await publish(watched or await self._postings.table(table_id))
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
            watched, failures = None, failures + 1

    async def _publish_face(self, watched: Watched) -> None:
        table = watched.table
        own = [posted for posted in await self._postings.standing(table.id) if posted.player_id == OWN]
        if any(posted.serial > table.posting for posted in own):
            return None
        current = next((posted for posted in own if posted.serial == table.posting), None)
        try:
            await self._show(watched, current)
        except Unreachable:
            return await self._postings.face_published(table, unreachable=True)
        for posted in own:
            if posted is not current:
                await self._take_down(posted)
        await self._postings.face_published(table)

    async def _show(self, watched: Watched, posted: Posted | None) -> None:
        table = watched.table
        screen = public_screen(watched.sight())
        repeated = table.id in self._maybe_sent
        if posted is None:
            self._maybe_sent.add(table.id)
            nonce = _nonce(table, OWN, table.posting)
            message_id = await self._post.send(table.channel_id, screen, self._to_tell(table), nonce)
            posted = Posted(table.id, OWN, table.posting, table.channel_id, message_id)
            await self._postings.remember(posted)
            if not repeated:
                return self._maybe_sent.discard(table.id)
        self._maybe_sent.discard(table.id)
        try:
            await self._post.edit(posted, screen)
        except Uneditable:
            await self._postings.replace(posted)

    def _to_tell(self, table: Table) -> list[int]:
        """Whom a table's new message pings: the players of a finished match, or a new lobby's guests."""
        now = self._clock.now()
        new_lobby = table.status is Status.LOBBY and now < (table.expires_at or 0) - LOBBY_LASTS + MINUTE
        return [
            seat.user_id
            for seat in table.seats
            if seat.user_id
            and (table.status is Status.FINISHED or (new_lobby and seat.presence is Presence.ASKED))
            and seat.preferences.pings is not Pings.NONE
            and not quiet_span(seat.preferences, now)
        ]

    async def _publish_calls(self, watched: Watched) -> None:
        table = watched.table
        wanted = {(seat.player_id, seat.call): seat for seat in table.seats if seat.call}
        for posted in await self._postings.standing(table.id):
            if posted.player_id == OWN:
                continue
            seat = wanted.pop((posted.player_id, posted.serial), None)
            if seat is None:
                await self._take_down(posted)
            elif seat.deadline != posted.deadline:
                with suppress(Unreachable, Uneditable):
                    await self._post.edit(
                        posted, ping_screen(table, seat, direct=posted.channel_id != table.channel_id)
                    )
                await self._postings.remember(posted._replace(deadline=seat.deadline))
        for seat in wanted.values():
            for direct in (True, False) if seat.preferences.pings is Pings.DM else (False,):
                with suppress(Unreachable):
                    await self._ping(table, seat, direct)
                    break
        await self._postings.calls_published(table)

    async def _ping(self, table: Table, seat: Seat, direct: bool) -> None:
        assert seat.user_id and seat.player_id
        channel_id = await self._post.direct_channel(seat.user_id) if direct else table.channel_id
        screen, nonce = ping_screen(table, seat, direct=direct), _nonce(table, seat.player_id, seat.call)
        message_id = await self._post.send(channel_id, screen, [seat.user_id], nonce)
        await self._postings.remember(
            Posted(table.id, seat.player_id, seat.call, channel_id, message_id, seat.deadline)
        )

    async def _take_down(self, posted: Posted) -> None:
        await self._post.delete(posted)
        await self._postings.forget(posted)


def _nonce(table: Table, player_id: int, serial: int) -> str:
    return f"{table.id:x}-{player_id:x}-{serial:x}"
