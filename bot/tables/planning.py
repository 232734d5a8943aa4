"""Making and withdrawing a plan."""

from bot.model.ids import TableId
from bot.model.people import Actor
from bot.model.table import plans, viewing
from bot.model.table.actions import Action
from bot.model.table.views import AnyView
from bot.tables.transaction import Backend


async def extend(
    backend: Backend, actor: Actor, table_id: TableId, number: int, seen: int, card: str | None
) -> AnyView:
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.PLAN)
        return viewing.view(await tx.save(plans.extended(match, place, number, seen, card)), actor, tx.now)


async def withdraw(backend: Backend, actor: Actor, table_id: TableId, number: int, seen: int) -> AnyView:
    async with backend.transaction() as tx:
        match, place = await tx.seat(table_id, actor, Action.PLAN)
        return viewing.view(await tx.save(plans.withdrawn(match, place, number, seen)), actor, tx.now)
