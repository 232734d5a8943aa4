"""A moderator voiding one match, or a player's matches over a period."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.ids import PlayerId, TableId
from bot.model.people import Actor, Player
from bot.model.standings.results import Period, Result
from bot.model.standings.views import Voiding
from bot.model.table import permissions
from bot.model.table.actions import Action
from bot.model.table.events import Happened
from bot.model.table.phases import Finished, Table
from bot.runtime.transaction import Backend, load
from bot.standings.moderation import moderated_by
from bot.store.accounts import people
from bot.store.database.connection import Sql
from bot.store.standings import ledger, matches
from bot.store.standings.matches import LATEST
from bot.tables.lobby import player_for

MATCHES_A_STEP = 5


async def _voiding(sql: Sql, actor: Actor, found: Sequence[Result]) -> Voiding:
    mine = {await people.find(sql, actor.user_id, actor.guild_id), *actor.former} - {None}
    allowed = [match for match in found if mine.isdisjoint(seat.player_id for seat in match.seats)]
    settled = await ledger.settled_since(sql, [match.match_id for match in allowed])
    return Voiding(allowed, len(found) - len(allowed), settled, await ledger.is_in_chips(sql, actor.guild_id))


async def _voiding_of(sql: Sql, table: Table, actor: Actor, now: int) -> Voiding:
    permissions.require(table, actor, Action.VOID, now)
    match = await matches.by_id(sql, table.id)
    assert match is not None
    return await _voiding(sql, actor, [match])


async def of_match(backend: Backend, actor: Actor, match_id: TableId) -> Voiding:
    async with backend.database.reading() as sql:
        return await _voiding_of(sql, (await load(sql, match_id, actor)).table, actor, backend.clock.now())


async def void(backend: Backend, actor: Actor, match_id: TableId, stamp: int) -> Voiding | None:
    """Void a match.

    If what was confirmed is no longer what would happen, it voids nothing and returns the new question.
    """
    async with backend.transaction() as tx:
        table = await tx.load(match_id, actor)
        asked = await _voiding_of(tx.sql, table, actor, tx.now)
        if asked.stamp != stamp:
            return asked
        await tx.save(_voided(table, await player_for(tx, table, actor)))
    return None


async def of_period(backend: Backend, actor: Actor, player_id: PlayerId, period: Period) -> Voiding:
    guild_id = moderated_by(actor)
    async with backend.database.reading() as sql:
        return await _voiding(
            sql, actor, await matches.ranked_during(sql, guild_id, [player_id], period, LATEST)
        )


async def void_period(
    backend: Backend, actor: Actor, player_id: PlayerId, period: Period, stamp: int
) -> int | Voiding:
    """Void a run of matches.

    Returns how many were voided, or as `void` a new question. Its steps are short, so that moves go on.
    """
    asked, count = await of_period(backend, actor, player_id, period), 0
    if asked.stamp != stamp or not asked.matches:
        return asked
    backend.charge(actor.user_id)
    run_of = player_id if len(asked.matches) > 1 else None
    latest = {seat.player_id: match.match_id for match in asked.matches for seat in match.seats}
    for start in range(0, len(asked.matches), MATCHES_A_STEP):
        async with backend.transaction() as tx:
            for match in asked.matches[start : start + MATCHES_A_STEP]:
                table = await tx.load(match.match_id, actor)
                if Action.VOID in permissions.allowed(table, actor, tx.now):
                    told = [who for who, last in latest.items() if run_of and who and last == table.id]
                    await tx.save(_voided(table, await player_for(tx, table, actor), run_of, told))
                    count += 1
    return count


def _voided(
    table: Table, moderator: Player, run_of: PlayerId | None = None, told: Sequence[PlayerId] = ()
) -> Table:
    assert isinstance(table, Finished)
    table = replace(table, voided=True, voided_by=(moderator,)).noting(
        Happened.VOIDED, run_of, by=moderator.id
    )
    for player_id in told:
        table = table.noting(Happened.RUN_VOIDED, player_id, by=moderator.id)
    return table
