"""The expert's own try at each day's deal, which is played once and shown beside every result."""

import asyncio
import logging
from dataclasses import replace
from itertools import count
from weakref import WeakValueDictionary

from bot.computer.choice import Level, Why
from bot.computer.worker import Asker, Thinker
from bot.model.daily.days import Day
from bot.model.daily.deal import OPPONENT, SEAT, Totals
from bot.model.ids import TableId
from bot.model.table.match.cards import Cards
from bot.model.table.match.decks import Decks, system_shuffle
from bot.model.table.match.movers import Mover
from bot.model.table.phases import Finished, Playing
from bot.runtime.transaction import Backend
from bot.runtime.updates import Update
from bot.store.competitions import daily
from bot.store.database.connection import StoreUnavailable

log = logging.getLogger(__name__)

ASKER = Asker("daily deal")
RESULT_WAITS = 10
"""Seconds that a result waits for the expert, which plays on if it is left behind."""


async def played_by(level: Level, thinker: Thinker, cards: Cards, decks: Decks) -> Totals | None:
    """The deals from the start, with a computer in the player's seat. None if the worker failed it."""
    cards = replace(cards, hands=())
    for seed in count():
        cards = cards.dealt_up(decks, system_shuffle, version=0)
        if cards.score.finished:
            break
        (number,) = cards.open
        turn = cards.hand(number).turn
        mover = level if turn == SEAT else OPPONENT
        earlier = cards.earlier_views(turn) if mover is Level.EXPERT else ()
        seen = cards.view(number, turn)
        choice = await thinker.choose(seen, mover, seed, asker=ASKER, earlier=earlier, for_points=True)
        if mover is Level.EXPERT and choice.why is Why.RULE_OF_THUMB:
            return None
        cards = cards.play(number, choice.move, Mover.COMPUTER, 0)
    return Totals(*cards.score.totals)


class DailyExpert:
    def __init__(self, backend: Backend, thinker: Thinker) -> None:
        self._backend = backend
        self._thinker = thinker
        self._trying: WeakValueDictionary[Day, asyncio.Task[None]] = WeakValueDictionary()

    def watch(self, update: Update) -> None:
        """Start the expert during a player's last hand, so as to be done by their result."""
        table, day = update.stored.table, update.header.origin.day
        if (
            day is not None
            and isinstance(table, Playing | Finished)
            and len(table.cards.hands) == table.rules.rounds
        ):
            self._trying[day] = self._backend.tasks.once(
                ("daily expert", day), lambda: self._kept_or_played(day, table.id)
            )

    async def wait(self, day: Day) -> None:
        """Return once the expert is not playing that day's deal, or has been waited for long enough."""
        if trying := self._trying.get(day):
            await asyncio.wait([trying], timeout=RESULT_WAITS)

    async def _kept_or_played(self, day: Day, table_id: TableId) -> None:
        database = self._backend.database
        try:
            async with database.looking_up() as sql:
                if await daily.expert_totals(sql, day):
                    return
            table = await self._backend.read(table_id)
            if isinstance(table, Playing | Finished) and (
                totals := await played_by(Level.EXPERT, self._thinker, table.cards, table.header.decks)
            ):
                async with database.writing() as sql:
                    await daily.keep_expert_totals(sql, day, totals)
        except StoreUnavailable as error:
            log.warning("The expert's try at the daily deal was not kept: %s", error)
