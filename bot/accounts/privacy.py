"""A user's own data, erasing it, and erasing a server's after the bot has been removed."""

import json
from collections.abc import Collection
from dataclasses import asdict

from bot.accounts.preferences import tables_of
from bot.model import changes
from bot.model.durations import DAY, MINUTE
from bot.model.ids import GuildId, UserId
from bot.store import competitions, erasure, exports, facts, people
from bot.store.database import Database
from bot.tables.transaction import Backend

KEPT_AFTER_REMOVAL = 30 * DAY


async def my_data(backend: Backend, user_id: UserId) -> bytes:
    async with backend.database.reading() as sql:
        servers = [
            {
                "server_id": str(guild_id) if guild_id else None,
                "name": name,
                "tables": list(map(dict, await exports.tables_of(sql, player_id))),
                "ledger": list(map(dict, await exports.entries_of(sql, player_id))),
            }
            for player_id, guild_id, name in await exports.players_of(sql, user_id)
        ]
        preferences = asdict(await people.preferences(sql, user_id))
    return json.dumps(
        {"user_id": str(user_id), "preferences": preferences, "servers": servers}, ensure_ascii=False
    ).encode()


async def erase(backend: Backend, user_id: UserId) -> None:
    async with backend.transaction() as tx:
        for table in await tables_of(tx, user_id):
            await tx.save(changes.without_user(table, user_id))
        await competitions.wake_for(tx.sql, user_id, tx.now)
        await erasure.erase_user(tx.sql, user_id)
    await _empty_log(backend.database)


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
    """One step of erasing a server whose time is up."""
    async with database.glancing() as sql:
        removed = await erasure.longest_removed(sql)
    due = removed[1] + KEPT_AFTER_REMOVAL if removed else None
    if removed and due and due <= now:
        async with database.writing() as sql:
            await erasure.erase_server_step(sql, removed[0])
        return now
    return due if await _empty_log(database) else now + MINUTE


async def _empty_log(database: Database) -> bool:
    """Erased rows stay in the write-ahead log until it is emptied, which a backup under way can put off."""
    async with database.glancing() as sql:
        if not await facts.get(sql, "log_holds_erased"):
            return True
    if not await database.empty_log():
        return False
    async with database.writing() as sql:
        await facts.put(sql, "log_holds_erased", 0)
    return True
