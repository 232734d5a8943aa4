"""A lobby's door. The model names users, and the rows name players, so that erasure reaches them."""

from dataclasses import replace

from bot.model.table.lobby.door import Door
from bot.model.table.phases import Lobby, Table
from bot.store.database.connection import Sql
from bot.store.table.rows import guild_key


async def with_door(sql: Sql, lobby: Lobby, *, open: bool) -> Lobby:
    """The lobby with its door."""
    found = await sql.run(
        "SELECT user_id, player_id, removed FROM doors LEFT JOIN players ON id = player_id"
        " WHERE table_id = ?",
        lobby.id,
    )
    guests = frozenset(user_id for user_id, _, removed in found if user_id and not removed)
    put_out = frozenset(user_id for user_id, _, removed in found if user_id and removed)
    erased = frozenset(player_id for user_id, player_id, removed in found if removed and not user_id)
    return replace(lobby, door=Door(open, guests, put_out, erased))


async def save(sql: Sql, before: Table | None, table: Table) -> None:
    if (listed := _listed(table)) == _listed(before):
        return
    await sql.run(
        "DELETE FROM doors WHERE table_id = ? AND (? OR EXISTS (SELECT 1 FROM players WHERE id = player_id))",
        table.id,
        not isinstance(table, Lobby),
    )
    await sql.many(
        "INSERT INTO doors SELECT ?, id, ? FROM players WHERE user_id = ? AND guild_id = ?",
        [
            (table.id, removed, user_id, guild_key(table.header.location.guild_id))
            for user_id, removed in listed.items()
        ],
    )


def _listed(table: Table | None) -> dict[int, bool]:
    if not isinstance(table, Lobby):
        return {}
    return dict.fromkeys(table.door.guests, False) | dict.fromkeys(table.door.removed, True)
