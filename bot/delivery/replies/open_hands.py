"""Keeping private hands current for as long as Discord lets them be edited.

Nothing here matters: after a restart a hand is refreshed by the next tap on it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.delivery.replies.reply import UNDELIVERED, Edit, Reply
from bot.locales import Words
from bot.model.durations import MINUTE
from bot.model.ids import CompetitionId, Subject, TableId, UserId
from bot.model.people import Actor
from bot.model.refusal import Refusal
from bot.model.table.actions import Action
from bot.model.table.match.plans import position
from bot.model.table.seats import Present
from bot.model.table.views.values import AnyView, ClosedView, PlayView, ResultView
from bot.rules import Card
from bot.runtime.transaction import Backend
from bot.runtime.updates import Update
from bot.screens.layout import Screen, notice
from bot.screens.match.hand import hand_screen
from bot.screens.match.onward import onward_line
from bot.screens.match.plan import plan_overtaken_screen, plan_screen, to_plan
from bot.store.database.connection import StoreUnavailable
from bot.store.notices.pings import Due
from bot.subjects.loader import Loader
from bot.tables import play

log = logging.getLogger(__name__)

TOKEN_LASTS = 15 * MINUTE - 10
READING = 3
"""Seconds that news which came with no tap must stand, before a tap shows that it has been seen."""
WATCHED_FOR = 5 * MINUTE
"""After a tap. Cards that are dealt later wait for another, since to be shown them is to be bound by them."""


class _Awaiting(NamedTuple):
    """Stands for the table that a guest has yet to be dealt into."""

    evening: CompetitionId


class Picker(NamedTuple):
    """The suits that a wild may name, shown in a hand's place."""

    message_id: int | None
    over: AnyView
    """The table as it now stands."""
    expires_at: int


@dataclass(slots=True, weakref_slot=True)
class OpenHand:
    """One player's newest hand message at one table."""

    say: Words
    viewer: Actor
    loader: Loader
    expires_at: int = 0
    edit: Edit | None = None
    message_id: int | None = None
    number: int | None = None
    planning: int | None = None
    """While a plan is shown in the hand's place, the position that it is for."""
    version: int = 0
    since: int | None = None
    """The news that the last tap was answered with stays until the next."""
    told: int = 0
    """The table's version when its news was last drawn here."""
    read: int = 0
    read_at: int = 0
    """Until then, only the news up to `read` has stood for long enough."""
    newer: Update | None = None
    evening: CompetitionId | None = None
    picker: Picker | None = None
    idle_view: AnyView | None = None
    """What is shown, if it says which other tables wait, or what comes next at an evening."""
    between: Callable[[], Awaitable[Screen]] | None = None
    """Draws what is shown, for a guest who has no table."""
    picker_timer: asyncio.Task[None] | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held for each edit, so that an older state never lands on a newer one."""

    async def show(
        self,
        reply: Reply,
        view: AnyView,
        number: int | None = None,
        *,
        note: str | None = None,
        wild: Card | None = None,
        planning: int | None = None,
        beside: bool = False,
    ) -> None:
        """Show the hand that the player is led to from that one, or on coming back."""
        tapped = reply.interaction.message
        message_id = tapped.id if tapped and reply.on_private_message and not beside else None
        left_behind = self.edit if self.picker and self.picker.message_id != message_id else None
        self.edit, self.say, self.number, self.version = None, reply.say, number, view.table.version
        self.evening, self.planning, self.since = view.table.origin.evening, planning, view.table.since
        self.read_at = 0
        self.picker = Picker(message_id, view, self.expires_at) if wild else None
        view = await self.loader.whole(view, self.viewer)
        self.edit = await reply.show(self._screen(view, note, wild), beside=beside)
        self.message_id = reply.shown_on
        if left_behind:
            with suppress(*UNDELIVERED):
                await left_behind(hand_screen(reply.say, view, self.number))

    def is_watched(self, moment: int) -> bool:
        return moment < self.expires_at - TOKEN_LASTS + WATCHED_FOR

    def is_tapped(self, reply: Reply) -> bool:
        tapped = reply.interaction.message
        return bool(self.edit and tapped and tapped.id == self.message_id)

    def read_by(self, now: int) -> int:
        """How far someone who is watching this message has read the table's news."""
        return self.told if now >= self.read_at else self.read

    async def show_between(self, reply: Reply, draw: Callable[[], Awaitable[Screen]], screen: Screen) -> None:
        """Show a guest with no table where they stand."""
        await self.give_way_to(reply)
        self.edit, self.between = await reply.show(screen), draw
        self.message_id = reply.shown_on

    async def give_way_to(self, reply: Reply) -> None:
        """Stop using a waiting guest's message. Unless the answer takes its place, it points to that."""
        earlier, self.edit = None if self.is_tapped(reply) else self.edit, None
        if earlier:
            await reply.acknowledge()
            with suppress(*UNDELIVERED):
                await earlier(notice(reply.say("evening-see-below")))

    async def redraw(self, view: AnyView) -> None:
        self.picker = None
        try:
            if self.edit:
                await self.edit(self._screen(await self.loader.whole(view, self.viewer)))
        except (*UNDELIVERED, StoreUnavailable) as error:
            log.debug("Table %d: a hand was not refreshed (%s)", view.table.id, type(error).__name__)
            self.edit = None

    async def refresh_if_idle(self) -> None:
        """Redraw an idle hand whose next table has changed."""
        async with self.turn:
            if self.between and self.edit:
                with suppress(*UNDELIVERED, Refusal, StoreUnavailable):
                    await self.edit(await self.between())
            elif (shown := self.idle_view) and self.edit:
                whole = await self.loader.whole(shown, self.viewer)
                if _what_follows(whole) != _what_follows(shown):
                    await self.redraw(shown)

    def _screen(self, view: AnyView, note: str | None = None, wild: Card | None = None) -> Screen:
        self.idle_view = view if view.onward else None
        if isinstance(view, PlayView) and view.open:
            hand = view.to_show(self.number)
            if hand.number == self.number and hand in to_plan(view) and position(hand.view) == self.planning:
                return plan_screen(self.say, view, hand)
            if self.planning is not None:
                return plan_overtaken_screen(self.say, view)
            self.number = hand.number
        self.planning, self.told = None, self.told if wild else view.table.version
        return hand_screen(self.say, view, self.number, note, wild)


class OpenHands:
    def __init__(self, backend: Backend, loader: Loader) -> None:
        self._backend = backend
        self._clock = backend.clock
        self._now = backend.clock.now
        self._start = backend.tasks.start
        self._loader = loader
        self._hands: dict[tuple[TableId | _Awaiting, UserId], OpenHand] = {}
        self._newest: WeakValueDictionary[tuple[CompetitionId, UserId], OpenHand] = WeakValueDictionary()
        """Each guest's hand at an evening, whose message their next table takes over."""
        self._last_tapped: WeakValueDictionary[UserId, OpenHand] = WeakValueDictionary()
        self._on_message: WeakValueDictionary[int, OpenHand] = WeakValueDictionary()

    @asynccontextmanager
    async def of(self, reply: Reply, table_id: TableId | _Awaiting) -> AsyncIterator[OpenHand]:
        """Hold a player's hand while their tap is carried out and answered."""
        now = self._now()
        while self._hands and self._hands[oldest := next(iter(self._hands))].expires_at <= now:
            del self._hands[oldest]
        key = (table_id, reply.actor.user_id)
        hand = self._hands[key] = self._hands.pop(key, OpenHand(reply.say, reply.actor, self._loader))
        hand.viewer, hand.expires_at = reply.actor, now + TOKEN_LASTS
        self._last_tapped[reply.actor.user_id] = hand
        try:
            async with hand.turn:
                yield hand
        finally:
            if hand.message_id:
                self._on_message[hand.message_id] = hand
            if hand.evening and hand.edit:
                self._newest[hand.evening, hand.viewer.user_id] = hand
            self._refresh_soon(hand)
            if hand.picker and (hand.picker_timer is None or hand.picker_timer.done()):
                hand.picker_timer = self._start(self._put_picker_away(hand))

    @asynccontextmanager
    async def awaiting(self, reply: Reply, evening_id: CompetitionId) -> AsyncIterator[OpenHand]:
        """Hold a message with no cards yet. A table that is dealt meanwhile takes it over afterwards."""
        async with self.of(reply, _Awaiting(evening_id)) as hand:
            self._newest[evening_id, reply.actor.user_id] = hand
            yield hand

    async def open(
        self, reply: Reply, table_id: TableId, look: Callable[[], Awaitable[AnyView]], *, beside: bool = False
    ) -> None:
        """Show the first hand that waits, as `look` finds the table once the hand is held."""
        async with self.of(reply, table_id) as hand:
            view = await look()
            await hand.show(reply, view, beside=beside)

    def are_all_open(self, update: Update) -> bool:
        """Whether everyone who is playing at a table has a hand that is being kept current."""
        playing = [seat for seat in update.stored.table.seats if isinstance(seat, Present)]
        hands = [self._hands.get((update.header.id, seat.player.user_id)) for seat in playing]
        return bool(hands) and all(hand and hand.edit and hand.expires_at > self._now() for hand in hands)

    async def let_go(self, message_id: int) -> None:
        """Stop refreshing a message that is about to show something else."""
        if (hand := self._on_message.get(message_id)) and hand.edit and hand.message_id == message_id:
            async with hand.turn:
                if hand.message_id == message_id:
                    hand.edit = hand.picker = None

    def watch(self, update: Update) -> None:
        if update.can_wait:
            return
        header, evening_id = update.header, update.header.origin.evening
        for user_id in update.users:
            hand = self._hands.get((header.id, user_id))
            newest = self._newest.get((evening_id, user_id)) if evening_id else None
            if header.cleared and hand is not newest:
                continue
            if evening_id and newest and not hand and header.version == 1:
                self._carry_on(newest, update, evening_id)
            if hand and hand.expires_at > self._now():
                hand.newer = update
                if not hand.turn.locked():
                    self._refresh_soon(hand)

    def watch_person(self, due: Due, changed: Subject | None) -> None:
        """Redraw a user's last screen if it says what else waits. Its own table's changes come by `watch`."""
        hand = self._last_tapped.get(UserId(due.person))
        if (
            hand
            and hand.idle_view
            and hand.expires_at > self._now()
            and changed != Subject("table", hand.idle_view.table.id)
        ):
            self._start(hand.refresh_if_idle())

    def take_away(
        self, table_id: TableId | _Awaiting, user_id: UserId, draw: Callable[[Words], Screen]
    ) -> None:
        """Replace the open hand of someone whose seat is now another's."""

        async def replace(hand: OpenHand) -> None:
            async with hand.turn:
                edit, hand.edit, hand.picker = hand.edit, None, None
                if edit and hand.expires_at > self._now():
                    with suppress(*UNDELIVERED):
                        await edit(draw(hand.say))

        if hand := self._hands.pop((table_id, user_id), None):
            self._start(replace(hand))

    def take_all_away(self, user_id: UserId, draw: Callable[[Words], Screen]) -> None:
        for table_id in [table_id for table_id, holder in self._hands if holder == user_id]:
            self.take_away(table_id, user_id, draw)

    def can_show(self, evening_id: CompetitionId, user_id: UserId, moment: int) -> bool:
        """Whether a guest's private message would take cards that are dealt then, with no tap."""
        hand = self._newest.get((evening_id, user_id))
        return bool(hand and (hand.edit or hand.turn.locked()) and hand.is_watched(moment))

    def refresh_guest(self, evening_id: CompetitionId, user_id: UserId) -> None:
        """Redraw what a guest sees between hands, since their place or the evening has changed."""
        if (hand := self._newest.get((evening_id, user_id))) and hand.expires_at > self._now():
            self._start(hand.refresh_if_idle())

    def _carry_on(self, old: OpenHand, update: Update, evening_id: CompetitionId) -> None:
        if old.expires_at <= self._now():
            return
        new = OpenHand(old.say, old.viewer, self._loader, old.expires_at, evening=evening_id)
        self._hands[update.header.id, old.viewer.user_id] = self._newest[evening_id, old.viewer.user_id] = new

        async def take_over() -> None:
            async with new.turn, old.turn:
                if not new.version:
                    new.edit, old.edit, new.newer = old.edit, None, new.newer or update
            self._refresh_soon(new)

        self._start(take_over())

    def _refresh_soon(self, hand: OpenHand) -> None:
        if not (hand.edit and hand.newer and hand.newer.header.version > hand.version):
            hand.newer = None
            return
        self._start(self._refresh(hand))

    async def _refresh(self, hand: OpenHand) -> None:
        async with hand.turn:
            while hand.edit and (update := hand.newer) and update.header.version > hand.version:
                view = await self._dealt_face_up(hand, update.view(hand.viewer, hand.since))
                hand.version = view.table.version
                hand.read, hand.read_at = hand.read_by(self._now()), self._now() + READING
                if hand.picker and _same_turn(hand.picker.over, view, hand.number):
                    hand.picker = hand.picker._replace(over=view)
                else:
                    await hand.redraw(view)
            hand.newer = None

    async def _dealt_face_up(self, hand: OpenHand, view: AnyView) -> AnyView:
        """Open the new cards of someone who is watching. That binds them, so it is a change of its own."""
        if isinstance(view, PlayView) and view.unopened and hand.is_watched(self._now()):
            with suppress(StoreUnavailable):
                return await play.deal_face_up(self._backend, hand.viewer, view.table.id)
        return view

    async def _put_picker_away(self, hand: OpenHand) -> None:
        """A turn can last longer than a token, so the suits go while they still can be taken away."""
        while hand.picker:
            await self._clock.wait(hand.picker.expires_at)
            async with hand.turn:
                if hand.picker and hand.picker.expires_at <= self._now():
                    await hand.redraw(hand.picker.over)
            self._refresh_soon(hand)


def _what_follows(view: AnyView) -> tuple[object, ...]:
    place = view.place if isinstance(view, ResultView | ClosedView) else None
    return place, onward_line(Words(None), view.onward)


def _same_turn(before: AnyView, after: AnyView, number: int | None) -> bool:
    """The suits stay until one is named, whatever happens in another hand."""
    was, now = (view.hand(number) if isinstance(view, PlayView) else None for view in (before, after))
    return bool(was and now and was.view.moves == now.view.moves and Action.RETURN not in after.table.actions)
