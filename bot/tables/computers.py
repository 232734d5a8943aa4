"""Computers' turns: think with no transaction open, then move if the hand has not changed."""

import asyncio
import logging
import secrets
from dataclasses import replace

from bot.computer.worker import Thinker
from bot.model.consequences import computers_turn
from bot.model.ids import TableId
from bot.model.movers import Mover
from bot.model.people import Computer
from bot.model.refusal import Damaged
from bot.model.table import Playing, Table
from bot.store.database import StoreUnavailable
from bot.tables.transaction import Backend
from bot.tables.updates import Update

log = logging.getLogger(__name__)

TABLES_AT_A_TIME = 16
"""More would only queue ahead of people's taps for the database."""


class Computers:
    def __init__(self, backend: Backend, thinker: Thinker) -> None:
        self._backend = backend
        self._thinker = thinker
        self._running: dict[TableId, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(TABLES_AT_A_TIME)

    def watch(self, update: Update) -> None:
        if update.thinking:
            self.start(update.id)

    def start(self, table_id: TableId) -> None:
        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(self._run(table_id))

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _run(self, table_id: TableId) -> None:
        # After a failure the table is still due, so the scheduler brings it back here.
        try:
            async with self._room:
                table = await self._backend.read(table_id)
                while isinstance(table, Playing) and (turn := computers_turn(table)):
                    table = await self._move(table, *turn)
        except (StoreUnavailable, Damaged) as error:
            log.warning("Table %d: a computer could not move: %s", table_id, error)
        except Exception:
            log.exception("Table %d: a computer could not move", table_id)
        finally:
            del self._running[table_id]

    async def _move(self, seen: Playing, number: int, place: int, computer: Computer) -> Table:
        view = seen.cards.view(number, place)
        choice = await self._thinker.choose(view, computer.level, secrets.randbits(32))
        async with self._backend.transaction() as tx:
            table = await tx.load(seen.id)
            if isinstance(table, Playing) and table.cards.hands[number - 1] == seen.cards.hands[number - 1]:
                cards = table.cards.play(number, choice.move, Mover.COMPUTER, table.next_version)
                table = await tx.save(replace(table, cards=cards))
        return table
