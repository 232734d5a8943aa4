"""Sending a reaction."""

from bot.model.ids import TableId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.table import reactions, viewing
from bot.model.table.actions import Action
from bot.model.table.emoji import Emoji
from bot.model.table.phases import Finished, InPlay
from bot.model.table.views import AnyView
from bot.tables.transaction import Backend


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
