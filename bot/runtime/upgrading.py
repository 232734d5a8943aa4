"""What a migration leaves to be done, since SQL cannot work out all that follows from a change."""

import logging

from bot.model.refusal import Damaged
from bot.runtime.transaction import Backend
from bot.store.table import deadlines

log = logging.getLogger(__name__)


async def settle_migrated(backend: Backend) -> None:
    """Save each table that a migration has marked, before anything is shown of it."""
    async with backend.database.looking_up() as sql:
        marked = await deadlines.left_by_migration(sql)
    for table_id in marked:
        try:
            async with backend.transaction() as tx:
                await tx.save(await tx.load(table_id))
        except Damaged as error:
            log.error("%s", error)
