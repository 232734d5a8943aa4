"""A match's Options: leaving, calling it off, unseating a player, and moving the table."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.app import EightsBot
from bot.cog import Cog, handles
from bot.delivery.discord.members import require_all_can_see
from bot.delivery.discord.permissions import require_permissions
from bot.delivery.replies.reply import Reply
from bot.locales import Words
from bot.model.ids import TableId
from bot.model.refusal import Reason, Refusal
from bot.model.table.views.values import NotInPlayView, OptionsView, TableView
from bot.screens.controls import door as door_controls
from bot.screens.controls import match as controls
from bot.screens.layout import Screen, notice
from bot.screens.match import options as screens
from bot.tables import door, play, seating

Draw = Callable[[Words, OptionsView], Screen]


class OptionsCog(Cog):
    async def _show(
        self,
        reply: Reply,
        table_id: TableId,
        draw: Draw = screens.options_screen,
        *,
        after: Awaitable[OptionsView | NotInPlayView] | None = None,
        asked: Draw = screens.options_screen,
        beside: bool = False,
    ) -> None:
        """Once the match is over, each of these screens gives way to how it ended.

        A tap that would no longer do what was `asked` is asked about again.
        """
        try:
            view = await (after or play.options(self.backend, reply.actor, table_id))
        except Refusal as refusal:
            if refusal.reason is Reason.OUTCOME_CHANGED:
                draw = asked
            elif refusal.reason not in (Reason.CLOSED, Reason.OLD_SCREEN):
                raise
            view = await play.options(self.backend, reply.actor, table_id)
        if isinstance(view, OptionsView):
            await reply.show(draw(reply.say, view), beside=beside)
        else:
            await self.show_not_in_play(reply, view, beside=beside)

    @handles
    async def options(self, reply: Reply, tap: controls.ShowOptions) -> None:
        await self._show(reply, tap.table, beside=True)

    @handles
    async def back(self, reply: Reply, tap: controls.BackToOptions) -> None:
        await self._show(reply, tap.table)

    @handles
    async def ask_to_leave(self, reply: Reply, tap: controls.AskToLeave) -> None:
        await self._show(reply, tap.table, screens.confirm_leaving)

    @handles
    async def leave(self, reply: Reply, tap: controls.Leave) -> None:
        after = seating.leave(self.backend, reply.actor, tap.table, tap.fate)
        asked = partial(screens.confirm_leaving, again=True)
        await self._show(reply, tap.table, screens.has_left, after=after, asked=asked)

    @handles
    async def ask_to_call_off(self, reply: Reply, tap: controls.AskToCallOff) -> None:
        await self._show(reply, tap.table, screens.confirm_calling_off)

    @handles
    async def call_off(self, reply: Reply, tap: controls.CallOff) -> None:
        after = seating.call_off(self.backend, reply.actor, tap.table)
        await self._show(
            reply, tap.table, after=after, asked=partial(screens.confirm_calling_off, again=True)
        )

    @handles
    async def vote_off(self, reply: Reply, tap: controls.VoteOff) -> None:
        await self._show(
            reply, tap.table, after=seating.vote_off(self.backend, reply.actor, tap.table, tap.wanted)
        )

    @handles
    async def ask_to_unseat(self, reply: Reply, menu: door_controls.AskToUnseat) -> None:
        await self._show(reply, menu.table, partial(screens.confirm_unseating, user_id=reply.chosen(menu)))

    @handles
    async def unseat(self, reply: Reply, tap: door_controls.Unseat) -> None:
        after = door.unseat(self.backend, reply.actor, tap.table, tap.user, tap.fate)
        done = partial(screens.has_unseated, user_id=tap.user)
        asked = partial(screens.confirm_unseating, user_id=tap.user, again=True)
        await self._show(reply, tap.table, done, after=after, asked=asked)

    @handles
    async def ask_to_move(self, reply: Reply, tap: controls.MoveTable) -> None:
        table = await self._movable(reply, tap.table)
        await reply.show(screens.confirm_moving(reply.say, table, reply.actor.channel_id))

    @handles
    async def move_here(self, reply: Reply, tap: door_controls.MoveTableNow) -> None:
        await self._movable(reply, tap.table)
        await seating.move_table(self.backend, reply.actor, tap.table, reply.actor.channel_id)
        await reply.show(notice(reply.say("move-done", id=str(tap.table))))

    async def _movable(self, reply: Reply, table_id: TableId) -> TableView:
        table = await door.table_to_move(self.backend, reply.actor, table_id)
        await require_permissions(reply)
        await require_all_can_see(reply, table)
        return table


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(OptionsCog(bot))
