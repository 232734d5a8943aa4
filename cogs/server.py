"""`/setup`: a server's defaults, channels, barred role, language, presets, export and channel test."""

from discord import app_commands

from bot.accounts import servers
from bot.app import EightsBot
from bot.cog import Cog, answered, handles
from bot.delivery.discord.commands import text
from bot.delivery.discord.permissions import may_write_in, time_out
from bot.delivery.replies.channel_test import ChannelTest
from bot.delivery.replies.downloads import send_files
from bot.delivery.replies.reply import Reply
from bot.model.ids import GuildId
from bot.model.refusal import Reason, Refusal
from bot.model.server import LONGEST_PRESET_NAME
from bot.model.table.terms import Pace, parse_stake
from bot.screens.accounts.preferences import AUTOMATIC
from bot.screens.accounts.setup import confirm_deleting, preset_screen, setup_screen
from bot.screens.controls import accounts as controls
from bot.screens.controls.door import BarRole
from bot.screens.layout import question
from bot.screens.lobby.rule_menus import stake_question
from bot.standings import export

BETWEEN_TESTS = 10
"""Seconds, for each server. A test can earn several refusals, and those count toward a ban."""


class ServerCog(Cog):
    def __init__(self, bot: EightsBot) -> None:
        super().__init__(bot)
        self._next_test: dict[GuildId, int] = {}

    @app_commands.command(name="setup", description=text("command-setup"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.guild_only()
    @answered
    async def open(self, reply: Reply) -> None:
        await self._set_up(reply)

    @handles
    async def show(self, reply: Reply, tap: controls.ShowSetup) -> None:
        await self._set_up(reply)

    @handles
    async def choose(self, reply: Reply, menu: controls.ChooseSetup) -> None:
        if menu.field == "channels":
            await self._set_up(reply, channels=tuple(map(int, reply.all_chosen(menu))))
        elif menu.field == "language":
            await self._set_up(
                reply, language=None if reply.chosen(menu) == AUTOMATIC else reply.chosen(menu)
            )
            await self.bot.publisher.catch_up()
        elif menu.field == "pace":
            await self._set_up(reply, pace=Pace(reply.chosen(menu)))
        else:
            await self._set_up(reply, rules=reply.chosen(menu))

    @handles
    async def podium(self, reply: Reply, menu: controls.ChoosePodiumChannel) -> None:
        servers.managed_by(reply.actor)
        channel_id = next(iter(reply.all_chosen(menu)), None)
        if channel_id and not may_write_in(reply, channel_id):
            raise time_out(reply) or Refusal(Reason.PODIUM_CHANNEL, channel=f"<#{channel_id}>")
        await self._set_up(reply, podium_channel=channel_id, podium_refused=False)

    @handles
    async def switch_podium(self, reply: Reply, tap: controls.SwitchPodium) -> None:
        await self._set_up(reply, podium_off=not tap.on, podium_refused=False)

    @handles
    async def bar(self, reply: Reply, menu: BarRole) -> None:
        await self._set_up(reply, barred_role=next(iter(reply.all_chosen(menu)), None))

    @handles
    async def threads(self, reply: Reply, tap: controls.SwitchThreads) -> None:
        await self._set_up(reply, threads=tap.on)

    @handles
    async def ask_stake(self, reply: Reply, tap: controls.AskDefaultStake) -> None:
        await reply.ask(stake_question(reply.say, controls.SetDefaultStake()))

    @handles
    async def stake(self, reply: Reply, dialog: controls.SetDefaultStake) -> None:
        await self._set_up(reply, stake=parse_stake(reply.typed))

    async def _set_up(self, reply: Reply, **changes: object) -> None:
        server = await servers.set_up(self.backend, reply.actor, **changes)
        if (channels := reply.undeleted(server.channels)) != server.channels:
            server = await servers.set_up(self.backend, reply.actor, channels=channels)
        await reply.show(setup_screen(reply.say, server))

    @handles
    async def try_channel(self, reply: Reply, tap: controls.TryChannel) -> None:
        guild_id, now = servers.managed_by(reply.actor), self.bot.clock.now()
        if 0 < (seconds := self._next_test.get(guild_id, now) - now) <= BETWEEN_TESTS:
            raise Refusal(Reason.TOO_FAST, seconds=seconds)
        self._next_test[guild_id] = now + BETWEEN_TESTS
        await ChannelTest(self.backend, reply, self.bot.card_emojis).run()

    @handles
    async def ask_preset_name(self, reply: Reply, tap: controls.AskPresetName) -> None:
        title, label = reply.say("button-new-preset"), reply.say("preset-question")
        await reply.ask(question(title, label, controls.AddPreset(), longest=LONGEST_PRESET_NAME))

    @handles
    async def add_preset(self, reply: Reply, dialog: controls.AddPreset) -> None:
        await reply.show(
            preset_screen(reply.say, *await servers.add_preset(self.backend, reply.actor, reply.typed))
        )

    @handles
    async def edit_preset(self, reply: Reply, menu: controls.ChoosePreset) -> None:
        await self.preset(reply, controls.ShowPreset(reply.chosen(menu)))

    @handles
    async def preset(self, reply: Reply, tap: controls.ShowPreset) -> None:
        preset = await servers.change_preset(self.backend, reply.actor, tap.preset)
        await reply.show(preset_screen(reply.say, tap.preset, preset))

    @handles
    async def ask_to_delete_preset(self, reply: Reply, tap: controls.AskToDeletePreset) -> None:
        preset = await servers.change_preset(self.backend, reply.actor, tap.preset)
        await reply.show(confirm_deleting(reply.say, tap.preset, preset))

    @handles
    async def delete_preset(self, reply: Reply, tap: controls.DeletePreset) -> None:
        await reply.show(
            setup_screen(reply.say, await servers.delete_preset(self.backend, reply.actor, tap.preset))
        )
        await self.bot.publisher.catch_up()

    @handles
    async def export(self, reply: Reply, tap: controls.Export) -> None:
        if not reply.actor.moderator:
            raise Refusal(Reason.MODERATOR_ONLY)
        self.backend.charge(reply.actor.user_id)
        files = await export.spreadsheets(self.backend.database, [reply.actor.server()])
        await send_files(reply, "download-export", files)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(ServerCog(bot))
