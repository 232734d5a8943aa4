"""The leaderboard and a player's statistics."""

from bot.model.ids import GuildId, UserId
from bot.model.people import Actor
from bot.model.standings import EVERY, Board, Order, Stats
from bot.standings.counting import month_of
from bot.standings.ratings import NEWCOMER
from bot.store import boards, counts, matches, people
from bot.tables.transaction import Backend

LINES_ON_A_PAGE = 10
MEETINGS_ON_A_PAGE = 5
RATINGS_PICTURED = 100


async def months(backend: Backend, guild_id: GuildId) -> list[str]:
    """This month, and each before it back to the server's first match."""
    now = backend.clock.now()
    async with backend.database.reading() as sql:
        first = month_of(await matches.first_ended_at(sql, guild_id) or now)
    last = month_of(now)
    years = range(int(last[:4]), int(first[:4]) - 1, -1)
    every = (f"{year}-{month:02}" for year in years for month in range(12, 0, -1))
    return [month for month in every if first <= month <= last] or [last]


async def leaderboard(
    backend: Backend, actor: Actor, order: Order, scope: str, month: str, page: int = 0
) -> Board:
    guild_id = actor.server()
    async with backend.database.reading() as sql:
        lines = await boards.board(sql, guild_id, scope, month, order)
        me = await people.find(sql, actor.user_id, guild_id)
        recounting = await counts.recounting(sql, guild_id)
    page = min(page, max(len(lines) - 1, 0) // LINES_ON_A_PAGE)
    start, end = page * LINES_ON_A_PAGE, (page + 1) * LINES_ON_A_PAGE
    mine = next((line for line in lines if line.player_id == me), None)
    return Board(
        order,
        scope,
        month,
        page,
        lines[start:end],
        len(lines) > end,
        mine,
        await months(backend, guild_id),
        recounting,
    )


async def stats(backend: Backend, actor: Actor, user_id: UserId, page: int = 0) -> Stats | None:
    """None for someone with no ranked match in this server."""
    guild_id = actor.server()
    async with backend.database.reading() as sql:
        player_id = await people.find(sql, user_id, guild_id)
        lines = await boards.board(sql, guild_id, EVERY, EVERY, Order.RATING)
        line = next((line for line in lines if line.player_id == player_id), None)
        if line is None:
            return None
        careers = await boards.recent_careers(sql, guild_id, line.player_id, RATINGS_PICTURED)
        opponents, partners = [
            await boards.meetings(
                sql, guild_id, line.player_id, beside, page * MEETINGS_ON_A_PAGE, MEETINGS_ON_A_PAGE + 1
            )
            for beside in (False, True)
        ]
    more = max(len(opponents), len(partners)) > MEETINGS_ON_A_PAGE
    before = [NEWCOMER] if len(careers) < RATINGS_PICTURED else []
    ratings = [career.rating for career in (*before, *careers)]
    return Stats(line, ratings, opponents[:MEETINGS_ON_A_PAGE], partners[:MEETINGS_ON_A_PAGE], page, more)
