"""Keeping those with a server's barred role from beginning or joining anything there."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.cog import Cog
from bot.competitions.evening import evenings
from bot.competitions.league import leagues
from bot.delivery.discord.members import require_not_barred
from bot.delivery.replies.reply import Reply
from bot.model.ids import GuildId
from bot.model.refusal import Reason, Refusal
from bot.model.table.views.values import TableView
from bot.runtime.transaction import Backend
from bot.store.database.connection import StoreUnavailable
from bot.tables import play

C = TypeVar("C", bound=Cog)
P = ParamSpec("P")


def unless_barred(
    handler: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, Reply, P], Coroutine[Any, Any, None]]:
    """Refuses a command or a tap if its user is barred, or anyone whom it invites."""

    @wraps(handler)
    async def checked(cog: C, reply: Reply, /, *args: P.args, **kwargs: P.kwargs) -> None:
        guild_id = reply.actor.guild_id or await _server_of(cog.backend, reply, *args)
        guests = [each for each in kwargs.values() if isinstance(each, discord.Member)]
        await require_not_barred(cog.backend, reply, guild_id, guests)
        await handler(cog, reply, *args, **kwargs)

    return checked


async def _server_of(backend: Backend, reply: Reply, tap: object = None, *_: object) -> GuildId | None:
    """The server of whatever a tap in a direct message is about."""
    if table_id := getattr(tap, "table", None):
        return (await play.read_view(backend, reply.actor, table_id)).table.location.guild_id
    if evening_id := getattr(tap, "evening", None):
        return await evenings.server_of(backend, reply.actor, evening_id)
    if league_id := getattr(tap, "league", None):
        return (await leagues.read_view(backend, reply.actor, league_id)).competition.location.guild_id
    return None


async def drop_out_if_barred(backend: Backend, reply: Reply, table: TableView) -> None:
    """Take a barred player out of a table's competition, whose next match would need no tap of theirs."""
    evening, league = table.origin.evening, table.origin.league
    if not (evening or league):
        return
    # What they tapped for has been saved by now, so its answer must not say otherwise.
    with suppress(Refusal, StoreUnavailable):
        try:
            await require_not_barred(backend, reply, table.location.guild_id)
        except Refusal as refusal:
            if evening and refusal.reason in (Reason.BARRED, Reason.NOT_A_MEMBER):
                await evenings.sit_out(backend, reply.actor, evening)
            elif league and refusal.reason is Reason.BARRED:
                await leagues.withdraw_barred(backend, reply.actor, league)
                await reply.tell(reply.say("league-barred"))
