"""Players, who are a user within one server, and each user's preferences."""

from dataclasses import asdict

from bot.store import rows
from bot.store.database import Sql
from bot.store.model import Preferences


async def find(sql: Sql, user_id: int, guild_id: int) -> int | None:
    player_id: int | None = await sql.value(
        "SELECT id FROM players WHERE user_id = ? AND guild_id = ?", user_id, guild_id
    )
    return player_id


async def register(sql: Sql, user_id: int, guild_id: int, name: str) -> int:
    player_id: int = await sql.value(
        "INSERT INTO players (user_id, guild_id, name) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name RETURNING id",
        user_id,
        guild_id,
        name,
    )
    return player_id


async def preferences(sql: Sql, user_id: int) -> Preferences:
    return rows.preferences_from(await sql.one("SELECT * FROM preferences WHERE user_id = ?", user_id))


async def save_preferences(sql: Sql, user_id: int, chosen: Preferences) -> None:
    row = {"user_id": user_id, **asdict(chosen)}
    await sql.run(rows.insert("preferences", row, "REPLACE"), **row)
