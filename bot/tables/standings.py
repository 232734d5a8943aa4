"""The leaderboard and a player's statistics."""

from typing import NamedTuple

from bot.store import boards, counts, finished, people
from bot.store.boards import Line, Meeting, Order
from bot.store.counts import Career
from bot.store.model import DIRECT
from bot.tables.counting import EVERY, month_of
from bot.tables.desk import Desk
from bot.tables.refusal import No, Refusal
from bot.tables.who import Who

LINES_ON_A_PAGE = 10
MEETINGS_ON_A_PAGE = 5
RATINGS_PICTURED = 100


class Board(NamedTuple):
    order: Order
    scope: str
    month: str
    page: int
    lines: list[Line]
    more: bool
    mine: Line | None
    months: list[str]
    recounting: bool


class Stats(NamedTuple):
    line: Line
    careers: list[Career]
    opponents: list[Meeting]
    partners: list[Meeting]
    page: int
    more: bool


def require_server(who: Who) -> None:
    if who.guild_id == DIRECT:
        raise Refusal(No.SERVER_ONLY)


async def months(desk: Desk, guild_id: int) -> list[str]:
    """This month, and each before it back to the server's first match."""
    now = desk.clock.now()
    async with desk.database.reading() as sql:
        first = month_of(await finished.first_ended_at(sql, guild_id) or now)
    last = month_of(now)
    years = range(int(last[:4]), int(first[:4]) - 1, -1)
    every = (f"{year}-{month:02}" for year in years for month in range(12, 0, -1))
    return [month for month in every if first <= month <= last] or [last]


async def leaderboard(desk: Desk, who: Who, order: Order, scope: str, month: str, page: int = 0) -> Board:
    require_server(who)
    async with desk.database.reading() as sql:
        lines = await boards.board(sql, who.guild_id, scope, month, order)
        me = await people.find(sql, who.user_id, who.guild_id)
        recounting = await counts.recounting(sql, who.guild_id)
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
        await months(desk, who.guild_id),
        recounting,
    )


async def stats(desk: Desk, who: Who, user_id: int, page: int = 0) -> Stats | None:
    """None for someone with no ranked match in this server."""
    require_server(who)
    async with desk.database.reading() as sql:
        player_id = await people.find(sql, user_id, who.guild_id)
        lines = await boards.board(sql, who.guild_id, EVERY, EVERY, Order.RATING)
        line = next((line for line in lines if line.player_id == player_id), None)
        if line is None:
            return None
        careers = await boards.recent_careers(sql, who.guild_id, line.player_id, RATINGS_PICTURED)
        opponents, partners = [
            await boards.meetings(
                sql, who.guild_id, line.player_id, beside, page * MEETINGS_ON_A_PAGE, MEETINGS_ON_A_PAGE + 1
            )
            for beside in (False, True)
        ]
    more = max(len(opponents), len(partners)) > MEETINGS_ON_A_PAGE
    return Stats(line, careers, opponents[:MEETINGS_ON_A_PAGE], partners[:MEETINGS_ON_A_PAGE], page, more)
