"""Erasing a user or a server, down to the bytes."""

import json
from collections.abc import Collection

from bot.model.ids import GuildId, UserId
from bot.store import facts
from bot.store.counts import DERIVED
from bot.store.database import Sql
from bot.store.rows import DIRECT

TABLES_A_STEP = 100


async def erase_user(sql: Sql, user_id: UserId) -> None:
    await _rewrite(sql, "players", "user_id", user_id)
    await _rewrite(sql, "preferences", "user_id", user_id)


async def _rewrite(sql: Sql, table: str, column: str, value: int) -> None:
    """Write a table afresh without some rows.

    `secure_delete` zeroes a deleted row, but not a copy that SQLite left in a page's unused middle when
    it once moved the row. Emptying the whole table zeroes every page of it.
    """
    await sql.run(f"CREATE TEMP TABLE kept AS SELECT * FROM {table} WHERE {column} != ?", value)
    await sql.run(f"DELETE FROM {table}")
    await sql.run(f"INSERT INTO {table} SELECT * FROM kept")
    await sql.run("DROP TABLE kept")
    await facts.put(sql, "log_holds_erased", 1)


async def mark_removed(sql: Sql, guild_id: GuildId, now: int) -> None:
    await sql.run("UPDATE servers SET removed_at = coalesce(removed_at, ?) WHERE guild_id = ?", now, guild_id)


async def mark_absent(sql: Sql, present: Collection[GuildId], now: int) -> None:
    await sql.run(
        "UPDATE servers SET removed_at = ? WHERE removed_at IS NULL AND guild_id NOT IN (SELECT value"
        " FROM json_each(?))",
        now,
        json.dumps([DIRECT, *present]),
    )


async def mark_present(sql: Sql, present: Collection[GuildId], removed_after: int) -> None:
    """A server removed earlier than that may be half erased already, so it is erased whole."""
    await sql.run(
        "UPDATE servers SET removed_at = NULL WHERE removed_at > ? AND guild_id IN (SELECT value"
        " FROM json_each(?))",
        removed_after,
        json.dumps(list(present)),
    )


async def longest_removed(sql: Sql) -> tuple[GuildId, int] | None:
    row = await sql.one(
        "SELECT guild_id, removed_at FROM servers WHERE removed_at IS NOT NULL ORDER BY removed_at LIMIT 1"
    )
    return (row[0], row[1]) if row else None


async def erase_server_step(sql: Sql, guild_id: GuildId) -> None:
    """One short step. The last takes the server's own row."""
    if await sql.run(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild_id = ? LIMIT ?) RETURNING id",
        guild_id,
        TABLES_A_STEP,
    ):
        return
    for table in ("recounts", "ledger", *DERIVED):
        if await sql.one(f"SELECT 1 FROM {table} WHERE guild_id = ?", guild_id):
            await sql.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
            return
    await _rewrite(sql, "players", "guild_id", guild_id)
    await sql.run("DELETE FROM servers WHERE guild_id = ?", guild_id)
