"""Computers' turns: think with no transaction open, then move if the hand has not changed."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.computer.choice import Level
from bot.computer.worker import Asker, Thinker
from bot.model.ids import TableId, UserId
from bot.model.people import Computer
from bot.model.refusal import Damaged, Refusal
from bot.model.table.consequences import computers_turn
from bot.model.table.movers import Mover
from bot.model.table.phases import Playing, Table
from bot.model.table.seats import player_in
from bot.store.database import usage
from bot.store.database.connection import StoreUnavailable
from bot.tables.transaction import Backend
from bot.tables.updates import Update, is_watched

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
            self.start(update.header.id, next(iter(update.users), None) if update.watched else None)

    def start(self, table_id: TableId, watcher: UserId | None = None) -> None:
        """Have the computers move. A watcher's task overtakes an unwatched one, whose choice is dropped."""
        self._backend.tasks.once(
            ("computers", table_id, watcher is None), lambda: self._run(table_id, watcher)
        )

    async def _run(self, table_id: TableId, watcher: UserId | None) -> None:
        # After a failure the table is still due, so the scheduler brings it back here.
        try:
            async with self._step(watcher):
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
        async with self._step(asker.user if asker.watching else None), self._backend.transaction() as tx:
            table = await tx.load(seen.id)
            if isinstance(table, Playing) and table.cards.hands[number - 1] == seen.cards.hands[number - 1]:
                cards = table.cards.play(number, choice.move, Mover.COMPUTER, table.next_version)
                table = await tx.save(replace(table, cards=cards))
        return table

    @asynccontextmanager
    async def _step(self, watcher: Hashable) -> AsyncIterator[None]:
        """The computers that one user is watching share a turn at the database. Others wait for taps."""
        usage.begin(("computers", watcher))
        if watcher is not None:
            yield
            return
        async with self._unwatched:
            await self._backend.precedence.give_way()
            yield
