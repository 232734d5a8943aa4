"""Reading finished matches back, for the standings and the history."""

import json
from collections import defaultdict
from collections.abc import Sequence

from bot.model.ids import GuildId, PlayerId, TableId
from bot.model.standings import Finish, Result
from bot.store.database import Sql
from bot.store.rows import guild_key
from bot.store.values import rules_from

LATEST = 2**62


async def by_id(sql: Sql, match_id: TableId) -> Result | None:
    found = await _load(sql, "WHERE match_id = ?", match_id)
    return found[0] if found else None


async def onward(sql: Sql, guild_id: GuildId | None, sequence: int, limit: int) -> list[Result]:
    return await _load(
        sql,
        "WHERE matches.guild_id = ? AND sequence >= ? ORDER BY sequence LIMIT ?",
        guild_key(guild_id),
        sequence,
        limit,
    )


async def near(
    sql: Sql, guild_id: GuildId | None, player_id: PlayerId | None, sequence: int, older: bool, limit: int
) -> list[Result]:
    """A server's or a player's matches just before or after one, the nearest first."""
    side = f"sequence {'<' if older else '>'} ? ORDER BY sequence {'DESC' if older else ''} LIMIT ?"
    if player_id is None:
        return await _load(
            sql, f"WHERE matches.guild_id = ? AND {side}", guild_key(guild_id), sequence, limit
        )
    mine = f"SELECT sequence FROM appearances WHERE guild_id = ? AND player_id = ? AND {side}"
    found = await _load(sql, f"WHERE sequence IN ({mine})", guild_key(guild_id), player_id, sequence, limit)
    return sorted(found, reverse=older)


async def first_ended_at(sql: Sql, guild_id: GuildId) -> int | None:
    ended_at: int | None = await sql.value(
        "SELECT ended_at FROM matches WHERE guild_id = ? ORDER BY sequence LIMIT 1", guild_id
    )
    return ended_at


async def mark_counted(sql: Sql, matches: Sequence[Result]) -> None:
    await sql.many(
        "UPDATE matches SET counted = 1 WHERE sequence = ?", [(match.sequence,) for match in matches]
    )


async def mark_void(sql: Sql, match_id: TableId, now: int) -> None:
    await sql.run("UPDATE matches SET voided_at = ? WHERE match_id = ?", now, match_id)


async def _load(sql: Sql, clause: str, *values: int) -> list[Result]:
    found = await sql.run(
        "SELECT sequence, match_id, matches.guild_id, ended_at, practice, counted, voided_at, rules, stake"
        f" FROM matches JOIN tables ON tables.id = match_id {clause}",
        *values,
    )
    ids = json.dumps([row["match_id"] for row in found])
    among = "WHERE match_id IN (SELECT value FROM json_each(?))"
    seats, payments = defaultdict(list), defaultdict(list)
    for row in await sql.run(
        f"SELECT * FROM finishes LEFT JOIN players ON id = player_id {among} ORDER BY match_id, seat", ids
    ):
        seats[row["match_id"]].append(Finish(row["player_id"], row["name"], row["total"], bool(row["won"])))
    for match_id, payer, payee, units in await sql.run(f"SELECT * FROM payments {among}", ids):
        payments[match_id].append((payer, payee, units))
    return [
        Result(
            sequence,
            match_id,
            guild_id or None,
            ended_at,
            bool(practice),
            bool(counted),
            voided_at is not None,
            rules_from(rules),
            stake,
            seats[match_id],
            payments[match_id],
        )
        for sequence, match_id, guild_id, ended_at, practice, counted, voided_at, rules, stake in found
    ]
