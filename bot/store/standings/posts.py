"""Standings posted to a channel, and each server's next podium."""

from typing import NamedTuple

from bot.model.ids import ChannelId, GuildId
from bot.store.database.connection import Sql


class Podium(NamedTuple):
    guild_id: GuildId
    channel_id: ChannelId
    month: str
    due_at: int
    tried_at: int | None
    """When it was first sent, with no word that it arrived."""
    language: str | None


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


async def name_podium_channel(
    sql: Sql, guild_id: GuildId, channel_id: ChannelId, month: str, due_at: int
) -> None:
    """The month is for a server that had no channel. Another goes on from where it was."""
    await sql.run(
        "UPDATE servers SET podium_channel = ?, podium_month = coalesce(podium_month, ?),"
        " podium_due_at = coalesce(podium_due_at, ?), podium_refused = 0 WHERE guild_id = ?",
        channel_id,
        month,
        due_at,
        guild_id,
    )


async def stop_podiums(sql: Sql, guild_id: GuildId) -> None:
    await sql.run(
        "UPDATE servers SET podium_channel = NULL, podium_month = NULL, podium_due_at = NULL,"
        " podium_tried_at = NULL, podium_refused = 0 WHERE guild_id = ?",
        guild_id,
    )


async def next_podium(sql: Sql) -> Podium | None:
    row = await sql.one(
        "SELECT guild_id, podium_channel, podium_month, podium_due_at, podium_tried_at, language FROM servers"
        " WHERE podium_due_at IS NOT NULL AND removed_at IS NULL ORDER BY podium_due_at LIMIT 1"
    )
    return Podium(*row) if row else None


async def is_next(sql: Sql, podium: Podium) -> bool:
    query = "SELECT 1 FROM servers WHERE (guild_id, podium_channel, podium_month) = (?, ?, ?)"
    return bool(await sql.one(query, podium.guild_id, podium.channel_id, podium.month))


async def put_off_podium(sql: Sql, guild_id: GuildId, due_at: int, tried_at: int | None) -> None:
    await sql.run(
        "UPDATE servers SET podium_due_at = ?, podium_tried_at = ? WHERE guild_id = ?",
        due_at,
        tried_at,
        guild_id,
    )


async def end_podium(sql: Sql, podium: Podium, month: str, due_at: int, refused: bool) -> None:
    """On to the next month, unless the setup has changed meanwhile."""
    await sql.run(
        "UPDATE servers SET podium_month = ?, podium_due_at = ?, podium_tried_at = NULL, podium_refused = ?"
        " WHERE guild_id = ? AND podium_month = ?",
        month,
        due_at,
        refused,
        podium.guild_id,
        podium.month,
    )
