"""Computers' turns: think with no transaction open, then move if the hand has not changed."""

import asyncio
import logging
import secrets
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace

from bot.computer.choice import Level
from bot.computer.worker import Asker, Thinker
from bot.model.ids import TableId, UserId
from bot.model.people import Computer
from bot.model.refusal import Damaged, Refusal
from bot.model.table.consequences import computers_turn
from bot.model.table.match.movers import Mover
from bot.model.table.phases import Playing, Table
from bot.model.table.seats import player_in
from bot.runtime.transaction import Backend
from bot.runtime.updates import Update, is_watched
from bot.store.database.connection import StoreUnavailable

log = logging.getLogger(__name__)


def asker_for(table: Table, user_id: UserId | None = None) -> Asker:
    """Computers play on the share of their table's first person. A direct message counts as a server."""
    user_id = user_id or next((player.user_id for player in map(player_in, table.seats) if player), None)
    return Asker(table.header.location.guild_id or user_id, user_id)


class Computers:
    def __init__(self, backend: Backend, thinker: Thinker) -> None:
        self._backend = backend
        self._thinker = thinker
        self._unwatched = asyncio.Lock()

    def watch(self, update: Update) -> None:
        if update.stored.thinking:
            self.start(update.header.id, watched=update.watched)

    def start(self, table_id: TableId, *, watched: bool = False) -> None:
        """Have the computers move. A watched task overtakes an unwatched one, whose choice is dropped."""
        self._backend.tasks.once(("computers", table_id, watched), lambda: self._run(table_id, watched))

    async def _run(self, table_id: TableId, watched: bool) -> None:
        # After a failure the table is still due, so the scheduler brings it back here.
        try:
            async with self._turn(watched):
                table = await self._backend.read(table_id)
            while isinstance(table, Playing) and (turn := computers_turn(table)):
                table = await self._move(table, *turn)
        except Refusal:
            return  # A lesson that has been begun again is gone.
        except (StoreUnavailable, Damaged) as error:
            log.warning("Table %d: a computer could not move: %s", table_id, error)
        except Exception:
            log.exception("Table %d: a computer could not move", table_id)

    async def _move(self, seen: Playing, number: int, place: int, computer: Computer) -> Table:
        view = seen.cards.view(number, place)
        asker = asker_for(seen)._replace(watching=is_watched(seen, self._backend.clock.now()))
        earlier = seen.cards.earlier_views(place) if computer.level is Level.EXPERT else ()
        choice = await self._thinker.choose(
            view, computer.level, secrets.randbits(32), asker=asker, earlier=earlier
        )
        async with self._turn(asker.watching), self._backend.transaction() as tx:
            table = await tx.load(seen.id)
            if isinstance(table, Playing) and table.cards.hands[number - 1] == seen.cards.hands[number - 1]:
                cards = table.cards.play(number, choice.move, Mover.COMPUTER, table.next_version)
                table = await tx.save(replace(table, cards=cards))
        return table

    def _turn(self, watched: bool) -> AbstractAsyncContextManager[object]:
        """Unwatched computers queue for the database one at a time, so no tap waits behind them all."""
        return nullcontext() if watched else self._unwatched
