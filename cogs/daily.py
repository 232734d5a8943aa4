"""`/daily`: the day's deal, sharing a result, and a server's boards."""

from discord import app_commands

from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, answered, handles
from bot.competitions.daily import daily, sharing
from bot.delivery.discord.commands import choices, text
from bot.delivery.discord.members import require_not_barred
from bot.delivery.replies.reply import Reply
from bot.model.daily.days import Day
from bot.model.daily.deal import Span
from bot.screens import daily as screens
from bot.screens.controls import daily as controls


class DailyCog(Cog):
    @app_commands.command(name="daily", description=text("command-daily"))
    @app_commands.describe(board=text("command-daily-board"))
    @app_commands.choices(board=choices("span", Span))
    @answered
    async def open(self, reply: Reply, board: str | None = None) -> None:
        if board:
            await self._board(reply, Span(board), None)
        else:
            await self._play(reply, resume=True)

    @handles
    async def play(self, reply: Reply, tap: controls.PlayDaily) -> None:
        await self._play(reply, resume=False)

    async def _play(self, reply: Reply, *, resume: bool) -> None:
        await require_not_barred(self.backend, reply, reply.actor.guild_id)
        table_id = await daily.table_to_play(self.backend, reply.actor, reply.say.language, resume=resume)
        await self.open_hand(reply, table_id)

    @handles
    @unless_barred
    async def share(self, reply: Reply, tap: controls.Share) -> None:
        if reply.actor.guild_id:
            return await self.bot.shares.share(reply, tap.table)
        mine = screens.shares_screen(reply.say, await sharing.with_mine(self.backend, reply.actor, tap.table))
        if not await reply.announce(mine):
            await reply.show(mine, beside=True)

    @handles
    async def board(self, reply: Reply, tap: controls.ShowDailyBoard) -> None:
        await self._board(reply, tap.span, tap.day)

    @handles
    async def span(self, reply: Reply, menu: controls.ChooseSpan) -> None:
        await self._board(reply, reply.chosen(menu), menu.day)

    async def _board(self, reply: Reply, span: Span, day: Day | None) -> None:
        await reply.show(
            screens.board_screen(reply.say, await daily.board(self.backend, reply.actor, span, day))
        )


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(DailyCog(bot))
