"""The buttons of a hand."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from functools import partial

from bot.accounts import preferences
from bot.app import EightsBot
from bot.barring import drop_out_if_barred
from bot.cog import Cog, handles
from bot.competitions.evening import evenings
from bot.delivery.replies.open_hands import OpenHand
from bot.delivery.replies.reply import Reply
from bot.model.ids import TableId
from bot.model.people import Obvious
from bot.model.refusal import Reason, Refusal
from bot.model.table.match.plans import position
from bot.model.table.views.values import AnyView, PlayView, ResultView
from bot.screens.controls import match as controls
from bot.screens.match.news import moved_on
from bot.screens.match.plan import to_plan
from bot.screens.match.scores import scores_screen
from bot.screens.match.seen import seen_screen
from bot.screens.reasons import hint_note
from bot.screens.tables import not_in_play_screen
from bot.screens.text import small
from bot.tables import play, seating

ABOUT_THE_HAND = (
    Reason.OLD_SCREEN,
    Reason.NOT_YOUR_TURN,
    Reason.ANOTHER_HAND_FIRST,
    Reason.ILLEGAL,
    Reason.CLOSED,
    Reason.REACTION,
)


class PlayCog(Cog):
    @asynccontextmanager
    async def _hand(
        self, reply: Reply, table_id: TableId, number: int | None = None
    ) -> AsyncIterator[OpenHand]:
        """Hold the player's hand. If their tap is refused for its state, say why on a fresh one."""
        async with self.bot.hands.of(reply, table_id) as hand:
            try:
                yield hand
            except Refusal as refusal:
                if refusal.reason not in ABOUT_THE_HAND:
                    raise
                # The second of a double tap must not take away the news that the first has brought.
                since = hand.since if hand.is_tapped(reply) else None
                view = await play.open_hand(self.backend, reply.actor, table_id, since)
                await hand.show(reply, view, number, note=reply.warning(refusal))

    def _read(self, reply: Reply, hand: OpenHand) -> int | None:
        """How far the news has been read on the message that was tapped, if that is known."""
        return hand.read_by(self.backend.clock.now()) or None if hand.is_tapped(reply) else None

    @handles
    async def my_hand(self, reply: Reply, tap: controls.MyHand) -> None:
        if evening_id := await evenings.of_table(self.backend, tap.table):
            return await self.open_evening_hand(reply, evening_id)
        await self.open_hand(reply, tap.table, beside=True)

    @handles
    async def look(self, reply: Reply, tap: controls.ShowHand) -> None:
        async with self._hand(reply, tap.table) as hand:
            view = await play.open_hand(self.backend, reply.actor, tap.table, self._read(reply, hand))
            await hand.show(reply, view, tap.hand)

    @handles
    async def move(self, reply: Reply, tap: controls.MakeMove) -> None:
        async with self._hand(reply, tap.table, tap.hand) as hand:
            view, wild = await play.move(
                self.backend, reply.actor, tap.table, tap.hand, tap.moves, tap.move, self._read(reply, hand)
            )
            if not wild:  # A move that was made shows a player who is waiting for answers, not flooding.
                self.bot.throttle.forgive(reply.actor.user_id)
            note = small(moved_on(reply.say, view, tap.hand)) if isinstance(view, PlayView) else None
            await hand.show(reply, view, tap.hand, note=note, wild=wild)
            await drop_out_if_barred(self.backend, reply, view.table)

    @handles
    async def end_away(self, reply: Reply, tap: controls.EndAway) -> None:
        async with self._hand(reply, tap.table) as hand:
            await preferences.prefer(self.backend, reply.actor, away=False)
            await hand.show(reply, await play.open_hand(self.backend, reply.actor, tap.table), hand.number)

    @handles
    async def react(self, reply: Reply, tap: controls.React) -> None:
        react = partial(play.react, self.backend, reply.actor, tap.table, tap.emoji, to_result=tap.to_result)
        if not reply.on_private_message:
            await react()
            return
        async with self._hand(reply, tap.table) as hand:
            await hand.show(reply, await react(), hand.number)

    @handles
    async def hint(self, reply: Reply, tap: controls.Hint) -> None:
        async with self._hand(reply, tap.table, tap.hand) as hand:
            choice = await play.hint(
                self.backend, self.bot.thinker, reply.actor, tap.table, tap.hand, tap.moves
            )
            view = await play.open_hand(self.backend, reply.actor, tap.table)
            seen = view.hand(tap.hand) if isinstance(view, PlayView) else None
            note = hint_note(reply.say, seen.view, choice) if seen and seen.view.moves == tap.moves else None
            await hand.show(reply, view, tap.hand, note=note)

    @handles
    async def wait_for_me(self, reply: Reply, tap: controls.WaitForMe) -> None:
        async with self._hand(reply, tap.table) as hand:
            await play.open_hand(self.backend, reply.actor, tap.table)
            await preferences.prefer(self.backend, reply.actor, obvious=Obvious.NEVER)
            view = await play.open_hand(self.backend, reply.actor, tap.table)
            await hand.show(reply, view, tap.hand, note=reply.say("obvious-off"))

    @handles
    async def plan(self, reply: Reply, tap: controls.ShowPlan) -> None:
        await self._plan(reply, tap.table, tap.hand, play.open_hand(self.backend, reply.actor, tap.table))

    @handles
    async def plan_card(self, reply: Reply, tap: controls.PlanCard) -> None:
        after = play.extend_plan(self.backend, reply.actor, tap.table, tap.hand, tap.position, tap.card)
        await self._plan(reply, tap.table, tap.hand, after)

    @handles
    async def plan_rest(self, reply: Reply, tap: controls.PlanRest) -> None:
        after = play.extend_plan(self.backend, reply.actor, tap.table, tap.hand, tap.position, None)
        await self._plan(reply, tap.table, tap.hand, after)

    @handles
    async def withdraw_plan(self, reply: Reply, tap: controls.WithdrawPlan) -> None:
        after = play.withdraw_plan(self.backend, reply.actor, tap.table, tap.hand, tap.position)
        await self._plan(reply, tap.table, tap.hand, after)

    async def _plan(self, reply: Reply, table_id: TableId, number: int, after: Awaitable[AnyView]) -> None:
        async with self._hand(reply, table_id, number) as hand:
            view = await after
            seen = next((each for each in to_plan(view) if each.number == number), None)
            if seen is None:
                raise Refusal(Reason.OLD_SCREEN)
            await hand.show(reply, view, number, planning=position(seen.view))

    @handles
    async def come_back(self, reply: Reply, tap: controls.Return) -> None:
        async with self._hand(reply, tap.table) as hand:
            view = await seating.come_back(self.backend, reply.actor, tap.table)
            await hand.show(reply, view)
            await drop_out_if_barred(self.backend, reply, view.table)

    @handles
    async def cards_seen(self, reply: Reply, tap: controls.ShowCardsSeen) -> None:
        view, ended = await play.ended_hand(self.backend, reply.actor, tap.table, tap.hand)
        hand = ended or (view.hand(tap.hand) if isinstance(view, PlayView) else None)
        if hand:
            await reply.show(seen_screen(reply.say, view.table, hand), beside=True)
        else:
            await self.open_hand(reply, tap.table)

    @handles
    async def scores(self, reply: Reply, tap: controls.ShowScores) -> None:
        await self._scores(reply, tap.table, None)

    @handles
    async def read_hand(self, reply: Reply, menu: controls.ReadHand) -> None:
        await self._scores(reply, menu.table, reply.chosen(menu))

    async def _scores(self, reply: Reply, table_id: TableId, number: int | None) -> None:
        view, hand = await play.ended_hand(self.backend, reply.actor, table_id, number)
        screen = (
            scores_screen(reply.say, view, hand)
            if isinstance(view, PlayView | ResultView)
            else not_in_play_screen(reply.say, view)
        )
        await reply.show(screen, beside=number is None)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(PlayCog(bot))
