"""An evening's buttons."""

from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, handles
from bot.competitions.evening import evenings
from bot.delivery.discord.members import require_not_barred
from bot.delivery.replies.reply import Reply
from bot.model.evening.state import Stage
from bot.screens.controls import evening as controls
from bot.screens.evening import guest as screens
from bot.screens.layout import notice


class EveningCog(Cog):
    @handles
    async def say_every_week(self, reply: Reply, tap: controls.SayEveryWeek) -> None:
        if tap.on:
            await require_not_barred(
                self.backend, reply, await evenings.server_of(self.backend, reply.actor, tap.evening)
            )
        await evenings.say_coming(self.backend, reply.actor, tap.evening, regular=tap.on)
        await self.open_evening_hand(reply, tap.evening)

    @handles
    @unless_barred
    async def begin_now(self, reply: Reply, tap: controls.BeginNow) -> None:
        await evenings.move(self.backend, reply.actor, tap.evening, None)
        await reply.show(notice(reply.say("evening-begins-now")))

    @handles
    @unless_barred
    async def say_coming(self, reply: Reply, tap: controls.SayComing) -> None:
        await evenings.say_coming(self.backend, reply.actor, tap.evening)
        await self.open_evening_hand(reply, tap.evening)

    @handles
    @unless_barred
    async def come_in(self, reply: Reply, tap: controls.ComeIn) -> None:
        await evenings.come_in(self.backend, reply.actor, tap.evening)
        await self.open_evening_hand(reply, tap.evening)

    @handles
    async def sit_out(self, reply: Reply, tap: controls.SitOut) -> None:
        if (await evenings.sit_out(self.backend, reply.actor, tap.evening)).table:
            await reply.tell(reply.say("evening-out-after-hand"))
        else:
            await self.open_evening_hand(reply, tap.evening)

    @handles
    @unless_barred
    async def start(self, reply: Reply, tap: controls.StartEvening) -> None:
        await evenings.start(self.backend, reply.actor, tap.evening)
        await self.open_evening_hand(reply, tap.evening)

    @handles
    async def my_hand(self, reply: Reply, tap: controls.MyEveningHand) -> None:
        await self.open_evening_hand(reply, tap.evening)

    @handles
    async def ask_to_end(self, reply: Reply, tap: controls.AskToEnd) -> None:
        await reply.show(
            screens.confirm_ending(reply.say, await evenings.to_end(self.backend, reply.actor, tap.evening))
        )

    @handles
    async def end(self, reply: Reply, tap: controls.EndEvening) -> None:
        await self._end(reply, tap, for_good=False)

    @handles
    async def stop_repeating(self, reply: Reply, tap: controls.StopRepeating) -> None:
        await self._end(reply, tap, for_good=True)

    async def _end(self, reply: Reply, tap: controls.EndEvening, *, for_good: bool) -> None:
        evening = await evenings.end(
            self.backend, reply.actor, tap.evening, planned=tap.planned, for_good=for_good
        )
        if evening.stage is Stage.PLANNED:
            outcome = "evening-skipped" if evening.weekly else "evening-is-off"
        else:
            outcome = "evening-last-hands" if evening.tables else "evening-ended"
        await reply.show(notice(reply.say(outcome)))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(EveningCog(bot))
