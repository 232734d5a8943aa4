"""`/evening`, and its buttons."""

import discord
from discord import app_commands

from bot.accounts import servers
from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, answered, handles
from bot.competitions.evening import evenings
from bot.delivery.commands import choices, text
from bot.delivery.permissions import require_permissions
from bot.delivery.reply import Reply
from bot.delivery.threads import place_competition
from bot.locales import Words, language_for
from bot.rules.ruleset import PRESETS
from bot.screens.controls import evening as controls
from bot.screens.evening import guest as screens
from bot.screens.layout import notice


class EveningCog(Cog):
    @app_commands.command(description=text("command-evening"))
    @app_commands.describe(rules=text("command-evening-rules"), thread=text("command-evening-thread"))
    @app_commands.choices(rules=choices("evening", PRESETS))
    @app_commands.guild_only()
    @answered
    @unless_barred
    async def evening(self, reply: Reply, rules: str = "party", thread: bool | None = None) -> None:
        server = await servers.server(self.backend, reply.actor.server())
        thread = server.threads if thread is None else thread
        thread = thread and isinstance(reply.interaction.channel, discord.TextChannel)
        await require_permissions(reply, new_thread=thread)
        locale = reply.interaction.guild_locale
        language = language_for(locale.value) if locale else reply.say.language
        opened = await evenings.open_evening(self.backend, reply.actor, language, rules)
        if not opened.new:
            return await self.open_evening_hand(reply, opened.id)
        name = screens.title(Words(server.language or language), server.game(rules))
        await place_competition(self.backend, self.bot.publisher, reply, opened.id, name if thread else None)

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
        await evenings.require_may_end(self.backend, reply.actor, tap.evening)
        await reply.show(screens.confirm_ending(reply.say, tap.evening))

    @handles
    async def end(self, reply: Reply, tap: controls.EndEvening) -> None:
        playing_on = await evenings.end(self.backend, reply.actor, tap.evening)
        await reply.show(notice(reply.say("evening-last-hands" if playing_on else "evening-ended")))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(EveningCog(bot))
