"""Matches that ended with no result, and who called a match off or voided it."""

from bot.model.ids import GuildId, PlayerId, TableId
from bot.model.people import Former, Player, Who
from bot.model.standings.results import Finish
from bot.model.standings.views import Unfinished
from bot.model.table.phases import Closed, Closing, Finished, Table
from bot.store.database.connection import Row, Sql
from bot.store.table.rows import guild_key
from bot.store.table.values import person_from, rules_from


async def save(sql: Sql, before: Table | None, table: Table, now: int) -> None:
    if isinstance(table, Closed) and table.cards and table.policy.public and not isinstance(before, Closed):
        await _add_unfinished(sql, table, now)
    if people := _ended_by(table):
        await sql.many("REPLACE INTO ended_by VALUES (?, ?)", [(table.id, each.id) for each in people])


def _ended_by(table: Table) -> tuple[Player | Former, ...]:
    return table.by if isinstance(table, Closed) else table.voided_by if isinstance(table, Finished) else ()


async def _add_unfinished(sql: Sql, match: Closed, now: int) -> None:
    """A number that `matches` has given out is never given again, though its row is gone."""
    row = match.id, guild_key(match.header.location.guild_id), now
    sequence = await sql.value(
        "INSERT INTO matches (match_id, guild_id, ended_at, practice) VALUES (?, ?, ?, 0) RETURNING sequence",
        *row,
    )
    await sql.run("DELETE FROM matches WHERE sequence = ?", sequence)
    await sql.run("INSERT INTO unfinished VALUES (?, ?, ?, ?)", sequence, *row)


async def ended_by(sql: Sql, table_id: TableId) -> tuple[Player | Former, ...]:
    found = await sql.run(
        "SELECT * FROM ended_by LEFT JOIN players ON id = player_id LEFT JOIN preferences USING (user_id)"
        " WHERE table_id = ? ORDER BY player_id",
        table_id,
    )
    return tuple(map(person_from, found))


async def near(
    sql: Sql, guild_id: GuildId | None, player_id: PlayerId | None, sequence: int, older: bool, limit: int
) -> list[Unfinished]:
    """A server's or a player's unfinished matches just before or after a number, the nearest first."""
    source = "unfinished u" if player_id is None else "seats CROSS JOIN unfinished u ON match_id = table_id"
    found = await sql.run(
        f"""
        SELECT sequence, match_id, ended_at, status, rules, preset_name
        FROM {source} CROSS JOIN tables ON id = match_id
        WHERE u.guild_id = :guild {"" if player_id is None else "AND player_id = :player"}
            AND sequence {"<" if older else ">"} :sequence
        ORDER BY sequence {"DESC" if older else ""} LIMIT :limit
        """,
        guild=guild_key(guild_id),
        player=player_id,
        sequence=sequence,
        limit=limit,
    )
    return [await _unfinished(sql, row) for row in found]


async def _unfinished(sql: Sql, row: Row) -> Unfinished:
    seats = await sql.run(
        "SELECT player_id, name, coalesce((SELECT total FROM scores WHERE match_id = table_id"
        " AND scores.seat = seats.seat ORDER BY hand DESC LIMIT 1), 0)"
        " FROM seats LEFT JOIN players ON id = player_id WHERE table_id = ? ORDER BY seat",
        row["match_id"],
    )
    by = await ended_by(sql, row["match_id"])
    return Unfinished(
        row["sequence"],
        row["match_id"],
        row["ended_at"],
        rules_from(row["rules"]),
        [Finish(player_id, name, total, won=False) for player_id, name, total in seats],
        Closing(row["status"]),
        [Who(each.id, each.name if isinstance(each, Player) else None) for each in by],
        row["preset_name"],
    )
