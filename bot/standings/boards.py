"""The leaderboard and a player's statistics."""

from bot.model.ids import GuildId, PlayerId, UserId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings.views import EVERY, STANDARD, Board, Order, Stats
from bot.standings.counting import month_of
from bot.standings.ratings import NEWCOMER
from bot.store.accounts import people
from bot.store.competitions import leagues
from bot.store.database.connection import Sql
from bot.store.standings import boards, counts, matches, moderation
from bot.store.standings.boards import Ranking
from bot.tables.transaction import Backend

LINES_ON_A_PAGE = 10
MEETINGS_ON_A_PAGE = 5
RATINGS_PICTURED = 100


async def months(backend: Backend, guild_id: GuildId) -> list[str]:
    async with backend.database.reading() as sql:
        return await _months(sql, guild_id, backend.clock.now())


async def _months(sql: Sql, guild_id: GuildId, now: int) -> list[str]:
    """This month, and each before it back to the server's first match."""
    first, last = month_of(await matches.first_ended_at(sql, guild_id) or now), month_of(now)
    years = range(int(last[:4]), int(first[:4]) - 1, -1)
    every = (f"{year}-{month:02}" for year in years for month in range(12, 0, -1))
    return [month for month in every if first <= month <= last] or [last]


async def leaderboard(
    backend: Backend, actor: Actor, order: Order, scope: str, month: str, page: int = 0
) -> Board:
    ranking = Ranking(actor.server(), scope, month, order)
    async with backend.database.reading() as sql:
        me = await people.find(sql, actor.user_id, ranking.guild_id)
        found = await board(sql, ranking, backend.clock.now(), page, me)
    return found._replace(may_moderate=actor.moderator)


async def board(sql: Sql, asked: Ranking, now: int, page: int = 0, me: PlayerId | None = None) -> Board:
    """One page of a leaderboard. A page beyond the last is the last."""
    ranking = asked
    if asked.scope == STANDARD and not await boards.page(sql, asked._replace(order=Order.RATING), 0, 1):
        ranking = asked._replace(scope=EVERY)
    if page:
        page = min(page, max(await boards.size(sql, ranking) - 1, 0) // LINES_ON_A_PAGE)
    lines = await boards.page(sql, ranking, page * LINES_ON_A_PAGE, LINES_ON_A_PAGE + 1)
    mine = await boards.line(sql, ranking, me) if me else None
    return Board(
        ranking.order,
        asked.scope,
        ranking.scope,
        ranking.month,
        page,
        lines[:LINES_ON_A_PAGE],
        len(lines) > LINES_ON_A_PAGE,
        mine if mine and mine.rank else None,
        await _months(sql, ranking.guild_id, now),
        await counts.recounting(sql, ranking.guild_id),
        await moderation.count_hidden(sql, ranking.guild_id),
        may_moderate=False,
    )


async def stats(backend: Backend, actor: Actor, user_id: UserId, page: int = 0) -> Stats | None:
    """None for someone with no ranked match here. The rating is the default board's, if they are on it."""
    guild_id = actor.server()
    every = Ranking(guild_id, EVERY, EVERY, Order.RATING)
    async with backend.database.reading() as sql:
        player_id = await people.find(sql, user_id, guild_id)
        recounting = await counts.recounting(sql, guild_id)
        if player_id is None or not (line := await boards.line(sql, every, player_id)):
            if player_id and recounting and await matches.days_played(sql, guild_id, player_id, 1):
                raise Refusal(Reason.RECOUNTING)
            return None
        standard = await boards.line(sql, every._replace(scope=STANDARD), player_id)
        scope = STANDARD if standard else EVERY
        careers = await boards.recent_careers(sql, guild_id, player_id, scope, RATINGS_PICTURED)
        opponents, partners = [
            await boards.meetings(
                sql, guild_id, player_id, beside, page * MEETINGS_ON_A_PAGE, MEETINGS_ON_A_PAGE + 1
            )
            for beside in (False, True)
        ]
        titles = await leagues.titles(sql, player_id)
    before = [NEWCOMER] if len(careers) < RATINGS_PICTURED else []
    return Stats(
        line,
        scope,
        standard or line,
        [career.rating for career in (*before, *careers)],
        opponents[:MEETINGS_ON_A_PAGE],
        partners[:MEETINGS_ON_A_PAGE],
        page,
        max(len(opponents), len(partners)) > MEETINGS_ON_A_PAGE,
        actor.moderator,
        titles,
        recounting,
    )
