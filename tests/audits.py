"""What `eights doctor` would say of a room's database."""

from bot.standings.audit import standings_faults, table_fault
from bot.store.standings.audit import ledger_faults


async def table_faults(room, table_ids):
    async with room.bot.database.reading() as sql:
        found = {table_id: await table_fault(sql, table_id) for table_id in table_ids}
    return [f"table {table_id}: {fault}" for table_id, fault in found.items() if fault]


async def book_faults(room):
    """Where the ledger and the standings differ from the results. It rebuilds the standings to find out."""
    async with room.bot.database.reading() as sql:
        faults = await ledger_faults(sql)
    return faults + await standings_faults(room.bot.database)
