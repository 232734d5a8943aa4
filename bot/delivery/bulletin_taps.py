"""A tap on an evening's or a league's message, which can still be answered where nothing can be posted."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.competitions import running
from bot.delivery.permissions import obstacle
from bot.delivery.reply import Reply
from bot.model.ids import CompetitionId, MessageId
from bot.model.refusal import Refusal
from bot.screens.text import lines
from bot.store import bulletins
from bot.tables.transaction import Backend


@asynccontextmanager
async def warning_if_unreachable(backend: Backend, reply: Reply) -> AsyncIterator[None]:
    """For the work of any interaction."""
    stranded = None
    if not reply.on_private_message and (message := reply.interaction.message):
        async with backend.database.glancing() as sql:
            stranded = await bulletins.unreachable_at(sql, MessageId(message.id))
    try:
        yield
    except Refusal:
        await _warn(backend, reply, stranded)
        raise
    await _warn(backend, reply, stranded)


async def _warn(backend: Backend, reply: Reply, stranded: CompetitionId | None) -> None:
    if stranded is None:
        return
    if refusal := await obstacle(reply):
        remedy = reply.explain(refusal)
    else:
        remedy = reply.say("unreachable-trying")
        async with backend.transaction() as tx:
            await running.changed(tx, stranded)
    await reply.tell(lines(f"⚠️ {reply.say('unreachable-bulletin')}", remedy))
