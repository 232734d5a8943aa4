"""`/leaderboard`, `/stats` and `/ledger`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, handles
from bot.delivery.discord.commands import choices, text
from bot.delivery.replies.posts import post
from bot.delivery.replies.reply import Reply
from bot.locales import Words
from bot.model.ids import GuildId, UserId
from bot.model.refusal import Reason, Refusal
from bot.model.standings.boards import Board, Order
from bot.model.standings.months import month_of
from bot.model.standings.results import SCOPES
from bot.screens.controls import standings as controls
from bot.screens.controls.standings import ALL
from bot.screens.layout import MOST_OPTIONS
from bot.screens.standings import ledger as ledger_screens
from bot.screens.standings.boards import leaderboard_screen
from bot.screens.standings.card import card_screen, details_screen, no_card_screen
from bot.screens.standings.months import month_label, month_named
from bot.screens.standings.posts import board_post, stats_post
from bot.screens.standings.practice import practice_screen
from bot.screens.standings.records import records_screen
from bot.standings import boards, debts


class StandingsCog(Cog):
    @app_commands.command(description=text("command-leaderboard"))
    @app_commands.describe(
        by=text("command-leaderboard-by"),
        rules=text("command-leaderboard-rules"),
        month=text("command-leaderboard-month"),
    )
    @app_commands.choices(by=choices("order", Order), rules=choices("scope", (it or ALL for it in SCOPES)))
    @app_commands.guild_only()
    @answered
    async def leaderboard(
        self, reply: Reply, by: str | None = None, rules: str | None = None, month: str | None = None
    ) -> None:
        if month:
            month = month_named(reply.say, month, month_of(self.backend.clock.now())) or ALL
        elif by == Order.POINTS or not (by or rules):
            month = controls.NOW
        await self.board(reply, controls.ShowBoard(Order(by or Order.POINTS), rules or ALL, month or ALL, 0))

    @leaderboard.autocomplete("month")
    async def months(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if interaction.guild_id is None:
            return []
        say = Words(interaction.locale.value)
        labels = {
            month: month_label(say, month)
            for month in (await boards.played(self.backend, GuildId(interaction.guild_id))).months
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

    async def _board(self, reply: Reply, tap: controls.OnBoard) -> Board:
        return await boards.leaderboard(
            self.backend, reply.actor, tap.ranking(self.backend.clock.now()), tap.page
        )

    @handles
    async def board(self, reply: Reply, tap: controls.ShowBoard) -> None:
        await reply.show(leaderboard_screen(reply.say, await self._board(reply, tap)))

    @handles
    async def other_boards(self, reply: Reply, tap: controls.ShowOtherBoards) -> None:
        board, played = await self._board(reply, tap), await boards.played(self.backend, reply.actor.server())
        await reply.show(leaderboard_screen(reply.say, board, played, reply.actor.moderator))

    @handles
    async def board_menu(self, reply: Reply, menu: controls.FilterBoard) -> None:
        await self.other_boards(reply, menu.board(reply.chosen(menu)))

    @handles
    async def post_board(self, reply: Reply, tap: controls.PostBoard) -> None:
        board = await self._board(reply, tap)
        if not board.lines:
            raise Refusal(Reason.NOTHING_TO_POST)
        await post(
            self.backend, self.bot.publisher, reply, tap, lambda say: board_post(say, board, reply.actor.name)
        )

    @handles
    async def records(self, reply: Reply, tap: controls.ShowRecords) -> None:
        await reply.show(records_screen(reply.say, await boards.server_records(self.backend, reply.actor)))

    @app_commands.command(description=text("command-stats"))
    @app_commands.describe(player=text("command-stats-player"))
    @answered
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        await self.card(reply, controls.ShowStats(UserId(player.id) if player else reply.actor.user_id))

    @handles
    async def card(self, reply: Reply, tap: controls.ShowStats) -> None:
        actor, own = reply.actor, tap.user == reply.actor.user_id
        direct = own and actor.guild_id is None
        if stats := None if direct else await boards.stats(self.backend, actor, tap.user):
            await reply.show(card_screen(reply.say, stats, tap.user, own=own))
        elif (alone := await boards.my_practice(self.backend, actor) if own else None) or direct:
            await reply.show(practice_screen(reply.say, actor.name, alone))
        else:
            await reply.show(no_card_screen(reply.say, tap.user, own=own))

    @handles
    async def details(self, reply: Reply, tap: controls.ShowDetails) -> None:
        actor = reply.actor
        if not (stats := await boards.stats(self.backend, actor, tap.user)):
            return await self.card(reply, controls.ShowStats(tap.user))
        met = await boards.meetings(self.backend, actor, stats.line.player_id, tap.page)
        alone = await boards.my_practice(self.backend, actor) if tap.user == actor.user_id else None
        await reply.show(details_screen(reply.say, stats, met, tap.user, alone, actor.moderator))

    @handles
    async def post_stats(self, reply: Reply, tap: controls.PostStats) -> None:
        stats = await boards.stats(self.backend, reply.actor, tap.user)
        if stats is None:
            raise Refusal(Reason.NOTHING_TO_POST)
        await post(
            self.backend, self.bot.publisher, reply, tap, lambda say: stats_post(say, stats, reply.actor.name)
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
