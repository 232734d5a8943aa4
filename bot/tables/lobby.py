"""Sitting down at a lobby, and starting its match."""

from bot.model.ids import TableId
from bot.model.people import Actor, Player
from bot.model.table.actions import Action
from bot.model.table.changes import seated_player
from bot.model.table.lobby import lobbies
from bot.model.table.phases import Closing, Table, closed
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import people
from bot.tables import limits


async def player_for(tx: Transaction, table: Table, actor: Actor) -> Player:
    """The actor as a player of the table's server. A direct message does not know their nickname there."""
    guild_id = table.header.location.guild_id
    if actor.guild_id != guild_id:
        return seated_player(table, actor.user_id)
    return await people.register(tx.sql, actor.user_id, guild_id, actor.name)


async def join(backend: Backend, actor: Actor, table_id: TableId, revision: int) -> AnyView:
    async with backend.transaction() as tx:
        return viewing.view(await join_in(tx, actor, table_id, revision), actor, tx.now)


async def join_in(tx: Transaction, actor: Actor, table_id: TableId, revision: int) -> Table:
    lobby = await tx.lobby(table_id, actor, Action.JOIN)
    await limits.require_user_may_hold(tx.sql, actor.user_id, table_id)
    player = await player_for(tx, lobby, actor)
    return await tx.save(lobbies.join(lobby, player, revision, tx.now, tx.shuffle))


async def stand_up(backend: Backend, actor: Actor, table_id: TableId, *, invited: bool = False) -> AnyView:
    """Give up a seat in a lobby.

    With `invited`, only a seat that is still held is given up: others can tap an invitation too.
    """
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.DECLINE if invited else Action.STAND_UP)
        table = await tx.save(lobbies.stand_up(lobby, seated_player(lobby, actor.user_id)))
    return viewing.view(table, actor, tx.now)


async def cancel(backend: Backend, actor: Actor, table_id: TableId, *, confirmed: bool) -> AnyView:
    """Unless it is `confirmed`, a lobby that anyone else has come to stays as it is."""
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.CANCEL)
        table: Table = lobby
        if confirmed or all(member.player.user_id == actor.user_id for member in lobby.members):
            table = closed(lobby, Closing.CANCELLED, (await player_for(tx, lobby, actor)).id)
        table = await tx.save(table)
    return viewing.view(table, actor, tx.now)


async def start(backend: Backend, actor: Actor, table_id: TableId, *, without: int = 0) -> AnyView:
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.START_WITHOUT if without else Action.START)
        table = await tx.save(lobbies.start(lobby, tx.shuffle, without=without))
    return viewing.view(table, actor, tx.now)


async def choose_partner(
    backend: Backend, actor: Actor, table_id: TableId, other: int, version: int
) -> AnyView:
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.CHOOSE_PARTNER)
        table = await tx.save(
            lobbies.choose_partner(lobby, seated_player(lobby, actor.user_id), other, version)
        )
    return viewing.view(table, actor, tx.now)
