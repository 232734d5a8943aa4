"""Who is hidden from the boards."""

from collections.abc import Iterable

from bot.model.ids import GuildId, PlayerId
from bot.model.people import Who
from bot.store.database.connection import Sql


async def hide(sql: Sql, guild_id: GuildId, player_id: PlayerId) -> None:
    await sql.run("INSERT OR IGNORE INTO hidden VALUES (?, ?)", guild_id, player_id)


async def show(sql: Sql, guild_id: GuildId, players: Iterable[PlayerId]) -> None:
    await sql.many(
        "DELETE FROM hidden WHERE guild_id = ? AND player_id = ?", [(guild_id, each) for each in players]
    )


async def is_hidden(sql: Sql, guild_id: GuildId, player_id: PlayerId) -> bool:
    return bool(
        await sql.one("SELECT 1 FROM hidden WHERE guild_id = ? AND player_id = ?", guild_id, player_id)
    )


async def count_hidden(sql: Sql, guild_id: GuildId) -> int:
    count: int = await sql.value("SELECT count(*) FROM hidden WHERE guild_id = ?", guild_id)
    return count


async def hidden(sql: Sql, guild_id: GuildId, offset: int, limit: int) -> list[Who]:
    found = await sql.run(
        "SELECT player_id, name FROM hidden LEFT JOIN players ON id = player_id WHERE hidden.guild_id = ?"
        " ORDER BY name, player_id LIMIT ? OFFSET ?",
        guild_id,
        limit,
        offset,
    )
    return [Who(*row) for row in found]


async def player(sql: Sql, guild_id: GuildId, player_id: PlayerId) -> Who | None:
    """Anyone who has finished a match in this server, erased or not."""
    row = await sql.one(
        "SELECT player_id, name FROM appearances a LEFT JOIN players ON id = player_id"
        " WHERE a.guild_id = ? AND player_id = ? LIMIT 1",
        guild_id,
        player_id,
    )
    return Who(*row) if row else None
