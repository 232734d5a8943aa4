"""The daily deal's secrets, tries and boards."""

import json
import secrets
from collections.abc import Collection

from bot.model.daily.days import Day
from bot.model.daily.deal import DailyLine, Streaks, Totals
from bot.model.ids import GuildId, PlayerId, TableId, UserId
from bot.store.database.connection import Sql
from bot.store.table.rows import DIRECT

TRIES = (
    f"daily_tries JOIN players ON players.id = player_id AND user_id = :user AND players.guild_id = {DIRECT}"
)
"""Those of the user `:user`."""


async def secret_of(sql: Sql, day: Day) -> str:
    """The first to ask draws it."""
    await sql.run("INSERT OR IGNORE INTO daily_deals (day, secret) VALUES (?, ?)", day, secrets.token_hex(32))
    return str(await sql.value("SELECT secret FROM daily_deals WHERE day = ?", day))


async def expert_totals(sql: Sql, day: Day) -> Totals | None:
    row = await sql.one(
        "SELECT expert_points, expert_against FROM daily_deals WHERE day = ? AND expert_points NOT NULL", day
    )
    return Totals(*row) if row else None


async def keep_expert_totals(sql: Sql, day: Day, totals: Totals) -> None:
    await sql.run("UPDATE daily_deals SET expert_points = ?, expert_against = ? WHERE day = ?", *totals, day)


async def table_of(sql: Sql, user_id: UserId, day: Day) -> TableId | None:
    table_id: TableId | None = await sql.value(
        f"SELECT table_id FROM {TRIES} WHERE day = :day", user=user_id, day=day
    )
    return table_id


async def unfinished_try(sql: Sql, user_id: UserId) -> tuple[Day, TableId] | None:
    """The earliest of a user's tries that can still be finished."""
    row = await sql.one(
        f"SELECT day, table_id FROM {TRIES} JOIN tables ON tables.id = table_id"
        " WHERE score IS NULL AND status = 'playing' ORDER BY day LIMIT 1",
        user=user_id,
    )
    return (row[0], row[1]) if row else None


async def add_try(sql: Sql, player_id: PlayerId, day: Day, table_id: TableId, now: int) -> None:
    """The key refuses a second."""
    await sql.run(
        "INSERT INTO daily_tries (player_id, day, table_id, begun_at) VALUES (?, ?, ?, ?)",
        player_id,
        day,
        table_id,
        now,
    )


async def keep_streak(sql: Sql, table_id: TableId, until: int) -> None:
    await sql.run(
        "UPDATE daily_tries SET keeps_until = max(keeps_until, ?) WHERE table_id = ?", until, table_id
    )


async def finish_try(sql: Sql, table_id: TableId, score: int) -> None:
    """A later try that was finished first is counted again."""
    ((player_id, day),) = await sql.run(
        "UPDATE daily_tries SET score = ? WHERE table_id = ? RETURNING player_id, day", score, table_id
    )
    for (each,) in await sql.run(
        "SELECT day FROM daily_tries WHERE player_id = ? AND day >= ? AND score NOT NULL ORDER BY 1",
        player_id,
        day,
    ):
        await sql.run(
            """
            UPDATE daily_tries SET streak = 1 + coalesce((
                SELECT iif(daily_tries.begun_at < keeps_until, streak, 0) FROM daily_tries eve
                WHERE player_id = ?1 AND day < ?2 AND score NOT NULL ORDER BY day DESC LIMIT 1), 0)
            WHERE player_id = ?1 AND day = ?2
            """,
            player_id,
            each,
        )


async def streak_at(sql: Sql, table_id: TableId) -> int:
    return int(await sql.value("SELECT streak FROM daily_tries WHERE table_id = ?", table_id))


async def streaks(sql: Sql, user_id: UserId, now: int) -> Streaks:
    """A streak stands while a try that is begun, or one begun now, would add to it."""
    (row,) = await sql.run(
        f"""
        SELECT (
            SELECT iif(keeps_until > coalesce((
                SELECT max(begun_at) FROM {TRIES} JOIN tables ON tables.id = table_id
                WHERE status = 'playing' AND day > latest.day
            ), :now), streak, 0)
            FROM (SELECT * FROM {TRIES} WHERE streak NOT NULL ORDER BY day DESC LIMIT 1) latest
        ), max(streak), count(streak) FROM {TRIES}
        """,
        user=user_id,
        now=now,
    )
    return Streaks(*(figure or 0 for figure in row))


async def enter(sql: Sql, guild_id: GuildId, day: Day, player_id: PlayerId, table_id: TableId) -> None:
    await sql.run(
        "INSERT OR IGNORE INTO daily_entries VALUES (?, ?, ?, ?)", guild_id, day, player_id, table_id
    )


async def first_day(sql: Sql, guild_id: GuildId) -> Day | None:
    day: Day | None = await sql.value("SELECT min(day) FROM daily_entries WHERE guild_id = ?", guild_id)
    return day


async def board(
    sql: Sql, guild_id: GuildId, first: Day, last: Day, most: int, me: PlayerId | None
) -> tuple[list[DailyLine], int]:
    """The leading lines and mine, and how many there are in all. Erased and hidden players have none."""
    found = await sql.run(
        """
        SELECT * FROM (
            SELECT entry.player_id, name, sum(score), count(*), rank() OVER (ORDER BY sum(score) DESC),
                row_number() OVER (ORDER BY sum(score) DESC, entry.player_id) AS place,
                count(*) OVER () AS players
            FROM daily_entries entry JOIN daily_tries USING (table_id) JOIN players ON id = entry.player_id
            WHERE entry.guild_id = :guild AND entry.day BETWEEN :first AND :last AND score NOT NULL
                AND entry.player_id NOT IN (SELECT player_id FROM hidden WHERE guild_id = :guild)
            GROUP BY entry.player_id)
        WHERE place <= :most OR player_id = :me ORDER BY place
        """,
        guild=guild_id,
        first=first,
        last=last,
        most=most,
        me=me,
    )
    return [DailyLine(*row[:5]) for row in found], found[0]["players"] if found else 0


async def was_tried_by(sql: Sql, former: Collection[PlayerId], day: Day) -> bool:
    """Whether any of those erased players began that day's deal."""
    return bool(
        await sql.one(
            "SELECT 1 FROM daily_tries WHERE player_id IN (SELECT value FROM json_each(?)) AND day = ?",
            json.dumps([*former]),
            day,
        )
    )
