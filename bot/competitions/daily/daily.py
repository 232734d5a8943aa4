"""The daily deal: one try a day at the same three hands, and each server's boards."""

from calendar import monthrange
from datetime import UTC, datetime

from bot.model.daily.days import Day, day_of
from bot.model.daily.deal import (
    OPPONENT,
    SEAT,
    SETTINGS,
    DailyBoard,
    DailyLine,
    DailySummary,
    Span,
    Totals,
    keeps_streak_until,
)
from bot.model.durations import DAY
from bot.model.ids import TableId
from bot.model.location import Location
from bot.model.people import Actor, Computer
from bot.model.refusal import Reason, Refusal
from bot.model.table.events import Happened
from bot.model.table.match.decks import Seeded
from bot.model.table.phases import Finished, Table
from bot.model.table.policy import Origin, Source
from bot.model.table.seats import player_in
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import people, servers
from bot.store.competitions import daily
from bot.store.database.connection import Sql
from bot.tables.opening import open_match

LINES_ON_A_BOARD = 10
LEADERS_ON_A_RESULT = 2


async def table_to_play(backend: Backend, actor: Actor, locale: str, *, resume: bool) -> TableId:
    """Today's one try, begun if need be; or to `resume`, first one that is unfinished.

    Asking in a server puts it on that server's board.
    """
    async with backend.transaction() as tx:
        day, table_id = (resume and await daily.unfinished_try(tx.sql, actor.user_id)) or (
            day_of(tx.now),
            None,
        )
        table_id = (
            table_id
            or await daily.table_of(tx.sql, actor.user_id, day)
            or await _begin(tx, actor, locale, day)
        )
        preferences = await people.preferences(tx.sql, actor.user_id)
        await daily.keep_streak(tx.sql, table_id, keeps_streak_until(day, tx.now, preferences))
        if actor.guild_id:
            await servers.register(tx.sql, actor.guild_id)
            player = await people.register(tx.sql, actor.user_id, actor.guild_id, actor.name)
            await daily.enter(tx.sql, actor.guild_id, day, player.id, table_id)
    return table_id


async def in_progress(backend: Backend, actor: Actor) -> TableId | None:
    async with backend.database.looking_up() as sql:
        found = await daily.unfinished_try(sql, actor.user_id)
    return found[1] if found else None


async def _begin(tx: Transaction, actor: Actor, locale: str, day: Day) -> TableId:
    if await daily.was_tried_by(tx.sql, actor.former, day):
        raise Refusal(Reason.DAILY_SPENT)
    player = await people.register(tx.sql, actor.user_id, None, actor.name)
    table = await open_match(
        tx,
        Location(None, actor.channel_id, locale),
        SETTINGS,
        Origin(Source.DAILY, day),
        [player, Computer(OPPONENT)],
        Seeded(await daily.secret_of(tx.sql, day)),
    )
    await daily.add_try(tx.sql, player.id, day, table.id, tx.now)
    return table.id


async def on_events(tx: Transaction, table: Table) -> None:
    finished = any(event.what is Happened.FINISHED for event in table.header.events)
    if finished and isinstance(table, Finished) and (day := table.header.origin.day) is not None:
        if player := player_in(table.seats[SEAT]):
            await daily.keep_streak(tx.sql, table.id, keeps_streak_until(day, tx.now, player.preferences))
        await daily.finish_try(tx.sql, table.id, Totals(*table.cards.score.totals).score)


async def summary(sql: Sql, table_id: TableId, day: Day, viewer: Actor | None, now: int) -> DailySummary:
    lines, players, me = list[DailyLine](), 0, None
    if viewer and viewer.guild_id:
        me = await people.find(sql, viewer.user_id, viewer.guild_id)
        lines, players = await daily.board(sql, viewer.guild_id, day, day, LEADERS_ON_A_RESULT, me)
    return DailySummary(
        await daily.streak_at(sql, table_id),
        await daily.expert_totals(sql, day),
        day_of(now),
        lines,
        next((line for line in lines if line.player_id == me), None),
        players,
    )


async def board(backend: Backend, actor: Actor, span: Span, day: Day | None) -> DailyBoard:
    """Of the day, week or month that holds a day: today, unless an earlier one is named."""
    guild_id, today = actor.server(), day_of(backend.clock.now())
    first, last = _bounds(span, min(day or today, today))
    async with backend.database.reading() as sql:
        me = await people.find(sql, actor.user_id, guild_id)
        lines, players = await daily.board(sql, guild_id, first, last, LINES_ON_A_BOARD, me)
        has_earlier = (await daily.first_day(sql, guild_id) or today) < first
        my_table = await daily.table_of(sql, actor.user_id, first) if span is Span.DAY else None
    mine = next((line for line in lines if line.player_id == me), None)
    return DailyBoard(
        span, first, last, today, has_earlier, lines[:LINES_ON_A_BOARD], mine, players, my_table
    )


def _bounds(span: Span, day: Day) -> tuple[Day, Day]:
    """A week starts on Monday."""
    date = datetime.fromtimestamp(day * DAY, UTC)
    past, length = {
        Span.DAY: (0, 1),
        Span.WEEK: (date.weekday(), 7),
        Span.MONTH: (date.day - 1, monthrange(date.year, date.month)[1]),
    }[span]
    return Day(day - past), Day(day - past + length - 1)
