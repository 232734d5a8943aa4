"""What falls due."""

import json
from collections.abc import Sequence

from bot.model.ids import TableId, UserId
from bot.store.competitions import evenings, leagues
from bot.store.database.connection import Sql


async def due(sql: Sql, now: int, limit: int) -> dict[TableId, int]:
    """The tables that are due, and since when, earliest first."""
    found = await sql.run(
        "SELECT id, due_at FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit
    )
    return {row["id"]: row["due_at"] for row in found}


async def left_by_migration(sql: Sql) -> list[TableId]:
    """The tables that a migration has left with something still to follow."""
    return [row["id"] for row in await sql.run("SELECT id FROM tables WHERE due_at = 0 ORDER BY id")]


async def earliest(sql: Sql) -> int | None:
    moment: int | None = await sql.value("SELECT min(due_at) FROM tables WHERE due_at IS NOT NULL")
    return moment


async def nearest(sql: Sql, by: int, among: int) -> int | None:
    """The first moment, if any by then, at which time runs out among the next tables and competitions due."""
    moment: int | None = await sql.value(
        f"""
        WITH soon AS (SELECT id FROM competitions WHERE due_at <= :by ORDER BY due_at LIMIT :among)
        SELECT min(moment) FROM (
            SELECT coalesce(expires_at, deadline) AS moment
            FROM (SELECT id, expires_at FROM tables WHERE due_at <= :by ORDER BY due_at LIMIT :among)
            JOIN seats ON table_id = id
            UNION ALL {evenings.TIME_OUTS} UNION ALL {leagues.TIME_OUTS}
        ) WHERE moment <= :by
        """,
        by=by,
        among=among,
    )
    return moment


async def postpone(sql: Sql, table_id: TableId, until: int) -> None:
    await sql.run("UPDATE tables SET due_at = ? WHERE id = ?", until, table_id)


async def thinking(sql: Sql) -> list[TableId]:
    return [
        row["id"] for row in await sql.run("SELECT id FROM tables WHERE thinking AND +due_at IS NOT NULL")
    ]


async def wake_for(sql: Sql, user_id: UserId, now: int, also: Sequence[TableId] = ()) -> int:
    """Have the scheduler save a user's open tables, and those others. Returns how many."""
    woken = await sql.run(
        """
        WITH mine AS (SELECT id FROM players WHERE user_id = :user)
        UPDATE tables SET due_at = min(coalesce(due_at, :now), :now) WHERE id IN (
            SELECT table_id FROM seats WHERE player_id IN mine AND open = 1
            UNION SELECT value FROM json_each(:also)
        ) RETURNING 1
        """,
        user=user_id,
        now=now,
        also=json.dumps(also),
    )
    return len(woken)
