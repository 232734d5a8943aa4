"""Offering a seat that the stand-in keeps, and taking one."""

from typing import NamedTuple

from bot.model.ids import PlayerId, TableId, UserId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.table import permissions
from bot.model.table.actions import Action
from bot.model.table.match import offers
from bot.model.table.phases import InPlay
from bot.model.table.seats import player_in
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView, NotInPlayView, OptionsView
from bot.runtime.transaction import Backend, load
from bot.store.database.connection import Sql
from bot.store.table import tables
from bot.tables import limits
from bot.tables.lobby import player_for


class Taken(NamedTuple):
    view: AnyView
    lost_by: UserId | None
    """None for a former player."""


async def vote(
    backend: Backend, actor: Actor, table_id: TableId, whose: PlayerId, wanted: bool
) -> OptionsView | NotInPlayView:
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.OFFER_SEAT)
        table = await tx.save(offers.vote(match, place, whose, wanted))
    return viewing.options_view(table, actor, tx.now)


async def on_offer(backend: Backend, actor: Actor, table_id: TableId) -> OptionsView:
    """The table with only the seats that are on offer. Refused if the actor could take none."""
    now = backend.clock.now()
    async with backend.database.looking_up() as sql:
        table = (await load(sql, table_id, actor)).table
        permissions.require(table, actor, Action.TAKE_SEAT, now)
        await _require_not_removed(sql, table_id, actor)
    view = viewing.options_view(table, actor, now)
    assert isinstance(view, OptionsView)
    return view._replace(offers=tuple(offer for offer in view.offers if offer.stands))


async def take(backend: Backend, actor: Actor, table_id: TableId, whose: PlayerId) -> Taken:
    async with backend.transaction() as tx:
        match = await tx.load(table_id, actor, Action.TAKE_SEAT)
        assert isinstance(match, InPlay)
        await _require_not_removed(tx.sql, table_id, actor)
        await limits.require_user_may_hold(tx.sql, actor.user_id, table_id)
        table = await tx.save(offers.take(match, whose, await player_for(tx, match, actor), tx.now))
    earlier = player_in(table.header.takeovers[-1].whose)
    return Taken(viewing.view(table, actor, tx.now), earlier.user_id if earlier else None)


async def _require_not_removed(sql: Sql, table_id: TableId, actor: Actor) -> None:
    if await tables.was_removed(sql, table_id, actor.user_id):
        raise Refusal(Reason.REMOVED)
