"""`/hand`, `/games`, and the buttons of a hand."""

from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, control
from bot.rules import Card
from bot.screens.commands import text
from bot.screens.hand import hint_note, to_show
from bot.screens.open_hands import OpenHand
from bot.screens.options import games_screen
from bot.screens.reply import Reply
from bot.screens.result import scores_screen
from bot.tables import play, seating, settings
from bot.tables.refusal import No, Refusal

ABOUT_THE_HAND = (No.OLD_SCREEN, No.NOT_YOUR_TURN, No.ILLEGAL, No.CLOSED)


class Play(Cog):
    @app_commands.command(description=text("command-hand"))
    @answered
    async def hand(self, reply: Reply) -> None:
        tables = await play.my_tables(self.desk, reply.who)
        in_play = [table for table in tables if table.status.in_play]
        candidates = [table for table in in_play if table.waiting] or in_play
        if len(candidates) == 1:
            await self.my_hand(reply, candidates[0].id)
        else:
            await reply.show(games_screen(reply.say, tables, reply.who))

    @app_commands.command(description=text("command-games"))
    @answered
    async def games(self, reply: Reply) -> None:
        await self.games_page(reply, 0)

    @control("games")
    async def games_page(self, reply: Reply, page: int) -> None:
        await reply.show(games_screen(reply.say, await play.my_tables(self.desk, reply.who), reply.who, page))

    @control("hand")
    async def my_hand(self, reply: Reply, table: int) -> None:
        async with self.bot.hands.of(reply, table) as hand:
            sight = await play.look(self.desk, reply.who, table)
            await hand.show(reply, sight, to_show(sight, 1), beside=True)

    @control("look")
    async def look(self, reply: Reply, table: int, number: int) -> None:
        async with self.bot.hands.of(reply, table) as hand:
            sight = await play.look(self.desk, reply.who, table)
            await hand.show(reply, sight, number if sight.hand(number) else to_show(sight, number))

    @control("move")
    async def move(self, reply: Reply, table: int, number: int, count: int, move: str) -> None:
        async with self.bot.hands.of(reply, table) as hand:
            try:
                sight = await play.move(self.desk, reply.who, table, number, count, move)
            except Refusal as refusal:
                return await self._refuse(reply, hand, table, number, refusal)
            self.bot.throttle.forgive(reply.who.user_id)
            unmoved = (seen := sight.hand(number)) and seen.view.moves == count
            await hand.show(reply, sight, to_show(sight, number), wild=Card.parse(move) if unmoved else None)

    @control("hint")
    async def hint(self, reply: Reply, table: int, number: int, count: int) -> None:
        async with self.bot.hands.of(reply, table) as hand:
            try:
                choice = await play.hint(self.desk, self.bot.thinker, reply.who, table, number, count)
            except Refusal as refusal:
                return await self._refuse(reply, hand, table, number, refusal)
            sight = await play.look(self.desk, reply.who, table)
            current = (seen := sight.hand(number)) and seen.view.moves == count
            await hand.show(
                reply, sight, to_show(sight, number), note=hint_note(reply.say, choice) if current else None
            )

    async def _refuse(self, reply: Reply, hand: OpenHand, table: int, number: int, refusal: Refusal) -> None:
        """Say why, on a fresh hand."""
        if refusal.reason not in ABOUT_THE_HAND:
            raise refusal
        sight = await play.look(self.desk, reply.who, table)
        await hand.show(reply, sight, to_show(sight, number), note=f"⚠️ {reply.explain(refusal)}")

    @control("obvious")
    async def obvious(self, reply: Reply, table: int, number: int, on: int) -> None:
        async with self.bot.hands.of(reply, table) as hand:
            await play.look(self.desk, reply.who, table)
            await settings.prefer(self.desk, reply.who, obvious=bool(on))
            sight = await play.look(self.desk, reply.who, table)
            await hand.show(reply, sight, to_show(sight, number))

    @control("five")
    async def five(self, reply: Reply, table: int) -> None:
        async with self.bot.hands.of(reply, table) as hand:
            sight = await seating.agree_to_five(self.desk, reply.who, table)
            await hand.show(reply, sight, to_show(sight, 1))

    @control("return")
    async def come_back(self, reply: Reply, table: int) -> None:
        async with self.bot.hands.of(reply, table) as hand:
            sight = await seating.come_back(self.desk, reply.who, table)
            await hand.show(reply, sight, to_show(sight, 1))

    @control("scores")
    async def scores(self, reply: Reply, table: int) -> None:
        await reply.show(
            scores_screen(reply.say, await play.glance(self.desk, reply.who, table)), beside=True
        )

    @control("ended")
    async def ended_hand(self, reply: Reply, table: int) -> None:
        sight, hand = await play.look_back(self.desk, reply.who, table, int(reply.values[0]))
        await reply.show(scores_screen(reply.say, sight, hand))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Play(bot))
