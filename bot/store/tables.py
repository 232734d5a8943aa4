"""Loading and saving a table with its seats and hands, and finding tables."""

from typing import NamedTuple

from bot.rules.ruleset import RuleSet
from bot.store import rows
from bot.store.database import Sql
from bot.store.model import DIRECT, Damaged, Dealt, Status, Table

_OPEN = "('lobby', 'playing', 'paused')"


class Stored:
    """A table as loaded. Saving writes only what has changed since."""

    def __init__(self, table: Table, hands: list[Dealt]) -> None:
        self.table = table
        self.hands = hands
        self._row = rows.table_row(table)
        self._seats = self._seat_rows()
        self._moves = {dealt.number: dealt.movers for dealt in hands}

    def _seat_rows(self) -> list[rows.Values]:
        return [rows.seat_row(self.table, place) for place in range(len(self.table.seats))]

    async def save(self, sql: Sql) -> None:
        table = self.table
        changes = {name: value for name, value in rows.table_row(table).items() if value != self._row[name]}
        if changes:
            assignments = ", ".join(f"{name} = :{name}" for name in changes)
            await sql.run(f"UPDATE tables SET {assignments} WHERE id = :id", **changes, id=table.id)
        if len(table.seats) < len(self._seats):
            await sql.run("DELETE FROM seats WHERE table_id = ? AND seat >= ?", table.id, len(table.seats))
        await _replace(sql, "seats", [row for row in self._seat_rows() if row not in self._seats])
        moved = [dealt for dealt in self.hands if self._moves.get(dealt.number) != dealt.movers]
        await _replace(sql, "hands", [rows.hand_row(table.id, dealt) for dealt in moved])


async def _replace(sql: Sql, name: str, changed: list[rows.Values]) -> None:
    if changed:
        await sql.many(rows.insert(name, changed[0], "REPLACE"), changed)


async def create(sql: Sql, table: Table) -> Stored:
    """Give a table with no seats its row and its id."""
    row = rows.table_row(table) | {"id": None}
    table.id = await sql.value(f"{rows.insert('tables', row)} RETURNING id", **row)
    return Stored(table, [])


async def load(sql: Sql, table_id: int) -> Stored | None:
    row = await sql.one(
        "SELECT tables.*, servers.language AS server_language FROM tables JOIN servers USING (guild_id)"
        " WHERE id = ?",
        table_id,
    )
    if row is None:
        return None
    seats = await sql.run(
        "SELECT * FROM seats LEFT JOIN players ON players.id = player_id"
        " LEFT JOIN preferences USING (user_id)"
        " WHERE table_id = ? ORDER BY seat",
        table_id,
    )
    hands = await sql.run("SELECT * FROM hands WHERE table_id = ? ORDER BY number", table_id)
    try:
        return Stored(
            rows.table_from(row, list(map(rows.seat_from, seats))), list(map(rows.hand_from, hands))
        )
    except (ValueError, TypeError, AttributeError):
        raise Damaged(table_id) from None


class Listed(NamedTuple):
    """One of a player's open tables."""

    id: int
    guild_id: int
    channel_id: int
    status: Status
    rules: str
    waiting: bool
    deadline: int | None
    unreachable: bool
    others: list[str]


async def of_user(sql: Sql, user_id: int, guild_id: int = DIRECT) -> list[Listed]:
    """A user's open tables, the most urgent first: those of one server, or from a DM all of them."""
    found = await sql.run(
        """
        SELECT tables.id, tables.guild_id, channel_id, status, unreachable, waiting_since, deadline,
            iif(json_valid(rules), json_extract(rules, '$.name'), 'eights') AS rules,
            (SELECT group_concat(name, char(10)) FROM seats others JOIN players them
                ON them.id = others.player_id
             WHERE others.table_id = tables.id AND others.seat != mine.seat) AS others
        FROM players
        JOIN seats mine ON player_id = players.id AND open = 1
        JOIN tables ON tables.id = table_id
        WHERE user_id = :user AND :guild IN (0, players.guild_id)
        ORDER BY waiting_since IS NULL, deadline IS NULL, deadline, status = 'lobby', tables.id
        """,
        user=user_id,
        guild=guild_id,
    )
    return [
        Listed(
            row["id"],
            row["guild_id"],
            row["channel_id"],
            Status(row["status"]),
            row["rules"],
            row["waiting_since"] is not None,
            row["deadline"],
            bool(row["unreachable"]),
            (row["others"] or "").splitlines(),
        )
        for row in found
    ]


async def count_sat_at(sql: Sql, user_id: int) -> int:
    """Open tables that a user chose to sit at. Invitations do not count, or others could fill the limit."""
    count: int = await sql.value(
        "SELECT count(*) FROM players JOIN seats ON player_id = players.id AND open = 1"
        " WHERE user_id = ? AND presence IN ('present', 'absent')",
        user_id,
    )
    return count


async def count_open(sql: Sql, guild_id: int) -> int:
    count: int = await sql.value(
        f"SELECT count(*) FROM tables WHERE guild_id = ? AND status IN {_OPEN}", guild_id
    )
    return count


async def rules_in_channel(sql: Sql, user_id: int, guild_id: int, channel_id: int) -> RuleSet | None:
    """The rules of the channel's open table: the newest that the user sits at, or else the newest."""
    text = await sql.value(
        f"""
        SELECT rules FROM tables WHERE guild_id = ? AND status IN {_OPEN} AND channel_id = ?
        ORDER BY EXISTS (SELECT 1 FROM seats JOIN players ON players.id = player_id
                         WHERE table_id = tables.id AND user_id = ?) DESC, id DESC LIMIT 1
        """,
        guild_id,
        channel_id,
        user_id,
    )
    return rows.rules_from(text) if text else None


async def outdate(sql: Sql, guild_id: int) -> None:
    """Have every open table of a server shown afresh."""
    await sql.run(
        f"UPDATE tables SET version = version + 1 WHERE guild_id = ? AND status IN {_OPEN}", guild_id
    )
