"""The host changing a lobby's rules, pace, stake and computers."""

from collections.abc import Callable
from dataclasses import replace

from bot.computer.choice import Level
from bot.model.ids import TableId
from bot.model.people import Actor
from bot.model.server import Server
from bot.model.table import lobbies, viewing
from bot.model.table.actions import Action
from bot.model.table.phases import Lobby
from bot.model.table.terms import Edit, Pace, require_cards_kept
from bot.model.table.views import SettingsView
from bot.store.accounts import servers
from bot.store.table import table_queries
from bot.tables.transaction import Backend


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


async def add_computer(backend: Backend, actor: Actor, table_id: TableId) -> SettingsView:
    async with backend.database.autocommit() as sql:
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
