"""A table's notices."""

import json
from collections.abc import Collection, Sequence

from bot.model.events import Happened
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.notices import Notice, Pinged, Waiting
from bot.model.people import Player
from bot.store.database import Sql
from bot.store.values import preferences_from

_KINDS: dict[str, Waiting | Happened] = {each.value: each for each in (*Waiting, *Happened)}


async def of_table(sql: Sql, table_id: TableId) -> tuple[Notice, ...]:
    found = await sql.run(
        "SELECT * FROM notices JOIN players ON players.id = player_id LEFT JOIN preferences USING (user_id)"
        " WHERE table_id = ? ORDER BY place",
        table_id,
    )
    return tuple(
        Notice(
            Player(row["player_id"], row["user_id"], row["name"], preferences_from(row)),
            _KINDS[row["what"]],
            row["actor"],
            row["at"],
            None if row["pinged_at"] is None else Pinged(row["pinged_at"], row["ping"]),
        )
        for row in found
    )


async def save(sql: Sql, table_id: TableId, notices: Sequence[Notice]) -> None:
    await sql.many("DELETE FROM notices WHERE table_id = ?", [[table_id]])
    await sql.many(
        "INSERT INTO notices VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (table_id, place, each.to.id, each.what, each.by, each.at, *(each.pinged or (None, None)))
            for place, each in enumerate(notices)
        ],
    )


async def announced(sql: Sql, table_id: TableId) -> None:
    """Those that the table's own message has carried are done with."""
    await sql.run(
        "DELETE FROM notices WHERE table_id = ? AND pinged_at IS NOT NULL AND ping IS NULL", table_id
    )


async def erase(sql: Sql, user_id: UserId) -> None:
    await sql.run(
        "DELETE FROM notices WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)", user_id
    )


async def tables_telling(sql: Sql, user_id: UserId) -> list[TableId]:
    found = await sql.run(
        "SELECT DISTINCT table_id FROM players JOIN notices ON player_id = players.id WHERE user_id = ?",
        user_id,
    )
    return [row[0] for row in found]


async def names(sql: Sql, player_ids: Collection[PlayerId]) -> dict[PlayerId, str]:
    """Whoever did a thing may have no seat. A former player is left out."""
    found = await sql.run(
        "SELECT id, name FROM players WHERE id IN (SELECT value FROM json_each(?))", json.dumps([*player_ids])
    )
    return {row["id"]: row["name"] for row in found}
