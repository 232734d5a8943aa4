"""Players, who are a user within one server, and each user's preferences."""

from dataclasses import asdict

from bot.model.ids import GuildId, PlayerId, UserId
from bot.model.people import Player, Preferences
from bot.store import rows, values
from bot.store.database import Sql


async def find(sql: Sql, user_id: UserId, guild_id: GuildId | None) -> PlayerId | None:
    player_id: PlayerId | None = await sql.value(
        "SELECT id FROM players WHERE user_id = ? AND guild_id = ?", user_id, rows.guild_key(guild_id)
    )
    return player_id


async def register(sql: Sql, user_id: UserId, guild_id: GuildId | None, name: str) -> Player:
    player_id: PlayerId = await sql.value(
        "INSERT INTO players (user_id, guild_id, name) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name RETURNING id",
        user_id,
        rows.guild_key(guild_id),
        name,
    )
    return Player(player_id, user_id, name, await preferences(sql, user_id))


async def preferences(sql: Sql, user_id: UserId) -> Preferences:
    return values.preferences_from(await sql.one("SELECT * FROM preferences WHERE user_id = ?", user_id))


async def save_preferences(sql: Sql, user_id: UserId, chosen: Preferences) -> None:
    row = {"user_id": user_id, **asdict(chosen)}
    await sql.run(rows.insert("preferences", row, "REPLACE"), **row)
