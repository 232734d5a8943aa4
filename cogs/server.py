"""`/setup`: a server's defaults, channels, language, presets and export."""

from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, control
from bot.screens.commands import text
from bot.screens.downloads import send_files
from bot.screens.kit import question
from bot.screens.reply import Reply
from bot.screens.settings import AUTOMATIC, setup_screen
from bot.screens.terms import preset_screen, stake_question
from bot.store.model import Pace
from bot.tables import export, settings
from bot.tables.lobby import checked_stake
from bot.tables.refusal import No, Refusal


class Server(Cog):
    @app_commands.command(name="setup", description=text("command-setup"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.guild_only()
    @answered
    async def open(self, reply: Reply) -> None:
        await self._set_up(reply)

    @control("setup-show")
    async def show(self, reply: Reply) -> None:
        await self._set_up(reply)

    @control("setup")
    async def choose(self, reply: Reply, field: str) -> None:
        values = reply.values
        if field == "channels":
            await self._set_up(reply, channels=tuple(map(int, values)))
        elif field == "language":
            await self._set_up(reply, language=None if values[0] == AUTOMATIC else values[0])
            await self.bot.publisher.catch_up()
        else:
            await self._set_up(reply, **{field: Pace(values[0]) if field == "pace" else values[0]})

    @control("setup-threads")
    async def threads(self, reply: Reply, on: int) -> None:
        await self._set_up(reply, threads=bool(on))

    @control("setup-stake")
    async def ask_stake(self, reply: Reply) -> None:
        await reply.ask(stake_question(reply.say, "setup-stake-answer"))

    @control("setup-stake-answer")
    async def stake(self, reply: Reply) -> None:
        await self._set_up(reply, stake=checked_stake(reply.values[0]))

    async def _set_up(self, reply: Reply, **changes: object) -> None:
        await reply.show(setup_screen(reply.say, await settings.set_up(self.desk, reply.who, **changes)))

    @control("preset-new")
    async def ask_preset_name(self, reply: Reply) -> None:
        title, label = reply.say("button-new-preset"), reply.say("preset-question")
        await reply.ask(question(title, label, "preset-answer", longest=settings.LONGEST_PRESET_NAME))

    @control("preset-answer")
    async def add_preset(self, reply: Reply) -> None:
        await reply.show(
            preset_screen(reply.say, *await settings.add_preset(self.desk, reply.who, reply.values[0]))
        )

    @control("preset")
    async def edit_preset(self, reply: Reply) -> None:
        number = int(reply.values[0])
        await reply.show(
            preset_screen(reply.say, number, await settings.change_preset(self.desk, reply.who, number))
        )

    @control("preset-delete")
    async def delete_preset(self, reply: Reply, number: int) -> None:
        await reply.show(setup_screen(reply.say, await settings.delete_preset(self.desk, reply.who, number)))

    @control("export")
    async def export(self, reply: Reply) -> None:
        if not reply.who.moderator:
            raise Refusal(No.MODERATOR_ONLY)
        await send_files(
            reply, "download-export", await export.spreadsheets(self.desk.database, [reply.who.guild_id])
        )


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Server(bot))
