"""What every competition runs on: a public message that follows it, and a deadline that wakes it."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.model.competitions import Competition, Kind
from bot.model.durations import MINUTE
from bot.model.ids import ChannelId, CompetitionId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.table import Location
from bot.store import competitions, servers
from bot.store.database import Database, Sql, StoreUnavailable
from bot.tables.transaction import HOLD, Backend, Transaction

log = logging.getLogger(__name__)

BATCH = 20
FAULT_RETRY = 10 * MINUTE

Tick = Callable[[Transaction, CompetitionId], Awaitable[None]]
"""Does what has fallen due, going by the state alone, and sets the next deadline."""


async def begin(tx: Transaction, kind: Kind, location: Location) -> CompetitionId:
    """Its message is held back for a moment, so that the command's answer can become it."""
    await servers.register(tx.sql, location.guild_id)
    tx.leaves_chores = True
    return await competitions.add(tx.sql, kind, location, tx.now + HOLD)


async def find(sql: Sql, competition_id: CompetitionId, actor: Actor | None = None) -> Competition:
    """It is found from its own server, or from a direct message."""
    found = await competitions.load(sql, competition_id)
    if found is None or (actor and actor.guild_id not in (None, found.location.guild_id)):
        raise Refusal(Reason.TABLE_GONE)
    return found


async def changed(tx: Transaction, competition_id: CompetitionId) -> None:
    await competitions.outdate(tx.sql, competition_id)
    tx.leaves_chores = True


async def repost(tx: Transaction, competition_id: CompetitionId, channel_id: ChannelId | None = None) -> None:
    """Ask for a new message in place of the old, in the same channel or in another."""
    await competitions.repost(tx.sql, competition_id, channel_id)
    tx.leaves_chores = True


async def wake_at(tx: Transaction, competition_id: CompetitionId, moment: int | None) -> None:
    await competitions.set_deadline(tx.sql, competition_id, moment)
    tx.leaves_chores = True


async def end(tx: Transaction, competition_id: CompetitionId) -> None:
    await competitions.end(tx.sql, competition_id)
    tx.leaves_chores = True


class Deadlines:
    def __init__(self, backend: Backend, ticks: Mapping[Kind, Tick]) -> None:
        self._backend = backend
        self._ticks = ticks

    async def chore(self, database: Database, now: int) -> int | None:
        async with database.glancing() as sql:
            due = await competitions.due(sql, now, BATCH)
        for competition_id, kind in due:
            await self._tick(competition_id, kind)
        async with database.glancing() as sql:
            return await competitions.earliest(sql)

    async def _tick(self, competition_id: CompetitionId, kind: Kind) -> None:
        try:
            async with self._backend.transaction() as tx:
                await competitions.set_deadline(tx.sql, competition_id, None)
                await self._ticks[kind](tx, competition_id)
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("Competition %d is set aside for ten minutes", competition_id)
            async with self._backend.transaction() as tx:
                await competitions.set_deadline(tx.sql, competition_id, tx.now + FAULT_RETRY)
