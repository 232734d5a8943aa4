"""`/eights`, and the lobby's buttons."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, answered, handles
from bot.computer.choice import Level
from bot.delivery.discord.commands import choices, text
from bot.delivery.discord.members import invitable, member_of_server, require_not_barred, who_could_come
from bot.delivery.discord.permissions import require_permissions, require_place
from bot.delivery.discord.threads import new_thread
from bot.delivery.replies.reply import UNDELIVERED, Reply
from bot.locales import Words
from bot.model.ids import ChannelId, Subject, TableId
from bot.model.refusal import Reason, Refusal
from bot.model.table.actions import Action
from bot.model.table.lobby.door import MOST_CALLED
from bot.model.table.terms import MAX_STAKE, Pace
from bot.model.table.views.values import AnyView, LobbyView, PlayView, TableView
from bot.screens.accounts.invitations import declined, not_pinged
from bot.screens.controls import lobby as controls
from bot.screens.controls.door import CancelNow
from bot.screens.controls.standings import Challenge
from bot.screens.controls.welcome import USUAL, OpenTable
from bot.screens.layout import notice
from bot.screens.lobby.lobby import lobby_screen, must_join, not_all_joined
from bot.screens.lobby.players import confirm_cancelling
from bot.screens.match.onward import leading_on
from bot.screens.rules import preset_name, rules_name
from bot.subjects import presence
from bot.tables import calling, inviting, lobby, opening, play, seating

log = logging.getLogger(__name__)

_OUT_OF_DATE = (Reason.TERMS_CHANGED, Reason.OLD_SCREEN)


class LobbyCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()

        @app_commands.context_menu(name=text("button-challenge"))
        @app_commands.guild_only()
        async def challenge(interaction: discord.Interaction, guest: discord.User) -> None:
            await self.bot.answer(interaction, lambda reply: self._challenge(reply, guest))

        self.bot.tree.add_command(challenge)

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
    @app_commands.choices(pace=choices("pace", Pace), computer=choices("level", Level))
    @answered
    @unless_barred
    async def eights(
        self,
        reply: Reply,
        rules: str | None = None,
        pace: str | None = None,
        stake: app_commands.Range[int, 0, MAX_STAKE] | None = None,
        invite: discord.User | None = None,
        invite2: discord.User | None = None,
        invite3: discord.User | None = None,
        computer: str | None = None,
        thread: bool | None = None,
    ) -> None:
        request = opening.Request(
            reply.public_language,
            rules and await self.game_named(reply, rules),
            Pace(pace) if pace else None,
            stake,
            computer=Level(computer) if computer else None,
        )
        await self._open(reply, request, thread, [guest for guest in (invite, invite2, invite3) if guest])

    @eights.autocomplete("rules")
    async def games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest_games(interaction, typed)

    @handles
    async def challenge(self, reply: Reply, tap: Challenge) -> None:
        await self._challenge(reply, await member_of_server(reply, tap.user))

    async def _challenge(self, reply: Reply, guest: discord.User | discord.Member) -> None:
        if guest.id == reply.actor.user_id:
            raise Refusal(Reason.OWN_CHALLENGE)
        if not isinstance(guest, discord.Member):
            raise Refusal(Reason.GUEST_GONE)
        await require_not_barred(self.backend, reply, reply.actor.server(), [guest])
        await self._open(reply, opening.Request(reply.public_language, challenge=True), guests=[guest])

    @handles
    @unless_barred
    async def open_table(self, reply: Reply, tap: OpenTable) -> None:
        rules = None if tap.rules == USUAL else tap.rules
        await self._open(reply, opening.Request(reply.public_language, rules))

    async def _open(
        self,
        reply: Reply,
        request: opening.Request,
        thread: bool | None = None,
        guests: Sequence[discord.User | discord.Member] = (),
    ) -> None:
        in_thread, channel = await require_place(self.backend, reply, thread), reply.interaction.channel
        # Only now, since a channel that is hidden from the bot seems hidden from everyone.
        request = request._replace(invited=invitable(reply, guests))
        for user_id, nickname in request.invited:
            await presence.follow_nickname(self.backend, reply.actor, user_id, nickname)
        view, unpinged = await opening.open_table(self.backend, reply.actor, request)
        if not isinstance(view, LobbyView):
            await self.open_hand(reply, view.table.id, beside=True)
        elif in_thread and isinstance(channel, discord.TextChannel):
            await self._open_thread(reply, channel, view.table)
        elif not await self.bot.publisher.answer_with(reply, Subject("table", view.table.id)):
            await reply.tell(reply.say("lobby-opened", channel=f"<#{view.table.location.channel_id}>"))
        await self._tell_of(reply, unpinged)

    async def _tell_of(self, reply: Reply, unpinged: Sequence[str]) -> None:
        if unpinged:
            await reply.show(not_pinged(reply.say, unpinged), beside=True)

    async def _open_thread(self, reply: Reply, parent: discord.TextChannel, table: TableView) -> None:
        """If Discord will not make the thread, the table stays in the channel."""
        say, channel_id = Words(table.location.language), parent.id
        game = preset_name(say, table.preset) if table.preset else rules_name(say, table.rules)
        name = f"{game} · {say('table-number', id=str(table.id))}"
        try:
            channel_id = (await new_thread(parent, name)).id
        except UNDELIVERED as error:
            log.warning("Table %d: no thread could be made (%s)", table.id, type(error).__name__)
        await seating.move_table(self.backend, reply.actor, table.id, ChannelId(channel_id))
        await reply.tell(reply.say("lobby-opened", channel=f"<#{channel_id}>"))

    async def _show(self, reply: Reply, view: AnyView) -> None:
        if isinstance(view, PlayView):
            await self.open_hand(reply, view.table.id)
        else:
            await self.show_not_in_play(reply, view)

    async def _changed(self, reply: Reply, view: AnyView) -> None:
        """The publisher edits the lobby's own message. A private copy of it is brought up to date here.

        Whoever joins from an invitation gets one, since the lobby may be far up the channel, or in another.
        """
        if reply.on_private_message or reply.on_ping or isinstance(view, PlayView):
            await self._show(reply, view)

    @asynccontextmanager
    async def _catching_up(self, reply: Reply, table_id: TableId) -> AsyncIterator[None]:
        """Whoever has missed a change is shown it: a private copy of a lobby may be out of date."""
        try:
            yield
        except Refusal as refusal:
            private = reply.on_private_message or reply.on_ping
            if not (refusal.reason is Reason.JOIN_FIRST or (private and refusal.reason in _OUT_OF_DATE)):
                raise
            view = await play.read_view(self.backend, reply.actor, table_id)
            if not isinstance(view, LobbyView):
                raise
            if private:
                await reply.show(lobby_screen(reply.say, view, reply.warning(refusal)))
            else:
                await reply.tell(must_join(reply.say, view))

    @handles
    async def show(self, reply: Reply, tap: controls.ShowLobby) -> None:
        await self._show(reply, await play.read_view(self.backend, reply.actor, tap.table))

    @handles
    @unless_barred
    async def join(self, reply: Reply, tap: controls.Join) -> None:
        async with self._catching_up(reply, tap.table):
            await self._changed(reply, await lobby.join(self.backend, reply.actor, tap.table, tap.revision))

    @handles
    @unless_barred
    async def call(self, reply: Reply, tap: controls.CallForPlayers) -> None:
        location, listeners = await calling.candidates(self.backend, reply.actor, tap.table)
        welcome = await who_could_come(self.backend, reply, location, listeners, MOST_CALLED)
        count = await calling.call(self.backend, reply.actor, tap.table, welcome)
        await reply.tell(reply.say("call-made", count=count))

    @handles
    async def stand_up(self, reply: Reply, tap: controls.StandUp) -> None:
        view = await lobby.stand_up(self.backend, reply.actor, tap.table)
        if reply.actor.guild_id is None and isinstance(view, LobbyView):
            # A direct message reaches a table only from a seat, so none of the lobby's buttons would work.
            channel = f"<#{view.table.location.channel_id}>"
            await reply.show(notice(reply.say("lobby-left", channel=channel)))
        else:
            await self._changed(reply, view)

    @handles
    async def decline(self, reply: Reply, tap: controls.Decline) -> None:
        await lobby.stand_up(self.backend, reply.actor, tap.table, invited=True)
        inviter = await inviting.inviter(self.backend, reply.actor.user_id, tap.table)
        onward = await self._onward(reply, Subject("table", tap.table))
        await reply.show(leading_on(reply.say, declined(reply.say, inviter), onward), beside=True)

    @handles
    async def cancel(self, reply: Reply, tap: controls.Cancel) -> None:
        view = await lobby.cancel(self.backend, reply.actor, tap.table, confirmed=False)
        if isinstance(view, LobbyView):
            await reply.show(confirm_cancelling(reply.say, view))
        else:
            await self._changed(reply, view)

    @handles
    async def cancel_now(self, reply: Reply, tap: CancelNow) -> None:
        await self._changed(reply, await lobby.cancel(self.backend, reply.actor, tap.table, confirmed=True))

    @handles
    async def partner(self, reply: Reply, menu: controls.ChoosePartner) -> None:
        async with self._catching_up(reply, menu.table):
            view = await lobby.choose_partner(
                self.backend, reply.actor, menu.table, reply.chosen(menu), menu.version
            )
            await self._changed(reply, view)

    @handles
    async def start(self, reply: Reply, tap: controls.Start) -> None:
        await self._start(reply, tap.table)

    @handles
    async def start_without(self, reply: Reply, tap: controls.StartWithout) -> None:
        await self._start(reply, tap.table, tap.missing)

    async def _start(self, reply: Reply, table_id: TableId, without: int = 0) -> None:
        async with self._catching_up(reply, table_id):
            view = await lobby.start(self.backend, reply.actor, table_id, without=without)
            if isinstance(view, LobbyView):
                await reply.show(not_all_joined(reply.say, view))
            else:
                await self._show(reply, view)

    @handles
    @unless_barred
    async def rematch(self, reply: Reply, tap: controls.Rematch) -> None:
        await require_permissions(reply)
        view, unpinged = await opening.rematch(self.backend, reply.actor, tap.table, reply.public_language)
        if not isinstance(view, LobbyView):
            await self._show(reply, view)
        elif Action.JOIN in view.table.actions:
            await reply.show(
                lobby_screen(reply.say, view, f"⚠️ {reply.say('lobby-not-the-same')}"), beside=True
            )
        await self._tell_of(reply, unpinged)

    @handles
    @unless_barred
    async def level_up(self, reply: Reply, tap: controls.LevelUp) -> None:
        await require_permissions(reply)
        view, _ = await opening.rematch(
            self.backend, reply.actor, tap.table, reply.public_language, level_up=True
        )
        await self._show(reply, view)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(LobbyCog(bot))
