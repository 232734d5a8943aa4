"""`/history`: past matches, their moves and records, and voiding one."""

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, control
from bot.screens import history as screens
from bot.screens.commands import text
from bot.screens.downloads import send_files
from bot.screens.naming import plain_names
from bot.screens.reply import Reply
from bot.store.finished import LATEST
from bot.tables import history


class History(Cog):
    @app_commands.command(name="history", description=text("command-history"))
    @app_commands.describe(player=text("command-history-player"))
    @answered
    async def open(self, reply: Reply, player: discord.User | None = None) -> None:
        await self.page(reply, player.id if player else 0, 0, 1)

    @control("history")
    async def page(self, reply: Reply, user_id: int, sequence: int, older: int) -> None:
        page = await history.page(self.desk, reply.who, user_id or None, sequence or LATEST, bool(older))
        await reply.show(screens.history_screen(reply.say, page, user_id))

    @control("match")
    async def match(self, reply: Reply, match: int) -> None:
        await reply.show(
            screens.match_screen(reply.say, *await history.match(self.desk, reply.who, match), reply.who)
        )

    @control("match-menu")
    async def match_menu(self, reply: Reply) -> None:
        sight, result = await history.match(self.desk, reply.who, int(reply.values[0]))
        await reply.show(screens.match_screen(reply.say, sight, result, reply.who), beside=True)

    @control("step")
    async def step(self, reply: Reply, match: int, number: int, count: int, _button: str) -> None:
        await reply.show(
            screens.step_screen(reply.say, await history.step(self.desk, reply.who, match, number, count))
        )

    @control("step-menu")
    async def step_menu(self, reply: Reply, match: int) -> None:
        await self.step(reply, match, int(reply.values[0]), 0, "")

    @control("record")
    async def record(self, reply: Reply, match: int) -> None:
        sight, _ = await history.match(self.desk, reply.who, match)
        record = await history.record(self.desk, reply.who, match, plain_names(reply.say, sight.table))
        await send_files(reply, "download-record", {f"match-{match}.json": record.encode()})

    @control("void")
    async def ask_to_void(self, reply: Reply, match: int) -> None:
        await reply.show(screens.confirm_voiding(reply.say, match))

    @control("void-now")
    async def void(self, reply: Reply, match: int) -> None:
        await history.void(self.desk, reply.who, match)
        self.bot.scheduler.wake()
        await self.match(reply, match)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(History(bot))
