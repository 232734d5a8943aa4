"""A match's Options: leaving, calling it off, and moving the table."""

from bot.app import EightsBot
from bot.cog import Cog, control
from bot.screens import options as screens
from bot.screens.permissions import require_permissions
from bot.screens.reply import Reply
from bot.tables import play, seating


class Options(Cog):
    @control("options")
    async def options(self, reply: Reply, table: int) -> None:
        seen = await play.table(self.desk, reply.who, table)
        await reply.show(screens.options_screen(reply.say, seen, reply.who), beside=True)

    @control("options-again")
    async def options_again(self, reply: Reply, table: int) -> None:
        await reply.show(
            screens.options_screen(reply.say, await play.table(self.desk, reply.who, table), reply.who)
        )

    @control("quit")
    async def ask_to_leave(self, reply: Reply, table: int) -> None:
        await reply.show(screens.confirm_leaving(reply.say, table))

    @control("quit-now")
    async def leave(self, reply: Reply, table: int) -> None:
        await seating.leave(self.desk, reply.who, table)
        await reply.show(screens.has_left(reply.say, table))

    @control("off")
    async def ask_to_call_off(self, reply: Reply, table: int) -> None:
        await reply.show(
            screens.confirm_calling_off(reply.say, await play.table(self.desk, reply.who, table), reply.who)
        )

    @control("off-now")
    async def call_off(self, reply: Reply, table: int, wanted: int) -> None:
        seen = await seating.call_off(self.desk, reply.who, table, bool(wanted))
        await reply.show(screens.options_screen(reply.say, seen, reply.who))

    @control("here")
    async def move_here(self, reply: Reply, table: int) -> None:
        require_permissions(reply)
        await seating.move_table(self.desk, reply.who, table, reply.who.channel_id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Options(bot))
