"""Who has invited whom, and who has blocked whom. Both hold between two users in every server."""

from bot.model.ids import PlayerId, TableId, UserId
from bot.model.people import Player, Who
from bot.store.accounts import people
from bot.store.database.connection import Sql

_MINE = "(SELECT id FROM players WHERE user_id = :me)"
_TO_ME = f"events INDEXED BY events_invited WHERE what = 'invited' AND about IN {_MINE}"
_BLOCKED = f"(SELECT user_id FROM blocks JOIN players ON id = blocked_id WHERE player_id IN {_MINE})"


async def accepted_lately(sql: Sql, user_id: UserId, host: Player, since: int, limit: int) -> list[bool]:
    """For each of a host's latest invitations to a user, whether the user joined. Erasure hides none."""
    found = await sql.run(
        f"""
        SELECT EXISTS (
            SELECT 1 FROM events answer INDEXED BY events_table
            WHERE table_id = events.table_id AND what = 'joined' AND about = events.about
        ) FROM {_TO_ME} AND at > :since AND actor IN (
            SELECT id FROM players WHERE user_id = :user UNION {people.FORMER}
        ) ORDER BY id DESC LIMIT :limit
        """,
        me=user_id,
        user=host.user_id,
        since=since,
        limit=limit,
    )
    return [bool(row[0]) for row in found]


async def has_blocked(sql: Sql, user_id: UserId, other: UserId) -> bool:
    return bool(await sql.value(f"SELECT :other IN {_BLOCKED}", me=user_id, other=other))


async def inviters(sql: Sql, user_id: UserId, limit: int, table_id: TableId | None = None) -> list[Who]:
    """Those not blocked who have invited a user, to that table or to any, the latest first."""
    found = await sql.run(
        f"""
        SELECT players.id, name, max(latest) FROM (
            SELECT actor, max(id) AS latest FROM {_TO_ME} AND table_id = coalesce(:table, table_id) GROUP BY 1
        ) JOIN players ON players.id = actor WHERE user_id NOT IN {_BLOCKED}
        GROUP BY user_id ORDER BY 3 DESC LIMIT :limit
        """,
        me=user_id,
        table=table_id,
        limit=limit,
    )
    return [Who(row[0], row[1]) for row in found]


async def blocked(sql: Sql, user_id: UserId) -> list[Who]:
    found = await sql.run(
        f"SELECT id, name FROM blocks JOIN players ON id = blocked_id WHERE player_id IN {_MINE}"
        " ORDER BY 2, 1",
        me=user_id,
    )
    return [Who(*row) for row in found]


async def block(sql: Sql, user_id: UserId, inviter: PlayerId) -> None:
    """It does nothing unless that player has invited the user."""
    await sql.run(
        f"""
        INSERT INTO blocks SELECT about, actor, guild_id
        FROM (SELECT about, actor FROM {_TO_ME} AND actor = :inviter LIMIT 1) JOIN players ON id = actor
        WHERE user_id NOT IN {_BLOCKED}
        """,
        me=user_id,
        inviter=inviter,
    )


async def unblock(sql: Sql, user_id: UserId, inviter: PlayerId) -> None:
    await sql.run(
        f"DELETE FROM blocks WHERE player_id IN {_MINE} AND blocked_id = :inviter",
        me=user_id,
        inviter=inviter,
    )


async def standing_from_blocked(sql: Sql, user_id: UserId) -> list[TableId]:
    """The lobbies that hold a seat for a user, with a ping, at the word of someone whom they have blocked."""
    found = await sql.run(
        f"""
        SELECT table_id FROM seats JOIN events USING (table_id) JOIN players ON players.id = actor
        WHERE player_id IN {_MINE} AND open = 1 AND presence = 'asked' AND NOT unpinged
            AND what = 'invited' AND about = player_id AND user_id IN {_BLOCKED}
        """,
        me=user_id,
    )
    return [row[0] for row in found]


async def erase(sql: Sql, user_id: UserId) -> None:
    await sql.run(f"DELETE FROM blocks WHERE player_id IN {_MINE} OR blocked_id IN {_MINE}", me=user_id)
