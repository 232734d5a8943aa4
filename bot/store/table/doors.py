"""A lobby's door. The model names users, and the rows name players, so that erasure reaches them."""

from dataclasses import replace

from bot.model.ids import TableId, UserId
from bot.model.table.door import Door
from bot.model.table.phases import Lobby, Table
from bot.store.database.connection import Sql
from bot.store.table.rows import guild_key


async def with_door(sql: Sql, lobby: Lobby, *, open: bool) -> Lobby:
    """The lobby with its door."""
    found = await sql.run(
        "SELECT user_id, removed FROM doors JOIN players ON players.id = player_id WHERE table_id = ?",
        lobby.id,
    )
    guests = frozenset(user_id for user_id, removed in found if not removed)
    return replace(lobby, door=Door(open, guests, frozenset(row[0] for row in found) - guests))


async def open_to_all_but(sql: Sql, user_id: UserId) -> list[TableId]:
    """The lobbies that have removed a user, and would let a stranger in."""
    found = await sql.run(
        "SELECT table_id FROM players JOIN doors ON player_id = players.id"
        " JOIN tables ON tables.id = table_id WHERE user_id = ? AND removed AND door_open",
        user_id,
    )
    return [row[0] for row in found]


async def save(sql: Sql, before: Table | None, table: Table) -> None:
    if (listed := _listed(table)) == _listed(before):
        return
    await sql.run("DELETE FROM doors WHERE table_id = ?", table.id)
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
