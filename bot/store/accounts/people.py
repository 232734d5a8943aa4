"""Players, who are a user within one server, and each user's preferences."""

import json
from dataclasses import asdict
from typing import NamedTuple

from bot.model import names
from bot.model.ids import GuildId, PlayerId, UserId
from bot.model.people import Player, Preferences
from bot.store.competitions import leagues
from bot.store.database.connection import Sql
from bot.store.notices import pings
from bot.store.table import rows, values


async def find(sql: Sql, user_id: UserId, guild_id: GuildId | None) -> PlayerId | None:
    player_id: PlayerId | None = await sql.value(
        "SELECT id FROM players WHERE user_id = ? AND guild_id = ?", user_id, rows.guild_key(guild_id)
    )
    return player_id


async def players_of(sql: Sql, user_id: UserId) -> dict[GuildId | None, PlayerId]:
    found = await sql.run("SELECT guild_id, id FROM players WHERE user_id = ?", user_id)
    return {guild_id or None: player_id for guild_id, player_id in found}


async def register(sql: Sql, user_id: UserId, guild_id: GuildId | None, nickname: str) -> Player:
    """Find or add a user's player in a server.

    Whoever came by a name first keeps it, and the next to look like them is given a number.
    """
    for name in names.variants(nickname):
        if not await _is_taken(sql, user_id, guild_id, name):
            break
    player_id: PlayerId = await sql.value(
        "INSERT INTO players (user_id, guild_id, name, nickname, shape, caseless_shape)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, guild_id)"
        " DO UPDATE SET name = excluded.name, nickname = excluded.nickname, shape = excluded.shape,"
        " caseless_shape = excluded.caseless_shape RETURNING id",
        user_id,
        rows.guild_key(guild_id),
        name,
        nickname,
        *names.looks(name),
    )
    return Player(player_id, user_id, name, await preferences(sql, user_id))


FORMER = "SELECT player_id FROM marks WHERE mark = mark(:user) AND player_id"
"""The players that the user `:user` was before an erasure."""


class Known(NamedTuple):
    """What every tap needs to know of its user."""

    language: str | None
    former: frozenset[PlayerId]
    name_may_be_stale: bool
    has_unread_ping: bool
    is_missed_by_a_league: bool
    locale: str | None
    """Of their Discord, as last kept for their player here."""


async def known_of(sql: Sql, user_id: UserId, guild_id: GuildId | None, nickname: str) -> Known:
    (row,) = await sql.run(
        "SELECT (SELECT language FROM preferences WHERE user_id = :user),"
        f" (SELECT json_group_array(player_id) FROM ({FORMER})),"
        " (SELECT name != :nickname OR nickname != :nickname FROM players"
        " WHERE user_id = :user AND guild_id = :guild),"
        f" EXISTS (SELECT 1 FROM pings WHERE {pings.UNREAD}),"
        f" EXISTS (SELECT 1 FROM league_entrants WHERE {leagues.MISSING}),"
        " (SELECT locale FROM players WHERE user_id = :user AND guild_id = :guild)",
        user=user_id,
        guild=rows.guild_key(guild_id),
        nickname=nickname,
    )
    return Known(row[0], frozenset(json.loads(row[1])), bool(row[2]), bool(row[3]), bool(row[4]), row[5])


async def keep_locale(sql: Sql, user_id: UserId, locale: str) -> None:
    await sql.run("UPDATE players SET locale = ?1 WHERE user_id = ?2 AND locale IS NOT ?1", locale, user_id)


async def locale_of(sql: Sql, user_id: UserId) -> str | None:
    """None for someone who has only ever been invited."""
    locale: str | None = await sql.value("SELECT max(locale) FROM players WHERE user_id = ?", user_id)
    return locale


async def languages_in(sql: Sql, guild_id: GuildId) -> list[tuple[str, int]]:
    """How many of a server's players use each language or locale, from the one that came first."""
    found = await sql.run(
        "SELECT coalesce(language, locale) AS used, count(*) FROM players"
        " LEFT JOIN preferences USING (user_id) WHERE guild_id = ? AND used NOT NULL"
        " GROUP BY used ORDER BY min(id)",
        guild_id,
    )
    return [(used, count) for used, count in found]


async def name_is_stale(sql: Sql, user_id: UserId, guild_id: GuildId | None, nickname: str) -> bool:
    """Whether a player has a new nickname, or a number that they no longer need."""
    row = await sql.one(
        "SELECT name, nickname FROM players WHERE user_id = ? AND guild_id = ?",
        user_id,
        rows.guild_key(guild_id),
    )
    if row is None or row["name"] == nickname == row["nickname"]:
        return False
    return row["nickname"] != nickname or not await _is_taken(sql, user_id, guild_id, nickname)


async def _is_taken(sql: Sql, user_id: UserId, guild_id: GuildId | None, name: str) -> bool:
    """Players in direct messages never meet, and must not learn of each other."""
    return guild_id is not None and bool(
        await sql.one(
            "SELECT 1 FROM players WHERE guild_id = :guild AND shape = :shape AND user_id != :user UNION ALL"
            " SELECT 1 FROM players"
            " WHERE guild_id = :guild AND caseless_shape = :caseless_shape AND user_id != :user",
            guild=guild_id,
            user=user_id,
            **names.looks(name)._asdict(),
        )
    )


async def preferences(sql: Sql, user_id: UserId) -> Preferences:
    return values.preferences_from(await sql.one("SELECT * FROM preferences WHERE user_id = ?", user_id))


async def save_preferences(sql: Sql, user_id: UserId, chosen: Preferences) -> None:
    row = {"user_id": user_id, **asdict(chosen)}
    await sql.run(rows.insert("preferences", row, "REPLACE"), **row)
