"""A host or a moderator deciding who sits at a table."""

from bot.model.ids import TableId, UserId
from bot.model.people import Actor
from bot.model.table import permissions
from bot.model.table.actions import Action
from bot.model.table.lobby import lobbies
from bot.model.table.match import matches, undoing
from bot.model.table.match.undoing import Fate
from bot.model.table.phases import InPlay, Lobby
from bot.model.table.views import viewing
from bot.model.table.views.values import ClosedView, LobbyView, NotInPlayView, OptionsView, TableView
from bot.runtime.transaction import Backend
from bot.store.accounts import servers
from bot.tables.lobby import player_for


async def players(backend: Backend, actor: Actor, table_id: TableId) -> LobbyView:
    async with backend.transaction() as tx:
        lobby = await tx.save(await tx.lobby(table_id, actor, Action.KEEP_DOOR))
    assert isinstance(lobby, Lobby)
    return viewing.lobby_view(lobby, actor, tx.now)


async def set_door(backend: Backend, actor: Actor, table_id: TableId, *, open: bool) -> LobbyView:
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.KEEP_DOOR)
        saved = await tx.save(lobbies.set_door(lobby, await player_for(tx, lobby, actor), open=open))
    assert isinstance(saved, Lobby)
    return viewing.lobby_view(saved, actor, tx.now)


async def remove(
    backend: Backend, actor: Actor, table_id: TableId, user_id: UserId, *, held: bool
) -> LobbyView | ClosedView:
    """Put someone out of a lobby. A moderator who removes the last to have come closes the lobby."""
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.KEEP_DOOR)
        table = await tx.save(lobbies.remove(lobby, user_id, await player_for(tx, lobby, actor), held=held))
    view = viewing.view(table, actor, tx.now)
    assert isinstance(view, LobbyView | ClosedView)
    return view


async def unseat(
    backend: Backend, actor: Actor, table_id: TableId, user_id: UserId, shown: Fate
) -> OptionsView | NotInPlayView:
    async with backend.transaction() as tx:
        match = await tx.load(table_id, actor, Action.UNSEAT)
        assert isinstance(match, InPlay)
        match = matches.unseat(match, user_id, await player_for(tx, match, actor), tx.now)
        table = await tx.save(undoing.as_shown(match, shown))
    return viewing.options_view(table, actor, tx.now)


async def table_to_move(backend: Backend, actor: Actor, table_id: TableId) -> TableView:
    """Refuses what `seating.move_table` would, and changes nothing."""
    table, now = await backend.read(table_id, actor), backend.clock.now()
    permissions.require(table, actor, Action.MOVE_TABLE, now)
    async with backend.database.looking_up() as sql:
        (await servers.load(sql, actor.guild_id)).require_channel(actor)
    return viewing.table_view(table, actor, now)
