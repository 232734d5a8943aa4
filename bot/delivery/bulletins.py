"""Bringing each competition's public message in line with what is stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

import discord

from bot.competitions import running
from bot.delivery.calls import DirectCalls
from bot.delivery.channels import Channels, Uneditable, Unreachable
from bot.delivery.reply import UNDELIVERED, Reply
from bot.delivery.retrying import is_final, persist
from bot.delivery.threads import new_thread
from bot.locales import Words
from bot.model.competitions import Competition, Kind
from bot.model.ids import ChannelId, CompetitionId, GuildId, MessageId
from bot.screens.layout import Bulletin
from bot.screens.pings import heralding
from bot.store import bulletins, competitions
from bot.store.bulletins import Progress, Standing
from bot.store.database import Database, Sql
from bot.tables.transaction import Backend

log = logging.getLogger(__name__)

V = TypeVar("V")

IN_FLIGHT = 5

Drawing = Callable[[Sql, Competition, int], Awaitable[Bulletin]]


def drawing(
    view: Callable[[Sql, CompetitionId, int], Awaitable[V]], draw: Callable[[Words, V], Bulletin]
) -> Drawing:
    async def drawn(sql: Sql, competition: Competition, now: int) -> Bulletin:
        return draw(Words(competition.location.language), await view(sql, competition.id, now))

    return drawn


class _Due(NamedTuple):
    competition: Competition
    progress: Progress
    bulletin: Bulletin


class Bulletins:
    def __init__(self, channels: Channels, backend: Backend, drawings: Mapping[Kind, Drawing]) -> None:
        self._channels = channels
        self._backend = backend
        self._direct = DirectCalls(channels, backend)
        self._held = backend.database.glancing
        self._drawings = drawings
        self._tasks: dict[CompetitionId, asyncio.Task[None]] = {}
        self._again: set[CompetitionId] = set()
        """Those that were found behind while their task may have been about to end."""
        self._introducing: set[CompetitionId] = set()
        self._room = asyncio.Semaphore(IN_FLIGHT)

    async def chore(self, database: Database, now: int) -> int | None:
        """The sending goes on beside the scheduler, which must not wait for Discord."""
        async with database.glancing() as sql:
            behind = await bulletins.behind(sql)
        for competition_id, held_until in behind:
            if held_until <= now:
                self._start(competition_id)
        return min((held_until for _, held_until in behind if held_until > now), default=None)

    async def introduce(self, reply: Reply, competition_id: CompetitionId, *, thread: str | None) -> None:
        """Make a command's answer the new competition's message, or post that in a new thread so named."""
        channel, channel_id = reply.interaction.channel, reply.actor.channel_id
        self._introducing.add(competition_id)
        try:
            if thread and isinstance(channel, discord.TextChannel):
                channel_id = await _new_thread(channel, thread)
            elif await self._answer_with(reply, competition_id):
                return
            async with self._backend.transaction() as tx:
                await running.repost(tx, competition_id, channel_id)
        finally:
            self._introducing.discard(competition_id)
            self._start(competition_id)
        await reply.tell(reply.say("bulletin-posted", channel=f"<#{channel_id}>"))

    async def deleted(self, message_ids: Iterable[MessageId]) -> None:
        for message_id in message_ids:
            async with self._held() as sql:
                if found := await bulletins.find(sql, message_id):
                    await bulletins.replace(sql, *found)
                    self._start(found[0])

    async def channel_deleted(self, guild_id: GuildId) -> None:
        """A channel takes its threads with it, so each of the server's messages is tried."""
        async with self._backend.transaction() as tx:
            tx.leaves_chores = await competitions.outdate_server(tx.sql, guild_id)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _answer_with(self, reply: Reply, competition_id: CompetitionId) -> bool:
        due = None if competition_id in self._tasks else await self._due(competition_id)
        message_id = await reply.announce(due.bulletin.screen) if due else None
        if due is None or message_id is None:
            return False
        async with self._backend.database.writing() as sql:
            standing = Standing(due.progress.posting, reply.actor.channel_id, message_id)
            await bulletins.remember(sql, competition_id, standing)
            await bulletins.published(sql, competition_id, due.competition.version, unreachable=False)
        return True

    def _start(self, competition_id: CompetitionId) -> None:
        self._again.add(competition_id)
        if competition_id not in self._tasks and competition_id not in self._introducing:
            self._tasks[competition_id] = asyncio.create_task(self._persist(competition_id))

    async def _persist(self, competition_id: CompetitionId) -> None:
        """Try until it is done, each time with the newest state, so that changes meanwhile cost one edit."""

        async def attempt() -> None:
            self._again.discard(competition_id)
            async with self._room:
                await self._publish(competition_id)

        try:
            while competition_id in self._again:
                await persist(self._backend.clock, f"Competition {competition_id}", attempt)
        finally:
            del self._tasks[competition_id]

    async def _due(self, competition_id: CompetitionId) -> _Due | None:
        async with self._held() as sql:
            if (progress := await bulletins.progress(sql, competition_id)) is None:
                return None
            competition = await running.find(sql, competition_id)
            draw = self._drawings[competition.kind]
            return _Due(competition, progress, await draw(sql, competition, self._backend.clock.now()))

    async def _publish(self, competition_id: CompetitionId) -> None:
        if (due := await self._due(competition_id)) is None:
            return
        unreachable = False
        try:
            await self._show(due)
        except Unreachable:
            if not due.competition.unreachable:
                log.warning(
                    "Competition %d: its channel cannot be reached. Whoever taps it is told", competition_id
                )
            unreachable = True
        except Uneditable:
            async with self._held() as sql:
                await bulletins.replace(sql, competition_id, due.progress.posting)
            self._again.add(competition_id)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.error("Competition %d: Discord refused an update: %s", competition_id, error)
        async with self._held() as sql:
            await bulletins.published(sql, competition_id, due.competition.version, unreachable=unreachable)

    async def _show(self, due: _Due) -> None:
        competition, (posting, maybe_sent, old), (screen, calls) = due
        if old and old.posting == posting:
            return await self._channels.edit(old, screen)
        async with self._held() as sql:
            await bulletins.trying(sql, competition.id, posting)
        channel_id, nonce = competition.location.channel_id, f"c:{competition.id:x}-{posting:x}"
        calls = await self._direct.send(calls, competition, nonce)
        first, mentions = (
            heralding(Words(competition.location.language), calls) if calls else screen,
            [*calls],
        )
        new = Standing(posting, channel_id, await self._channels.insist(channel_id, first, mentions, nonce))
        if old:
            await self._channels.delete(old)
        async with self._held() as sql:
            await bulletins.remember(sql, competition.id, new)
        if maybe_sent or first is not screen:
            await self._channels.edit(new, screen, mentions)


async def _new_thread(parent: discord.TextChannel, name: str) -> ChannelId:
    """If Discord will not make it, the channel itself."""
    try:
        thread = await new_thread(parent, name)
    except UNDELIVERED as error:
        log.warning("No thread could be made for a competition (%s)", type(error).__name__)
        return ChannelId(parent.id)
    return ChannelId(thread.id)
