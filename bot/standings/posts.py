"""When standings may be posted to a channel: at a member's tap, and as each month's podium."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings.boards import Board, season_of
from bot.model.standings.months import end_of_month, month_of, start_of
from bot.model.standings.records import Feat, Record
from bot.model.standings.results import Period
from bot.runtime.transaction import Backend
from bot.standings import boards
from bot.store.accounts import servers
from bot.store.database.connection import Database, Sql
from bot.store.standings import counts, matches, posts, records
from bot.store.standings.matches import Busy
from bot.store.standings.posts import Podium

POSTS_AN_HOUR = 5
LONGEST_RETRY = 6 * HOUR
FEWEST_MATCHES = 5
STALE_AFTER = 14 * DAY
"""With no channel named, a month with fewer matches gets no post, and nor does one that ended so long ago."""


class MonthsEnd(NamedTuple):
    board: Board
    records: list[Record]
    places: list[Busy]
    """Where to post it, in order of choice. With none, it is not worth a post."""


@asynccontextmanager
async def posting(backend: Backend, actor: Actor, screen: str, slow_mode: int) -> AsyncIterator[None]:
    """Holds a place among the channel's posts, and gives it back if the post fails."""
    guild_id, channel_id = actor.server(), actor.channel_id
    async with backend.transaction() as tx:
        recent = await posts.recent(tx.sql, guild_id, channel_id, tx.now - DAY)
        if screen in recent:
            raise Refusal(Reason.ALREADY_POSTED)
        if not actor.moderates(channel_id):
            await require_channel(tx.sql, actor)
            _require_room(list(recent.values()), slow_mode, tx.now)
        await servers.register(tx.sql, guild_id)
        await posts.add(tx.sql, guild_id, channel_id, screen, tx.now)
    try:
        yield
    except Exception:
        async with backend.transaction() as tx:
            await posts.remove(tx.sql, guild_id, channel_id, screen)
        raise


async def require_channel(sql: Sql, actor: Actor) -> None:
    if not actor.moderates(actor.channel_id):
        (await servers.load(sql, actor.server())).require_channel(actor, Reason.POST_ELSEWHERE)


def _require_room(earlier: list[int], slow_mode: int, now: int) -> None:
    waits = [earlier[-1] + slow_mode] if earlier else []
    if len(earlier) >= POSTS_AN_HOUR:
        waits.append(earlier[-POSTS_AN_HOUR] + HOUR)
    if (free_at := max(waits, default=now)) > now:
        raise Refusal(Reason.POSTED_LATELY, when=f"<t:{free_at}:R>")


async def take_podium(database: Database, now: int) -> Podium | int | None:
    """A podium to post now, or when to ask again. Until ended it falls due again, less and less often."""
    async with database.looking_up() as sql:
        podium = await posts.next_podium(sql)
    if podium is None or podium.due_at > now:
        return podium.due_at if podium else None
    async with database.writing() as sql:
        if await posts.next_podium(sql) != podium:
            return now
        if await counts.recounting(sql, podium.guild_id):
            await posts.put_off_podium(sql, podium.guild_id, now + MINUTE, podium.tried_at)
            return now
        first = podium.tried_at or now
        await posts.put_off_podium(
            sql, podium.guild_id, now + min(max(now - first, MINUTE), LONGEST_RETRY), first
        )
    return podium


async def is_due(database: Database, podium: Podium) -> bool:
    """Whether it is still the server's next podium, for the same channel."""
    async with database.looking_up() as sql:
        return await posts.is_next(sql, podium)


async def months_end(database: Database, podium: Podium, now: int) -> MonthsEnd:
    guild_id, month, end = podium.guild_id, podium.month, end_of_month(podium.month)
    async with database.reading() as sql:
        board = await boards.board(sql, guild_id, season_of(month), now)
        # A run of wins may have begun in an earlier month.
        best = [it for it in await records.best(sql, guild_id, month=month) if it.feat is not Feat.STREAK]
        places = await matches.busiest_places(sql, guild_id, Period(start_of(month), end - 1))
    if podium.channel_id:
        places = [Busy(podium.channel_id, podium.channel_id, 0)]
    elif sum(place.matches for place in places) < FEWEST_MATCHES or now > end + STALE_AFTER:
        places = []
    return MonthsEnd(board, best, places if board.podium and not podium.off else [])


async def end_podium(database: Database, podium: Podium, *, refused: bool) -> None:
    async with database.writing() as sql:
        following = await matches.first_ended_at(sql, podium.guild_id, end_of_month(podium.month))
        await posts.end_podium(sql, podium, month_of(following) if following else None, refused)
