"""Erasing a user or a server, down to the bytes."""

import json
from collections.abc import Collection
from enum import IntEnum

from bot.model.ids import GuildId, UserId
from bot.store.accounts import invitations, listeners
from bot.store.competitions import evenings
from bot.store.database import meta
from bot.store.database.connection import Sql
from bot.store.notices import notices
from bot.store.standings.counts import DERIVED
from bot.store.standings.exports import WHEN
from bot.store.table import reviews
from bot.store.table.rows import DIRECT

ROWS_A_STEP = 100


class Traces(IntEnum):
    """Where erased rows may still be read."""

    NONE = 0
    IN_LOG = 1
    IN_PAGES = 2


async def user_tables(sql: Sql) -> list[str]:
    """Every table that has a `user_id`."""
    found = await sql.run(
        "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name = 'user_id'"
    )
    return [row[0] for row in found]


async def erase_user(sql: Sql, user_id: UserId, at: int) -> None:
    """Delete a user's rows, and leave their mark. The last traces go when the tables have been scrubbed."""
    await reviews.erase(sql, user_id)
    await notices.erase(sql, user_id)
    await invitations.erase(sql, user_id)
    await listeners.erase(sql, user_id)
    await sql.run(
        "DELETE FROM hidden WHERE (guild_id, player_id)"
        " IN (SELECT guild_id, id FROM players WHERE user_id = ?)",
        user_id,
    )
    await evenings.forget_zones(sql, user_id)
    await sql.run(
        "INSERT INTO erased SELECT guild_id, id FROM players JOIN servers USING (guild_id) WHERE user_id = ?",
        user_id,
    )
    await sql.run("DELETE FROM marks WHERE mark = mark(?) AND player_id IS NULL", user_id)
    await sql.run(
        "INSERT INTO marks SELECT mark(?1), id, ?2 FROM (SELECT 1) LEFT JOIN players ON user_id = ?1",
        user_id,
        at,
    )
    await meta.put(sql, "erased_up_to", at)
    for name in await user_tables(sql):
        if await sql.run(f"DELETE FROM {name} WHERE user_id = ? RETURNING 1", user_id):
            await meta.put(sql, "traces", Traces.IN_PAGES)


async def scrub(sql: Sql) -> int:
    """Write the tables of users afresh. Returns how many rows they have.

    `secure_delete` zeroes a deleted row, but not a copy that SQLite left in a page's unused middle when it
    once moved the row. Emptying a table zeroes all its pages. No trigger or foreign key may be tied to one.
    """
    count = 0
    for name in await user_tables(sql):
        await sql.run(f"CREATE TEMP TABLE kept AS SELECT * FROM {name}")
        await sql.run(f"DELETE FROM {name}")
        await sql.run(f"INSERT INTO {name} SELECT * FROM kept")
        count += await sql.value("SELECT changes()")
        await sql.run("DROP TABLE kept")
    await meta.put(sql, "traces", Traces.IN_LOG)
    return count


async def log_emptied(sql: Sql) -> None:
    if await meta.get(sql, "traces") == Traces.IN_LOG:
        await meta.put(sql, "traces", Traces.NONE)


async def marks(sql: Sql) -> dict[str, int]:
    return {row[0]: row[1] for row in await sql.run("SELECT mark, max(at) FROM marks GROUP BY 1")}


async def erased_at(sql: Sql, user_id: UserId) -> str | None:
    """When a user last erased themselves, if their mark is still kept."""
    when: str | None = await sql.value(
        f"SELECT {WHEN.format('max(at)')} FROM marks WHERE mark = mark(?)", user_id
    )
    return when


async def forget_marks(sql: Sql, up_to: int) -> int | None:
    """Delete the marks of erasures up to that moment. Returns the moment of the earliest that is left."""
    if await sql.run("DELETE FROM marks WHERE at <= ? RETURNING 1", up_to):
        await meta.put(sql, "traces", Traces.IN_PAGES)
    earliest: int | None = await sql.value("SELECT min(at) FROM marks")
    return earliest


async def user_ids(sql: Sql) -> list[UserId]:
    every = " UNION ".join(f"SELECT user_id FROM {name}" for name in await user_tables(sql))
    return [row[0] for row in await sql.run(every)]


async def mark_removed(sql: Sql, guild_id: GuildId, now: int) -> None:
    query = "UPDATE servers SET removed_at = coalesce(removed_at, ?), welcomed = -1 WHERE guild_id = ?"
    await sql.run(query, now, guild_id)


async def mark_absent(sql: Sql, present: Collection[GuildId], now: int) -> None:
    await sql.run(
        "UPDATE servers SET removed_at = ?, welcomed = -1"
        " WHERE removed_at IS NULL AND guild_id NOT IN (SELECT value FROM json_each(?))",
        now,
        json.dumps([DIRECT, *present]),
    )


async def mark_present(sql: Sql, present: Collection[GuildId], removed_after: int) -> None:
    """Note that the bot is back in these servers.

    A server removed earlier than that may be half erased already, so it is erased whole.
    """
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
        ROWS_A_STEP,
    ):
        return
    for table in ("recounts", "ledger", *DERIVED):
        if await sql.one(f"SELECT 1 FROM {table} WHERE guild_id = ?", guild_id):
            await sql.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
            return
    deleted = await sql.run(
        "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE guild_id = ? LIMIT ?) RETURNING id",
        guild_id,
        ROWS_A_STEP,
    )
    if gone := [row[0] for row in deleted]:
        await meta.put(sql, "traces", Traces.IN_PAGES)
        await sql.run(
            "DELETE FROM pings WHERE player_id IN (SELECT value FROM json_each(?))", json.dumps(gone)
        )
        return
    await sql.run("DELETE FROM servers WHERE guild_id = ?", guild_id)
