"""The leaderboard, the records and a player's card."""

from bot.model.durations import DAY
from bot.model.ids import GuildId, PlayerId, UserId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings.boards import (
    LINES_ON_A_PAGE,
    MOVEMENT_DAYS,
    Board,
    BoardLine,
    Meetings,
    Played,
    Ranking,
    Reach,
    Stats,
    season_of,
)
from bot.model.standings.months import month_of
from bot.model.standings.records import Record
from bot.model.standings.results import Season
from bot.model.standings.season import LADDER, worth
from bot.model.standings.views import Practice
from bot.runtime.transaction import Backend
from bot.store.accounts import people
from bot.store.competitions import daily, leagues
from bot.store.database.connection import Sql
from bot.store.standings import boards, counts, matches, moderation, practice, records

MEETINGS_ON_A_PAGE = 6
RATINGS_PICTURED = 40


async def played(backend: Backend, guild_id: GuildId) -> Played:
    """This month is on offer in any case."""
    async with backend.database.reading() as sql:
        this, *earlier = await _months(sql, guild_id, backend.clock.now())
        found = await boards.played(sql, guild_id, earlier)
    return found._replace(months=[this, *found.months])


async def _months(sql: Sql, guild_id: GuildId, now: int) -> list[str]:
    """This month, and each before it back to the server's first match."""
    first, last = month_of(await matches.first_ended_at(sql, guild_id) or now), month_of(now)
    years = range(int(last[:4]), int(first[:4]) - 1, -1)
    every = (f"{year}-{month:02}" for year in years for month in range(12, 0, -1))
    return [month for month in every if first <= month <= last] or [last]


async def leaderboard(backend: Backend, actor: Actor, ranking: Ranking, page: int = 0) -> Board:
    guild_id, now = actor.server(), backend.clock.now()
    async with backend.database.reading() as sql:
        me = await people.find(sql, actor.user_id, guild_id)
        found = await board(sql, guild_id, ranking, now, page, me)
        if ranking != season_of(month_of(now)):
            return found
        if found.lines:
            hidden = me and await moderation.is_hidden(sql, guild_id, me)
            found = await _with_movement(sql, guild_id, found)
            return found if hidden else found._replace(reach=await _reach(sql, guild_id, found))
        for month in (await boards.played(sql, guild_id, (await _months(sql, guild_id, now))[1:])).months[:1]:
            return found._replace(earlier=await board(sql, guild_id, season_of(month), now, me=me))
    return found


async def board(
    sql: Sql, guild_id: GuildId, ranking: Ranking, now: int, page: int = 0, me: PlayerId | None = None
) -> Board:
    """One page of a leaderboard. A page beyond the last is the last."""
    if page:
        page = min(page, max(await boards.size(sql, guild_id, ranking) - 1, 0) // LINES_ON_A_PAGE)
    lines = await boards.page(sql, guild_id, ranking, page * LINES_ON_A_PAGE, LINES_ON_A_PAGE + 1)
    mine = await boards.line(sql, guild_id, ranking, me) if me else None
    return Board(
        ranking,
        now,
        page,
        lines[:LINES_ON_A_PAGE],
        len(lines) > LINES_ON_A_PAGE,
        mine if mine and mine.rank else None,
        await counts.recounting(sql, guild_id),
        await moderation.count_hidden(sql, guild_id),
    )


async def _with_movement(sql: Sql, guild_id: GuildId, board: Board) -> Board:
    shown = [line.player_id for line in (*board.lines, board.mine) if line]
    was = await boards.ranks_at(sql, guild_id, board.ranking, board.now - MOVEMENT_DAYS * DAY, shown)

    def moved(line: BoardLine) -> BoardLine:
        return (
            line._replace(moved=was[line.player_id] - line.rank)
            if line.rank and line.player_id in was
            else line
        )

    return board._replace(lines=list(map(moved, board.lines)), mine=board.mine and moved(board.mine))


async def _reach(sql: Sql, guild_id: GuildId, board: Board) -> Reach | None:
    season = board.mine.career.season if board.mine else Season()
    others = [line for line in board.lines if line != board.mine]
    if not others:
        return None
    friend = max(others, key=lambda it: (worth(season, it.player_id), it.points >= season.points, -it.points))
    above = await boards.points_above(sql, guild_id, board.ranking, season.points)
    gain = worth(season, friend.player_id)
    if above is None:
        (second,) = await boards.page(sql, guild_id, board.ranking, 1, 1) or [friend]
        above = second.points
    rank = await boards.rank_of(sql, guild_id, board.ranking, season.points + gain)
    anyone_will_do = all(worth(season, it.player_id) == LADDER[0] for it in others)
    return Reach(rank, None if anyone_will_do or board.more or board.page else friend, above - season.points)


async def server_records(backend: Backend, actor: Actor) -> list[Record]:
    async with backend.database.reading() as sql:
        if await counts.recounting(sql, actor.server()) and not await boards.size(
            sql, actor.server(), Ranking()
        ):
            raise Refusal(Reason.RECOUNTING)
        return await records.best(sql, actor.server())


async def stats(backend: Backend, actor: Actor, user_id: UserId) -> Stats | None:
    """None for someone with no ranked match here."""
    guild_id = actor.server()
    async with backend.database.reading() as sql:
        player_id, me = [await people.find(sql, it, guild_id) for it in (user_id, actor.user_id)]
        recounting = await counts.recounting(sql, guild_id)
        if player_id is None or not (line := await boards.line(sql, guild_id, Ranking(), player_id)):
            if player_id and recounting and await matches.days_played(sql, guild_id, player_id, 1):
                raise Refusal(Reason.RECOUNTING)
            return None
        this, *earlier = await _months(sql, guild_id, backend.clock.now())
        among = None if me == player_id else [player_id]
        rivals = await boards.meetings(sql, guild_id, me, among=among, limit=1) if me else []
        return Stats(
            line,
            await boards.line(sql, guild_id, season_of(this), player_id),
            await boards.recent_ratings(sql, guild_id, player_id, RATINGS_PICTURED),
            next(iter(rivals), None),
            await records.best(sql, guild_id, player_id=player_id),
            {it.feat for it in await records.best(sql, guild_id) if player_id in dict(it.holders)},
            await boards.seasons_won(sql, guild_id, player_id, earlier),
            await leagues.titles(sql, player_id),
            recounting,
        )


async def meetings(backend: Backend, actor: Actor, player_id: PlayerId, page: int) -> Meetings:
    size, offset = MEETINGS_ON_A_PAGE, page * MEETINGS_ON_A_PAGE
    async with backend.database.reading() as sql:
        opponents, partners = [
            await boards.meetings(sql, actor.server(), player_id, partners=it, offset=offset, limit=size + 1)
            for it in (False, True)
        ]
    return Meetings(opponents[:size], partners[:size], page, max(len(opponents), len(partners)) > size)


async def my_practice(backend: Backend, actor: Actor) -> Practice | None:
    """None if there is nothing in it."""
    async with backend.database.reading() as sql:
        levels = await practice.tallies(sql, actor.user_id)
        streaks = await daily.streaks(sql, actor.user_id, backend.clock.now())
    return Practice(levels, streaks) if levels or streaks.days else None
