"""Noting that a person is about: they have looked since their ping, heard some news, or played."""

from contextlib import suppress

from bot.accounts import nicknames
from bot.competitions import lifecycle
from bot.model.ids import Subject
from bot.model.people import Actor
from bot.store.accounts import people
from bot.store.competitions import leagues
from bot.store.database.connection import StoreUnavailable
from bot.store.notices import notices, pings
from bot.tables.transaction import Backend


async def greet(backend: Backend, actor: Actor, *, rename: bool, playing: bool) -> tuple[Actor, str | None]:
    """Before every tap and command. Returns the actor with their former players, and any chosen language."""
    who = actor.user_id, actor.guild_id
    async with backend.database.autocommit() as sql:
        known = await people.known_of(sql, *who, actor.name)
    if known.name_may_be_stale and rename:
        await nicknames.follow(backend, *who, actor.name)
    if known.has_unread_ping or (playing and known.is_missed_by_a_league):
        # A full disk is no reason to refuse a look, and the next tap tries again.
        with suppress(StoreUnavailable):
            async with backend.transaction() as tx:
                await tx.mark(await pings.note_look(tx.sql, *who, tx.now))
                for league_id in await leagues.note_playing(tx.sql, *who, tx.now) if playing else ():
                    await lifecycle.wake_at(tx, league_id, tx.now)
    return actor._replace(former=known.former), known.language


async def hear(backend: Backend, actor: Actor, subject: Subject) -> None:
    """Take a table's or a competition's news off the agenda of someone who is being shown it."""
    with suppress(StoreUnavailable):
        async with backend.transaction() as tx:
            await tx.mark(await notices.hear(tx.sql, actor.user_id, subject))
