"""The notices of tables and of competitions."""

import json
from collections.abc import Collection, Sequence

from bot.model.ids import PlayerId, Subject, TableId, UserId
from bot.model.notices.notice import CompetitionNews, Notice, Pinged, Topic, Waiting
from bot.model.people import Player
from bot.model.table.events import Happened
from bot.store.database.connection import Sql
from bot.store.table.values import preferences_from

_TOPICS: dict[str, dict[str, Topic]] = {
    "table": {each.value: each for each in (*Waiting, *Happened)},
    "competition": {each.value: each for each in CompetitionNews},
}


async def load(sql: Sql, subject: Subject) -> tuple[Notice, ...]:
    found = await sql.run(
        "SELECT * FROM notices JOIN players ON players.id = player_id LEFT JOIN preferences USING (user_id)"
        f" WHERE {subject.kind}_id = ? ORDER BY place",
        subject.id,
    )
    return tuple(
        Notice(
            Player(row["player_id"], row["user_id"], row["name"], preferences_from(row)),
            _TOPICS[subject.kind][row["what"]],
            row["actor"],
            row["at"],
            None if row["pinged_at"] is None else Pinged(row["pinged_at"], row["ping"]),
        )
        for row in found
    )


async def save(sql: Sql, subject: Subject, notices: Sequence[Notice]) -> None:
    await sql.run(f"DELETE FROM notices WHERE {subject.kind}_id = ?", subject.id)
    await sql.many(
        f"INSERT INTO notices ({subject.kind}_id, place, player_id, what, actor, at, pinged_at, ping)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (subject.id, place, each.to.id, each.what, each.by, each.at, *(each.pinged or (None, None)))
            for place, each in enumerate(notices)
        ],
    )


async def mark(sql: Sql, subject: Subject, notices: Sequence[Notice], serial: int) -> None:
    """Give those notices a ping's serial, or `SENT`, unless newer ones have taken their place."""
    await sql.many(
        f"UPDATE notices SET ping = ? WHERE {subject.kind}_id = ?"
        " AND (player_id, what, at, pinged_at, ping) IS (?, ?, ?, ?, ?)",
        [
            (serial, subject.id, each.to.id, each.what, each.at, *each.pinged)
            for each in notices
            if each.pinged
        ],
    )


async def drop_announced(sql: Sql, table_id: TableId) -> None:
    """Delete those that the table's last message has carried."""
    await sql.run(
        "DELETE FROM notices WHERE table_id = ? AND pinged_at IS NOT NULL AND ping IS NULL", table_id
    )


async def erase(sql: Sql, user_id: UserId) -> None:
    await sql.run(
        "DELETE FROM notices WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)", user_id
    )


async def tables_telling(sql: Sql, user_id: UserId) -> list[TableId]:
    found = await sql.run(
        "SELECT DISTINCT table_id FROM players JOIN notices ON player_id = players.id"
        " WHERE user_id = ? AND table_id",
        user_id,
    )
    return [row[0] for row in found]


async def names(sql: Sql, player_ids: Collection[PlayerId]) -> dict[PlayerId, str]:
    """The names of those whom notices speak of, who may have no seat. A former player is left out."""
    found = await sql.run(
        "SELECT id, name FROM players WHERE id IN (SELECT value FROM json_each(?))", json.dumps([*player_ids])
    )
    return {row["id"]: row["name"] for row in found}
