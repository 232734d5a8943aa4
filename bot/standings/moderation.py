"""A moderator finding a player on the boards, and hiding them or showing them again."""

from bot.model.ids import GuildId, PlayerId
from bot.model.people import Actor, Who
from bot.model.refusal import Reason, Refusal
from bot.model.standings.boards import Ranking
from bot.model.standings.views import Dossier, Roster
from bot.runtime.transaction import Backend
from bot.standings import boards
from bot.store.database.connection import Sql
from bot.store.standings import matches, moderation

HIDDEN_ON_A_PAGE = 25
DAYS_LISTED = 20


def moderated_by(actor: Actor) -> GuildId:
    guild_id = actor.server()
    if not actor.moderator:
        raise Refusal(Reason.MODERATOR_ONLY)
    return guild_id


async def roster(backend: Backend, actor: Actor, ranking: Ranking, page: int, hidden_page: int) -> Roster:
    """The players on one page of a board, and those on none. Discord's own menus lack whoever has left."""
    guild_id = moderated_by(actor)
    async with backend.database.reading() as sql:
        board = await boards.board(sql, guild_id, ranking, backend.clock.now(), page)
        hidden = await moderation.hidden(sql, guild_id, hidden_page * HIDDEN_ON_A_PAGE, HIDDEN_ON_A_PAGE + 1)
    shown = [Who(line.player_id, line.name) for line in board.lines]
    return Roster(shown, hidden[:HIDDEN_ON_A_PAGE], hidden_page, len(hidden) > HIDDEN_ON_A_PAGE)


async def dossier(backend: Backend, actor: Actor, player_id: PlayerId) -> Dossier:
    guild_id = moderated_by(actor)
    async with backend.database.reading() as sql:
        return Dossier(
            await _player(sql, guild_id, player_id),
            await moderation.is_hidden(sql, guild_id, player_id),
            await matches.days_played(sql, guild_id, player_id, DAYS_LISTED),
            backend.clock.now(),
        )


async def set_hidden(backend: Backend, actor: Actor, player_id: PlayerId, hidden: bool) -> None:
    guild_id = moderated_by(actor)
    async with backend.transaction() as tx:
        await _player(tx.sql, guild_id, player_id)
        if hidden:
            await moderation.hide(tx.sql, guild_id, player_id)
        else:
            await moderation.show(tx.sql, guild_id, [player_id])


async def _player(sql: Sql, guild_id: GuildId, player_id: PlayerId) -> Who:
    if found := await moderation.player(sql, guild_id, player_id):
        return found
    raise Refusal(Reason.OLD_SCREEN)
