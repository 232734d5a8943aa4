"""A user's own data, erasing it, and erasing a server's after the bot has been removed."""

import json
from collections.abc import Collection
from dataclasses import asdict

from bot.store import erasure, exports, facts, people
from bot.store.database import Database
from bot.store.model import DAY, MINUTE, Preferences, Presence, Status
from bot.tables.desk import Desk
from bot.tables.lobby import stand_up
from bot.tables.settings import tables_of

KEPT_AFTER_REMOVAL = 30 * DAY


async def my_data(desk: Desk, user_id: int) -> bytes:
    async with desk.database.reading() as sql:
        servers = [
            {
                "server_id": str(guild_id) if guild_id else None,
                "name": name,
                "tables": list(map(dict, await exports.tables_of(sql, player_id))),
                "ledger": list(map(dict, await exports.entries_of(sql, player_id))),
            }
            for player_id, guild_id, name in await exports.players_of(sql, user_id)
        ]
        preferences = asdict(await people.preferences(sql, user_id))
    return json.dumps(
        {"user_id": str(user_id), "preferences": preferences, "servers": servers}, ensure_ascii=False
    ).encode()


async def erase(desk: Desk, user_id: int) -> None:
    async with desk.work() as work:
        for game in await tables_of(work, user_id):
            place = game.table.seat_of(user_id) or 0
            seat = game.table.seats[place]
            seat.presence, seat.user_id, seat.name, seat.preferences = Presence.LEFT, None, "", Preferences()
            game.touch()
            if game.table.status is Status.LOBBY:
                stand_up(game, place)
        await erasure.erase_user(work.sql, user_id)
    await _empty_log(desk.database)


async def server_left(desk: Desk, guild_id: int) -> None:
    async with desk.work() as work:
        await erasure.mark_removed(work.sql, guild_id, work.now)


async def servers_present(desk: Desk, guild_ids: Collection[int], *, and_no_other: bool = False) -> None:
    async with desk.work() as work:
        await erasure.mark_present(work.sql, guild_ids, work.now - KEPT_AFTER_REMOVAL)
        if and_no_other:
            await erasure.mark_absent(work.sql, guild_ids, work.now)


async def tidy(database: Database, now: int) -> int | None:
    """One step of erasing a server whose time is up."""
    async with database.glancing() as sql:
        removed = await erasure.longest_removed(sql)
    due = removed[1] + KEPT_AFTER_REMOVAL if removed else None
    if removed and due and due <= now:
        async with database.writing() as sql:
            await erasure.erase_server_step(sql, removed[0])
        return now
    return due if await _empty_log(database) else now + MINUTE


async def _empty_log(database: Database) -> bool:
    """Erased rows stay in the write-ahead log until it is emptied, which a backup under way can put off."""
    async with database.glancing() as sql:
        if not await facts.get(sql, "log_holds_erased"):
            return True
    if not await database.empty_log():
        return False
    async with database.writing() as sql:
        await facts.put(sql, "log_holds_erased", 0)
    return True
