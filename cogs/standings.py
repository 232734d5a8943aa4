"""`/leaderboard`, `/stats` and `/ledger`."""

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, control
from bot.locales import Words
from bot.screens import ledger as ledger_screens
from bot.screens.commands import choices, text
from bot.screens.kit import MOST_OPTIONS
from bot.screens.reply import Reply
from bot.screens.standings import ALL, SCOPES, leaderboard_screen, month_label, month_named, stats_screen
from bot.store.boards import Order
from bot.tables import debts, standings
from bot.tables.counting import EVERY


class Standings(Cog):
    @app_commands.command(description=text("command-leaderboard"))
    @app_commands.describe(
        by=text("command-leaderboard-by"),
        rules=text("command-leaderboard-rules"),
        month=text("command-leaderboard-month"),
    )
    @app_commands.choices(by=choices("order", Order), rules=choices("scope", SCOPES))
    @app_commands.guild_only()
    @answered
    async def leaderboard(
        self, reply: Reply, by: str | None = None, rules: str | None = None, month: str | None = None
    ) -> None:
        if month:
            month = month_named(reply.say, month, await standings.months(self.desk, reply.who.guild_id))
        await self.board(reply, Order(by or Order.RATING), rules or ALL, month or ALL, 0)

    @leaderboard.autocomplete("month")
    async def months(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        say = Words(interaction.locale.value)
        labels = {
            month: month_label(say, month)
            for month in await standings.months(self.desk, interaction.guild_id or 0)
        }
        found = [
            month for month, label in labels.items() if typed.casefold() in f"{month} {label}".casefold()
        ]
        return [app_commands.Choice(name=labels[month], value=month) for month in found[:MOST_OPTIONS]]

    @control("board")
    async def board(self, reply: Reply, order: Order, scope: str, month: str, page: int) -> None:
        scope, month = (EVERY if each == ALL else each for each in (scope, month))
        await reply.show(
            leaderboard_screen(
                reply.say, await standings.leaderboard(self.desk, reply.who, order, scope, month, page)
            )
        )

    @control("board-menu")
    async def board_menu(self, reply: Reply, order: str, scope: str, month: str, changed: int) -> None:
        state = [order, scope, month]
        state[changed] = reply.values[0]
        await self.board(reply, Order(state[0]), state[1], state[2], 0)

    @app_commands.command(description=text("command-stats"))
    @app_commands.describe(player=text("command-stats-player"))
    @app_commands.guild_only()
    @answered
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        await self.stats_page(reply, player.id if player else reply.who.user_id, 0)

    @control("stats")
    async def stats_page(self, reply: Reply, user_id: int, page: int) -> None:
        if stats := await standings.stats(self.desk, reply.who, user_id, page):
            await reply.show(stats_screen(reply.say, stats, user_id))
        else:
            await reply.tell(reply.say("stats-empty"))

    @app_commands.command(description=text("command-ledger"))
    @app_commands.guild_only()
    @answered
    async def ledger(self, reply: Reply) -> None:
        await self.ledger_page(reply, 0)

    @control("ledger")
    async def ledger_page(self, reply: Reply, page: int) -> None:
        await reply.show(
            ledger_screens.ledger_screen(reply.say, await debts.overview(self.desk, reply.who, page))
        )

    @control("account")
    async def account(self, reply: Reply, other: int, page: int) -> None:
        await reply.show(
            ledger_screens.account_screen(reply.say, await debts.account(self.desk, reply.who, other, page))
        )

    @control("account-menu")
    async def account_menu(self, reply: Reply) -> None:
        await self.account(reply, int(reply.values[0]), 0)

    @control("settle")
    async def settle(self, reply: Reply, other: int, chips: int) -> None:
        await debts.settle(self.desk, reply.who, other, chips)
        await self.account(reply, other, 0)

    @control("square")
    async def square(self, reply: Reply, page: int) -> None:
        await reply.show(
            ledger_screens.transfers_screen(reply.say, await debts.transfers(self.desk, reply.who), page)
        )


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Standings(bot))
