"""`/evening`, and its buttons."""

from discord import app_commands

from bot.accounts import preferences, servers
from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, answered, handles
from bot.competitions.evening import evenings
from bot.delivery.commands import choices, text
from bot.delivery.permissions import require_place
from bot.delivery.reply import Reply
from bot.delivery.threads import place_competition
from bot.locales import Words
from bot.model.evening.schedule import Weekly
from bot.model.evening.state import Stage
from bot.model.ids import CompetitionId
from bot.model.people import Preferences
from bot.model.refusal import Reason, Refusal
from bot.rules.ruleset import PRESETS
from bot.screens.controls import evening as controls
from bot.screens.evening import guest as screens
from bot.screens.evening.times import moment_named
from bot.screens.layout import notice


class EveningCog(Cog):
    @app_commands.command(description=text("command-evening"))
    @app_commands.describe(
        rules=text("command-evening-rules"),
        when=text("command-evening-when"),
        weekly=text("command-evening-weekly"),
        thread=text("command-evening-thread"),
    )
    @app_commands.choices(rules=choices("evening", PRESETS))
    @app_commands.guild_only()
    @answered
    @unless_barred
    async def evening(
        self,
        reply: Reply,
        rules: str = "party",
        when: app_commands.Range[str, 1, 100] | None = None,
        weekly: bool = False,
        thread: bool | None = None,
    ) -> None:
        server, language = await servers.server(self.backend, reply.actor.server()), reply.public_language
        thread, plan = await require_place(self.backend, reply, thread), None
        zone = (await preferences.preferences(self.backend, reply.actor.user_id)).zone
        if when:
            starts_at = moment_named(reply.say, when, zone, self.bot.clock.now())
            repeats = Weekly.from_moment(zone, starts_at) if weekly else None
            plan = evenings.Plan(starts_at, repeats, in_utc=zone == Preferences().zone)
        elif weekly:
            raise Refusal(Reason.WEEKLY_WHEN)
        opened = await evenings.open_evening(self.backend, reply.actor, language, rules, plan)
        if plan and not opened.new:
            return await reply.tell(reply.say("evening-planned-already"))
        if not opened.new:
            return await self.open_evening_hand(reply, opened.id)
        name = screens.title(Words(server.language or language), server.game(rules))
        await place_competition(self.backend, self.bot.publisher, reply, opened.id, name if thread else None)
        if plan and plan.in_utc:
            await reply.tell(reply.say("evening-in-utc"))

    @handles
    @unless_barred
    async def say_coming(self, reply: Reply, tap: controls.SayComing) -> None:
        await evenings.say_coming(self.backend, reply.actor, tap.evening)
        await self.open_evening_hand(reply, tap.evening)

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
        await reply.show(
            screens.confirm_ending(reply.say, await evenings.to_end(self.backend, reply.actor, tap.evening))
        )

    @handles
    async def end(self, reply: Reply, tap: controls.EndEvening) -> None:
        await self._end(reply, tap.evening, for_good=False)

    @handles
    async def stop_repeating(self, reply: Reply, tap: controls.StopRepeating) -> None:
        await self._end(reply, tap.evening, for_good=True)

    async def _end(self, reply: Reply, evening_id: CompetitionId, *, for_good: bool) -> None:
        evening = await evenings.end(self.backend, reply.actor, evening_id, for_good=for_good)
        if evening.stage is Stage.PLANNED:
            outcome = "evening-skipped" if evening.weekly else "evening-is-off"
        else:
            outcome = "evening-last-hands" if evening.tables else "evening-ended"
        await reply.show(notice(reply.say(outcome)))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(EveningCog(bot))
