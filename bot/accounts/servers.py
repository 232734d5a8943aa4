"""A server's setup and its presets."""

from dataclasses import replace
from typing import Any

from bot.model.ids import GuildId, PresetId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.server import Preset, Server, choice_of, preset_name_from
from bot.model.table.terms import Edit, other_game, require_cards_kept, require_room
from bot.runtime.transaction import Backend
from bot.store.accounts import people, servers
from bot.store.competitions import competitions
from bot.store.table import tables


async def server(backend: Backend, guild_id: GuildId | None) -> Server:
    async with backend.database.looking_up() as sql:
        return await servers.load(sql, guild_id)


async def languages_used(backend: Backend, guild_id: GuildId) -> list[tuple[str, int]]:
    async with backend.database.reading() as sql:
        return await people.languages_in(sql, guild_id)


async def first_welcome(backend: Backend, guild_id: GuildId, joined_at: int) -> bool:
    """Note that a server is being welcomed. False if it has been since the bot last joined it."""
    async with backend.database.writing() as sql:
        return await servers.mark_welcomed(sql, guild_id, joined_at)


async def set_up(backend: Backend, actor: Actor, **changes: Any) -> Server:
    guild_id = managed_by(actor)
    async with backend.transaction() as tx:
        was = await servers.load(tx.sql, guild_id)
        chosen = replace(was, **changes)
        if chosen.rules not in chosen.choices:
            raise Refusal(Reason.OLD_SCREEN)
        if chosen.barred_role == int(guild_id):  # The id of @everyone is its server's.
            raise Refusal(Reason.BARRING_EVERYONE)
        await servers.save(tx.sql, guild_id, chosen)
        if chosen.language != was.language:
            backend.charge(actor.user_id, len(await tables.outdate_server(tx.sql, guild_id)))
            tx.leaves_chores |= await competitions.outdate_server(tx.sql, guild_id)
    return chosen


async def add_preset(backend: Backend, actor: Actor, name: str) -> tuple[PresetId, Preset]:
    """Add a preset with the server's default rules. A name already taken opens that preset."""
    guild_id, name = managed_by(actor), preset_name_from(name)
    async with backend.transaction() as tx:
        managed = await servers.load(tx.sql, guild_id)
        if preset_id := managed.preset_called(name):
            return preset_id, managed.presets[preset_id]
        preset = Preset(name, managed.game(managed.rules), managed.settings().grows)
        managed.require_room_for(preset)
        return await servers.save_preset(tx.sql, guild_id, preset), preset


async def change_preset(
    backend: Backend,
    actor: Actor,
    preset_id: PresetId,
    *,
    game: str | None = None,
    confirmed: bool = False,
    edit: Edit = Edit(),  # noqa: B008 - it is frozen
    grows: bool | None = None,
) -> Preset:
    guild_id = managed_by(actor)
    async with backend.transaction() as tx:
        managed = await servers.load(tx.sql, guild_id)
        own = managed.game(choice_of(preset_id))
        rules = other_game(own, managed.game(game)) if game else own
        if not confirmed:
            require_cards_kept(own, rules)
        rules = edit.applied_to(rules)
        require_room(rules, 2)
        was = managed.presets[preset_id]
        preset = was._replace(rules=rules, grows=was.grows if grows is None else grows)
        if preset != was:
            await servers.save_preset(tx.sql, guild_id, preset)
        if preset.rules != was.rules:
            await tables.unname_lobbies(tx.sql, guild_id, preset_id)
    return preset


async def delete_preset(backend: Backend, actor: Actor, preset_id: PresetId) -> Server:
    guild_id = managed_by(actor)
    async with backend.transaction() as tx:
        await servers.delete_preset(tx.sql, guild_id, preset_id)
        await tables.unname_lobbies(tx.sql, guild_id, preset_id)
        return await servers.load(tx.sql, guild_id)


def managed_by(actor: Actor) -> GuildId:
    if not actor.manager:
        raise Refusal(Reason.MANAGER_ONLY)
    return actor.server()
