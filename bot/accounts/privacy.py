"""A user's own data, erasing it, and erasing a server's after the bot has been removed."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict

import orjson

from bot.accounts.preferences import tables_of
from bot.model.daily.days import day_of, end_of
from bot.model.durations import DAY, MINUTE
from bot.model.ids import GuildId, UserId
from bot.model.refusal import Damaged
from bot.model.table import changes, lobbies
from bot.model.table.phases import Lobby
from bot.store.accounts import erasure, people, personal, scrubbing
from bot.store.accounts.scrubbing import ScrubProgress
from bot.store.competitions import competitions, daily
from bot.store.database import meta
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.notices import direct_channels
from bot.store.standings import moderation
from bot.store.table import doors
from bot.tables.transaction import Backend, Transaction

KEPT_AFTER_REMOVAL = 30 * DAY
STEPS_BEFORE_ANSWERING = 30
"""Enough to scrub a thousand players. With more, the scheduler does the rest."""


async def my_data(backend: Backend, user_id: UserId) -> bytes:
    async with backend.database.reading_in_steps(backend.precedence.step) as sql:
        servers = await personal.players_of(sql, user_id)
        today = day_of(backend.clock.now())
        deals = await personal.daily_deals_of(sql, user_id, today)
        marked = await daily.is_marked(sql, user_id, today)
        preferences = asdict(await people.preferences(sql, user_id))
        direct = await direct_channels.find(sql, user_id)
    return orjson.dumps(
        {
            "user_id": str(user_id),
            "dm_channel_id": direct and str(direct),
            "preferences": preferences,
            "servers": servers,
            "daily_deals": deals,
            "erased_after_todays_deal": marked,
        }
    )


async def erase(backend: Backend, user_id: UserId, moderates: Collection[GuildId] = ()) -> None:
    async with backend.transaction() as tx:
        for guild_id in moderates:
            await moderation.note_moderator(tx.sql, guild_id, user_id)
        for table in await tables_of(tx, user_id):
            await tx.save(changes.without_user(table, user_id))
        await _latch_doors(tx, user_id)
        await competitions.wake_for(tx.sql, user_id, tx.now)
        await daily.mark_if_tried(tx.sql, user_id, day_of(tx.now))
        if not await erasure.erase_user(tx.sql, user_id):
            return
    # The user is erased by now, and the scheduler takes up a scrub that the disk has refused.
    with suppress(StoreUnavailable):
        for _ in range(STEPS_BEFORE_ANSWERING):
            if not await _scrub(backend.database):
                return


async def _latch_doors(tx: Transaction, user_id: UserId) -> None:
    """Nothing will tell someone who was removed from any other stranger, so their lobbies admit none."""
    for table_id in await doors.open_to_all_but(tx.sql, user_id):
        with suppress(Damaged):
            if isinstance(lobby := await tx.load(table_id), Lobby):
                await tx.save(lobbies.latched(lobby))


async def server_left(backend: Backend, guild_id: GuildId) -> None:
    async with backend.transaction() as tx:
        await erasure.mark_removed(tx.sql, guild_id, tx.now)


async def servers_present(
    backend: Backend, guild_ids: Collection[GuildId], *, and_no_other: bool = False
) -> None:
    async with backend.transaction() as tx:
        await erasure.mark_present(tx.sql, guild_ids, tx.now - KEPT_AFTER_REMOVAL)
        if and_no_other:
            await erasure.mark_absent(tx.sql, guild_ids, tx.now)


async def tidy(database: Database, now: int) -> int | None:
    """One step of scrubbing, or of erasing what has been kept for long enough."""
    if await _scrub(database):
        return now
    async with database.autocommit() as sql:
        removed = await erasure.longest_removed(sql)
    due = removed[1] + KEPT_AFTER_REMOVAL if removed else None
    if removed and due and due <= now:
        async with database.writing() as sql:
            await erasure.erase_server_step(sql, removed[0])
        return now
    async with database.writing() as sql:
        if await daily.forget_marks(sql, day_of(now)):
            due = min(filter(None, (due, end_of(day_of(now)))))
    return due if await _empty_log(database) else now + MINUTE


async def _scrub(database: Database) -> bool:
    """One step, if there is one to take."""
    async with database.writing() as sql:
        progress = await scrubbing.step(sql)
    if progress is ScrubProgress.PASS_ENDED:
        await _empty_log(database)
    return progress is not ScrubProgress.IDLE


async def _empty_log(database: Database) -> bool:
    """Erased rows stay in the write-ahead log until it is emptied, which a backup under way can put off."""
    async with database.autocommit() as sql:
        if not await meta.get(sql, "log_holds_erased"):
            return True
    if not await database.empty_log():
        return False
    async with database.writing() as sql:
        await meta.put(sql, "log_holds_erased", 0)
    return True
