"""A server's settings and its named presets."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.rules.ruleset import PRESETS, RuleSet
from bot.store import rows
from bot.store.database import Sql
from bot.store.model import Pace


class Preset(NamedTuple):
    name: str
    rules: RuleSet


@dataclass(frozen=True, slots=True)
class Server:
    guild_id: int
    rules: str = "eights"
    """A key of `choices`."""
    pace: Pace = Pace.DAILY
    stake: int = 1
    threads: bool = False
    language: str | None = None
    channels: tuple[int, ...] = ()
    """Where tables may be opened; everywhere if empty."""
    presets: dict[int, Preset] = field(default_factory=dict)

    @property
    def choices(self) -> dict[str, RuleSet]:
        return PRESETS | {str(number): preset.rules for number, preset in self.presets.items()}


async def load(sql: Sql, guild_id: int) -> Server:
    row = await sql.one("SELECT * FROM servers WHERE guild_id = ?", guild_id)
    if row is None:
        return Server(guild_id)
    presets = await sql.run("SELECT * FROM presets WHERE guild_id = ? ORDER BY id", guild_id)
    return Server(
        guild_id,
        row["rules"],
        Pace(row["pace"]),
        row["stake"],
        bool(row["threads"]),
        row["language"],
        tuple(json.loads(row["channels"])),
        {preset["id"]: Preset(preset["name"], rows.rules_from(preset["rules"])) for preset in presets},
    )


async def register(sql: Sql, guild_id: int) -> None:
    await sql.run("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", guild_id)


async def save(sql: Sql, server: Server) -> None:
    await register(sql, server.guild_id)
    await sql.run(
        "UPDATE servers SET rules = ?, pace = ?, stake = ?, threads = ?, language = ?, channels = ?"
        " WHERE guild_id = ?",
        server.rules,
        server.pace,
        server.stake,
        server.threads,
        server.language,
        json.dumps(server.channels),
        server.guild_id,
    )


async def save_preset(sql: Sql, guild_id: int, preset: Preset) -> int:
    await register(sql, guild_id)
    preset_id: int = await sql.value(
        "INSERT INTO presets (guild_id, name, rules) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id, name) DO UPDATE SET rules = excluded.rules RETURNING id",
        guild_id,
        preset.name,
        rows.rules_text(preset.rules),
    )
    return preset_id


async def delete_preset(sql: Sql, guild_id: int, preset_id: int) -> None:
    await sql.run("DELETE FROM presets WHERE guild_id = ? AND id = ?", guild_id, preset_id)
    await sql.run(
        "UPDATE servers SET rules = 'eights' WHERE guild_id = ? AND rules = ?", guild_id, str(preset_id)
    )
