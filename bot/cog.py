"""What every cog is built on: commands and controls that run inside the bot's error boundary."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.accounts import servers
from bot.app import EightsBot
from bot.competitions.evening import evenings
from bot.delivery.replies.reply import Reply
from bot.locales import Words
from bot.model.evening.scores import GuestStatus
from bot.model.ids import CompetitionId, GuildId, Subject, TableId
from bot.model.notices import agenda
from bot.model.notices.agenda import Onward
from bot.model.table.views.values import NotInPlayView
from bot.screens.controls.base import Control
from bot.screens.evening.guest import place_screen
from bot.screens.layout import MOST_OPTIONS, Screen
from bot.screens.lobby.game_names import game_named, games_like
from bot.screens.match.onward import leading_on
from bot.screens.standings.history import match_screen
from bot.screens.tables import not_in_play_screen
from bot.standings import history
from bot.subjects import presence
from bot.tables import play

C = TypeVar("C", bound="Cog")
T = TypeVar("T", bound=Control)
P = ParamSpec("P")


class Cog(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self.bot = bot
        self.backend = bot.backend

    async def open_hand(self, reply: Reply, table_id: TableId, *, beside: bool = False) -> None:
        await self.bot.hands.open(
            reply, table_id, lambda: play.open_hand(self.backend, reply.actor, table_id), beside=beside
        )

    async def show_not_in_play(self, reply: Reply, view: NotInPlayView, *, beside: bool = False) -> None:
        """Show a lobby, a result or a closed table."""
        whole = await self.bot.loader.whole(view, reply.actor)
        await reply.show(not_in_play_screen(reply.say, whole), beside=beside)

    async def show_with_onward(self, reply: Reply, screen: Screen, subject: Subject | None) -> None:
        """Show a screen with the way on to whatever else waits."""
        await reply.show(leading_on(reply.say, screen, await self._onward(reply, subject)))

    async def _onward(self, reply: Reply, after: Subject | None) -> Onward:
        return agenda.onward(await self.bot.loader.agenda(reply.actor.user_id), reply.actor.guild_id, after)

    async def open_evening_hand(self, reply: Reply, evening_id: CompetitionId) -> None:
        """The user's hand at an evening, or else a screen that the next one takes the place of."""

        subject = Subject("competition", evening_id)

        async def drawn(place: GuestStatus | None = None) -> Screen:
            place = place or await evenings.place(self.backend, reply.actor, evening_id)
            return leading_on(reply.say, place_screen(reply.say, place), await self._onward(reply, subject))

        async with self.bot.hands.awaiting(reply, evening_id) as hand:
            place = await evenings.place(self.backend, reply.actor, evening_id)
            await presence.hear(self.backend, reply.actor, subject)
            if place.table is None:
                return await hand.show_between(reply, drawn, await drawn(place))
            await hand.give_way_to(reply)
        await self.open_hand(reply, place.table)

    async def past_match(self, reply: Reply, match_id: TableId) -> Screen:
        match = await history.match(self.backend, reply.actor, match_id)
        return match_screen(reply.say, match._replace(result=await self.bot.loader.whole(match.result, None)))

    async def game_named(self, reply: Reply, typed: str) -> str:
        """Read the `rules` of a command, as a key of the server's choices."""
        return game_named(reply.say, await servers.server(self.backend, reply.actor.guild_id), typed)

    async def suggest_games(
        self, interaction: discord.Interaction, typed: str, kind: str = "rules"
    ) -> list[app_commands.Choice[str]]:
        server = await servers.server(
            self.backend, GuildId(interaction.guild_id) if interaction.guild_id else None
        )
        found = games_like(Words(interaction.locale.value), server, typed, kind)
        return [app_commands.Choice(name=name, value=value) for value, name in found.items()][:MOST_OPTIONS]

    async def cog_load(self) -> None:
        for name, member in vars(type(self)).items():
            if declared := getattr(member, "control", None):
                assert declared.kind not in self.bot.controls, f"two handlers for {declared.kind}"
                self.bot.controls[declared.kind] = partial(_handle, getattr(self, name), declared)


def handles(handler: Callable[[C, Reply, T], Awaitable[None]]) -> Callable[[C, Reply, T], Awaitable[None]]:
    """Makes a method the handler of the control that its last parameter is declared as."""
    vars(handler)["control"] = [*inspect.signature(handler).parameters.values()][-1].annotation
    return handler


async def _handle(
    handler: Callable[[Reply, T], Awaitable[None]], declared: type[T], reply: Reply, custom_id: str
) -> None:
    await handler(reply, declared.parse(custom_id))


def answered(
    handler: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Gives a slash command a `Reply` in place of its interaction."""

    @wraps(handler)
    async def command(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await cog.bot.answer(interaction, lambda reply: handler(cog, reply, *args, **kwargs))

    return command
