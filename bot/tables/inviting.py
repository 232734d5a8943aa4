"""Keeping one person from pestering another with invitations: a limit for all, and each user's blocks."""

from contextlib import suppress

from bot.model.durations import DAY
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.people import Player, Who
from bot.model.refusal import Damaged
from bot.model.standings.views import Inviters
from bot.model.table.lobby import lobbies
from bot.model.table.phases import Lobby
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import invitations

UNANSWERED = 3
WITHIN = 7 * DAY
"""After so many invitations in a row that a guest did not take up in this time, a host's have no ping."""
LISTED = 25


async def has_had_enough(tx: Transaction, guest: Player, host: Player) -> bool:
    latest = await invitations.accepted_lately(tx.sql, guest.user_id, host, tx.now - WITHIN, UNANSWERED)
    return latest == [False] * UNANSWERED


async def inviter(backend: Backend, user_id: UserId, table_id: TableId) -> Who | None:
    """Who invited a user to a table, unless they are blocked already."""
    async with backend.database.looking_up() as sql:
        return next(iter(await invitations.inviters(sql, user_id, 1, table_id)), None)


async def inviters(backend: Backend, user_id: UserId) -> Inviters:
    async with backend.database.looking_up() as sql:
        return Inviters(
            await invitations.inviters(sql, user_id, LISTED), await invitations.blocked(sql, user_id)
        )


async def block(backend: Backend, user_id: UserId, player_id: PlayerId) -> None:
    """Their invitations that stand fall silent too. They are not told."""
    async with backend.transaction() as tx:
        await invitations.block(tx.sql, user_id, player_id)
        for table_id in await invitations.standing_from_blocked(tx.sql, user_id):
            with suppress(Damaged):
                if isinstance(lobby := await tx.load(table_id), Lobby):
                    await tx.save(lobbies.without_ping(lobby, user_id))


async def unblock(backend: Backend, user_id: UserId, player_id: PlayerId) -> None:
    async with backend.transaction() as tx:
        await invitations.unblock(tx.sql, user_id, player_id)
