"""A user's own record against the computer and at the daily deal. It spans servers, so only they see it."""

from bot.model.people import Actor
from bot.model.standings.practice import Practice
from bot.store.competitions import daily
from bot.store.standings import practice
from bot.tables.transaction import Backend


async def mine(backend: Backend, actor: Actor) -> Practice | None:
    """None if there is nothing in it."""
    async with backend.database.reading() as sql:
        levels = await practice.tallies(sql, actor.user_id)
        streaks = await daily.streaks(sql, actor.user_id, backend.clock.now())
    return Practice(levels, streaks) if levels or streaks.days else None
