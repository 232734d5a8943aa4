"""Offering a seat that the stand-in keeps, and taking one."""

from typing import NamedTuple

from bot.model.ids import PlayerId, TableId, UserId
from bot.model.people import Actor, Former
from bot.model.refusal import Reason, Refusal
from bot.model.table import offers, permissions, viewing
from bot.model.table.actions import Action
from bot.model.table.events import Happened
from bot.model.table.phases import InPlay, Table
from bot.model.table.seats import player_in
from bot.model.table.views import AnyView, NotInPlayView, OptionsView
from bot.store.accounts import people
from bot.store.database.connection import Sql
from bot.store.table import tables
from bot.tables import limits
from bot.tables.lobby import player_for
from bot.tables.transaction import Backend, load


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
    """The table with only the seats that the actor could take. Refused if there is none."""
    now = backend.clock.now()
    async with backend.database.autocommit() as sql:
        table = (await load(sql, table_id, actor)).table
        permissions.require(table, actor, Action.TAKE_SEAT, now)
        theirs = await _open_to(sql, table, actor)
    view = viewing.options_view(table, actor, now)
    assert isinstance(view, OptionsView)
    return view._replace(offers=tuple(offer for offer in view.offers if offer.whose in theirs))


async def take(backend: Backend, actor: Actor, table_id: TableId, whose: PlayerId) -> Taken:
    async with backend.transaction() as tx:
        match = await tx.load(table_id, actor, Action.TAKE_SEAT)
        assert isinstance(match, InPlay)
        if whose not in await _open_to(tx.sql, match, actor):
            raise Refusal(Reason.NOT_OFFERED)
        await limits.require_user_may_hold(tx.sql, actor.user_id, table_id)
        earlier = player_in(match.seats[offers.offered(match)[whose]])
        table = await tx.save(offers.take(match, whose, await player_for(tx, match, actor), tx.now))
    return Taken(viewing.view(table, actor, tx.now), earlier.user_id if earlier else None)


async def _open_to(sql: Sql, table: Table, actor: Actor) -> list[PlayerId]:
    """Nobody who has seen cards at a table, or was put out of its lobby, may sit down at it.

    Someone erased comes back under a higher id, and nothing else can be known of them. So a player newer
    than one who sat here and was erased may take no seat but that very one.
    """
    me = await people.find(sql, actor.user_id, actor.guild_id)
    if me in await tables.happened_to(sql, table.id, Happened.REMOVED):
        raise Refusal(Reason.REMOVED)
    lost = await tables.happened_to(sql, table.id, Happened.SEAT_LOST)
    if me in lost:
        raise Refusal(Reason.SAT_HERE)
    erased = [seat.id for seat in table.seats if isinstance(seat, Former)]
    erased += [player_id for player_id, gone in lost.items() if gone]
    might_be = {player_id for player_id in erased if me is None or me > player_id}
    if found := [whose for whose in offers.offered(table) if might_be <= {whose}]:
        return found
    raise Refusal(Reason.MAY_HAVE_SAT_HERE)
