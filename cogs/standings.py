"""`/leaderboard`, `/stats` and `/ledger`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, handles
from bot.delivery.commands import choices, text
from bot.delivery.posts import post
from bot.delivery.reply import Reply
from bot.locales import Words
from bot.model.ids import GuildId, UserId
from bot.model.refusal import Reason, Refusal
from bot.model.standings.views import STANDARD, Order
from bot.screens.controls import standings as controls
from bot.screens.controls.standings import ALL
from bot.screens.layout import MOST_OPTIONS
from bot.screens.standings import ledger as ledger_screens
from bot.screens.standings.boards import SCOPES, leaderboard_screen, stats_screen
from bot.screens.standings.months import month_label, month_named
from bot.screens.standings.posts import board_post, stats_post
from bot.screens.standings.practice import practice_screen
from bot.standings import boards, debts, practice
from bot.standings.counting import month_of


class StandingsCog(Cog):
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
            month = month_named(reply.say, month, month_of(self.backend.clock.now()))
        await self.board(
            reply, controls.ShowBoard(Order(by or Order.RATING), rules or STANDARD, month or ALL, 0)
        )

    @leaderboard.autocomplete("month")
    async def months(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if interaction.guild_id is None:
            return []
        say = Words(interaction.locale.value)
        labels = {
            month: month_label(say, month)
            for month in await boards.months(self.backend, GuildId(interaction.guild_id))
        }
        found = [
            month for month, label in labels.items() if typed.casefold() in f"{month} {label}".casefold()
        ]
        with suppress(Refusal):
            found = found or [month_named(say, typed, month_of(self.backend.clock.now()))]
        return [
            app_commands.Choice(name=month_label(say, month), value=month or ALL)
            for month in found[:MOST_OPTIONS]
        ]

    @handles
    async def board(self, reply: Reply, tap: controls.ShowBoard) -> None:
        board = await boards.leaderboard(self.backend, reply.actor, *tap.asked, tap.page)
        await reply.show(leaderboard_screen(reply.say, board))

    @handles
    async def board_menu(self, reply: Reply, menu: controls.FilterBoard) -> None:
        await self.board(reply, menu.board(reply.chosen(menu)))

    @handles
    async def post_board(self, reply: Reply, tap: controls.PostBoard) -> None:
        board = await boards.leaderboard(self.backend, reply.actor, *tap.asked, tap.page)
        if not board.lines:
            raise Refusal(Reason.NOTHING_TO_POST)
        await post(
            self.backend,
            self.bot.publisher,
            reply,
            tap,
            lambda say, _: board_post(say, board, reply.actor.name),
        )

    @app_commands.command(description=text("command-stats"))
    @app_commands.describe(player=text("command-stats-player"))
    @answered
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        await self.stats_page(
            reply, controls.ShowStats(UserId(player.id) if player else reply.actor.user_id, 0)
        )

    @handles
    async def stats_page(self, reply: Reply, tap: controls.ShowStats) -> None:
        actor, own = reply.actor, tap.user == reply.actor.user_id
        alone = await practice.mine(self.backend, actor) if own else None
        direct = own and actor.guild_id is None
        if stats := None if direct else await boards.stats(self.backend, actor, tap.user, tap.page):
            await reply.show(stats_screen(reply.say, stats, tap.user, alone))
        elif alone or direct:
            await reply.show(practice_screen(reply.say, actor.name, alone))
        else:
            await reply.tell(reply.say("stats-empty"))

    @handles
    async def post_stats(self, reply: Reply, tap: controls.PostStats) -> None:
        stats = await boards.stats(self.backend, reply.actor, tap.user)
        if stats is None:
            raise Refusal(Reason.NOTHING_TO_POST)
        await post(
            self.backend,
            self.bot.publisher,
            reply,
            tap,
            lambda say, chart: stats_post(say, stats, reply.actor.name, chart=chart),
        )

    @app_commands.command(description=text("command-ledger"))
    @app_commands.guild_only()
    @answered
    async def ledger(self, reply: Reply) -> None:
        await self.ledger_page(reply, controls.ShowLedger(0))

    @handles
    async def ledger_page(self, reply: Reply, tap: controls.ShowLedger) -> None:
        await reply.show(
            ledger_screens.ledger_screen(reply.say, await debts.overview(self.backend, reply.actor, tap.page))
        )

    @handles
    async def account(self, reply: Reply, tap: controls.ShowAccount) -> None:
        await reply.show(
            ledger_screens.account_screen(
                reply.say, await debts.account(self.backend, reply.actor, tap.other, tap.page)
            )
        )

    @handles
    async def account_menu(self, reply: Reply, menu: controls.ChooseAccount) -> None:
        await self.account(reply, controls.ShowAccount(reply.chosen(menu), 0))

    @handles
    async def settle(self, reply: Reply, tap: controls.Settle) -> None:
        await debts.settle(self.backend, reply.actor, tap.other, tap.chips, tap.latest)
        await self.account(reply, controls.ShowAccount(tap.other, 0))

    @handles
    async def reopen(self, reply: Reply, tap: controls.Reopen) -> None:
        await debts.reopen(self.backend, reply.actor, tap.other, tap.entry)
        await self.account(reply, controls.ShowAccount(tap.other, 0))

    @handles
    async def everyones_debts(self, reply: Reply, tap: controls.ShowDebts) -> None:
        found = await debts.everyones(self.backend, reply.actor, tap.page)
        await reply.show(ledger_screens.debts_screen(reply.say, found))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(StandingsCog(bot))
