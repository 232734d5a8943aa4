"""Computers' turns: think with no transaction open, then move if the hand has not changed."""

import asyncio
import logging
import secrets

from bot.computer.worker import Thinker
from bot.store.database import StoreUnavailable
from bot.store.model import Damaged, Mover, Status
from bot.tables.desk import Desk
from bot.tables.game import Game
from bot.tables.sight import Watched

log = logging.getLogger(__name__)

TABLES_AT_A_TIME = 16
"""More would only queue ahead of people's taps for the database."""


class Computers:
    def __init__(self, desk: Desk, thinker: Thinker) -> None:
        self._desk = desk
        self._thinker = thinker
        self._running: dict[int, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(TABLES_AT_A_TIME)

    def notice(self, watched: Watched) -> None:
        if watched.table.thinking:
            self.start(watched.table.id)

    def start(self, table_id: int) -> None:
        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(self._run(table_id))

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _run(self, table_id: int) -> None:
        # After a failure the table is still due, so the scheduler brings it back here.
        try:
            async with self._room:
                game = await self._desk.peek(table_id)
                while game.table.thinking:
                    game = await self._move(game)
        except (StoreUnavailable, Damaged) as error:
            log.warning("Table %d: a computer could not move: %s", table_id, error)
        except Exception:
            log.exception("Table %d: a computer could not move", table_id)
        finally:
            del self._running[table_id]

    async def _move(self, seen: Game) -> Game:
        number, level = next(
            (number, level)
            for number in seen.open
            if (level := seen.table.seats[seen.hand(number).turn].level)
        )
        view = seen.view(number, seen.hand(number).turn)
        choice = await self._thinker.choose(view, level, secrets.randbits(32))
        async with self._desk.table(seen.table.id) as game:
            playing = game.table.status is Status.PLAYING and number in game.open
            if playing and len(game.hand(number).moves) == view.moves:
                game.play(number, choice.move, Mover.COMPUTER)
        return game
