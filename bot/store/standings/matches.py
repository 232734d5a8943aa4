"""Reading finished matches back, for the standings and the history."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.ids import ChannelId, GuildId, PlayerId, TableId
from bot.model.standings.records import Ended
from bot.model.standings.results import Finish, Period, Result
from bot.model.table.policy import Source
from bot.store.database.connection import Sql
from bot.store.table.rows import guild_key
from bot.store.table.values import dealt_from, rules_from

LATEST = 2**62
_RANKED = "NOT (practice OR friendly) AND voided_at IS NULL"


class Busy(NamedTuple):
    channel_id: ChannelId
    latest_thread: ChannelId
    """Or the channel itself, if nothing was played in a thread."""
    matches: int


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
    sql: Sql,
    guild_id: GuildId | None,
    player_id: PlayerId | None,
    sequence: int,
    older: bool,
    limit: int,
    *,
    daily_only: bool = False,
) -> list[Result]:
    """A server's or a player's matches just before or after one, the nearest first."""
    side = f"sequence {'<' if older else '>'} ? ORDER BY sequence {'DESC' if older else ''} LIMIT ?"
    if player_id is None:
        return await _load(
            sql, f"WHERE matches.guild_id = ? AND {side}", guild_key(guild_id), sequence, limit
        )
    daily = "AND (SELECT 1 FROM matches JOIN daily_tries ON table_id = match_id WHERE sequence = a.sequence)"
    whose = f"guild_id = ? AND player_id = ? {daily * daily_only}"
    mine = f"SELECT sequence FROM appearances a WHERE {whose} AND {side}"
    found = await _load(sql, f"WHERE sequence IN ({mine})", guild_key(guild_id), player_id, sequence, limit)
    return sorted(found, reverse=older)


async def ranked_during(
    sql: Sql, guild_id: GuildId, players: Collection[PlayerId], period: Period, before: int
) -> list[Result]:
    """The matches of any of these players that count, up to a sequence number."""
    chosen = f"""
        SELECT sequence FROM matches m INDEXED BY matches_ended JOIN tables ON id = match_id
        WHERE m.guild_id = ? AND ended_at BETWEEN ? AND ? AND sequence < ? AND {_RANKED} AND EXISTS (
            SELECT 1 FROM finishes
            WHERE match_id = m.match_id AND player_id IN (SELECT value FROM json_each(?)))
    """
    return await _load(
        sql,
        f"WHERE sequence IN ({chosen}) ORDER BY sequence",
        guild_id,
        *period,
        before,
        json.dumps([*players]),
    )


async def days_played(sql: Sql, guild_id: GuildId, player_id: PlayerId, limit: int) -> dict[int, int]:
    """How many matches that count a player finished on each of their latest days, by the day's start."""
    found = await sql.run(
        f"SELECT ended_at / {DAY} * {DAY}, count(*) FROM appearances a JOIN matches USING (sequence)"
        f" JOIN tables ON id = match_id WHERE a.guild_id = ? AND player_id = ? AND {_RANKED}"
        " GROUP BY 1 ORDER BY 1 DESC LIMIT ?",
        guild_id,
        player_id,
        limit,
    )
    return {row[0]: row[1] for row in found}


async def first_ended_at(sql: Sql, guild_id: GuildId, since: int = 0) -> int | None:
    ended_at: int | None = await sql.value(
        "SELECT min(ended_at) FROM matches WHERE guild_id = ? AND ended_at >= ?", guild_id, since
    )
    return ended_at


async def busiest_places(sql: Sql, guild_id: GuildId, period: Period) -> list[Busy]:
    """Where the matches that count were played, the busiest first. A thread's go to its channel."""
    found = await sql.run(
        "SELECT coalesce(parent_id, channel_id), max(channel_id), count(*)"
        " FROM matches m INDEXED BY matches_ended JOIN tables ON id = match_id"
        f" WHERE m.guild_id = ? AND ended_at BETWEEN ? AND ? AND {_RANKED} GROUP BY 1 ORDER BY 3 DESC, 1",
        guild_id,
        *period,
    )
    return [Busy(*row) for row in found]


async def hands_of(sql: Sql, matches: Sequence[Result]) -> dict[TableId, list[Ended]]:
    """The hands that counted, in the order that they ended."""
    found = defaultdict(list)
    for row in await sql.run(
        "SELECT * FROM hands WHERE table_id IN (SELECT value FROM json_each(?)) AND counted ORDER BY counted",
        json.dumps([match.match_id for match in matches]),
    ):
        if (dealt := dealt_from(row)).outcome:
            found[row["table_id"]].append(Ended(dealt.outcome, dealt.left))
    return found


async def mark_counted(sql: Sql, matches: Sequence[Result]) -> None:
    await sql.many(
        "UPDATE matches SET counted = 1 WHERE sequence = ?", [(match.sequence,) for match in matches]
    )


async def mark_void(sql: Sql, match_id: TableId, now: int) -> None:
    await sql.run("UPDATE matches SET voided_at = ? WHERE match_id = ?", now, match_id)


async def _load(sql: Sql, clause: str, *values: int | str) -> list[Result]:
    found = await sql.run(
        "SELECT sequence, match_id, matches.guild_id, ended_at, practice, counted, voided_at, rules, stake,"
        f" friendly, source, preset_name FROM matches JOIN tables ON tables.id = match_id {clause}",
        *values,
    )
    ids = json.dumps([row["match_id"] for row in found])
    among = "WHERE match_id IN (SELECT value FROM json_each(?))"
    seats, payments = defaultdict(list), defaultdict(list)
    for match_id, player_id, name, total, won, stood_in, met in await sql.run(
        "SELECT match_id, f.player_id, name, total, won, presence != 'present', met_as_erased FROM finishes f"
        " LEFT JOIN players ON id = f.player_id LEFT JOIN seats s ON (table_id, s.seat) = (match_id, f.seat)"
        f" {among} ORDER BY match_id, f.seat",
        ids,
    ):
        again = tuple(json.loads(met)) if met else ()
        seats[match_id].append(Finish(player_id, name, total, bool(won), bool(stood_in), again))
    for match_id, payer, payee, units in await sql.run(f"SELECT * FROM payments {among}", ids):
        payments[match_id].append((payer, payee, units))
    return [
        Result(
            row["sequence"],
            row["match_id"],
            row["guild_id"] or None,
            row["ended_at"],
            bool(row["practice"]),
            bool(row["friendly"]),
            bool(row["counted"]),
            row["voided_at"] is not None,
            rules_from(row["rules"]),
            row["stake"],
            seats[row["match_id"]],
            payments[row["match_id"]],
            Source(row["source"]),
            row["preset_name"],
        )
        for row in found
    ]
