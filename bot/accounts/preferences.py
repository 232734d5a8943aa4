"""A user's preferences."""

import logging
from dataclasses import replace
from typing import Any

from bot.model.ids import UserId
from bot.model.notices.quiet import hours_kept_apart
from bot.model.people import Actor, Pings, Preferences
from bot.model.refusal import Damaged
from bot.model.table.phases import Table
from bot.model.table.views import viewing
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import people
from bot.store.notices import notices, pings
from bot.store.table import table_queries, tables

log = logging.getLogger(__name__)


async def preferences(backend: Backend, user_id: UserId) -> Preferences:
    async with backend.database.looking_up() as sql:
        return await people.preferences(sql, user_id)


async def prefer(backend: Backend, actor: Actor, **changes: Any) -> Preferences:
    """Change preferences, with what follows from them for the user's tables and their ping."""
    user_id = actor.user_id
    async with backend.transaction() as tx:
        before = await people.preferences(tx.sql, user_id)
        chosen = hours_kept_apart(before, replace(before, **changes))
        if chosen != before:
            await people.save_preferences(tx.sql, user_id, chosen)
            muting = chosen.reactions != before.reactions
            reacted = await tables.outdate_reactions(tx.sql, user_id) if muting else []
            backend.charge(user_id, await tx.wake_tables_of(user_id, reacted))
            if chosen.pings is Pings.DM:
                await pings.try_direct_again(
                    tx.sql, (await people.register(tx.sql, user_id, None, actor.name)).id
                )
            await tx.mark((await people.players_of(tx.sql, user_id)).values())
    return chosen


async def tables_of(tx: Transaction, user_id: UserId) -> list[Table]:
    """A user's open tables, and those with news for them.

    A damaged one is left out, so as not to fail the transaction.
    """
    seated = await table_queries.with_seat_for(tx.sql, user_id)
    sound = []
    for table_id in dict.fromkeys([*seated, *await notices.tables_telling(tx.sql, user_id)]):
        try:
            table = await tx.load(table_id)
            viewing.view(table, None, tx.now)
        except Damaged as error:
            log.error("%s", error)
        else:
            sound.append(table)
    return sound
