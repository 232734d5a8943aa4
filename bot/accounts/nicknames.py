"""Following a player's nickname. Discord tells the bot of a new one only with a tap or a command."""

from contextlib import suppress

from bot.model.ids import GuildId, UserId
from bot.store.accounts import people
from bot.store.competitions import competitions
from bot.store.database.connection import StoreUnavailable
from bot.store.table import tables
from bot.tables.transaction import Backend


async def follow(backend: Backend, user_id: UserId, guild_id: GuildId | None, nickname: str) -> None:
    """One indexed read, unless the name has changed. Someone who has never played is not stored."""
    async with backend.database.autocommit() as sql:
        if not await people.name_is_stale(sql, user_id, guild_id, nickname):
            return
    # A full disk is no reason to refuse a look at the ledger, and the next tap tries again.
    with suppress(StoreUnavailable):
        async with backend.transaction() as tx:
            if await people.name_is_stale(tx.sql, user_id, guild_id, nickname):
                player = await people.register(tx.sql, user_id, guild_id, nickname)
                naming = await tables.outdate_for(tx.sql, player.id)
                if guild_id:
                    tx.leaves_chores |= await competitions.outdate_server(tx.sql, guild_id)
                await tx.wake_tables_of(user_id, naming)
