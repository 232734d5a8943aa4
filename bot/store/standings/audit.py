"""The queries behind `eights doctor`."""

from bot.model.ids import TableId
from bot.store.database.connection import Sql


async def file_faults(sql: Sql) -> list[str]:
    faults = [row[0] for row in await sql.run("PRAGMA integrity_check(10)") if row[0] != "ok"]
    return faults + [
        f"a row of {row[0]} has lost its row in {row[2]}" for row in await sql.run("PRAGMA foreign_key_check")
    ]


async def table_ids(sql: Sql) -> list[TableId]:
    return [row[0] for row in await sql.run("SELECT id FROM tables ORDER BY id")]


async def sheet(sql: Sql, match_id: TableId) -> list[tuple[int, int]]:
    found = await sql.run("SELECT points, total FROM scores WHERE match_id = ? ORDER BY hand, seat", match_id)
    return [(points, total) for points, total in found]


async def ledger_faults(sql: Sql) -> list[str]:
    lopsided = await sql.run(
        "SELECT DISTINCT guild_id FROM ledger"
        " GROUP BY guild_id, min(player_id, other_id), max(player_id, other_id)"
        " HAVING sum(chips) != 0"
    )
    astray = await sql.run(
        """
        WITH owed (match_id, player_id, chips) AS (
            SELECT match_id, iif(sign > 0, payee, payer), sign * units * stake * (voided_at IS NULL)
            FROM payments JOIN matches USING (match_id) JOIN tables ON id = match_id,
                (SELECT 1 AS sign UNION SELECT -1)
            UNION ALL SELECT match_id, player_id, -chips FROM ledger WHERE match_id IS NOT NULL)
        SELECT DISTINCT match_id FROM owed GROUP BY match_id, player_id HAVING sum(chips) != 0
        """
    )
    return [
        *(f"the ledger of server {row[0]} does not sum to zero" for row in lopsided),
        *(f"table {row[0]}: the ledger does not agree with its settlements" for row in astray),
    ]
