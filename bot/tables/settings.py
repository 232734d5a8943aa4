"""A user's preferences and a server's setup."""

import logging
from dataclasses import replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from bot.store import people, servers, tables
from bot.store.model import Damaged, Preferences
from bot.store.servers import Preset, Server
from bot.tables.desk import Desk, Work, load
from bot.tables.game import Game
from bot.tables.lobby import check_rules
from bot.tables.refusal import No, Refusal
from bot.tables.who import Who

log = logging.getLogger(__name__)

MOST_PRESETS = 20
LONGEST_PRESET_NAME = 40


async def preferences(desk: Desk, user_id: int) -> Preferences:
    async with desk.database.glancing() as sql:
        return await people.preferences(sql, user_id)


async def prefer(desk: Desk, who: Who, **changes: Any) -> Preferences:
    """Change preferences, with what follows from them at each of the user's tables."""
    async with desk.work() as work:
        chosen = replace(await people.preferences(work.sql, who.user_id), **changes)
        if changes:
            await people.save_preferences(work.sql, who.user_id, chosen)
            await tables_of(work, who.user_id)
    return chosen


async def tables_of(work: Work, user_id: int) -> list[Game]:
    """Bring a user's open tables into the transaction. A damaged one is left out, so as not to fail it."""
    for listed in await tables.of_user(work.sql, user_id):
        try:
            game = await load(work.sql, work.now, listed.id, None)
            game.sight()
        except Damaged as error:
            log.error("%s", error)
        else:
            work.games.append(game)
    return work.games


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones()) if "/" in zone or zone == "UTC"}


def zones_like(text: str) -> list[str]:
    wanted = "_".join(text.lower().split())
    if wanted in _zones():
        return [_zones()[wanted]]
    found = [zone for key, zone in _zones().items() if wanted in key]
    return sorted(found, key=lambda zone: not zone.lower().endswith(f"/{wanted}"))


def zone_named(text: str) -> str:
    """The zone with that name or city, in any letter case."""
    wanted = "_".join(text.lower().split())
    found = [zone for zone in zones_like(text) if f"/{zone.lower()}".endswith(f"/{wanted}")]
    if not found:
        raise Refusal(No.BAD_ZONE)
    return found[0]


async def server(desk: Desk, guild_id: int) -> Server:
    async with desk.database.glancing() as sql:
        return await servers.load(sql, guild_id)


async def set_up(desk: Desk, who: Who, **changes: Any) -> Server:
    async with desk.work() as work:
        was = await _managed(work, who)
        chosen = replace(was, **changes)
        if chosen.rules not in chosen.choices:
            raise Refusal(No.OLD_SCREEN)
        await servers.save(work.sql, chosen)
        if chosen.language != was.language:
            await tables.outdate(work.sql, who.guild_id)
    return chosen


async def add_preset(desk: Desk, who: Who, name: str) -> tuple[int, Preset]:
    """A new preset starts from the server's default rules. A name already taken opens that preset."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_PRESET_NAME:
        raise Refusal(No.BAD_NAME, most=LONGEST_PRESET_NAME)
    async with desk.work() as work:
        managed = await _managed(work, who)
        for preset_id, preset in managed.presets.items():
            if preset.name.casefold() == name.casefold():
                return preset_id, preset
        if len(managed.presets) >= MOST_PRESETS:
            raise Refusal(No.PRESET_LIMIT, most=MOST_PRESETS)
        preset = Preset(name, managed.choices[managed.rules])
        return await servers.save_preset(work.sql, who.guild_id, preset), preset


async def change_preset(
    desk: Desk, who: Who, preset_id: int, choice: str | None = None, options: dict[str, Any] | None = None
) -> Preset:
    async with desk.work() as work:
        managed = await _managed(work, who)
        if preset_id not in managed.presets or (choice and choice not in managed.choices):
            raise Refusal(No.OLD_SCREEN)
        rules = managed.choices[choice or str(preset_id)].changed(**options or {})
        check_rules(rules, 2)
        preset = managed.presets[preset_id]._replace(rules=rules)
        await servers.save_preset(work.sql, who.guild_id, preset)
    return preset


async def delete_preset(desk: Desk, who: Who, preset_id: int) -> Server:
    async with desk.work() as work:
        await _managed(work, who)
        await servers.delete_preset(work.sql, who.guild_id, preset_id)
        return await servers.load(work.sql, who.guild_id)


async def _managed(work: Work, who: Who) -> Server:
    if not who.manager:
        raise Refusal(No.MANAGER_ONLY)
    return await servers.load(work.sql, who.guild_id)
