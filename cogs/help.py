"""`/help`, the lesson, and asking to hear of open tables."""

from functools import partial

from discord import app_commands

from bot.accounts import preferences, servers
from bot.app import EightsBot
from bot.cog import Cog, answered, handles
from bot.delivery.discord.commands import text
from bot.delivery.replies.posts import post
from bot.delivery.replies.reply import Reply
from bot.locales import Words
from bot.model.table.lobby.door import takes_calls
from bot.screens import welcome as screens
from bot.screens.controls import welcome as controls
from bot.screens.layout import notice
from bot.screens.text import small
from bot.tables import calling, lessons


class HelpCog(Cog):
    @app_commands.command(name="help", description=text("command-help"))
    @answered
    async def open(self, reply: Reply) -> None:
        in_server = reply.actor.guild_id is not None
        may_post = in_server and reply.actor.manager
        await reply.show(screens.welcome_screen(reply.say, in_server=in_server, may_post=may_post))

    @handles
    async def post_welcome(self, reply: Reply, tap: controls.PostWelcome) -> None:
        servers.managed_by(reply.actor)
        await post(
            self.backend, self.bot.publisher, reply, tap, partial(screens.welcome_screen, for_the_server=True)
        )

    @handles
    async def choose_language(self, reply: Reply, menu: controls.ChooseLanguage) -> None:
        """A manager chooses for the server. Anyone else is only shown the welcome in that language."""
        say = Words(reply.chosen(menu))
        if not reply.actor.manager:
            await reply.show(screens.welcome_screen(say).headed(small(say("welcome-language-theirs"))))
            return
        await servers.set_up(self.backend, reply.actor, language=say.language)
        await self.bot.publisher.catch_up()
        await reply.redraw(screens.welcome_screen(say, for_the_server=True))
        await reply.tell(say("welcome-language-set"))

    @handles
    async def learn(self, reply: Reply, tap: controls.Learn) -> None:
        table_id, earlier = await lessons.begin(self.backend, reply.actor, reply.say.language)
        for each in earlier:
            self.bot.hands.take_away(each, reply.actor.user_id, lambda say: notice(say("lesson-replaced")))
        await self.open_hand(reply, table_id, beside=True)

    @handles
    async def listen(self, reply: Reply, tap: controls.Listen) -> None:
        await calling.listen(self.backend, reply.actor, on=tap.on)
        chosen = await preferences.preferences(self.backend, reply.actor.user_id)
        await reply.show(
            screens.listening_screen(reply.say, on=tap.on, pinged=takes_calls(chosen)), beside=tap.on
        )


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(HelpCog(bot))
