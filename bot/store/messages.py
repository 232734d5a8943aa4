"""Which messages stand in Discord for each table, and how far they have been brought up to date."""

from typing import NamedTuple

from bot.store.database import Sql

OWN = 0
"""In place of a player id: the table's own message."""


class Posted(NamedTuple):
    table_id: int
    player_id: int
    serial: int
    channel_id: int
    message_id: int
    deadline: int | None = None


class Behind(NamedTuple):
    table_id: int
    channel_id: int
    face: bool
    calls: bool


async def of_table(sql: Sql, table_id: int) -> list[Posted]:
    return [Posted(*row) for row in await sql.run("SELECT * FROM messages WHERE table_id = ?", table_id)]


async def find(sql: Sql, message_id: int) -> Posted | None:
    row = await sql.one("SELECT * FROM messages WHERE message_id = ?", message_id)
    return Posted(*row) if row else None


async def remember(sql: Sql, posted: Posted) -> None:
    await sql.run("REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?)", *posted)


async def forget(sql: Sql, posted: Posted) -> None:
    await sql.run("DELETE FROM messages WHERE message_id = ?", posted.message_id)


async def behind(sql: Sql) -> list[Behind]:
    found = await sql.run(
        "SELECT id, channel_id, version > published_version AS face, call_version > published_calls AS calls"
        " FROM tables WHERE face OR calls"
    )
    return [Behind(*row) for row in found]


async def face_published(sql: Sql, table_id: int, version: int, *, unreachable: bool = False) -> None:
    await sql.run(
        "UPDATE tables SET published_version = ?, unreachable = ? WHERE id = ?",
        version,
        unreachable,
        table_id,
    )


async def calls_published(sql: Sql, table_id: int, version: int) -> None:
    await sql.run("UPDATE tables SET published_calls = ? WHERE id = ?", version, table_id)
