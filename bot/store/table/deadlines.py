"""What falls due, and giving back the time that the bot was not there."""

import json
from collections.abc import Sequence

from bot.model.ids import TableId
from bot.model.table.lobbies import LOBBY_LASTS
from bot.model.table.phases import PAUSE_LASTS
from bot.model.table.terms import Pace
from bot.store.competitions import daily
from bot.store.competitions.steps import STEPS
from bot.store.database.connection import Sql

_ALLOWED = f"CASE pace {' '.join(f'WHEN {pace.value!r} THEN {pace.seconds}' for pace in Pace)} END"
_LASTS = f"CASE status WHEN 'lobby' THEN {LOBBY_LASTS} ELSE {PAUSE_LASTS} END"
_COMPETITIONS_TIME_OUTS = " UNION ALL ".join(steps.time_outs for steps in STEPS.values())


async def due(sql: Sql, now: int, limit: int) -> list[TableId]:
    found = await sql.run("SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit)
    return [row["id"] for row in found]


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
            UNION ALL {_COMPETITIONS_TIME_OUTS}
        ) WHERE moment <= :by
        """,
        by=by,
        among=among,
    )
    return moment


async def postpone(sql: Sql, table_id: TableId, until: int) -> None:
    await sql.run("UPDATE tables SET due_at = ? WHERE id = ?", until, table_id)


async def thinking(sql: Sql) -> list[TableId]:
    return [row["id"] for row in await sql.run("SELECT id FROM tables WHERE due_at IS NOT NULL AND thinking")]


async def running(sql: Sql, soon: int) -> list[TableId]:
    """Every table where time passes. Those due by that moment come first."""
    found = await sql.run("SELECT id FROM tables WHERE due_at IS NOT NULL ORDER BY due_at > ?, id", soon)
    return [row[0] for row in found]


async def give_back(sql: Sql, table_ids: Sequence[TableId], gap: int, now: int) -> None:
    """Move these tables' running clocks on by the gap, though never to more than a whole turn.

    `due_at` stays: a table that wakes early finds nothing to do and works out its next moment.
    """
    chosen = "tables.id IN (SELECT value FROM json_each(:ids)) AND +due_at IS NOT NULL"
    values = {"ids": json.dumps(table_ids), "gap": gap, "now": now}
    await sql.run(
        f"""
        UPDATE seats SET
            deadline = min(deadline + :gap, :now + {_ALLOWED}),
            waiting_since = min(waiting_since + :gap, :now),
            away_since = min(away_since + :gap, :now)
        FROM tables
        WHERE tables.id = table_id AND {chosen} AND coalesce(waiting_since, away_since) IS NOT NULL
        """,
        **values,
    )
    await sql.run(
        f"UPDATE tables SET expires_at = min(expires_at + :gap, :now + {_LASTS})"
        f" WHERE {chosen} AND expires_at IS NOT NULL",
        **values,
    )
    # A deadline shown a twentieth of a turn too early is not worth an edit of every table.
    await sql.run(
        "UPDATE tables SET version = version + 1, call_version = call_version + 1"
        f" WHERE {chosen} AND status = 'playing' AND :gap * 20 > {_ALLOWED}",
        **values,
    )


async def give_back_to_the_rest(sql: Sql, gap: int, now: int) -> None:
    """Move competitions' deadlines and daily streaks on by the gap, and news that has yet to go out."""
    await daily.give_back(sql, gap, now)
    await sql.run("UPDATE notices SET at = min(at + ?1, ?2) WHERE pinged_at IS NULL AND at < ?2", gap, now)
    for steps in STEPS.values():
        await steps.give_back(sql, gap, now)


async def bring_back(sql: Sql, gap: int, now: int) -> None:
    """Mend the times that a system clock running ahead has left in the future. Such a turn starts afresh."""
    mended = await sql.run(
        f"""
        UPDATE tables SET
            expires_at = min(expires_at, :now + {_LASTS}),
            due_at = :now, version = version + 1, call_version = call_version + 1
        WHERE due_at IS NOT NULL AND (
            expires_at > :now + {_LASTS} OR EXISTS (
                SELECT 1 FROM seats WHERE table_id = tables.id
                AND (deadline > :now + {_ALLOWED} OR seen_at > :now OR away_since > :now)
            )
        )
        RETURNING id, :now + {_ALLOWED} AS latest
        """,
        now=now,
    )
    await sql.many(
        "UPDATE seats SET deadline = min(deadline, :latest), waiting_since = min(waiting_since, :now),"
        " away_since = min(away_since, :now), seen_at = min(seen_at, :now) WHERE table_id = :id",
        [{**row, "now": now} for row in mended],
    )
    await sql.run(
        "UPDATE notices SET at = min(at, ?1), pinged_at = min(pinged_at, ?1) WHERE at > ?1 OR pinged_at > ?1",
        now,
    )
    for steps in STEPS.values():
        await steps.bring_back(sql, gap, now)
    await sql.run("UPDATE competitions SET due_at = ?1 WHERE due_at > ?1", now)
