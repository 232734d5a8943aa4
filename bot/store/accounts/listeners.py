"""Who has asked to hear of a server's open tables, and when each was last called."""

from bot.model.ids import GuildId, PlayerId, UserId
from bot.model.people import Player
from bot.store.database.connection import Sql
from bot.store.table.values import preferences_from


async def save(sql: Sql, guild_id: GuildId, player_id: PlayerId, *, wanted: bool) -> None:
    await sql.run(
        "INSERT INTO listeners (guild_id, player_id, wanted) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id, player_id) DO UPDATE SET wanted = excluded.wanted",
        guild_id,
        player_id,
        wanted,
    )


async def is_listening(sql: Sql, guild_id: GuildId, user_id: UserId) -> bool:
    return bool(
        await sql.value(
            "SELECT wanted FROM players JOIN listeners USING (guild_id)"
            " WHERE player_id = id AND guild_id = ? AND user_id = ?",
            guild_id,
            user_id,
        )
    )


async def rested(sql: Sql, guild_id: GuildId, since: int, most: int) -> list[Player]:
    """Those not called after that moment, from the one who has waited longest. Ties are by lot."""
    found = await sql.run(
        "SELECT players.id AS player, * FROM listeners JOIN players ON players.id = player_id"
        " LEFT JOIN preferences USING (user_id) WHERE listeners.guild_id = ? AND wanted AND called_at <= ?"
        " ORDER BY called_at, random() LIMIT ?",
        guild_id,
        since,
        most,
    )
    return [Player(row["player"], row["user_id"], row["name"], preferences_from(row)) for row in found]


async def take_turn(sql: Sql, guild_id: GuildId, player_id: PlayerId, since: int, now: int) -> bool:
    """Note a call, unless they no longer want one or have had one since that moment."""
    return bool(
        await sql.run(
            "UPDATE listeners SET called_at = ? WHERE guild_id = ? AND player_id = ? AND wanted"
            " AND called_at <= ? RETURNING 1",
            now,
            guild_id,
            player_id,
            since,
        )
    )


async def erase(sql: Sql, user_id: UserId) -> None:
    await sql.run(
        "DELETE FROM listeners WHERE (guild_id, player_id)"
        " IN (SELECT guild_id, id FROM players WHERE user_id = ?)",
        user_id,
    )
