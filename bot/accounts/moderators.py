"""Remembering who moderates, so that erasure cannot make a moderator a stranger to their own matches."""

from contextlib import suppress

from bot.model.ids import GuildId, UserId
from bot.model.people import Actor
from bot.store.accounts import people
from bot.store.database.connection import StoreUnavailable
from bot.store.standings import moderation
from bot.tables.transaction import Backend


async def recognise(backend: Backend, actor: Actor) -> Actor:
    """The actor, with the players whom they might be if they are a moderator."""
    if not (actor.guild_id and actor.moderates_here):
        return actor
    async with backend.database.autocommit() as sql:
        me = await people.find(sql, actor.user_id, actor.guild_id)
        erased = await moderation.erased_who_might_be(sql, actor.guild_id, me)
        new = me and not await moderation.is_moderator(sql, actor.guild_id, me)
    if new:
        # The next tap tries again, and so does their erasure.
        with suppress(StoreUnavailable):
            async with backend.database.writing() as sql:
                await moderation.note_moderator(sql, actor.guild_id, actor.user_id)
    return actor._replace(might_be=frozenset(filter(None, (me, *erased))))


async def servers_in_doubt(backend: Backend, user_id: UserId) -> list[GuildId]:
    """The servers where a user has had a seat, and has not been seen to moderate."""
    async with backend.database.autocommit() as sql:
        return await moderation.servers_not_known_to_moderate(sql, user_id)
