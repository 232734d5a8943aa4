"""A user's own data, and noting which servers have removed the bot."""

from collections.abc import Collection
from dataclasses import asdict

import orjson

from bot.model.daily.days import day_of
from bot.model.durations import DAY
from bot.model.ids import GuildId, UserId
from bot.runtime.transaction import Backend
from bot.store.accounts import erasure, people, personal
from bot.store.notices import pings

KEPT_AFTER_REMOVAL = 30 * DAY


async def my_data(backend: Backend, user_id: UserId) -> bytes:
    backend.charge(user_id)
    sql = backend.database.reading_in_steps()
    direct = await pings.direct_channel(sql, user_id)
    return orjson.dumps(
        {
            "user_id": str(user_id),
            "dm_channel_id": direct and str(direct),
            "preferences": asdict(await people.preferences(sql, user_id)),
            "servers": await personal.players_of(sql, user_id),
            "daily_deals": await personal.daily_deals_of(sql, user_id, day_of(backend.clock.now())),
            "erased_utc": await erasure.erased_at(sql, user_id),
            "former_player_numbers": sorted((await people.known_of(sql, user_id, None, ""))[1]),
        }
    )


async def server_left(backend: Backend, guild_id: GuildId) -> None:
    async with backend.transaction() as tx:
        await erasure.mark_removed(tx.sql, guild_id, tx.now)


async def servers_present(
    backend: Backend, guild_ids: Collection[GuildId], *, and_no_other: bool = False
) -> None:
    async with backend.transaction() as tx:
        await erasure.mark_present(tx.sql, guild_ids, tx.now - KEPT_AFTER_REMOVAL)
        if and_no_other:
            await erasure.mark_absent(tx.sql, guild_ids, tx.now)
