"""A lobby's Players screen: its door, and removing people."""

from bot.app import EightsBot
from bot.cog import Cog, handles
from bot.delivery.replies.reply import Reply
from bot.model.refusal import Reason, Refusal
from bot.model.table.views.values import ClosedView, LobbyView
from bot.screens.controls import door as controls
from bot.screens.lobby.players import players_screen
from bot.screens.tables import not_in_play_screen
from bot.tables import door


class PlayersCog(Cog):
    @handles
    async def show(self, reply: Reply, tap: controls.ShowPlayers) -> None:
        await reply.show(players_screen(reply.say, await door.players(self.backend, reply.actor, tap.table)))

    @handles
    async def set_door(self, reply: Reply, tap: controls.SetDoor) -> None:
        view = await door.set_door(self.backend, reply.actor, tap.table, open=tap.open)
        await reply.show(players_screen(reply.say, view))

    @handles
    async def remove(self, reply: Reply, tap: controls.Remove) -> None:
        note = None
        view: LobbyView | ClosedView
        try:
            view = await door.remove(self.backend, reply.actor, tap.table, tap.user, held=tap.held)
        except Refusal as refusal:
            if refusal.reason is not Reason.OLD_SCREEN:
                raise
            view, note = await door.players(self.backend, reply.actor, tap.table), reply.warning(refusal)
        if isinstance(view, LobbyView):
            await reply.show(players_screen(reply.say, view, note))
        else:
            await reply.show(not_in_play_screen(reply.say, view))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(PlayersCog(bot))
