"""What falls due, and giving back the time that the bot was not there."""

import json
from collections.abc import Sequence

from bot.model.durations import DAY
from bot.model.ids import TableId, UserId
from bot.model.table.lobbies import LOBBY_LASTS
from bot.model.table.phases import PAUSE_LASTS
from bot.model.table.terms import Pace
from bot.store.competitions import daily
from bot.store.competitions.steps import STEPS
from bot.store.database import meta
from bot.store.database.connection import Sql

_ALLOWED = f"CASE pace {' '.join(f'WHEN {pace.value!r} THEN {pace.seconds}' for pace in Pace)} END"
_LASTS = f"CASE status WHEN 'lobby' THEN {LOBBY_LASTS} ELSE {PAUSE_LASTS} END"
OWED = "((SELECT value FROM facts WHERE name = 'time_away') - given_back)"
"""The seconds of outage that a table has yet to be given."""
_BACK_AT = "(SELECT value FROM facts WHERE name = 'back_at')"
DEADLINE = f"iif({OWED}, min(deadline + {OWED}, {_BACK_AT} + {_ALLOWED}), deadline)"
"""A seat's, with those seconds."""
_COMPETITIONS_TIME_OUTS = " UNION ALL ".join(steps.time_outs for steps in STEPS.values())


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


async def note_outage(sql: Sql, gap: int, now: int, soonest: int) -> None:
    """Owe every table the gap, and give it at once to the `soonest` due, to competitions and to streaks.

    Any other table gets it when it is next loaded to be changed. That is no later than its `due_at`, which
    stays as it is, and so before the deadline that its message shows.
    """
    await sql.run("UPDATE facts SET value = value + ? WHERE name = 'time_away'", gap)
    await meta.put(sql, "back_at", now)
    found = await sql.run("SELECT id FROM tables WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?", soonest)
    await give_back(sql, [row[0] for row in found])
    await daily.give_back(sql, gap, now)
    # News that nobody could be told of meanwhile is as fresh as it was.
    await sql.run(
        "UPDATE notices SET at = min(at + ?1, ?2) WHERE at < ?2 AND player_id IN"
        " (SELECT player_id FROM pings WHERE due_at <= ?2 AND pinged_at < notices.at AND message_id IS NULL)",
        gap,
        now,
    )
    for steps in STEPS.values():
        await steps.give_back(sql, gap, now)


async def give_back(sql: Sql, table_ids: Sequence[TableId]) -> None:
    """Move these tables' clocks on by what they are owed, but never past a whole turn."""
    chosen, ids = "tables.id IN (SELECT value FROM json_each(?))", json.dumps(table_ids)
    await sql.run(
        f"""
        UPDATE seats SET
            deadline = {DEADLINE},
            waiting_since = min(waiting_since + {OWED}, {_BACK_AT}),
            away_since = min(away_since + {OWED}, {_BACK_AT})
        FROM tables WHERE tables.id = table_id AND {chosen} AND coalesce(waiting_since, away_since) NOT NULL
        """,
        ids,
    )
    # A date shown a twentieth of a turn too early is not worth an edit, until such outages add up.
    slack = f"(iif(status = 'playing', {_ALLOWED}, {DAY}) / 20)"
    shows = f"(status IN ('playing', 'paused') AND (given_back + {OWED}) / {slack} > given_back / {slack})"
    await sql.run(
        f"""
        UPDATE tables SET
            expires_at = min(expires_at + {OWED}, {_BACK_AT} + {_LASTS}),
            pause_ends = min(pause_ends + {OWED}, {_BACK_AT} + {PAUSE_LASTS}),
            version = version + {shows},
            given_back = given_back + {OWED}
        WHERE {chosen}
        """,
        ids,
    )


async def bring_back(sql: Sql, gap: int, now: int) -> None:
    """Mend the times that a system clock running ahead has left in the future. Such a turn starts afresh."""
    mended = await sql.run(
        f"""
        UPDATE tables SET
            expires_at = min(expires_at, :now + {_LASTS}),
            pause_ends = min(pause_ends, :now + {PAUSE_LASTS}),
            due_at = :now, version = version + 1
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
    await sql.run("UPDATE notices SET at = ?1 WHERE at > ?1", now)
    moments = (f"{name}_at" for name in ("due", "seen", "looked", "pinged", "reminded", "rested", "posted"))
    await sql.run(f"UPDATE pings SET {', '.join(f'{name} = min({name}, ?1)' for name in moments)}", now)
    for steps in STEPS.values():
        await steps.bring_back(sql, gap, now)
    await sql.run("UPDATE competitions SET due_at = ?1 WHERE due_at > ?1", now)
    await sql.run("UPDATE facts SET value = min(value, ?) WHERE name = 'back_at'", now)
