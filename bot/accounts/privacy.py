"""A user's own data, erasing a server's after the bot has been removed, and scrubbing what was erased."""

from collections.abc import Collection
from dataclasses import asdict

import orjson

from bot.model.daily.days import day_of
from bot.model.durations import DAY, MINUTE
from bot.model.ids import GuildId, UserId
from bot.store.accounts import erasure, people, personal, scrubbing
from bot.store.accounts.scrubbing import ScrubProgress
from bot.store.database import meta
from bot.store.database.connection import Database
from bot.store.notices import direct_channels
from bot.tables.transaction import Backend

KEPT_AFTER_REMOVAL = 30 * DAY


async def my_data(backend: Backend, user_id: UserId) -> bytes:
    async with backend.database.reading_in_steps(backend.precedence.step) as sql:
        servers = await personal.players_of(sql, user_id)
        today = day_of(backend.clock.now())
        deals = await personal.daily_deals_of(sql, user_id, today)
        erased_at = await erasure.erased_at(sql, user_id)
        former = sorted((await people.known_of(sql, user_id, None, ""))[1])
        preferences = asdict(await people.preferences(sql, user_id))
        direct = await direct_channels.find(sql, user_id)
    return orjson.dumps(
        {
            "user_id": str(user_id),
            "dm_channel_id": direct and str(direct),
            "preferences": preferences,
            "servers": servers,
            "daily_deals": deals,
            "erased_utc": erased_at,
            "former_player_numbers": former,
        }
    )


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
    if await scrub(database):
        return now
    async with database.autocommit() as sql:
        removed = await erasure.longest_removed(sql)
    due = removed[1] + KEPT_AFTER_REMOVAL if removed else None
    if removed and due and due <= now:
        async with database.writing() as sql:
            await erasure.erase_server_step(sql, removed[0])
        return now
    return due if await _empty_log(database) else now + MINUTE


async def scrub(database: Database) -> bool:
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
