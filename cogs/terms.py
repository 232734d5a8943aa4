"""Setting the rules of a lobby or of a server's preset, and `/rules`."""

from typing import Any

from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, control
from bot.rules.ruleset import PRESETS
from bot.screens import terms as screens
from bot.screens.commands import choices, text
from bot.screens.reply import Reply
from bot.screens.rules import rules_screen
from bot.screens.terms import HOUSE_MENUS, Owner, options_from
from bot.store.model import Pace
from bot.tables import play, settings, terms


class Terms(Cog):
    @app_commands.command(description=text("command-rules"))
    @app_commands.describe(rules=text("command-rules-rules"))
    @app_commands.choices(rules=choices("rules", PRESETS))
    @answered
    async def rules(self, reply: Reply, rules: str | None = None) -> None:
        shown = PRESETS[rules] if rules else await play.rules_here(self.desk, reply.who)
        await reply.show(rules_screen(reply.say, shown or PRESETS["eights"]))

    @control("explain")
    async def explain(self, reply: Reply) -> None:
        await reply.show(rules_screen(reply.say, PRESETS[reply.values[0]]))

    @control("rules")
    async def explain_table(self, reply: Reply, table: int) -> None:
        rules = (await play.table(self.desk, reply.who, table)).rules
        await reply.show(rules_screen(reply.say, rules), beside=True)

    @control("edit")
    async def edit(self, reply: Reply, table: int, page: str) -> None:
        await self._change_table(reply, table, house=page == "house")

    @control("set")
    async def choose(self, reply: Reply, owner: Owner, number: int, field: str) -> None:
        change: dict[str, Any]
        if field == "rules":
            change = {"choice": reply.values[0]}
        elif field == "pace":
            change = {"pace": Pace(reply.values[0])}
        else:
            change = {"options": options_from(field, reply.values)}
        if owner is Owner.TABLE:
            await self._change_table(reply, number, house=field in (*HOUSE_MENUS, "switches"), **change)
        else:
            preset = await settings.change_preset(self.desk, reply.who, number, **change)
            await reply.show(screens.preset_screen(reply.say, number, preset))

    @control("stake")
    async def ask_stake(self, reply: Reply, table: int) -> None:
        await reply.ask(screens.stake_question(reply.say, "stake-answer", table))

    @control("stake-answer")
    async def stake(self, reply: Reply, table: int) -> None:
        await self._change_table(reply, table, house=False, stake=reply.values[0])

    async def _change_table(self, reply: Reply, table_id: int, house: bool, **change: Any) -> None:
        table, server = await terms.change(self.desk, reply.who, table_id, **change)
        await reply.show(
            screens.house_screen(reply.say, table)
            if house
            else screens.terms_screen(reply.say, table, server)
        )


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Terms(bot))
