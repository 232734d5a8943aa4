"""Setting a lobby's terms and computers or a preset's rules, and `/rules`."""

import re
from typing import Any, Literal

import discord
from discord import app_commands

from bot.accounts import servers
from bot.app import EightsBot
from bot.barring import unless_barred
from bot.cog import Cog, answered, handles
from bot.delivery.discord.commands import text
from bot.delivery.replies.reply import Reply
from bot.model.ids import PresetId, TableId
from bot.model.refusal import Reason, Refusal
from bot.model.server import LONGEST_PRESET_NAME
from bot.model.table.terms import Pace, parse_stake
from bot.rules import RuleSet
from bot.rules.ruleset import PRESETS
from bot.screens.accounts.setup import preset_screen
from bot.screens.controls import lobby as controls
from bot.screens.controls.accounts import ShowPreset
from bot.screens.controls.lobby import Owner
from bot.screens.explanation import rules_screen
from bot.screens.layout import question
from bot.screens.lobby.players import players_screen
from bot.screens.lobby.rule_menus import (
    HOUSE_MENUS,
    card_chosen,
    confirm_switching,
    effect_chosen,
    effect_screen,
    grows_chosen,
    option_chosen,
    stake_question,
)
from bot.screens.lobby.settings import computers_screen, house_screen, settings_screen
from bot.screens.rules import game_name
from bot.screens.standings.months import folded
from bot.tables import door, play, terms

_CANNOT_BE_DEALT = (Reason.PACK_TOO_SMALL, Reason.NO_SUCH_WILD, Reason.TOO_MANY)


class TermsCog(Cog):
    @app_commands.command(description=text("command-rules"))
    @app_commands.describe(rules=text("command-rules-rules"))
    @answered
    async def rules(self, reply: Reply, rules: str | None = None) -> None:
        if not rules and (here := await play.rules_here(self.backend, reply.actor)):
            choice = here.name if here == PRESETS[here.name] else None
            await reply.show(
                rules_screen(reply.say, here, choice=choice, in_server=bool(reply.actor.guild_id))
            )
        else:
            await self._explain(reply, await self.game_named(reply, rules or "eights"))

    @rules.autocomplete("rules")
    async def games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest_games(interaction, typed)

    @handles
    async def explain(self, reply: Reply, menu: controls.Explain) -> None:
        await self._explain(reply, reply.chosen(menu))

    async def _explain(self, reply: Reply, choice: str) -> None:
        game, in_server = (
            (await servers.server(self.backend, reply.actor.guild_id)).settings(choice),
            bool(reply.actor.guild_id),
        )
        await reply.show(
            rules_screen(reply.say, game.rules, choice=choice, preset=game.preset_name, in_server=in_server)
        )

    @handles
    async def ask_to_save(self, reply: Reply, tap: controls.AskToSaveRules) -> None:
        title, label = reply.say("button-save-rules"), reply.say("preset-question")
        await reply.ask(question(title, label, controls.SaveRules(tap.table), longest=LONGEST_PRESET_NAME))

    @handles
    @unless_barred
    async def save(self, reply: Reply, dialog: controls.SaveRules) -> None:
        if re.fullmatch(rf"{'|'.join(PRESETS)}|preset-\d+", folded(reply.typed).strip()):
            raise Refusal(Reason.PRESET_TAKEN)  # As `rules`, it would mean another game.
        view = await terms.save_rules(self.backend, reply.actor, dialog.table, reply.typed)
        saved = reply.say("lobby-saved", name=game_name(reply.say, view.lobby.table))
        await reply.show(settings_screen(reply.say, view).headed(saved))

    @handles
    async def explain_table(self, reply: Reply, tap: controls.ShowRules) -> None:
        table = (await play.options(self.backend, reply.actor, tap.table)).table
        await reply.show(rules_screen(reply.say, table.rules, table), beside=True)

    @handles
    async def edit(self, reply: Reply, tap: controls.ShowSettings) -> None:
        """Show a lobby's settings.

        A moderator at another's table, or a host who must join again, may only keep its door.
        """
        beside = tap.page == "main"
        try:
            await self._change(reply, Owner.TABLE, tap.table, house=tap.page == "house", beside=beside)
        except Refusal as refusal:
            must_join = refusal.reason is Reason.JOIN_FIRST
            if not (must_join or (refusal.reason is Reason.HOST_ONLY and reply.actor.moderates_here)):
                raise
            view = await door.players(self.backend, reply.actor, tap.table)
            screen = players_screen(reply.say, view, reply.warning(refusal) if must_join else None)
            await reply.show(screen, beside=beside)

    @handles
    async def choose(self, reply: Reply, menu: controls.Set) -> None:
        change: dict[str, Any]
        if menu.field in ("game", "preset"):
            change = {"game": reply.chosen(menu)}
        elif menu.field == "pace":
            change = {"pace": Pace(reply.chosen(menu))}
        elif menu.field == "at_once":
            change = {"grows": grows_chosen(reply.chosen(menu))}
        else:
            change = {"edit": option_chosen(menu.field, reply.chosen(menu))}
        await self._change(reply, menu.owner, menu.number, house=menu.field in HOUSE_MENUS, **change)

    @handles
    async def switch_game(self, reply: Reply, tap: controls.SwitchGame) -> None:
        await self._change(reply, tap.owner, tap.number, house=False, game=tap.game, confirmed=True)

    @handles
    async def choose_card(self, reply: Reply, menu: controls.ChooseCard) -> None:
        key = card_chosen(reply.chosen(menu))
        rules, back = await self._rules_of(reply, menu.owner, menu.number, "house")
        await reply.show(effect_screen(reply.say, rules, key, menu.owner, menu.number, back))

    async def _rules_of(
        self, reply: Reply, owner: Owner, number: int, page: Literal["house", "back"]
    ) -> tuple[RuleSet, controls.ShowSettings | ShowPreset]:
        """The rules of a lobby or a preset, and the button that leads back to them."""
        if owner is Owner.TABLE:
            view = await terms.change(self.backend, reply.actor, TableId(number))
            return view.lobby.table.rules, controls.ShowSettings(TableId(number), page)
        preset = await servers.change_preset(self.backend, reply.actor, PresetId(number))
        return preset.rules, ShowPreset(PresetId(number))

    @handles
    async def set_effect(self, reply: Reply, menu: controls.SetEffect) -> None:
        await self._change(
            reply, menu.owner, menu.number, house=True, edit=effect_chosen(menu, reply.chosen(menu))
        )

    @handles
    async def ask_stake(self, reply: Reply, tap: controls.AskStake) -> None:
        await reply.ask(stake_question(reply.say, controls.SetStake(tap.table)))

    @handles
    async def stake(self, reply: Reply, dialog: controls.SetStake) -> None:
        await self._change(reply, Owner.TABLE, dialog.table, house=False, stake=parse_stake(reply.typed))

    @handles
    async def friendly(self, reply: Reply, tap: controls.SwitchFriendly) -> None:
        await self._change(reply, Owner.TABLE, tap.table, house=False, friendly=tap.on)

    async def _change(
        self,
        reply: Reply,
        owner: Owner,
        number: int,
        *,
        house: bool,
        beside: bool = False,
        note: str | None = None,
        **change: Any,
    ) -> None:
        """House rules that cannot be dealt are refused on their own screen, whose menus then go back."""
        try:
            if owner is Owner.TABLE:
                view = await terms.change(self.backend, reply.actor, TableId(number), **change)
                screen = house_screen(reply.say, view, note) if house else settings_screen(reply.say, view)
            else:
                preset = await servers.change_preset(self.backend, reply.actor, PresetId(number), **change)
                screen = preset_screen(reply.say, PresetId(number), preset, note)
        except Refusal as refusal:
            if refusal.reason is Reason.LOSES_CARDS:
                rules, back = await self._rules_of(reply, owner, number, "back")
                switch = controls.SwitchGame(owner, number, change["game"])
                await reply.show(confirm_switching(reply.say, rules, switch, back))
                return None
            if not (house and change and refusal.reason in _CANNOT_BE_DEALT):
                raise
            return await self._change(reply, owner, number, house=True, note=reply.warning(refusal))
        await reply.show(screen, beside=beside)
        if owner is Owner.PRESET:
            await self.bot.publisher.catch_up()

    @handles
    async def add_computer(self, reply: Reply, tap: controls.AddComputer) -> None:
        view = await terms.add_computer(self.backend, reply.actor, tap.table)
        await reply.show(computers_screen(reply.say, view), beside=True)

    @handles
    async def computers(self, reply: Reply, tap: controls.ShowComputers) -> None:
        view = await terms.change(self.backend, reply.actor, tap.table)
        await reply.show(computers_screen(reply.say, view), beside=True)

    @handles
    async def level(self, reply: Reply, menu: controls.SetLevel) -> None:
        chosen, note = reply.chosen(menu), None
        level = None if chosen == "remove" else chosen
        try:
            view = await terms.change_computer(
                self.backend, reply.actor, menu.table, menu.place, menu.computers, level
            )
        except Refusal as refusal:
            view, note = await terms.change(self.backend, reply.actor, menu.table), reply.warning(refusal)
        await reply.show(computers_screen(reply.say, view, note))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(TermsCog(bot))
