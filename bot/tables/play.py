"""What a player does from their hand: open it, move, plan, react, or ask for a hint."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.computer.choice import Choice, Level
from bot.computer.worker import Thinker
from bot.model.ids import TableId
from bot.model.people import Actor, Obvious
from bot.model.refusal import Damaged, Reason, Refusal
from bot.model.table import changes, permissions
from bot.model.table.actions import Action
from bot.model.table.match import matches, plans, reactions
from bot.model.table.match.emoji import Emoji
from bot.model.table.phases import Finished, InPlay, Playing, Table
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView, HandView, NotInPlayView, OptionsView, PlayView, ResultView
from bot.rules import Card, RuleSet
from bot.runtime.transaction import Backend
from bot.store.accounts import people
from bot.store.database.connection import StoreUnavailable
from bot.store.table import table_queries
from bot.tables.computers import asker_for


class Moved(NamedTuple):
    view: AnyView
    wild: Card | None
    """Set if nothing was played, because this wild has yet to name its suit."""


async def open_hand(backend: Backend, actor: Actor, table_id: TableId, since: int | None = None) -> AnyView:
    """A player's own view of a table. It counts as being there, so it is a write."""
    async with backend.transaction() as tx:
        table = await tx.load(table_id, actor)
        if table.seat_of(actor.user_id) is None:
            raise Refusal(Reason.NOT_SEATED)
        return await tx.shown(changes.hand_opened(table, actor.user_id), actor, since=since)


async def read_view(backend: Backend, actor: Actor, table_id: TableId) -> AnyView:
    """What anyone in the server may see, or a player from their seat."""
    return viewing.view(await backend.read(table_id, actor), actor, backend.clock.now())


async def options(backend: Backend, actor: Actor, table_id: TableId) -> OptionsView | NotInPlayView:
    return viewing.options_view(
        await _read_and_mark_seen(backend, actor, table_id), actor, backend.clock.now()
    )


async def ended_hand(
    backend: Backend, actor: Actor, table_id: TableId, number: int | None
) -> tuple[AnyView, HandView | None]:
    """The table, and one of its ended hands as the actor saw it."""
    table = await _read_and_mark_seen(backend, actor, table_id)
    view = viewing.view(table, actor, backend.clock.now())
    ended = [each.number for each in view.sheet.results] if isinstance(view, PlayView | ResultView) else []
    if isinstance(table, InPlay | Finished) and number in ended:
        return view, viewing.hand_view(table.cards, number, view.table.seat)
    return view, None


async def _read_and_mark_seen(backend: Backend, actor: Actor, table_id: TableId) -> Table:
    """Read a table, and note that its player is there. Failing to save that refuses nothing."""
    table = await backend.read(table_id, actor)
    if isinstance(table, Playing) and table.policy.public and table.seat_of(actor.user_id) is not None:
        with suppress(StoreUnavailable, Damaged):
            async with backend.transaction() as tx:
                await tx.save(changes.still_there(await tx.load(table_id), actor.user_id, tx.now))
    return table


async def move(
    backend: Backend,
    actor: Actor,
    table_id: TableId,
    number: int,
    count: int,
    text: str,
    since: int | None = None,
) -> Moved:
    """Make the move that a button names, if the hand is still as that button saw it."""
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.PLAY)
        matches.require_turn(match, place, number, count)
        if f"{text}:C" in match.cards.hand(number).legal:
            return Moved(viewing.view(await tx.save(match, hold=True), actor, tx.now), Card.parse(text))
        preferences = matches.person(match, place).player.preferences
        if viewing.first_obvious(match, place):
            await people.save_preferences(
                tx.sql, actor.user_id, replace(preferences, obvious=Obvious.WHEN_GONE)
            )
            match, place = await tx.seat(table_id, actor, Action.PLAY)
        match = matches.move(match, place, number, text, tx.now)
        return Moved(await tx.shown(match, actor, since=since, hold=match.cards.mid_turn(number)), None)


async def hint(
    backend: Backend, thinker: Thinker, actor: Actor, table_id: TableId, number: int, count: int
) -> Choice:
    match = await backend.read(table_id, actor)
    permissions.require(match, actor, Action.HINT, backend.clock.now())
    place = match.seat_of(actor.user_id)
    assert isinstance(match, InPlay) and place is not None
    matches.require_turn(match, place, number, count)
    seed = hash((table_id, number, count))
    view, asker = match.cards.view(number, place), asker_for(match, actor.user_id)
    earlier = match.cards.earlier_views(place)
    return await thinker.choose(view, Level.EXPERT, seed, thorough=True, asker=asker, earlier=earlier)


async def deal_face_up(backend: Backend, viewer: Actor, table_id: TableId) -> AnyView:
    """Note that a hand is about to be shown with no tap on it, as when it follows a lobby's start."""
    async with backend.transaction() as tx:
        table = await tx.save(changes.hand_opened(await tx.load(table_id), viewer.user_id))
    return viewing.view(table, viewer, tx.now)


async def rules_here(backend: Backend, actor: Actor) -> RuleSet | None:
    async with backend.database.looking_up() as sql:
        return await table_queries.rules_in_channel(sql, actor)


async def extend_plan(
    backend: Backend, actor: Actor, table_id: TableId, number: int, seen: int, card: str | None
) -> AnyView:
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.PLAN)
        return viewing.view(await tx.save(plans.extended(match, place, number, seen, card)), actor, tx.now)


async def withdraw_plan(backend: Backend, actor: Actor, table_id: TableId, number: int, seen: int) -> AnyView:
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.PLAN)
        return viewing.view(await tx.save(plans.withdrawn(match, place, number, seen)), actor, tx.now)


async def react(
    backend: Backend, actor: Actor, table_id: TableId, emoji: Emoji, *, to_result: bool
) -> AnyView:
    """Send an emoji.

    A reaction that was meant for a move is not put on the result, where everyone would see it.
    """
    async with backend.transaction() as tx:
        table = await tx.load(table_id, actor, Action.REACT)
        place = table.seat_of(actor.user_id)
        assert isinstance(table, InPlay | Finished) and place is not None
        if isinstance(table, Finished) != to_result:
            raise Refusal(Reason.OLD_SCREEN)
        return viewing.view(await tx.save(reactions.sent(table, place, emoji)), actor, tx.now)
