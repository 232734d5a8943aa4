"""The ledger of chips. Entries are only ever added."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Sql

EVERYONE = 0


class Kind(StrEnum):
    MATCH = "match"
    SETTLED = "settled"
    REVERSAL = "reversal"


class Balance(NamedTuple):
    player_id: int
    name: str | None
    chips: int


class Entry(NamedTuple):
    id: int
    at: int
    kind: str
    match_id: int | None
    chips: int


async def add(
    sql: Sql, guild_id: int, at: int, kind: Kind, match_id: int | None, debts: Iterable[tuple[int, int, int]]
) -> None:
    """Each debt is who owes, who is owed, and how many chips."""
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


async def balance(sql: Sql, guild_id: int, player_id: int, other_id: int) -> Balance | None:
    """What the other owes the player; None if they have no entries together."""
    row = await sql.one(
        "SELECT other_id, name, chips FROM balances LEFT JOIN players ON id = other_id"
        " WHERE balances.guild_id = ? AND player_id = ? AND other_id = ?",
        guild_id,
        player_id,
        other_id,
    )
    return Balance(*row) if row else None


async def balances(sql: Sql, guild_id: int, player_id: int, offset: int, limit: int) -> list[Balance]:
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


async def net_balances(sql: Sql, guild_id: int) -> list[Balance]:
    found = await sql.run(
        "SELECT player_id, name, chips FROM balances INDEXED BY balances_net LEFT JOIN players"
        " ON id = player_id"
        " WHERE balances.guild_id = ? AND other_id = 0 AND chips != 0",
        guild_id,
    )
    return [Balance(*row) for row in found]


async def entries(sql: Sql, player_id: int, other_id: int, offset: int, limit: int) -> list[Entry]:
    found = await sql.run(
        "SELECT id, at, kind, match_id, chips FROM ledger WHERE player_id = ? AND other_id = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?",
        player_id,
        other_id,
        limit,
        offset,
    )
    return [Entry(*row) for row in found]
