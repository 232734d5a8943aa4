"""The host changing a lobby's rules, pace, stake and computers."""

from collections.abc import Callable
from dataclasses import replace

from bot.computer.choice import Level
from bot.model.ids import TableId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.server import Preset, Server, preset_name_from
from bot.model.table.actions import Action
from bot.model.table.lobby import lobbies
from bot.model.table.phases import Lobby
from bot.model.table.terms import Edit, Pace, require_cards_kept
from bot.model.table.views import viewing
from bot.model.table.views.values import SettingsView
from bot.runtime.transaction import Backend
from bot.store.accounts import servers
from bot.store.table import table_queries


async def change(
    backend: Backend,
    actor: Actor,
    table_id: TableId,
    *,
    game: str | None = None,
    confirmed: bool = False,
    edit: Edit = Edit(),  # noqa: B008 - it is frozen
    pace: Pace | None = None,
    stake: int | None = None,
    grows: bool | None = None,
    friendly: bool | None = None,
) -> SettingsView:
    """Change a lobby's terms. With no change, it only checks that the host is asking."""

    def changed(lobby: Lobby, server: Server) -> Lobby:
        was = server.switched(lobby.header.settings, game) if game else lobby.header.settings
        if not (confirmed or lobby.header.settings.preset_name):
            require_cards_kept(lobby.rules, was.rules)
        settings = replace(
            was,
            rules=edit.applied_to(was.rules),
            pace=pace or was.pace,
            stake=was.stake if stake is None else stake,
            friendly=was.friendly if friendly is None else friendly,
        )
        if grows is not None:
            settings = replace(settings, rules=settings.rules.changed(at_once=1), grows=grows)
        return lobbies.change_settings(lobby, server.named(settings))

    return await _as_host(backend, actor, table_id, changed)


async def save_rules(backend: Backend, actor: Actor, table_id: TableId, name: str) -> SettingsView:
    """Make a lobby's rules a preset of its server, and give the lobby that name."""
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.SET_TERMS)
        guild_id, settings = lobby.header.location.guild_id, lobby.header.settings
        assert guild_id is not None
        server, name = await servers.load(tx.sql, guild_id), preset_name_from(name)
        preset = Preset(name, settings.rules, settings.grows, None if actor.manager else lobby.host)
        if (preset_id := server.preset_called(name)) is None:
            server.require_room_for(preset)
            preset_id = await servers.save_preset(tx.sql, guild_id, preset)
        elif server.presets[preset_id].rules != settings.rules:
            raise Refusal(Reason.PRESET_TAKEN)
        server = await servers.load(tx.sql, guild_id)
        saved = await tx.save(
            lobbies.change_settings(lobby, server.named(replace(settings, preset=preset_id)))
        )
    assert isinstance(saved, Lobby)
    return SettingsView(viewing.lobby_view(saved, actor, tx.now), server)


async def add_computer(backend: Backend, actor: Actor, table_id: TableId) -> SettingsView:
    async with backend.database.looking_up() as sql:
        level = await table_queries.last_level(sql, actor.user_id)
    return await _as_host(backend, actor, table_id, lambda lobby, _: lobbies.add_computer(lobby, level))


async def change_computer(
    backend: Backend, actor: Actor, table_id: TableId, place: int, computers: int, level: Level | None
) -> SettingsView:
    return await _as_host(
        backend, actor, table_id, lambda lobby, _: lobbies.change_computer(lobby, place, computers, level)
    )


async def _as_host(
    backend: Backend, actor: Actor, table_id: TableId, changed: Callable[[Lobby, Server], Lobby]
) -> SettingsView:
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.SET_TERMS)
        server = await servers.load(tx.sql, lobby.header.location.guild_id)
        saved = await tx.save(changed(lobby, server))
    assert isinstance(saved, Lobby)
    return SettingsView(viewing.lobby_view(saved, actor, tx.now), server)
