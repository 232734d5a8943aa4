"""`/history`: past matches, with their moves and records."""

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, handles
from bot.delivery.discord.commands import text
from bot.delivery.replies.downloads import send_files
from bot.delivery.replies.reply import Reply
from bot.model.ids import UserId
from bot.screens.controls import standings as controls
from bot.screens.match.result import closed_screen
from bot.screens.naming import plain_names
from bot.screens.standings import history as screens
from bot.screens.standings.history_list import history_screen
from bot.standings import history


class HistoryCog(Cog):
    @app_commands.command(name="history", description=text("command-history"))
    @app_commands.describe(player=text("command-history-player"))
    @answered
    async def open(self, reply: Reply, player: discord.User | None = None) -> None:
        await self.page(reply, controls.ShowHistory(UserId(player.id) if player else None, None, older=True))

    @handles
    async def page(self, reply: Reply, tap: controls.ShowHistory) -> None:
        page = await history.page(self.backend, reply.actor, tap.user, tap.sequence, tap.older)
        await reply.show(history_screen(reply.say, page, tap.user, tap.from_stats))

    @handles
    async def record_match(self, reply: Reply, menu: controls.ChooseRecord) -> None:
        await self.match(reply, controls.ShowMatch(menu.match(reply.chosen(menu)), beside=True))

    @handles
    async def match(self, reply: Reply, tap: controls.ShowMatch) -> None:
        await reply.show(await self.past_match(reply, tap.match), beside=tap.beside)

    @handles
    async def choose_match(self, reply: Reply, menu: controls.ChooseMatch) -> None:
        if closed := await history.unfinished(self.backend, reply.actor, reply.chosen(menu)):
            await reply.show(closed_screen(reply.say, closed), beside=True)
            return
        await reply.show(await self.past_match(reply, reply.chosen(menu)), beside=True)

    @handles
    async def step(self, reply: Reply, tap: controls.ShowStep) -> None:
        step = await history.step(self.backend, reply.actor, tap.match, tap.hand, tap.moves)
        await reply.show(screens.step_screen(reply.say, step))

    @handles
    async def choose_hand(self, reply: Reply, menu: controls.ChooseHand) -> None:
        await self.step(reply, controls.ShowStep(menu.match, reply.chosen(menu), 0, "in"))

    @handles
    async def record(self, reply: Reply, tap: controls.DownloadRecord) -> None:
        match = await history.match(self.backend, reply.actor, tap.match)
        record = await history.record(
            self.backend, reply.actor, tap.match, plain_names(reply.say, match.result.table)
        )
        await send_files(reply, "download-record", {f"match-{tap.match}.json": record.encode()})


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(HistoryCog(bot))
