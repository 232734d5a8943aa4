"""Noting that a person is about: they have looked since their ping, heard some news, or played."""

from contextlib import suppress

from bot.competitions import lifecycle
from bot.model.ids import Subject, UserId
from bot.model.people import Actor
from bot.model.refusal import Refusal
from bot.runtime.transaction import Backend
from bot.store.accounts import people
from bot.store.competitions import competitions, leagues
from bot.store.database.connection import StoreUnavailable
from bot.store.notices import notices, pings
from bot.store.table import tables


async def greet(backend: Backend, actor: Actor, *, playing: bool) -> people.Known:
    """Before every tap and command. Returns what is known of its user."""
    who = actor.user_id, actor.guild_id
    async with backend.database.looking_up() as sql:
        known = await people.known_of(sql, *who, actor.name)
        renamed = known.name_may_be_stale and await people.name_is_stale(sql, *who, actor.name)
    if renamed:
        await follow_nickname(backend, actor, actor.user_id, actor.name)
    if known.has_unread_ping or (playing and known.is_missed_by_a_league):
        with suppress(StoreUnavailable):
            async with backend.transaction() as tx:
                await tx.mark(await pings.note_look(tx.sql, *who, tx.now))
                for league_id in await leagues.note_playing(tx.sql, *who, tx.now) if playing else ():
                    await lifecycle.wake_at(tx, league_id, tx.now)
    return known


async def follow_locale(backend: Backend, user_id: UserId, locale: str) -> None:
    """Keep the language of a player's Discord, for their pings. If that fails, their next tap tries again."""
    with suppress(StoreUnavailable):
        async with backend.database.noting() as sql:
            await people.keep_locale(sql, user_id, locale)


async def follow_nickname(backend: Backend, actor: Actor, user_id: UserId, nickname: str) -> None:
    """Store a player's new nickname, of which Discord tells the bot only with a tap or a command."""
    guild_id = actor.guild_id
    # A full disk is no reason to refuse a look, and the next tap tries again.
    with suppress(StoreUnavailable, Refusal):
        async with backend.transaction() as tx:
            if await people.name_is_stale(tx.sql, user_id, guild_id, nickname):
                player = await people.register(tx.sql, user_id, guild_id, nickname)
                naming = await tables.outdate_for(tx.sql, player.id)
                if guild_id:
                    tx.leaves_chores |= await competitions.outdate_server(tx.sql, guild_id)
                backend.charge(actor.user_id, await tx.wake_tables_of(user_id, naming))


async def hear(backend: Backend, actor: Actor, subject: Subject) -> None:
    """Take a table's or a competition's news off the agenda of someone who is being shown it."""
    with suppress(StoreUnavailable):
        async with backend.transaction() as tx:
            await tx.mark(await notices.hear(tx.sql, actor.user_id, subject))
