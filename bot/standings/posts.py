"""When standings may be posted to a channel: at a member's tap, and as each month's podium."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from bot.accounts.servers import managed_by
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.ids import ChannelId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings.views import STANDARD, Board, Order
from bot.standings import boards
from bot.standings.counting import month_of
from bot.store.accounts import servers
from bot.store.database.connection import Database
from bot.store.standings import counts, posts
from bot.store.standings.boards import Ranking
from bot.store.standings.posts import Podium
from bot.tables.transaction import Backend

POSTS_AN_HOUR = 5
LONGEST_RETRY = 6 * HOUR


@asynccontextmanager
async def posting(backend: Backend, actor: Actor, screen: str, slow_mode: int) -> AsyncIterator[None]:
    """Holds a place among the channel's posts, and gives it back if the post fails."""
    guild_id, channel_id = actor.server(), actor.channel_id
    async with backend.transaction() as tx:
        recent = await posts.recent(tx.sql, guild_id, channel_id, tx.now - DAY)
        if screen in recent:
            raise Refusal(Reason.ALREADY_POSTED)
        if not actor.moderates(channel_id):
            (await servers.load(tx.sql, guild_id)).require_channel(actor, Reason.POST_ELSEWHERE)
            _require_room(list(recent.values()), slow_mode, tx.now)
        await servers.register(tx.sql, guild_id)
        await posts.add(tx.sql, guild_id, channel_id, screen, tx.now)
    try:
        yield
    except Exception:
        async with backend.transaction() as tx:
            await posts.remove(tx.sql, guild_id, channel_id, screen)
        raise


def _require_room(earlier: list[int], slow_mode: int, now: int) -> None:
    waits = [earlier[-1] + slow_mode] if earlier else []
    if len(earlier) >= POSTS_AN_HOUR:
        waits.append(earlier[-POSTS_AN_HOUR] + HOUR)
    if (free_at := max(waits, default=now)) > now:
        raise Refusal(Reason.POSTED_LATELY, when=f"<t:{free_at}:R>")


def end_of(month: str) -> int:
    year, number = map(int, month.split("-"))
    return int(datetime(year + number // 12, number % 12 + 1, 1, tzinfo=UTC).timestamp())


async def name_podium_channel(backend: Backend, actor: Actor, channel_id: ChannelId | None) -> None:
    """The first podium is that of the month in which the channel is named."""
    guild_id = managed_by(actor)
    async with backend.transaction() as tx:
        await servers.register(tx.sql, guild_id)
        if channel_id is None:
            await posts.stop_podiums(tx.sql, guild_id)
        else:
            month = month_of(tx.now)
            await posts.name_podium_channel(tx.sql, guild_id, channel_id, month, end_of(month))


async def take_podium(database: Database, now: int) -> Podium | int | None:
    """A podium to post now, or when to ask again. Until ended it falls due again, less and less often."""
    async with database.autocommit() as sql:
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
    async with database.autocommit() as sql:
        return await posts.is_next(sql, podium)


async def podium_board(database: Database, podium: Podium, now: int) -> Board:
    async with database.reading() as sql:
        return await boards.board(sql, Ranking(podium.guild_id, STANDARD, podium.month, Order.RATING), now)


async def end_podium(database: Database, podium: Podium, *, refused: bool) -> None:
    following = month_of(end_of(podium.month))
    async with database.writing() as sql:
        await posts.end_podium(sql, podium, following, end_of(following), refused)
