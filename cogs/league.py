"""`/league`, and a league's buttons."""

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, answered, handles
from bot.competitions.league import leagues
from bot.delivery.discord.commands import choices, text
from bot.delivery.discord.permissions import require_permissions, require_place
from bot.delivery.discord.threads import place_competition
from bot.delivery.replies.reply import Reply
from bot.locales import Words
from bot.model.ids import CompetitionId, Subject
from bot.model.league.actions import Act
from bot.model.league.views import LeagueView
from bot.model.table.terms import MAX_STAKE, Pace
from bot.screens.controls import league as controls
from bot.screens.explanation import rules_screen
from bot.screens.league import fixtures
from bot.screens.league.board import league_screen, title
from bot.subjects import presence
from bot.tables.opening import Request


class LeagueCog(Cog):
    @app_commands.command(description=text("command-league"))
    @app_commands.guild_only()
    @app_commands.describe(
        rules=text("command-eights-rules"),
        pace=text("command-eights-pace"),
        stake=text("command-eights-stake"),
        thread=text("command-league-thread"),
    )
    @app_commands.choices(pace=choices("pace", Pace))
    @answered
    @unless_barred
    async def league(
        self,
        reply: Reply,
        rules: str | None = None,
        pace: str | None = None,
        stake: app_commands.Range[int, 0, MAX_STAKE] | None = None,
        thread: bool | None = None,
    ) -> None:
        thread = await require_place(self.backend, reply, thread)
        game = rules and await self.game_named(reply, rules)
        request = Request(reply.public_language, game, Pace(pace) if pace else None, stake)
        view, new = await leagues.open_league(self.backend, reply.actor, request, in_thread=thread)
        if new:
            name = title(Words(view.competition.location.language), view.league)
            await place_competition(
                self.backend, self.bot.publisher, reply, view.league.id, name if thread else None
            )
        elif view.competition.open:
            note = reply.say("league-stranded" if view.competition.unreachable else "no-league-here")
            await reply.show(league_screen(reply.say, view, note))
        else:
            await reply.show(league_screen(reply.say, view, reply.say("league-other-terms")))

    @league.autocomplete("rules")
    async def games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest_games(interaction, typed)

    async def _changed(self, reply: Reply, view: LeagueView) -> None:
        """The league's own message follows by itself. A private copy of it is brought up to date here."""
        if reply.on_private_message:
            await reply.show(league_screen(reply.say, view))

    async def _view(self, reply: Reply, league_id: CompetitionId) -> LeagueView:
        view = await leagues.read_view(self.backend, reply.actor, league_id)
        await presence.hear(self.backend, reply.actor, Subject("competition", league_id))
        return view

    @handles
    async def show(self, reply: Reply, tap: controls.ShowLeague) -> None:
        await reply.show(league_screen(reply.say, await self._view(reply, tap.league)))

    @handles
    async def explain(self, reply: Reply, tap: controls.Explain) -> None:
        await reply.show(fixtures.how_it_works(reply.say, await self._view(reply, tap.league)))

    @handles
    async def show_rules(self, reply: Reply, tap: controls.ShowRules) -> None:
        view = await self._view(reply, tap.league)
        await reply.show(rules_screen(reply.say, view.league.settings.rules), beside=True)

    @handles
    @unless_barred
    async def join(self, reply: Reply, tap: controls.Join) -> None:
        await self._changed(reply, await leagues.join(self.backend, reply.actor, tap.league))

    @handles
    async def leave(self, reply: Reply, tap: controls.Leave) -> None:
        await self._changed(reply, await leagues.leave(self.backend, reply.actor, tap.league))

    @handles
    async def remove(self, reply: Reply, menu: controls.Remove) -> None:
        view = await leagues.remove(self.backend, reply.actor, menu.league, reply.chosen(menu))
        await self._changed(reply, view)

    @handles
    async def cancel(self, reply: Reply, tap: controls.Cancel) -> None:
        await self._changed(reply, await leagues.stop(self.backend, reply.actor, tap.league, Act.CANCEL))

    @handles
    @unless_barred
    async def start(self, reply: Reply, tap: controls.Start) -> None:
        view = await leagues.start(self.backend, reply.actor, tap.league)
        if view.league.entrant(view.viewer):
            await reply.show(fixtures.fixtures_screen(reply.say, view))
        else:
            await self._changed(reply, view)

    @handles
    async def my_fixtures(self, reply: Reply, tap: controls.MyFixtures) -> None:
        await reply.show(fixtures.fixtures_screen(reply.say, await self._view(reply, tap.league)))

    @handles
    async def their_fixtures(self, reply: Reply, menu: controls.ChooseFixtures) -> None:
        view = await self._view(reply, menu.league)
        await reply.show(fixtures.fixtures_screen(reply.say, view, reply.chosen(menu)))

    @handles
    @unless_barred
    async def come_back(self, reply: Reply, tap: controls.ComeBack) -> None:
        view = await leagues.come_back(self.backend, reply.actor, tap.league)
        screen = fixtures.fixtures_screen(reply.say, view)
        await self.show_with_onward(reply, screen, Subject("competition", tap.league))

    @handles
    async def ask_to_withdraw(self, reply: Reply, tap: controls.AskToWithdraw) -> None:
        await reply.show(fixtures.confirm_withdrawing(reply.say, await self._view(reply, tap.league)))

    @handles
    async def withdraw(self, reply: Reply, tap: controls.Withdraw) -> None:
        view = await leagues.withdraw(self.backend, reply.actor, tap.league, tap.outcome)
        await reply.show(fixtures.confirm_withdrawing(reply.say, view))

    @handles
    async def ask_to_call_off(self, reply: Reply, tap: controls.AskToCallOff) -> None:
        await reply.show(fixtures.confirm_calling_off(reply.say, await self._view(reply, tap.league)))

    @handles
    async def call_off(self, reply: Reply, tap: controls.CallOff) -> None:
        await self._changed(reply, await leagues.stop(self.backend, reply.actor, tap.league, Act.CALL_OFF))

    @handles
    async def move_here(self, reply: Reply, tap: controls.MoveHere) -> None:
        await require_permissions(reply)
        await leagues.move_here(self.backend, reply.actor, tap.league)
        await reply.show(fixtures.fixtures_screen(reply.say, await self._view(reply, tap.league)))

    @handles
    @unless_barred
    async def next_season(self, reply: Reply, tap: controls.NextSeason) -> None:
        await require_permissions(reply)
        view, new = await leagues.next_season(self.backend, reply.actor, tap.league, reply.public_language)
        if not new:
            await reply.show(league_screen(reply.say, view))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(LeagueCog(bot))
