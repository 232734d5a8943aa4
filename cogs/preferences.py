"""`/preferences`: a user's own settings and data."""

import discord
from discord import app_commands

from bot.accounts import preferences, privacy, zones
from bot.app import EightsBot
from bot.cog import Cog, answered, handles
from bot.delivery.discord.commands import text
from bot.delivery.replies.downloads import send_files
from bot.delivery.replies.reply import Reply
from bot.locales import Words, country_names
from bot.model.people import Obvious, Pings
from bot.screens.accounts import preferences as screens
from bot.screens.accounts.invitations import invitations_screen
from bot.screens.controls import accounts as controls
from bot.screens.layout import notice, question
from bot.tables import calling, inviting


class PreferencesCog(Cog):
    @app_commands.command(name="preferences", description=text("command-preferences"))
    @app_commands.describe(timezone=text("command-preferences-timezone"))
    @answered
    async def open(self, reply: Reply, timezone: str | None = None) -> None:
        await self._prefer(
            reply, **({"zone": await zones.zone_named(timezone, country_names())} if timezone else {})
        )

    @open.autocomplete("timezone")
    async def suggest_zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=place.label, value=place.zone)
            for place in await zones.zones_like(typed, country_names())
        ]

    @handles
    async def show(self, reply: Reply, tap: controls.ShowPreferences) -> None:
        await self._prefer(reply)

    @handles
    async def switch(self, reply: Reply, tap: controls.SwitchPreference) -> None:
        if tap.field == "listen":
            await calling.listen(self.backend, reply.actor, on=tap.on)
            return await self._prefer(reply)
        if tap.field == "obvious":
            return await self._prefer(reply, obvious=Obvious.WHEN_GONE if tap.on else Obvious.NEVER)
        await self._prefer(reply, **{str(tap.field): tap.on})

    @handles
    async def choose(self, reply: Reply, menu: controls.ChoosePreference) -> None:
        field, value = menu.field, reply.chosen(menu)
        if field == "language":
            await self._prefer(reply, language=None if value == screens.AUTOMATIC else value)
        elif field == "pings":
            await self._prefer(reply, pings=Pings(value))
        else:
            await self._prefer(reply, quiet=True, **{str(field): int(value)})

    @handles
    async def ask_zone(self, reply: Reply, tap: controls.AskZone) -> None:
        await reply.ask(
            question(reply.say("zone-title"), reply.say("zone-question"), controls.SetZone(), longest=60)
        )

    @handles
    async def zone(self, reply: Reply, dialog: controls.SetZone) -> None:
        await self._prefer(reply, zone=await zones.zone_named(reply.typed, country_names()))

    async def _prefer(self, reply: Reply, **changes: object) -> None:
        was = await preferences.preferences(self.backend, reply.actor.user_id)
        quietened = "zone" in changes and not was.quiet
        chosen = await preferences.prefer(
            self.backend, reply.actor, **changes | {"quiet": True} if quietened else changes
        )
        say = Words(chosen.language or reply.interaction.locale.value)
        listening = await calling.is_listening(self.backend, reply.actor)
        screen = screens.preferences_screen(say, chosen, self.backend.clock.now(), listening)
        await reply.show(screen.headed(screens.quiet_hours_on(say, chosen)) if quietened else screen)

    @handles
    async def invitations(self, reply: Reply, tap: controls.ShowInvitations) -> None:
        await reply.show(
            invitations_screen(reply.say, await inviting.inviters(self.backend, reply.actor.user_id))
        )

    @handles
    async def block(self, reply: Reply, tap: controls.Block) -> None:
        await inviting.block(self.backend, reply.actor.user_id, tap.inviter)
        await self.invitations(reply, controls.ShowInvitations())

    @handles
    async def choose_inviter(self, reply: Reply, menu: controls.ChooseInviter) -> None:
        change = inviting.block if menu.blocking else inviting.unblock
        await change(self.backend, reply.actor.user_id, reply.chosen(menu))
        await self.invitations(reply, controls.ShowInvitations())

    @handles
    async def my_data(self, reply: Reply, tap: controls.DownloadMyData) -> None:
        data = await privacy.my_data(self.backend, reply.actor.user_id)
        await send_files(reply, "download-my-data", {"my-data.json": data})

    @handles
    async def ask_to_erase(self, reply: Reply, tap: controls.AskToErase) -> None:
        await reply.show(screens.confirm_erasing(reply.say))

    @handles
    async def erase(self, reply: Reply, tap: controls.Erase) -> None:
        await self.bot.erasures.erase(reply.actor.user_id)
        self.bot.scheduler.wake()
        self.bot.hands.take_all_away(reply.actor.user_id, lambda say: notice(say("erased")))
        await reply.show(notice(reply.say("erased")))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(PreferencesCog(bot))
