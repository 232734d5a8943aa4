"""**My costliest moves**: a player's own review of a finished match."""

from bot.app import EightsBot
from bot.cog import Cog, handles
from bot.delivery.replies.reply import UNDELIVERED, Reply
from bot.model.table.match.reviews import ReviewProgress
from bot.screens.controls.match import ShowMistake, ShowReview
from bot.screens.review import review_screen
from bot.screens.standings.history import step_screen
from bot.standings import history

GONE = (401, 403, 404)
"""The message was dismissed, or its token has expired. The review is still made and kept."""


class ReviewCog(Cog):
    @handles
    async def review(self, reply: Reply, tap: ShowReview) -> None:
        states = self.bot.reviews.follow(reply.actor, tap.match)
        edit = await reply.show(review_screen(reply.say, await anext(states)), beside=not tap.again)
        async for state in states:
            try:
                await edit(review_screen(reply.say, state))
            except UNDELIVERED as error:
                if getattr(error, "status", None) in GONE:
                    return
                if not isinstance(state, ReviewProgress):
                    raise

    @handles
    async def step(self, reply: Reply, tap: ShowMistake) -> None:
        step = await history.step(self.backend, reply.actor, tap.match, tap.hand, tap.moves)
        await reply.show(step_screen(reply.say, step), beside=True)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(ReviewCog(bot))
