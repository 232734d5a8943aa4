"""What falls due, and giving back the time that the bot was not there."""

from bot.model.ids import TableId
from bot.model.terms import Pace
from bot.store.database import Sql

_ALLOWED = f"CASE pace {' '.join(f'WHEN {pace.value!r} THEN {pace.seconds}' for pace in Pace)} END"


async def due(sql: Sql, now: int, limit: int) -> list[TableId]:
    found = await sql.run("SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit)
    return [row["id"] for row in found]


async def earliest(sql: Sql) -> int | None:
    moment: int | None = await sql.value("SELECT min(due_at) FROM tables WHERE due_at IS NOT NULL")
    return moment


async def postpone(sql: Sql, table_id: TableId, until: int) -> None:
    await sql.run("UPDATE tables SET due_at = ? WHERE id = ?", until, table_id)


async def thinking(sql: Sql) -> list[TableId]:
    return [row["id"] for row in await sql.run("SELECT id FROM tables WHERE due_at IS NOT NULL AND thinking")]


async def give_back(sql: Sql, gap: int, now: int) -> None:
    """Move every running clock on by the gap, though never to more than a whole turn.

    `due_at` stays: a table that wakes early finds nothing to do and works out its next moment.
    """
    await sql.run(
        f"""
        UPDATE seats SET
            deadline = min(deadline + :gap, :now + {_ALLOWED}),
            waiting_since = min(waiting_since + :gap, :now),
            away_since = min(away_since + :gap, :now)
        FROM tables
        WHERE tables.id = table_id AND due_at IS NOT NULL AND coalesce(waiting_since, away_since) IS NOT NULL
        """,
        gap=gap,
        now=now,
    )
    await sql.run(
        "UPDATE tables SET expires_at = expires_at + ? WHERE due_at IS NOT NULL AND expires_at IS NOT NULL",
        gap,
    )
    # A deadline shown a twentieth of a turn too early is not worth an edit of every table.
    await sql.run(
        "UPDATE tables SET version = version + 1, call_version = call_version + 1"
        f" WHERE due_at IS NOT NULL AND status = 'playing' AND ? * 20 > {_ALLOWED}",
        gap,
    )
