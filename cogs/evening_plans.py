"""`/evening`: opening one now, planning one for later, and moving it."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import discord
from discord import app_commands

from bot.accounts import preferences, servers, zones
from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, answered, handles
from bot.competitions.evening import evenings
from bot.delivery.discord.commands import text
from bot.delivery.discord.permissions import require_place
from bot.delivery.discord.threads import place_competition
from bot.delivery.replies.reply import Reply
from bot.locales import Words, country_names
from bot.model.evening.schedule import Weekly, is_within_reach
from bot.model.evening.state import Stage
from bot.model.ids import UserId
from bot.model.notices.quiet import tzinfo_of
from bot.model.people import Preferences
from bot.model.refusal import Reason, Refusal
from bot.screens.accounts.preferences import quiet_hours_on
from bot.screens.controls import evening as controls
from bot.screens.controls.evening import Draft
from bot.screens.evening import guest as screens
from bot.screens.evening.planning import in_words, planning_screen
from bot.screens.evening.times import Reading, read_time
from bot.screens.layout import notice, question
from bot.screens.rules import preset_name, rules_name
from bot.screens.text import dotted

USUAL_GAME = "party"
ASK = "?"
"""As `when`, it opens the menus."""


class EveningPlansCog(Cog):
    @app_commands.command(description=text("command-evening"))
    @app_commands.describe(
        rules=text("command-evening-rules"),
        when=text("command-evening-when"),
        weekly=text("command-evening-weekly"),
        thread=text("command-evening-thread"),
    )
    @app_commands.guild_only()
    @answered
    @unless_barred
    async def evening(
        self,
        reply: Reply,
        rules: str = USUAL_GAME,
        when: app_commands.Range[str, 1, 100] | None = None,
        weekly: bool = False,
        thread: bool | None = None,
    ) -> None:
        game, thread = await self.game_named(reply, rules), await require_place(self.backend, reply, thread)
        if not (when or weekly):
            return await self._open(reply, game, thread, None)
        zone = await self._zone(reply.actor.user_id)
        reading = await self._read(reply.say, when or ASK, zone)
        draft = Draft(None, game, thread, weekly or reading.weekly, reading.moment)
        await (self._plan if reading.sure else self._show)(reply, draft)

    @evening.autocomplete("rules")
    async def games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest_games(interaction, typed, "evening")

    @evening.autocomplete("when")
    async def readings(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        say, typed = Words(interaction.locale.value), typed.strip()[:100]
        found = {ASK: say("plan-by-menus")}
        if typed:
            zone = await self._zone(UserId(interaction.user.id))
            reading = await self._read(say, typed, zone)
            read = in_words(say, reading.moment, zone)
            found = (
                {f"<t:{reading.moment}>": read} if reading.sure else {typed: say("plan-guess", when=read)}
            ) | found
        return [app_commands.Choice(name=name[:100], value=value) for value, name in found.items()]

    async def _zone(self, user_id: UserId) -> str:
        return (await preferences.preferences(self.backend, user_id)).zone

    async def _read(self, say: Words, typed: str, zone: str) -> Reading:
        """A time that ends in a zone, such as EST, is read in that one, but never taken as sure."""
        reading, (time, _, last) = read_time(say, typed, zone, self.bot.clock.now()), typed.rpartition(" ")
        if time and last.isupper() and last.lower().startswith(reading.unread[-1:]):
            with suppress(Refusal):
                other = await zones.zone_named(last, country_names())
                return read_time(say, time, other, self.bot.clock.now())._replace(sure=False)
        return reading

    async def _show(self, reply: Reply, draft: Draft, note: str = "", *, beside: bool = False) -> None:
        screen = planning_screen(
            reply.say, draft, await self._zone(reply.actor.user_id), self.bot.clock.now()
        )
        await reply.show(screen.headed(note), beside=beside)

    async def _plan(self, reply: Reply, draft: Draft) -> None:
        zone = await self._zone(reply.actor.user_id)
        plan = evenings.Plan(
            draft.starts_at, Weekly.from_moment(zone, draft.starts_at) if draft.weekly else None
        )
        if draft.evening is None:
            return await self._open(reply, draft.rules, draft.thread, plan, in_utc=zone == Preferences().zone)
        await evenings.move(self.backend, reply.actor, draft.evening, plan)
        await reply.show(notice(reply.say("evening-moved", when=f"<t:{draft.starts_at}:F>")))

    async def _open(
        self, reply: Reply, game: str, thread: bool, plan: evenings.Plan | None, *, in_utc: bool = False
    ) -> None:
        server, language = await servers.server(self.backend, reply.actor.server()), reply.public_language
        opened = await evenings.open_evening(self.backend, reply.actor, language, game, plan)
        if opened.new:
            say, chosen = Words(server.language or language), server.settings(game)
            name = (
                preset_name(say, chosen.preset_name) if chosen.preset_name else rules_name(say, chosen.rules)
            )
            title = dotted(say("evening-title"), name) if thread else None
            await place_competition(self.backend, self.bot.publisher, reply, opened.id, title)
        elif plan:
            raise Refusal(Reason.PLANNED_ALREADY)
        place = await evenings.place(self.backend, reply.actor, opened.id)
        if not opened.new and place.stage is Stage.PLANNED:
            await reply.show(screens.about_to_begin(reply.say, place, moderator=reply.actor.moderates_here))
        elif not (plan or (opened.new and thread)):
            await self.open_evening_hand(reply, opened.id)
        elif in_utc and not reply.on_private_message:
            await reply.show(notice(reply.say("evening-in-utc"), screens.move_button(reply.say, opened.id)))

    @handles
    @unless_barred
    async def plan(self, reply: Reply, tap: controls.PlanEvening) -> None:
        if tap.evening:
            evening = await evenings.to_move(self.backend, reply.actor, tap.evening)
            draft = Draft(evening.id, USUAL_GAME, False, bool(evening.weekly), evening.starts_at or 0)
        else:
            reading = await self._read(reply.say, ASK, await self._zone(reply.actor.user_id))
            draft = Draft(None, USUAL_GAME, await require_place(self.backend, reply), False, reading.moment)
        await self._show(reply, draft, beside=True)

    @handles
    async def show(self, reply: Reply, tap: controls.ShowDraft) -> None:
        await self._show(reply, tap)

    @handles
    async def choose(self, reply: Reply, menu: controls.ChooseMoment) -> None:
        await self._show(
            reply, controls.ShowDraft.parse(controls.ShowDraft(*menu.fields[:-1], reply.chosen(menu)).id)
        )

    @handles
    async def ask_zone(self, reply: Reply, tap: controls.AskPlanZone) -> None:
        dialog = controls.SetPlanZone(*tap.fields)
        await reply.ask(question(reply.say("zone-title"), reply.say("zone-question"), dialog, longest=60))

    @handles
    async def zone(self, reply: Reply, dialog: controls.SetPlanZone) -> None:
        """The time on the clock stays as it was chosen."""
        was = await preferences.preferences(self.backend, reply.actor.user_id)
        zone = await zones.zone_named(reply.typed, country_names())
        chosen = await preferences.prefer(self.backend, reply.actor, zone=zone, quiet=True)
        local = datetime.fromtimestamp(dialog.starts_at, tzinfo_of(was.zone)).replace(tzinfo=tzinfo_of(zone))
        note = "" if was.quiet else quiet_hours_on(reply.say, chosen)
        await self._show(reply, replace(dialog, starts_at=int(local.timestamp())), note)

    @handles
    @unless_barred
    async def confirm(self, reply: Reply, tap: controls.ConfirmPlan) -> None:
        if not is_within_reach(tap.starts_at, self.bot.clock.now()):
            return await self._show(reply, tap)
        thread = tap.evening is None and await require_place(self.backend, reply, tap.thread)
        await self._plan(reply, replace(tap, thread=thread))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(EveningPlansCog(bot))
