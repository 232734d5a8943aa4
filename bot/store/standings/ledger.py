"""The ledger of chips. Entries are only ever added."""

import json
from collections.abc import Iterable

from bot.model.ids import GuildId, PlayerId, TableId
from bot.model.people import Who
from bot.model.standings.views import Balance, Debt, Entry, EntryKind
from bot.store.database.connection import Row, Sql


async def add(
    sql: Sql,
    guild_id: GuildId,
    at: int,
    kind: EntryKind,
    match_id: TableId | None,
    debts: Iterable[tuple[PlayerId, PlayerId, int]],
) -> None:
    """Add debts. Each debt is who owes, who is owed, and how many chips."""
    await sql.many(
        "INSERT INTO ledger (guild_id, at, kind, match_id, player_id, other_id, chips)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (guild_id, at, kind, match_id, *side)
            for debtor, creditor, chips in debts
            if chips
            for side in ((debtor, creditor, -chips), (creditor, debtor, chips))
        ],
    )


async def balance(sql: Sql, guild_id: GuildId, player_id: PlayerId, other_id: PlayerId) -> Balance | None:
    """What the other owes the player; None if they have no entries together."""
    row = await sql.one(
        "SELECT other_id, name, chips FROM balances LEFT JOIN players ON id = other_id"
        " WHERE balances.guild_id = ? AND player_id = ? AND other_id = ?",
        guild_id,
        player_id,
        other_id,
    )
    return Balance(*row) if row and other_id else None


async def is_in_chips(sql: Sql, guild_id: GuildId | None) -> bool:
    """Whether any match in a server's ledger was for more than a chip a unit."""
    return bool(
        await sql.one(
            "SELECT 1 FROM tables INDEXED BY tables_staked CROSS JOIN ledger INDEXED BY ledger_match"
            " WHERE tables.guild_id = ? AND stake > 1 AND match_id = tables.id AND kind = 'match' LIMIT 1",
            guild_id,
        )
    )


async def net(sql: Sql, guild_id: GuildId, player_id: PlayerId) -> int:
    """What everyone together owes the player."""
    chips: int | None = await sql.value(
        "SELECT chips FROM balances WHERE guild_id = ? AND player_id = ? AND other_id = 0",
        guild_id,
        player_id,
    )
    return chips or 0


async def balances(
    sql: Sql, guild_id: GuildId, player_id: PlayerId, offset: int, limit: int
) -> list[Balance]:
    found = await sql.run(
        "SELECT other_id, name, chips FROM balances LEFT JOIN players ON id = other_id"
        " WHERE balances.guild_id = ? AND player_id = ? AND other_id != 0"
        " ORDER BY abs(chips) DESC, other_id LIMIT ? OFFSET ?",
        guild_id,
        player_id,
        limit,
        offset,
    )
    return [Balance(*row) for row in found]


async def debts(sql: Sql, guild_id: GuildId, offset: int, limit: int) -> list[Debt]:
    """The largest first. One between two erased players is nobody's to pay or to mark, and is left out."""
    found = await sql.run(
        """
        SELECT player_id, a.name, other_id, b.name, -chips FROM balances INDEXED BY balances_owing
        LEFT JOIN players a ON a.id = player_id LEFT JOIN players b ON b.id = other_id
        WHERE balances.guild_id = ? AND other_id != 0 AND chips < 0 AND coalesce(a.id, b.id) IS NOT NULL
        ORDER BY chips, player_id, other_id LIMIT ? OFFSET ?
        """,
        guild_id,
        limit,
        offset,
    )
    return list(map(_debt, found))


async def settled_since(sql: Sql, match_ids: Iterable[TableId]) -> list[Debt]:
    """For each pair who have closed a debt since one of these matches: what is owed without the matches."""
    found = await sql.run(
        """
        WITH undone AS (
            SELECT guild_id, player_id, other_id, sum(chips) AS won, min(id) AS first
            FROM ledger INDEXED BY ledger_match
            WHERE kind = 'match' AND match_id IN (SELECT value FROM json_each(?)) GROUP BY 1, 2, 3)
        SELECT player_id, a.name, other_id, b.name, won - chips
        FROM undone u CROSS JOIN balances USING (guild_id, player_id, other_id)
        LEFT JOIN players a ON a.id = player_id LEFT JOIN players b ON b.id = other_id
        WHERE (won - chips, player_id) > (0, other_id) AND won != 0 AND (
            SELECT total(kind != 'reopened') > total(kind = 'reopened') FROM ledger l
            WHERE (l.player_id, l.other_id) = (u.player_id, u.other_id) AND match_id IS NULL AND l.id > first)
        ORDER BY won - chips DESC, player_id, other_id
        """,
        json.dumps(list(match_ids)),
    )
    return list(map(_debt, found))


def _debt(row: Row) -> Debt:
    return Debt(Who(row[0], row[1]), Who(row[2], row[3]), row[4])


def _entry(row: Row) -> Entry:
    return Entry(row["id"], row["at"], EntryKind(row["kind"]), row["match_id"], row["chips"])


async def last_mark(sql: Sql, player_id: PlayerId, other_id: PlayerId) -> Entry | None:
    """The latest entry that one of the two made by hand."""
    row = await sql.one(
        "SELECT * FROM ledger WHERE player_id = ? AND other_id = ? AND match_id IS NULL"
        " ORDER BY id DESC LIMIT 1",
        player_id,
        other_id,
    )
    return _entry(row) if row else None


async def entries(sql: Sql, player_id: PlayerId, other_id: PlayerId, offset: int, limit: int) -> list[Entry]:
    found = await sql.run(
        "SELECT id, at, kind, match_id, chips FROM ledger WHERE player_id = ? AND other_id = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?",
        player_id,
        other_id,
        limit,
        offset,
    )
    return list(map(_entry, found))
