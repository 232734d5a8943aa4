"""The expert's own try at each day's deal, which is played once and shown beside every result."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from itertools import count

from bot.computer.choice import Level, Why
from bot.computer.worker import Asker, Thinker
from bot.model.daily.days import Day, day_of
from bot.model.daily.deal import OPPONENT, SEAT, DailySummary, Totals
from bot.model.ids import TableId
from bot.model.table.cards import Cards
from bot.model.table.decks import Decks, system_shuffle
from bot.model.table.movers import Mover
from bot.model.table.phases import Finished, Playing
from bot.model.table.views import AnyView, PlayView, ResultView
from bot.store.competitions import daily
from bot.store.database.connection import StoreUnavailable
from bot.tables.transaction import Backend

log = logging.getLogger(__name__)

ASKER = Asker("daily deal")
PATIENCE = 10
"""Seconds that a result waits for the expert, which plays on if it is left behind."""


async def played_by(level: Level, thinker: Thinker, cards: Cards, decks: Decks) -> Totals | None:
    """The deals from the start, with a computer in the player's seat. None if the worker failed it."""
    cards = replace(cards, hands=())
    for seed in count():
        cards = cards.dealt_up(decks, system_shuffle, most_in_play=1, version=0)
        if cards.score.finished:
            break
        (number,) = cards.open
        turn = cards.hand(number).turn
        mover = level if turn == SEAT else OPPONENT
        earlier = cards.earlier_views(turn) if mover is Level.EXPERT else ()
        choice = await thinker.choose(cards.view(number, turn), mover, seed, asker=ASKER, earlier=earlier)
        if mover is Level.EXPERT and choice.why is Why.RULE_OF_THUMB:
            return None
        cards = cards.play(number, choice.move, Mover.COMPUTER, 0)
    return Totals(*cards.score.totals)


class DailyExpert:
    def __init__(self, backend: Backend, thinker: Thinker) -> None:
        self._backend = backend
        self._thinker = thinker

    async def with_expert(self, view: AnyView) -> AnyView:
        """The expert starts during a player's last hand, so as to be done by their result."""
        table = view.table
        if (
            isinstance(view, PlayView)
            and table.origin.day is not None
            and view.open[0].number == table.rules.rounds
        ):
            self._totals(table.origin.day, table.id)
        return await self.with_summary(view) if isinstance(view, ResultView) else view

    async def with_summary(self, result: ResultView) -> ResultView:
        table = result.table
        if table.origin.day is not None:
            done, _ = await asyncio.wait([self._totals(table.origin.day, table.id)], timeout=PATIENCE)
            expert = done.pop().result() if done else None
            # The last move has been saved by now, so its answer must not say otherwise.
            with suppress(StoreUnavailable):
                async with self._backend.database.autocommit() as sql:
                    streak = await daily.streak_at(sql, table.id)
                past = table.origin.day < day_of(self._backend.clock.now())
                return result._replace(summary=DailySummary(streak, expert, past))
        return result

    def _totals(self, day: Day, table_id: TableId) -> asyncio.Task[Totals | None]:
        return self._backend.tasks.once(("daily expert", day), lambda: self._kept_or_played(day, table_id))

    async def _kept_or_played(self, day: Day, table_id: TableId) -> Totals | None:
        database = self._backend.database
        try:
            async with database.autocommit() as sql:
                if totals := await daily.expert_totals(sql, day):
                    return totals
            table = await self._backend.read(table_id)
            if not isinstance(table, Playing | Finished):
                return None
            if totals := await played_by(Level.EXPERT, self._thinker, table.cards, table.header.decks):
                async with database.writing() as sql:
                    await daily.keep_expert_totals(sql, day, totals)
            return totals
        except StoreUnavailable as error:
            log.warning("The expert's try at the daily deal was not kept: %s", error)
            return None
