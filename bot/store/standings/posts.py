"""Standings posted to a channel, and each server's next podium."""

from typing import NamedTuple

from bot.model.ids import ChannelId, GuildId
from bot.model.standings.months import end_of_month
from bot.store.database.connection import Sql


class Podium(NamedTuple):
    guild_id: GuildId
    channel_id: ChannelId | None
    """None for wherever most was played."""
    off: bool
    month: str
    due_at: int
    tried_at: int | None
    """When it was first sent, with no word that it arrived."""


async def recent(sql: Sql, guild_id: GuildId, channel_id: ChannelId, since: int) -> dict[str, int]:
    """When each screen was posted, oldest first. Earlier posts are forgotten."""
    await sql.run("DELETE FROM posts WHERE guild_id = ? AND at <= ?", guild_id, since)
    found = await sql.run(
        "SELECT screen, at FROM posts WHERE guild_id = ? AND channel_id = ? ORDER BY at", guild_id, channel_id
    )
    return {row["screen"]: row["at"] for row in found}


async def add(sql: Sql, guild_id: GuildId, channel_id: ChannelId, screen: str, now: int) -> None:
    await sql.run("INSERT INTO posts VALUES (?, ?, ?, ?)", guild_id, channel_id, screen, now)


async def remove(sql: Sql, guild_id: GuildId, channel_id: ChannelId, screen: str) -> None:
    await sql.run(
        "DELETE FROM posts WHERE (guild_id, channel_id, screen) = (?, ?, ?)", guild_id, channel_id, screen
    )


async def expect_podium(sql: Sql, guild_id: GuildId, month: str) -> bool:
    """Note that a month has a match, unless a podium is awaited already. Returns whether none was."""
    return bool(
        await sql.run(
            "UPDATE servers SET podium_month = ?, podium_due_at = ?"
            " WHERE guild_id = ? AND (podium_month IS NULL OR podium_month > ?1) RETURNING 1",
            month,
            end_of_month(month),
            guild_id,
        )
    )


async def next_podium(sql: Sql) -> Podium | None:
    row = await sql.one(
        "SELECT guild_id, podium_channel, podium_off, podium_month, podium_due_at, podium_tried_at"
        " FROM servers WHERE podium_due_at IS NOT NULL AND removed_at IS NULL ORDER BY podium_due_at LIMIT 1"
    )
    return Podium(*row) if row else None


async def is_next(sql: Sql, podium: Podium) -> bool:
    query = "SELECT 1 FROM servers WHERE (guild_id, podium_channel, podium_off, podium_month) IS (?, ?, ?, ?)"
    return bool(await sql.one(query, *podium[:4]))


async def put_off_podium(sql: Sql, guild_id: GuildId, due_at: int, tried_at: int | None) -> None:
    await sql.run(
        "UPDATE servers SET podium_due_at = ?, podium_tried_at = ? WHERE guild_id = ?",
        due_at,
        tried_at,
        guild_id,
    )


async def end_podium(sql: Sql, podium: Podium, month: str | None, refused: bool) -> None:
    """On to the next month that has a match, if any has."""
    await sql.run(
        "UPDATE servers SET podium_month = ?, podium_due_at = ?, podium_tried_at = NULL, podium_refused = ?"
        " WHERE guild_id = ? AND podium_month = ?",
        month,
        month and end_of_month(month),
        refused,
        podium.guild_id,
        podium.month,
    )
