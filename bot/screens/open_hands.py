"""Keeping private hands current for as long as Discord lets them be edited.

Nothing here matters: after a restart a hand is refreshed by the next tap on it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.locales import Words
from bot.rules import Card
from bot.screens.hand import hand_screen, to_show
from bot.screens.reply import UNDELIVERED, Edit, Reply
from bot.store.model import MINUTE
from bot.tables.sight import Sight, Watched

log = logging.getLogger(__name__)

TOKEN_LASTS = 15 * MINUTE - 10


@dataclass(slots=True)
class OpenHand:
    """One player's newest hand message at one table."""

    say: Words
    expires_at: int = 0
    edit: Edit | None = None
    number: int = 0
    version: int = 0
    newer: Watched | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held for each edit, so that an older state never lands on a newer one."""

    async def show(
        self,
        reply: Reply,
        sight: Sight,
        number: int,
        *,
        note: str | None = None,
        wild: Card | None = None,
        beside: bool = False,
    ) -> None:
        self.edit, self.say, self.number, self.version = None, reply.say, number, sight.table.version
        edit = await reply.show(hand_screen(reply.say, sight, number, note, wild), beside=beside)
        # The suits stay until one is named, whatever happens in another hand.
        self.edit = None if wild else edit


class OpenHands:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._hands: dict[tuple[int, int], OpenHand] = {}
        self._refreshing: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def of(self, reply: Reply, table_id: int) -> AsyncIterator[OpenHand]:
        """Hold a player's hand while their tap is carried out and answered."""
        now = self._now()
        while self._hands and self._hands[oldest := next(iter(self._hands))].expires_at <= now:
            del self._hands[oldest]
        key = (table_id, reply.who.user_id)
        hand = self._hands[key] = self._hands.pop(key, OpenHand(reply.say))
        hand.expires_at = now + TOKEN_LASTS
        try:
            async with hand.turn:
                yield hand
        finally:
            self._refresh_soon(hand, reply.who.user_id)

    def notice(self, watched: Watched) -> None:
        if watched.can_wait:
            return
        for seat in watched.table.seats:
            hand = self._hands.get((watched.table.id, seat.user_id or 0))
            if hand and hand.expires_at > self._now():
                hand.newer = watched
                if not hand.turn.locked():
                    self._refresh_soon(hand, seat.user_id or 0)

    async def close(self) -> None:
        for task in self._refreshing:
            task.cancel()
        await asyncio.gather(*self._refreshing, return_exceptions=True)

    def _refresh_soon(self, hand: OpenHand, user_id: int) -> None:
        if not (hand.edit and hand.newer and hand.newer.table.version > hand.version):
            hand.newer = None
            return
        task = asyncio.create_task(self._refresh(hand, user_id))
        self._refreshing.add(task)
        task.add_done_callback(self._refreshing.discard)

    async def _refresh(self, hand: OpenHand, user_id: int) -> None:
        async with hand.turn:
            while hand.edit and (watched := hand.newer) and watched.table.version > hand.version:
                sight = watched.sight(watched.table.seat_of(user_id))
                hand.number, hand.version = to_show(sight, hand.number), sight.table.version
                try:
                    await hand.edit(hand_screen(hand.say, sight, hand.number))
                except UNDELIVERED as error:
                    log.debug("Table %d: a hand was not refreshed (%s)", sight.table.id, type(error).__name__)
                    hand.edit = None
            hand.newer = None
