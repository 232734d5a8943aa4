"""The notices of tables and of competitions."""

import json
from collections.abc import Collection, Sequence

from bot.model.ids import PlayerId, Subject, TableId, UserId
from bot.model.notices.notice import WAITS, CompetitionNews, Notice, Topic, Waiting
from bot.model.people import Player
from bot.model.table.events import Happened
from bot.store.database.connection import Sql
from bot.store.table.rows import DIRECT
from bot.store.table.values import preferences_from

TOPICS: dict[str, dict[str, Topic]] = {
    "table": {each.value: each for each in (*Waiting, *Happened)},
    "competition": {each.value: each for each in CompetitionNews},
}
_IS_NEWS = "what NOT IN (SELECT value FROM json_each(:waits))"
_MINE = "player_id IN (SELECT id FROM players WHERE user_id = :user)"


async def load(sql: Sql, subject: Subject) -> tuple[Notice, ...]:
    found = await sql.run(
        f"""
        SELECT *, preferences.pings IS 'none' OR EXISTS (
            SELECT 1 FROM players own JOIN pings ON pings.player_id = own.id
            WHERE own.user_id = players.user_id AND own.guild_id IN (players.guild_id, {DIRECT})
                AND (message_id OR pinged_at >= at)
        ) AS told
        FROM notices JOIN players ON players.id = player_id LEFT JOIN preferences USING (user_id)
        WHERE {subject.kind}_id = ? ORDER BY place
        """,
        subject.id,
    )
    return tuple(
        Notice(
            Player(row["player_id"], row["user_id"], row["name"], preferences_from(row)),
            TOPICS[subject.kind][row["what"]],
            row["actor"],
            row["at"],
            bool(row["told"]),
        )
        for row in found
    )


async def save(sql: Sql, subject: Subject, notices: Sequence[Notice]) -> None:
    await sql.run(f"DELETE FROM notices WHERE {subject.kind}_id = ?", subject.id)
    await sql.many(
        f"INSERT INTO notices ({subject.kind}_id, place, player_id, what, actor, at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [(subject.id, place, it.to.id, it.what, it.by, it.at) for place, it in enumerate(notices)],
    )


async def hear(sql: Sql, user_id: UserId, subject: Subject) -> Collection[PlayerId]:
    """Delete a user's news of one subject. Returns their player, if there was any."""
    found = await sql.run(
        f"DELETE FROM notices WHERE {_MINE} AND {_IS_NEWS} AND {subject.kind}_id = :id RETURNING player_id",
        user=user_id,
        waits=json.dumps([*WAITS]),
        id=subject.id,
    )
    return {row[0] for row in found}


async def forget_news(sql: Sql, user_id: UserId, up_to: int) -> None:
    await sql.run(
        f"DELETE FROM notices WHERE {_MINE} AND {_IS_NEWS} AND at <= :at",
        user=user_id,
        waits=json.dumps([*WAITS]),
        at=up_to,
    )


async def erase(sql: Sql, user_id: UserId) -> None:
    await sql.run(f"DELETE FROM notices WHERE {_MINE}", user=user_id)


async def tables_telling(sql: Sql, user_id: UserId) -> list[TableId]:
    found = await sql.run(f"SELECT DISTINCT table_id FROM notices WHERE {_MINE} AND table_id", user=user_id)
    return [row[0] for row in found]
