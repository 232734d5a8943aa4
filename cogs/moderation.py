"""What a moderator does to the standings: voiding matches, and hiding a player."""

from bot.app import EightsBot
from bot.cog import Cog, handles
from bot.delivery.replies.reply import Reply
from bot.model.standings.results import Period
from bot.screens.controls import standings as controls
from bot.screens.standings import moderation as screens
from bot.standings import moderation, voiding


class ModerationCog(Cog):
    @handles
    async def ask_to_void(self, reply: Reply, tap: controls.AskToVoid) -> None:
        await reply.show(
            screens.confirm_match(reply.say, await voiding.of_match(self.backend, reply.actor, tap.match))
        )

    @handles
    async def void(self, reply: Reply, tap: controls.Void) -> None:
        if changed := await voiding.void(self.backend, reply.actor, tap.match, tap.stamp):
            await reply.show(screens.confirm_match(reply.say, changed))
            return
        self.bot.scheduler.wake()
        await reply.show(await self.past_match(reply, tap.match))

    @handles
    async def roster(self, reply: Reply, tap: controls.ShowRoster) -> None:
        ranking = tap.ranking(self.backend.clock.now())
        roster = await moderation.roster(self.backend, reply.actor, ranking, tap.page, tap.hidden_page)
        await reply.show(screens.roster_screen(reply.say, roster, tap))

    @handles
    async def choose_dossier(self, reply: Reply, menu: controls.ChooseDossier) -> None:
        await self.dossier(reply, controls.ShowDossier(reply.chosen(menu)))

    @handles
    async def dossier(self, reply: Reply, tap: controls.ShowDossier) -> None:
        dossier = await moderation.dossier(self.backend, reply.actor, tap.player)
        await reply.show(screens.dossier_screen(reply.say, dossier))

    @handles
    async def hide(self, reply: Reply, tap: controls.Hide) -> None:
        await moderation.set_hidden(self.backend, reply.actor, tap.player, tap.hidden)
        await self.dossier(reply, controls.ShowDossier(tap.player))

    @handles
    async def choose_period(self, reply: Reply, menu: controls.ChoosePeriod) -> None:
        period = menu.period(reply.chosen(menu))
        dossier = await moderation.dossier(self.backend, reply.actor, menu.player)
        asked = await voiding.of_period(self.backend, reply.actor, menu.player, period)
        await reply.show(screens.confirm_period(reply.say, dossier, period, asked))

    @handles
    async def void_period(self, reply: Reply, tap: controls.VoidPeriod) -> None:
        period = Period(tap.first, tap.last)
        try:
            outcome = await voiding.void_period(self.backend, reply.actor, tap.player, period, tap.stamp)
        finally:
            self.bot.scheduler.wake()
        dossier = await moderation.dossier(self.backend, reply.actor, tap.player)
        if isinstance(outcome, int):
            await reply.show(
                screens.dossier_screen(reply.say, dossier, reply.say("void-done", count=outcome))
            )
        else:
            await reply.show(screens.confirm_period(reply.say, dossier, period, outcome))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(ModerationCog(bot))
