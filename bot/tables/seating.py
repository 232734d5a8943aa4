"""What can be done at a match besides moving: leave, return, vote, call it off, move the table."""

from bot.model.ids import ChannelId, TableId
from bot.model.people import Actor
from bot.model.table import changes
from bot.model.table.actions import Action
from bot.model.table.match import matches, undoing
from bot.model.table.match.undoing import Fate
from bot.model.table.phases import InPlay
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView, NotInPlayView, OptionsView
from bot.runtime.transaction import Backend
from bot.store.accounts import servers
from bot.tables import limits
from bot.tables.lobby import player_for


async def leave(
    backend: Backend, actor: Actor, table_id: TableId, shown: Fate
) -> OptionsView | NotInPlayView:
    """Leave, unless that would no longer do what was `shown`."""
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.LEAVE)
        table = await tx.save(undoing.as_shown(matches.leave(match, place, tx.now), shown))
    return viewing.options_view(table, actor, tx.now)


async def come_back(backend: Backend, actor: Actor, table_id: TableId) -> AnyView:
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.RETURN)
        await limits.require_user_may_hold(tx.sql, actor.user_id, table_id)
        return await tx.shown(matches.come_back(match, place, tx.now), actor)


async def call_off(backend: Backend, actor: Actor, table_id: TableId) -> OptionsView | NotInPlayView:
    """End a match now: by the last vote, or by the word of a moderator with no seat."""
    async with backend.transaction() as tx:
        table = await tx.load(table_id, actor)
        if table.seat_of(actor.user_id) is None:
            table = await tx.load(table_id, actor, Action.CALL_OFF)
            assert isinstance(table, InPlay)
            table = undoing.called_off(table, await player_for(tx, table, actor))
        else:
            voted = undoing.vote_off(*await tx.seat(table_id, actor, Action.VOTE_OFF), wanted=True)
            table = undoing.as_shown(voted, Fate.CALLED_OFF)
        table = await tx.save(table)
    return viewing.options_view(table, actor, tx.now)


async def vote_off(
    backend: Backend, actor: Actor, table_id: TableId, wanted: bool
) -> OptionsView | NotInPlayView:
    async with backend.transaction() as tx:
        table = await tx.save(undoing.vote_off(*await tx.seat(table_id, actor, Action.VOTE_OFF), wanted))
    return viewing.options_view(table, actor, tx.now)


async def move_table(backend: Backend, actor: Actor, table_id: TableId, channel_id: ChannelId) -> None:
    """Post the table afresh in the channel that the player is in, or in a thread of it."""
    async with backend.transaction() as tx:
        table = await tx.load(table_id, actor, Action.MOVE_TABLE)
        (await servers.load(tx.sql, actor.guild_id)).require_channel(actor)
        parent_id = actor.parent_id if channel_id == actor.channel_id else actor.channel_id
        player = changes.seated_player(table, actor.user_id)
        await tx.save(changes.moved_to(table, channel_id, parent_id, player))
