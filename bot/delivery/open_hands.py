"""Keeping private hands current for as long as Discord lets them be edited.

Nothing here matters: after a restart a hand is refreshed by the next tap on it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.delivery.reply import UNDELIVERED, Edit, Reply
from bot.locales import Words
from bot.model.durations import MINUTE
from bot.model.ids import TableId, UserId
from bot.model.people import Actor
from bot.model.views import AnyView
from bot.rules import Card
from bot.screens.layout import Screen
from bot.screens.match.hand import hand_screen, to_show
from bot.tables.updates import Update

log = logging.getLogger(__name__)

TOKEN_LASTS = 15 * MINUTE - 10


@dataclass(slots=True)
class OpenHand:
    """One player's newest hand message at one table."""

    say: Words
    viewer: Actor
    expires_at: int = 0
    edit: Edit | None = None
    number: int = 0
    version: int = 0
    newer: Update | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held for each edit, so that an older state never lands on a newer one."""

    async def show(
        self,
        reply: Reply,
        view: AnyView,
        number: int,
        *,
        note: str | None = None,
        wild: Card | None = None,
        beside: bool = False,
    ) -> None:
        self.edit, self.say, self.number, self.version = None, reply.say, number, view.table.version
        edit = await reply.show(hand_screen(reply.say, view, number, note, wild), beside=beside)
        # The suits stay until one is named, whatever happens in another hand.
        self.edit = None if wild else edit

    async def cover(self, reply: Reply, screen: Screen) -> None:
        """Show something else in the hand's place, which a refresh must not take away."""
        self.edit = None
        await reply.show(screen)


class OpenHands:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._hands: dict[tuple[TableId, UserId], OpenHand] = {}
        self._refreshing: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def of(self, reply: Reply, table_id: TableId) -> AsyncIterator[OpenHand]:
        """Hold a player's hand while their tap is carried out and answered."""
        now = self._now()
        while self._hands and self._hands[oldest := next(iter(self._hands))].expires_at <= now:
            del self._hands[oldest]
        key = (table_id, reply.actor.user_id)
        hand = self._hands[key] = self._hands.pop(key, OpenHand(reply.say, reply.actor))
        hand.viewer, hand.expires_at = reply.actor, now + TOKEN_LASTS
        try:
            async with hand.turn:
                yield hand
        finally:
            self._refresh_soon(hand)

    async def open(
        self, reply: Reply, table_id: TableId, look: Callable[[], Awaitable[AnyView]], *, beside: bool = False
    ) -> None:
        """Show the first hand that waits, as `look` finds the table once the hand is held."""
        async with self.of(reply, table_id) as hand:
            view = await look()
            await hand.show(reply, view, to_show(view, 1), beside=beside)

    def watch(self, update: Update) -> None:
        if update.can_wait:
            return
        for user_id in update.users:
            hand = self._hands.get((update.id, user_id))
            if hand and hand.expires_at > self._now():
                hand.newer = update
                if not hand.turn.locked():
                    self._refresh_soon(hand)

    async def close(self) -> None:
        for task in self._refreshing:
            task.cancel()
        await asyncio.gather(*self._refreshing, return_exceptions=True)

    def _refresh_soon(self, hand: OpenHand) -> None:
        if not (hand.edit and hand.newer and hand.newer.version > hand.version):
            hand.newer = None
            return
        task = asyncio.create_task(self._refresh(hand))
        self._refreshing.add(task)
        task.add_done_callback(self._refreshing.discard)

    async def _refresh(self, hand: OpenHand) -> None:
        async with hand.turn:
            while hand.edit and (update := hand.newer) and update.version > hand.version:
                view = update.view(hand.viewer)
                hand.number, hand.version = to_show(view, hand.number), view.table.version
                try:
                    await hand.edit(hand_screen(hand.say, view, hand.number))
                except UNDELIVERED as error:
                    log.debug("Table %d: a hand was not refreshed (%s)", view.table.id, type(error).__name__)
                    hand.edit = None
            hand.newer = None
