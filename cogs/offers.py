"""Offering a seat that the stand-in keeps, and taking it."""

from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, handles
from bot.delivery.replies.reply import Reply
from bot.model.refusal import Reason, Refusal
from bot.model.table.views.values import NotInPlayView, OptionsView
from bot.screens.controls import match as controls
from bot.screens.match import offers as screens
from bot.tables import offering, play


class OffersCog(Cog):
    async def _show(self, reply: Reply, view: OptionsView | NotInPlayView) -> None:
        if isinstance(view, OptionsView):
            await reply.show(screens.offers_screen(reply.say, view))
        else:
            await self.show_not_in_play(reply, view)

    @handles
    async def offers(self, reply: Reply, tap: controls.ShowOffers) -> None:
        await self._show(reply, await play.options(self.backend, reply.actor, tap.table))

    @handles
    async def offer(self, reply: Reply, tap: controls.OfferSeat) -> None:
        try:
            view = await offering.vote(self.backend, reply.actor, tap.table, tap.whose, tap.wanted)
        except Refusal as refusal:
            if refusal.reason not in (Reason.CLOSED, Reason.OLD_SCREEN):
                raise
            view = await play.options(self.backend, reply.actor, tap.table)
        await self._show(reply, view)

    @handles
    @unless_barred
    async def ask_to_take(self, reply: Reply, tap: controls.AskToTakeSeat) -> None:
        view = await offering.on_offer(self.backend, reply.actor, tap.table)
        await reply.show(screens.confirm_taking(reply.say, view), beside=True)

    @handles
    @unless_barred
    async def take(self, reply: Reply, tap: controls.TakeSeat) -> None:
        async with self.bot.hands.of(reply, tap.table) as hand:
            view, lost_by = await offering.take(self.backend, reply.actor, tap.table, tap.whose)
            if lost_by:
                self.bot.hands.take_away(tap.table, lost_by, screens.seat_lost)
            await hand.show(reply, view)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(OffersCog(bot))
