"""`/preferences`: a user's own settings and data."""

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, control
from bot.locales import Words
from bot.screens import settings as screens
from bot.screens.commands import text
from bot.screens.downloads import send_files
from bot.screens.kit import MOST_OPTIONS, notice, question
from bot.screens.reply import Reply
from bot.store.model import Pings
from bot.tables import privacy, settings

USUAL_NIGHT = {"quiet_from": 22, "quiet_until": 8}


class Preferences(Cog):
    @app_commands.command(description=text("command-preferences"))
    @app_commands.describe(timezone=text("command-preferences-timezone"))
    @answered
    async def preferences(self, reply: Reply, timezone: str | None = None) -> None:
        await self._prefer(reply, **({"zone": settings.zone_named(timezone)} if timezone else {}))

    @preferences.autocomplete("timezone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=zone, value=zone) for zone in settings.zones_like(typed)[:MOST_OPTIONS]
        ]

    @control("preferences")
    async def show(self, reply: Reply) -> None:
        await self._prefer(reply)

    @control("prefer")
    async def switch(self, reply: Reply, field: str, on: int) -> None:
        quiet = USUAL_NIGHT if on else dict.fromkeys(USUAL_NIGHT, 0)
        await self._prefer(reply, **(quiet if field == "quiet" else {field: bool(on)}))

    @control("prefer-menu")
    async def choose(self, reply: Reply, field: str) -> None:
        (value,) = reply.values
        if field == "language":
            await self._prefer(reply, language=None if value == screens.AUTOMATIC else value)
        else:
            await self._prefer(reply, **{field: Pings(value) if field == "pings" else int(value)})

    @control("zone")
    async def ask_zone(self, reply: Reply) -> None:
        await reply.ask(
            question(reply.say("zone-title"), reply.say("zone-question"), "zone-answer", longest=60)
        )

    @control("zone-answer")
    async def zone(self, reply: Reply) -> None:
        await self._prefer(reply, zone=settings.zone_named(reply.values[0]))

    async def _prefer(self, reply: Reply, **changes: object) -> None:
        chosen = await settings.prefer(self.desk, reply.who, **changes)
        say = Words(chosen.language or reply.interaction.locale.value)
        await reply.show(screens.preferences_screen(say, chosen))

    @control("my-data")
    async def my_data(self, reply: Reply) -> None:
        await send_files(
            reply, "download-my-data", {"my-data.json": await privacy.my_data(self.desk, reply.who.user_id)}
        )

    @control("erase")
    async def ask_to_erase(self, reply: Reply) -> None:
        await reply.show(screens.confirm_erasing(reply.say))

    @control("erase-now")
    async def erase(self, reply: Reply) -> None:
        await privacy.erase(self.desk, reply.who.user_id)
        self.bot.scheduler.wake()
        await reply.show(notice(reply.say("erased")))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Preferences(bot))
