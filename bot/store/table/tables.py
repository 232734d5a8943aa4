"""Loading and saving a table with its seats, hands, events and notices."""

from dataclasses import replace
from typing import NamedTuple

from bot.model.ids import GuildId, PlayerId, PresetId, Subject, TableId, UserId
from bot.model.refusal import Damaged
from bot.model.table.clocks import timing
from bot.model.table.events import Happened
from bot.model.table.match.cards import Dealt
from bot.model.table.phases import Closed, Finished, Lobby, Table, Takeover
from bot.store.accounts import people
from bot.store.database import meta
from bot.store.database.connection import Sql
from bot.store.notices import notices
from bot.store.outages import OWED
from bot.store.table import doors, endings, rows, values

NEVER_BEHIND = 2**62
"""As a table's published version, it keeps the table from ever being published."""


def deck_in_play(day: str) -> str:
    """The test of whether anyone is still playing the daily deal of that column's day."""
    return (
        "EXISTS (SELECT 1 FROM daily_tries other JOIN tables its ON its.id = other.table_id"
        f" WHERE other.day = {day} AND other.score IS NULL AND its.status = 'playing')"
    )


_TABLE = f"""
    SELECT tables.*, servers.language AS server_language, iif(due_at, {OWED}, 0) AS owed,
        EXISTS (SELECT 1 FROM notices WHERE table_id = tables.id) AS has_notices,
        EXISTS (SELECT 1 FROM events WHERE table_id = tables.id AND what = 'seat-lost') AS has_takeovers,
        CASE source WHEN 'daily' THEN {deck_in_play("tables.source_id")} END AS deck_in_play,
        (SELECT voided_at IS NOT NULL FROM matches WHERE match_id = tables.id) AS voided
    FROM tables JOIN servers USING (guild_id)
    WHERE tables.id = ?
"""
_SEATS = """
    SELECT * FROM seats LEFT JOIN players ON players.id = player_id LEFT JOIN preferences USING (user_id)
    WHERE table_id = ? ORDER BY seat
"""
_HANDS = "SELECT * FROM hands WHERE table_id = ? ORDER BY number"


class Stored(NamedTuple):
    """A table, with what the scheduler, the computers and the publisher go by."""

    table: Table
    due_at: int | None
    thinking: bool
    published_version: int = 0
    owed: bool = False
    """Its clocks have been moved on for an outage, and its rows have not."""


async def next_id(sql: Sql) -> TableId:
    """The id for a new table. It is taken once a table has been saved with it."""
    return TableId(
        await sql.value("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'tables'")
    )


async def load(sql: Sql, table_id: TableId) -> Stored | None:
    row = await sql.one(_TABLE, table_id)
    if row is None:
        return None
    seats, hands = await sql.run(_SEATS, table_id), await sql.run(_HANDS, table_id)
    told = await notices.load(sql, Subject("table", table_id)) if row["has_notices"] else ()
    try:
        table = values.table_from(row, seats, hands, told)
    except (ValueError, TypeError, AttributeError):
        raise Damaged(table_id) from None
    if row["owed"]:
        table = timing.after_outage(table, row["owed"], await meta.get(sql, "back_at"))
    if row["has_takeovers"]:
        table = replace(table, header=table.header._replace(takeovers=await _takeovers(sql, table_id)))
    if isinstance(table, Closed):
        table = replace(table, by=await endings.ended_by(sql, table_id))
    elif isinstance(table, Finished) and table.voided:
        table = replace(table, voided_by=await endings.ended_by(sql, table_id))
    elif isinstance(table, Lobby):
        table = await doors.with_door(sql, table, open=bool(row["door_open"]))
    return Stored(table, row["due_at"], bool(row["thinking"]), row["published_version"], bool(row["owed"]))


async def _takeovers(sql: Sql, table_id: TableId) -> tuple[Takeover, ...]:
    takers, losers = [
        await sql.run(
            f"SELECT {who} AS player_id, * FROM events LEFT JOIN players ON players.id = {who}"
            " LEFT JOIN preferences USING (user_id) WHERE table_id = ? AND what = ? ORDER BY events.id",
            table_id,
            Happened.SEAT_LOST,
        )
        for who in ("actor", "about")
    ]
    return tuple(
        Takeover(values.person_from(by), values.person_from(whose), by["hand"])
        for by, whose in zip(takers, losers, strict=True)
    )


async def save(sql: Sql, before: Stored | None, after: Stored, now: int) -> None:
    """Write only what differs."""
    table, row = after.table, _row(after)
    if before is None:
        row = rows.UNUSED_IN_A_TABLE | row | {"published_version": after.published_version}
        row["given_back"] = await meta.get(sql, "time_away")
        await sql.run(rows.insert("tables", row), **row)
    elif changes := row if before.owed else dict(row.items() - _row(before).items()):
        if before.owed or (before.due_at is None and "due_at" in changes):
            changes["given_back"] = await meta.get(sql, "time_away")
        assignments = ", ".join(f"{name} = :{name}" for name in changes)
        await sql.run(f"UPDATE tables SET {assignments} WHERE id = :id", **changes | {"id": table.id})
    seats, were = rows.seat_rows(table), rows.seat_rows(before.table) if before else {}
    await sql.many(
        "DELETE FROM seats WHERE table_id = ? AND seat = ?",
        [(table.id, gone) for gone in were.keys() - seats],
    )
    stored = {} if before and before.owed else were
    await _replace(sql, "seats", [seat for place, seat in seats.items() if seat != stored.get(place)])
    await doors.save(sql, before.table if before else None, table)
    earlier = _hands(before.table) if before else ()
    await _replace(
        sql, "hands", [rows.hand_row(table.id, each) for each in _hands(table) if each not in earlier]
    )
    await endings.save(sql, before.table if before else None, table, now)
    await sql.many(
        "INSERT INTO events (table_id, at, what, about, actor, hand) VALUES (?, ?, ?, ?, ?, ?)",
        [(table.id, now, *event) for event in table.header.events],
    )
    if table.header.notices != (before.table.header.notices if before else ()):
        await notices.save(sql, Subject("table", table.id), table.header.notices)


async def forget_lessons(sql: Sql, player_id: PlayerId) -> list[TableId]:
    found = await sql.run(
        "DELETE FROM tables WHERE source = 'lesson' AND source_id = ? RETURNING id", player_id
    )
    return [row[0] for row in found]


async def forget_if_rested(sql: Sql, table_id: TableId, now: int) -> bool:
    return bool(
        await sql.run(
            "DELETE FROM tables WHERE id = ? AND due_at <= ? AND NOT thinking RETURNING 1", table_id, now
        )
    )


async def was_removed(sql: Sql, table_id: TableId, user_id: UserId) -> bool:
    """Whether a user was put out of a table's lobby."""
    return bool(
        await sql.one(
            "SELECT 1 FROM events WHERE table_id = :table AND what = 'removed'"
            f" AND about IN (SELECT id FROM players WHERE user_id = :user UNION {people.FORMER})",
            table=table_id,
            user=user_id,
        )
    )


async def _outdate(sql: Sql, which: str, *values: object) -> list[TableId]:
    """Have tables shown afresh, since something that they show has changed outside them."""
    found = await sql.run(f"UPDATE tables SET version = version + 1 WHERE {which} RETURNING id", *values)
    return [row[0] for row in found]


async def outdate_server(sql: Sql, guild_id: GuildId) -> list[TableId]:
    return await _outdate(sql, f"guild_id = ? AND status IN {rows.OPEN}", guild_id)


async def unname_lobbies(sql: Sql, guild_id: GuildId, preset_id: PresetId) -> None:
    """A preset has changed or gone, so its lobbies no longer have its rules."""
    named = await _outdate(sql, "guild_id = ? AND status = 'lobby' AND preset_id = ?", guild_id, preset_id)
    await sql.many("UPDATE tables SET preset_name = NULL WHERE id = ?", [(each,) for each in named])


async def outdate_for(sql: Sql, player_id: PlayerId) -> list[TableId]:
    """Have every open table that names a player shown afresh."""
    return await _outdate(
        sql,
        f"status IN {rows.OPEN} AND id IN (SELECT table_id FROM seats WHERE player_id = ?1 AND open = 1"
        " UNION SELECT table_id FROM events WHERE about = ?1 AND what = 'seat-lost')",
        player_id,
    )


async def outdate_reactions(sql: Sql, user_id: UserId) -> list[TableId]:
    """Have those of a user's open tables and last few results that have a reaction shown afresh."""
    seats = "SELECT table_id FROM seats WHERE player_id IN (SELECT id FROM players WHERE user_id = ?1)"
    latest = f"SELECT * FROM ({seats} AND open = 0 ORDER BY 1 DESC LIMIT 5)"
    return await _outdate(
        sql, f"reactions NOT NULL AND id IN ({seats} AND open = 1 UNION ALL {latest})", user_id
    )


def _row(stored: Stored) -> rows.Values:
    return rows.table_row(stored.table) | {"due_at": stored.due_at, "thinking": stored.thinking}


def _hands(table: Table) -> tuple[Dealt, ...]:
    return () if isinstance(table, Lobby) or not table.cards else table.cards.hands


async def _replace(sql: Sql, name: str, changed: list[rows.Values]) -> None:
    if changed:
        await sql.many(rows.insert(name, changed[0], "REPLACE"), changed)
