"""Asking to hear of open tables, and a host's one call for players."""

from collections.abc import Sequence

from bot.model.ids import TableId
from bot.model.location import Location
from bot.model.notices.quiet import quiet_span
from bot.model.people import Actor, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.actions import Action
from bot.model.table.lobby import lobbies
from bot.model.table.lobby.door import BETWEEN_CALLS, MOST_CALLED, takes_calls
from bot.runtime.transaction import Backend
from bot.store.accounts import invitations, listeners, people, servers

CONSIDERED = 100
ASKED_OF_DISCORD = 2 * MOST_CALLED


async def listen(backend: Backend, actor: Actor, *, on: bool) -> None:
    guild_id = actor.server()
    async with backend.transaction() as tx:
        if on or await listeners.is_listening(tx.sql, guild_id, actor.user_id):
            await servers.register(tx.sql, guild_id)
            player = await people.register(tx.sql, actor.user_id, guild_id, actor.name)
            await listeners.save(tx.sql, guild_id, player.id, wanted=on)


async def is_listening(backend: Backend, actor: Actor) -> bool | None:
    """None in a direct message."""
    if actor.guild_id is None:
        return None
    async with backend.database.looking_up() as sql:
        return await listeners.is_listening(sql, actor.guild_id, actor.user_id)


async def candidates(backend: Backend, actor: Actor, table_id: TableId) -> tuple[Location, list[Player]]:
    """Those who might be called. Discord is then asked who could come, which counts as the host's work."""
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.CALL_FOR_PLAYERS)
        found = [
            player
            for player in await listeners.rested(tx.sql, actor.server(), tx.now - BETWEEN_CALLS, CONSIDERED)
            if player.user_id != actor.user_id
            and lobby.door.admits(player.user_id)
            and takes_calls(player.preferences)
            and not quiet_span(player.preferences, tx.now)
            and not await invitations.has_blocked(tx.sql, player.user_id, actor.user_id)
        ]
        if not found:
            raise Refusal(Reason.NOBODY_TO_CALL)
    backend.charge(actor.user_id, len(found[:ASKED_OF_DISCORD]))
    return lobby.header.location, found[:ASKED_OF_DISCORD]


async def call(backend: Backend, actor: Actor, table_id: TableId, players: Sequence[Player]) -> int:
    """Spend the table's one call. Returns how many were called."""
    async with backend.transaction() as tx:
        lobby = await tx.lobby(table_id, actor, Action.CALL_FOR_PLAYERS)
        called = [
            player
            for player in players
            if await listeners.take_turn(tx.sql, actor.server(), player.id, tx.now - BETWEEN_CALLS, tx.now)
        ]
        if not called:
            raise Refusal(Reason.NOBODY_TO_CALL)
        await tx.save(lobbies.calling(lobby, called, tx.now))
    return len(called)
