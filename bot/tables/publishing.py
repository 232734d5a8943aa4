"""What publishing a table needs of its state, and the changes that it makes to it."""

from bot.model.ids import Subject, TableId
from bot.model.notices import pings
from bot.model.table.phases import Open
from bot.store.notices import messages, notices
from bot.tables.transaction import Backend, load
from bot.tables.updates import Update, update_of


async def latest(backend: Backend, table_id: TableId) -> Update:
    """The table, without any ping that has gone unsent for so long that it would now wake its reader."""
    now = backend.clock.now()
    async with backend.database.autocommit() as sql:
        stored = await load(sql, table_id)
        if unsent := pings.overtaken(stored.table, now):
            standing = await messages.standing(sql, Subject("table", table_id))
            unsent -= {(each.player_id, each.serial) for each in standing if each.player_id}
    if not unsent:
        return update_of(stored, now)
    async with backend.transaction() as tx:
        await tx.save(pings.put_off(await tx.load(table_id), unsent))
    return tx.updates[table_id]


async def announced(backend: Backend, table_id: TableId, *, delivered: bool) -> None:
    """Drop the notices that the table's message was to carry; or, if it could not, send them as pings."""
    async with backend.transaction() as tx:
        if delivered:
            await notices.drop_announced(tx.sql, table_id)
        else:
            await tx.save(pings.without_announcement(await tx.load(table_id)))


async def try_again(backend: Backend, table_id: TableId) -> None:
    async with backend.transaction() as tx:
        await messages.try_again(tx.sql, table_id)
        await tx.save(await tx.load(table_id))


async def replace_message(backend: Backend, table_id: TableId, posting: int) -> None:
    """Ask for a new message in place of that one, unless the table is over or one is already asked for."""
    async with backend.transaction() as tx:
        table = await tx.load(table_id)
        if isinstance(table, Open) and table.header.posting == posting:
            await tx.save(table.reposted())
