"""What every competition runs on: a public message, its notices, and a deadline that wakes it."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence

from bot.model.competitions import Competition, CompetitionKind
from bot.model.durations import MINUTE
from bot.model.ids import CompetitionId, GuildId, Subject
from bot.model.location import Location
from bot.model.notices.notice import Notice
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.runtime.transaction import HOLD, Backend, Transaction
from bot.store.accounts import servers
from bot.store.competitions import competitions
from bot.store.database.connection import Database, Sql, StoreUnavailable
from bot.store.notices import notices

log = logging.getLogger(__name__)

BATCH = 20
FAULT_RETRY = 10 * MINUTE

Tick = Callable[[Transaction, CompetitionId], Awaitable[None]]
"""Does what has fallen due, going by the state alone, and sets the next deadline."""


async def begin(tx: Transaction, kind: CompetitionKind, location: Location) -> CompetitionId:
    """Store a new competition.

    Its message is held back for a moment, so that the command's answer can become it.
    """
    await servers.register(tx.sql, location.guild_id)
    tx.leaves_chores = True
    return await competitions.add(tx.sql, kind, location, tx.now + HOLD)


async def find(sql: Sql, competition_id: CompetitionId, actor: Actor | None = None) -> Competition:
    """Find a competition from its own server, or from a direct message."""
    found = await competitions.load(sql, competition_id)
    if found is None or (actor and actor.guild_id not in (None, found.location.guild_id)):
        raise Refusal(Reason.TABLE_GONE)
    return found


async def changed(tx: Transaction, competition_id: CompetitionId) -> None:
    await competitions.outdate(tx.sql, competition_id)
    tx.leaves_chores = True


async def repost(tx: Transaction, competition_id: CompetitionId) -> None:
    """Ask for a new message in place of the old."""
    await competitions.repost(tx.sql, competition_id)
    tx.leaves_chores = True


async def move_to(tx: Transaction, competition_id: CompetitionId, actor: Actor) -> None:
    """Have its message, and its later tables, in the channel that the actor is in."""
    await competitions.move(tx.sql, competition_id, actor.channel_id, actor.parent_id)
    await repost(tx, competition_id)


async def notify(tx: Transaction, competition_id: CompetitionId, told: Sequence[Notice]) -> None:
    """Store a competition's notices, and mark those for whom they have changed."""
    subject = Subject("competition", competition_id)
    was, now = ({(it.key, it.at) for it in each} for each in (await notices.load(tx.sql, subject), told))
    if was != now:
        await notices.save(tx.sql, subject, told)
        location = (await find(tx.sql, competition_id)).location
        await tx.mark({player_id for (player_id, _, _), _ in was ^ now}, location.channel_id)


async def wake_at(tx: Transaction, competition_id: CompetitionId, moment: int | None) -> None:
    await competitions.set_deadline(tx.sql, competition_id, moment)
    tx.leaves_chores = True


async def end(tx: Transaction, competition_id: CompetitionId) -> None:
    await competitions.end(tx.sql, competition_id)
    tx.leaves_chores = True


async def channel_deleted(backend: Backend, guild_id: GuildId) -> None:
    """Try each of the server's messages, since a channel takes its threads with it."""
    async with backend.transaction() as tx:
        tx.leaves_chores = await competitions.outdate_server(tx.sql, guild_id)


class Deadlines:
    def __init__(self, backend: Backend, ticks: Mapping[CompetitionKind, Tick]) -> None:
        self._backend = backend
        self._ticks = ticks

    async def chore(self, database: Database, now: int) -> int | None:
        async with database.looking_up() as sql:
            due = await competitions.due(sql, now, BATCH)
        for competition_id, kind in due:
            await self._tick(competition_id, kind)
        async with database.looking_up() as sql:
            return await competitions.earliest(sql)

    async def _tick(self, competition_id: CompetitionId, kind: CompetitionKind) -> None:
        try:
            async with self._backend.transaction() as tx:
                await competitions.take_deadline(tx.sql, competition_id)
                await self._ticks[kind](tx, competition_id)
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("Competition %d is set aside for ten minutes", competition_id)
            async with self._backend.transaction() as tx:
                await competitions.set_deadline(tx.sql, competition_id, tx.now + FAULT_RETRY)
