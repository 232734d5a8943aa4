"""Results and the ledger as CSV that a spreadsheet reads as it was meant."""

import csv
from collections.abc import Sequence
from contextlib import nullcontext
from io import StringIO

from bot.model.ids import GuildId
from bot.store.database.connection import Database
from bot.store.standings import exports
from bot.tables.precedence import Step

ROWS_A_STEP = 100
_FILES = {"results.csv": exports.RESULTS, "ledger.csv": exports.LEDGER}


async def spreadsheets(
    database: Database, guild_ids: Sequence[GuildId], step: Step = nullcontext
) -> dict[str, bytes]:
    return {name: await _spreadsheet(database, query, guild_ids, step) for name, query in _FILES.items()}


async def _spreadsheet(database: Database, query: str, guild_ids: Sequence[GuildId], step: Step) -> bytes:
    columns, out = exports.COLUMNS[query].split(), StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for guild_id in guild_ids:
        after = 0
        while True:
            async with step(), database.reading() as sql:
                rows = await exports.page(sql, query, guild_id, after, ROWS_A_STEP)
            if not rows:
                break
            writer.writerows([_cell(column, row[column]) for column in columns] for row in rows)
            after = rows[-1]["position"]
    return out.getvalue().encode("utf-8-sig")


def _cell(column: str, value: object) -> object:
    """An apostrophe keeps a long id from being rounded, and a name from being a formula or a number."""
    is_id = column.endswith(("user_id", "server_id")) and value
    return f"'{value}" if is_id or (column.endswith("name") and not str(value)[:1].isalpha()) else value
