"""Writing the derived standings. Every row here can be thrown away and counted again."""

import json
from collections.abc import Iterable, Mapping

from bot.model.ids import GuildId, PlayerId
from bot.model.standings.results import Career, Season
from bot.store.database.connection import Row, Sql
from bot.store.table.rows import guild_key

DERIVED = ("balances", "tallies", "careers", "meetings", "appearances", "feats")


CareerKey = tuple[PlayerId, str]
"""A player's id and a scope."""
_BELOW_ALL = 10_000
"""Taken off a provisional rating, so that it is sorted after every other."""


def career_from(row: Row) -> Career:
    season = Season(row["month"], row["points"], row["gained"], tuple(json.loads(row["beaten"])))
    return Career(row["played"], row["skill"], row["change"], row["streak"], row["form"], season)


async def add_tallies(sql: Sql, rows: Iterable[tuple[object, ...]]) -> None:
    await sql.many(
        """
        INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)
        ON CONFLICT (guild_id, scope, month, player_id) DO UPDATE SET
            matches = matches + excluded.matches, wins = wins + excluded.wins, units = units + excluded.units,
            french_matches = french_matches + excluded.french_matches,
            french_total = french_total + excluded.french_total,
            last_sequence = max(last_sequence, excluded.last_sequence)
        """,
        rows,
    )


async def add_meetings(sql: Sql, rows: Iterable[tuple[object, ...]]) -> None:
    await sql.many(
        """
        INSERT INTO meetings VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (guild_id, player_id, partners, other_id) DO UPDATE SET
            matches = matches + excluded.matches, wins = wins + excluded.wins,
                losses = losses + excluded.losses
        """,
        rows,
    )


async def add_appearances(sql: Sql, rows: Iterable[tuple[GuildId | None, PlayerId, int]]) -> None:
    await sql.many(
        "INSERT OR IGNORE INTO appearances VALUES (?, ?, ?)",
        ((guild_key(each), *rest) for each, *rest in rows),
    )


async def careers_before(
    sql: Sql, guild_id: GuildId, keys: Iterable[CareerKey], sequence: int
) -> dict[CareerKey, Career]:
    found = await sql.run(
        """
        WITH wanted (player, kind) AS (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]')
            FROM json_each(:keys))
        SELECT careers.* FROM wanted CROSS JOIN careers
        WHERE (guild_id, player_id, scope, sequence) = (:guild, player, kind, (
            SELECT max(sequence) FROM careers
            WHERE guild_id = :guild AND player_id = player AND scope = kind AND sequence < :sequence))
        """,
        keys=json.dumps(list(keys)),
        guild=guild_id,
        sequence=sequence,
    )
    return {(row["player_id"], row["scope"]): career_from(row) for row in found}


async def put_careers(sql: Sql, guild_id: GuildId, rows: Mapping[tuple[PlayerId, str, int], Career]) -> None:
    """Store careers, each by its player, scope and match sequence. A tally takes its last match's."""
    careers, tallies = [], []
    for key, career in rows.items():
        (month, points, gained, beaten), standing = (
            career.season,
            career.rating - _BELOW_ALL * career.provisional,
        )
        careers.append((guild_id, *key, *career[:-1], month, points, gained, json.dumps(beaten), standing))
        tallies.append((standing, points, guild_id, *key, month))
    await sql.many("REPLACE INTO careers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", careers)
    await sql.many(
        "UPDATE tallies SET standing = ?, points = ?"
        " WHERE guild_id = ? AND player_id = ? AND scope = ? AND last_sequence = ? AND month IN ('', ?)",
        tallies,
    )


async def strike_out(sql: Sql, guild_id: GuildId, keys: Iterable[CareerKey], sequence: int) -> None:
    """Remove what is left of a match once its counts have been subtracted."""
    named = [
        {"guild": guild_id, "player": player, "scope": scope, "sequence": sequence} for player, scope in keys
    ]
    mine = "guild_id = :guild AND player_id = :player"
    await sql.many(f"DELETE FROM careers WHERE {mine} AND scope = :scope AND sequence = :sequence", named)
    await sql.many(f"DELETE FROM meetings WHERE {mine} AND matches = 0", named)
    await sql.many(f"DELETE FROM tallies WHERE {mine} AND scope = :scope AND matches = 0", named)
    await sql.many(
        f"""
        UPDATE tallies SET (last_sequence, standing, points) = (
            SELECT sequence, standing, points FROM careers WHERE {mine} AND scope = :scope
                AND tallies.month IN ('', careers.month)
            ORDER BY sequence DESC LIMIT 1)
        WHERE {mine} AND scope = :scope AND last_sequence = :sequence
        """,
        named,
    )


async def next_recount(
    sql: Sql, skipping: Iterable[GuildId | None] = ()
) -> tuple[GuildId | None, int] | None:
    """Draw a server that has a recount to do, and give the sequence number that it goes on from."""
    row = await sql.one(
        "SELECT guild_id, sequence FROM recounts WHERE guild_id NOT IN (SELECT value FROM json_each(?))"
        " ORDER BY random() LIMIT 1",
        json.dumps([guild_key(each) for each in skipping]),
    )
    return (row[0] or None, row[1]) if row else None


async def recounting(sql: Sql, guild_id: GuildId) -> bool:
    return bool(await sql.one("SELECT 1 FROM recounts WHERE guild_id = ?", guild_id))


async def recount_from(sql: Sql, guild_id: GuildId | None, sequence: int) -> None:
    await sql.run(
        "INSERT INTO recounts VALUES (?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET sequence = min(sequence, excluded.sequence)",
        guild_key(guild_id),
        sequence,
    )


async def end_recount(sql: Sql, guild_id: GuildId | None) -> None:
    await sql.run("DELETE FROM recounts WHERE guild_id = ?", guild_key(guild_id))


async def start_over(sql: Sql) -> None:
    for name in DERIVED:
        await sql.run(f"DELETE FROM {name}")
    for other in ("other_id", "0"):
        await sql.run(
            f"INSERT INTO balances SELECT guild_id, player_id, {other}, sum(chips) FROM ledger"
            " GROUP BY 1, 2, 3"
        )
    await sql.run(
        "INSERT INTO appearances SELECT guild_id, player_id, sequence"
        " FROM matches JOIN finishes USING (match_id) WHERE player_id NOT NULL"
    )
    await sql.run("UPDATE matches SET counted = 0")
    await sql.run("REPLACE INTO recounts SELECT DISTINCT guild_id, 0 FROM matches")


async def snapshot(sql: Sql) -> dict[str, set[tuple[object, ...]]]:
    """Every derived row, with ratings rounded past any difference between machines."""
    return {
        name: {
            tuple(round(cell, 6) if isinstance(cell, float) else cell for cell in row)
            for row in await sql.run(f"SELECT * FROM {name}")
        }
        for name in DERIVED
    }
