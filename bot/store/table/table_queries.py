"""Finding and counting open tables."""

from bot.computer.choice import Level
from bot.model.ids import ChannelId, GuildId, PlayerId, TableId, UserId
from bot.model.people import Actor
from bot.rules import RuleSet
from bot.store.database.connection import Sql
from bot.store.table.rows import OPEN, guild_key
from bot.store.table.values import rules_from


async def with_seat_for(sql: Sql, user_id: UserId) -> list[TableId]:
    """Every open table where a user has a seat, even one that they have not been told of."""
    found = await sql.run(
        "SELECT table_id FROM players JOIN seats ON player_id = id AND open = 1 WHERE user_id = ? ORDER BY 1",
        user_id,
    )
    return [row[0] for row in found]


async def held_by(sql: Sql, user_id: UserId) -> set[TableId]:
    """The tables that are open for a user's sake.

    Invitations do not count, or others could fill the limit; nor does a match that goes on without them.
    """
    found = await sql.run(
        "SELECT table_id FROM players JOIN seats ON player_id = players.id AND open = 1"
        " JOIN tables ON tables.id = table_id WHERE user_id = ?"
        " AND CASE presence WHEN 'asked' THEN seen_at WHEN 'left' THEN status = 'paused' ELSE 1 END",
        user_id,
    )
    return {row[0] for row in found}


async def count_open(sql: Sql, guild_id: GuildId) -> int:
    count: int = await sql.value(
        f"SELECT count(*) FROM tables WHERE guild_id = ? AND status IN {OPEN}", guild_id
    )
    return count


async def rules_in_channel(sql: Sql, actor: Actor) -> RuleSet | None:
    """The rules of the channel's open table: the newest that the user sits at, or else the newest."""
    text = await sql.value(
        f"""
        SELECT rules FROM tables WHERE guild_id = ? AND status IN {OPEN} AND channel_id = ?
        ORDER BY EXISTS (SELECT 1 FROM seats JOIN players ON players.id = player_id
                         WHERE table_id = tables.id AND user_id = ?) DESC, id DESC LIMIT 1
        """,
        guild_key(actor.guild_id),
        actor.channel_id,
        actor.user_id,
    )
    return rules_from(text) if text else None


async def last_level(sql: Sql, user_id: UserId) -> Level:
    """That of the computer in a user's last match against one of their own choice; at first, the easiest."""
    level = await sql.value(
        """
        SELECT other.level FROM players JOIN seats mine ON mine.player_id = players.id
        JOIN tables ON tables.id = mine.table_id JOIN seats other ON other.table_id = tables.id
        WHERE user_id = ? AND other.level IS NOT NULL AND status = 'finished'
            AND source NOT IN ('lesson', 'daily')
        ORDER BY tables.id DESC LIMIT 1
        """,
        user_id,
    )
    return Level(level or Level.EASY)


async def lobby_with(sql: Sql, one: PlayerId, other: PlayerId) -> ChannelId | None:
    """The channel of a lobby that one of two players hosts, and that has a seat for the other."""
    channel_id: ChannelId | None = await sql.value(
        "SELECT channel_id FROM seats JOIN tables ON id = table_id"
        " WHERE player_id IN (?1, ?2) AND open = 1 AND status = 'lobby' AND host = ?1 + ?2 - player_id",
        one,
        other,
    )
    return channel_id
