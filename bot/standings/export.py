"""Results and the ledger as CSV that a spreadsheet reads as it was meant."""

import csv
from collections.abc import Sequence
from io import StringIO

from bot.model.ids import GuildId
from bot.store.database.connection import Database, Sql
from bot.store.standings import exports

ROWS_A_STEP = 100
_FILES = {"results.csv": exports.RESULTS, "ledger.csv": exports.LEDGER}


async def spreadsheets(database: Database, guild_ids: Sequence[GuildId]) -> dict[str, bytes]:
    sql = database.reading_in_steps()
    return {name: await _spreadsheet(sql, query, guild_ids) for name, query in _FILES.items()}


async def _spreadsheet(sql: Sql, query: str, guild_ids: Sequence[GuildId]) -> bytes:
    columns, out = exports.COLUMNS[query].split(), StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for guild_id in guild_ids:
        after = 0
        while rows := await exports.page(sql, query, guild_id, after, ROWS_A_STEP):
            writer.writerows([_cell(column, row[column]) for column in columns] for row in rows)
            after = rows[-1]["position"]
    return out.getvalue().encode("utf-8-sig")


def _cell(column: str, value: object) -> object:
    """An apostrophe keeps a long id from being rounded, and a name from being a formula or a number."""
    is_id = column.endswith(("user_id", "server_id")) and value
    return f"'{value}" if is_id or (column.endswith("name") and not str(value)[:1].isalpha()) else value
