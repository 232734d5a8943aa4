"""A server's settings and its named presets."""

import json

from bot.model.ids import GuildId, PresetId
from bot.model.server import Preset, Server, choice_of
from bot.model.table.terms import Pace
from bot.store.database.connection import Sql
from bot.store.table import rows
from bot.store.table.values import rules_from


async def load(sql: Sql, guild_id: GuildId | None) -> Server:
    row = await sql.one("SELECT * FROM servers WHERE guild_id = ?", rows.guild_key(guild_id))
    if row is None:
        return Server()
    presets = await sql.run("SELECT * FROM presets WHERE guild_id = ? ORDER BY id", guild_id)
    return Server(
        row["rules"],
        Pace(row["pace"]),
        row["stake"],
        bool(row["threads"]),
        row["language"],
        tuple(json.loads(row["channels"])),
        {
            each["id"]: Preset(each["name"], rules_from(each["rules"]), bool(each["grows"]), each["saved_by"])
            for each in presets
        },
        podium_channel=row["podium_channel"],
        podium_off=bool(row["podium_off"]),
        podium_refused=bool(row["podium_refused"]),
        barred_role=row["barred_role"],
    )


async def register(sql: Sql, guild_id: GuildId | None) -> None:
    await sql.run("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", rows.guild_key(guild_id))


async def mark_welcomed(sql: Sql, guild_id: GuildId, joined_at: int) -> bool:
    """`welcomed` is the moment of the joining that was welcomed; 1 if unknown, and -1 once removed.

    It is 0 until then, and a server that has begun to play meanwhile needs no welcome.
    """
    await register(sql, guild_id)
    query = """
        UPDATE servers SET welcomed = ?1 WHERE guild_id = ?2 AND welcomed NOT IN (1, ?1)
            AND (welcomed OR NOT EXISTS (SELECT 1 FROM players WHERE guild_id = ?2)) RETURNING 1
    """
    return bool(await sql.run(query, joined_at, guild_id))


async def save(sql: Sql, guild_id: GuildId, server: Server) -> None:
    await register(sql, guild_id)
    await sql.run(
        "UPDATE servers SET rules = ?, pace = ?, stake = ?, threads = ?, language = ?, channels = ?,"
        " barred_role = ?, podium_channel = ?, podium_off = ?, podium_refused = ? WHERE guild_id = ?",
        server.rules,
        server.pace,
        server.stake,
        server.threads,
        server.language,
        json.dumps(server.channels),
        server.barred_role,
        server.podium_channel,
        server.podium_off,
        server.podium_refused,
        guild_id,
    )


async def save_preset(sql: Sql, guild_id: GuildId, preset: Preset) -> PresetId:
    await register(sql, guild_id)
    preset_id: PresetId = await sql.value(
        "INSERT INTO presets (guild_id, name, rules, grows, saved_by) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, name) DO UPDATE SET rules = excluded.rules, grows = excluded.grows"
        " RETURNING id",
        guild_id,
        preset.name,
        rows.rules_text(preset.rules),
        preset.grows,
        preset.saved_by,
    )
    return preset_id


async def delete_preset(sql: Sql, guild_id: GuildId, preset_id: PresetId) -> None:
    await sql.run("DELETE FROM presets WHERE guild_id = ? AND id = ?", guild_id, preset_id)
    await sql.run(
        "UPDATE servers SET rules = 'eights' WHERE guild_id = ? AND rules = ?", guild_id, choice_of(preset_id)
    )
