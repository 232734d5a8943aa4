"""The ledger of chips. Entries are only ever added."""

from collections.abc import Iterable
from enum import StrEnum

from bot.model.ids import GuildId, PlayerId, TableId
from bot.model.standings import Balance, Entry
from bot.store.database import Sql


class Kind(StrEnum):
    MATCH = "match"
    SETTLED = "settled"
    REVERSAL = "reversal"


async def add(
    sql: Sql,
    guild_id: GuildId,
    at: int,
    kind: Kind,
    match_id: TableId | None,
    debts: Iterable[tuple[PlayerId, PlayerId, int]],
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


async def net_balances(sql: Sql, guild_id: GuildId) -> list[Balance]:
    found = await sql.run(
        "SELECT player_id, name, chips FROM balances INDEXED BY balances_net LEFT JOIN players"
        " ON id = player_id"
        " WHERE balances.guild_id = ? AND other_id = 0 AND chips != 0",
        guild_id,
    )
    return [Balance(*row) for row in found]


async def entries(sql: Sql, player_id: PlayerId, other_id: PlayerId, offset: int, limit: int) -> list[Entry]:
    found = await sql.run(
        "SELECT id, at, kind, match_id, chips FROM ledger WHERE player_id = ? AND other_id = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?",
        player_id,
        other_id,
        limit,
        offset,
    )
    return [Entry(*row) for row in found]
