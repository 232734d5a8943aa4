"""`/eights`, and the lobby's buttons."""

import logging

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, control
from bot.computer.choice import Level
from bot.locales import Words, language_for
from bot.rules.ruleset import PRESETS
from bot.screens import lobby as screens
from bot.screens.commands import choices, text
from bot.screens.hand import to_show
from bot.screens.permissions import require_permissions
from bot.screens.reply import UNDELIVERED, Reply
from bot.screens.rules import rules_name
from bot.screens.table import closed_screen
from bot.store.model import Pace, Status, Table
from bot.tables import lobby, play, seating, settings
from bot.tables.refusal import No, Refusal
from bot.tables.sight import Sight

log = logging.getLogger(__name__)


class Lobby(Cog):
    @app_commands.command(description=text("command-eights"))
    @app_commands.describe(
        rules=text("command-eights-rules"),
        pace=text("command-eights-pace"),
        stake=text("command-eights-stake"),
        invite=text("command-eights-invite"),
        invite2=text("command-eights-invite"),
        invite3=text("command-eights-invite"),
        computer=text("command-eights-computer"),
        thread=text("command-eights-thread"),
    )
    @app_commands.choices(
        rules=choices("rules", PRESETS), pace=choices("pace", Pace), computer=choices("level", Level)
    )
    @answered
    async def eights(
        self,
        reply: Reply,
        rules: str | None = None,
        pace: str | None = None,
        stake: app_commands.Range[int, 0, lobby.MAX_STAKE] | None = None,
        invite: discord.User | None = None,
        invite2: discord.User | None = None,
        invite3: discord.User | None = None,
        computer: str | None = None,
        thread: bool | None = None,
    ) -> None:
        guests = [guest for guest in (invite, invite2, invite3) if guest]
        if any(guest.bot for guest in guests):
            raise Refusal(No.BOT_INVITED)
        if thread is None:
            thread = (await settings.server(self.desk, reply.who.guild_id)).threads
        channel = reply.interaction.channel
        parent = channel if thread and isinstance(channel, discord.TextChannel) else None
        require_permissions(reply, new_thread=parent is not None)
        locale = reply.interaction.guild_locale
        request = lobby.Request(
            language_for(locale.value) if locale else reply.say.language,
            rules,
            Pace(pace) if pace else None,
            stake,
            [(guest.id, guest.display_name) for guest in guests],
            Level(computer) if computer else None,
        )
        sight = await lobby.open_table(self.desk, reply.who, request)
        if sight.table.status is not Status.LOBBY:
            await self._deal_in(reply, sight)
        elif parent:
            await self._open_thread(reply, parent, sight.table)
        elif not await self.bot.publisher.answer_with(reply, sight):
            await reply.tell(reply.say("lobby-opened", channel=f"<#{sight.table.channel_id}>"))

    async def _open_thread(self, reply: Reply, parent: discord.TextChannel, table: Table) -> None:
        """If Discord will not make the thread, the table stays in the channel."""
        say, channel_id = Words(table.public_language), parent.id
        name = f"{rules_name(say, table.rules)} · {say('table-number', id=str(table.id))}"
        try:
            thread = await parent.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=10080
            )
            channel_id = thread.id
        except UNDELIVERED as error:
            log.warning("Table %d: no thread could be made (%s)", table.id, type(error).__name__)
        await seating.move_table(self.desk, reply.who, table.id, channel_id)
        await reply.tell(reply.say("lobby-opened", channel=f"<#{channel_id}>"))

    async def _deal_in(self, reply: Reply, sight: Sight) -> None:
        async with self.bot.hands.of(reply, sight.table.id) as hand:
            sight = await play.look(self.desk, reply.who, sight.table.id)
            await hand.show(reply, sight, to_show(sight, 1))

    @control("lobby")
    async def show(self, reply: Reply, table: int) -> None:
        sight = await play.glance(self.desk, reply.who, table)
        if sight.table.status is Status.LOBBY:
            await reply.show(screens.lobby_screen(reply.say, sight.table))
        elif sight.table.status in (Status.CANCELLED, Status.EXPIRED):
            await reply.show(closed_screen(reply.say, sight.table))
        else:
            await self._deal_in(reply, sight)

    async def _changed(self, reply: Reply, table: int) -> None:
        """The publisher edits the lobby's own message. A private copy of it is brought up to date here."""
        if reply.on_private_message:
            await self.show(reply, table)

    @control("join")
    async def join(self, reply: Reply, table: int, terms: int) -> None:
        await lobby.join(self.desk, reply.who, table, terms)
        await self._changed(reply, table)

    @control("leave")
    async def leave(self, reply: Reply, table: int) -> None:
        await lobby.leave(self.desk, reply.who, table)
        await self._changed(reply, table)

    @control("cancel")
    async def cancel(self, reply: Reply, table: int) -> None:
        await lobby.cancel(self.desk, reply.who, table)
        await self._changed(reply, table)

    @control("partner")
    async def partner(self, reply: Reply, table: int, version: int) -> None:
        await lobby.choose_partner(self.desk, reply.who, table, int(reply.values[0]), version)
        await self._changed(reply, table)

    @control("start")
    async def start(self, reply: Reply, table: int) -> None:
        sight = await lobby.start(self.desk, reply.who, table)
        if sight.table.status is Status.LOBBY:
            await reply.show(screens.not_all_joined(reply.say, sight.table))
        else:
            await self._deal_in(reply, sight)

    @control("start-without")
    async def start_without(self, reply: Reply, table: int) -> None:
        await self._deal_in(reply, await lobby.start(self.desk, reply.who, table, without_the_rest=True))

    @control("rematch")
    async def rematch(self, reply: Reply, table: int) -> None:
        require_permissions(reply)
        sight = await lobby.rematch(self.desk, reply.who, table)
        if sight.table.status is not Status.LOBBY:
            await self._deal_in(reply, sight)

    @control("computer")
    async def add_computer(self, reply: Reply, table: int) -> None:
        sight = await lobby.add_computer(self.desk, reply.who, table)
        await reply.show(screens.computers_screen(reply.say, sight.table), beside=True)

    @control("computers")
    async def computers(self, reply: Reply, table: int) -> None:
        sight = await play.glance(self.desk, reply.who, table)
        await reply.show(screens.computers_screen(reply.say, sight.table), beside=True)

    @control("level")
    async def level(self, reply: Reply, table: int, place: int) -> None:
        level = None if reply.values[0] == screens.REMOVE else Level(reply.values[0])
        sight = await lobby.change_computer(self.desk, reply.who, table, place, level)
        await reply.show(screens.computers_screen(reply.say, sight.table))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Lobby(bot))
