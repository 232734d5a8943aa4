"""What every cog is built on: commands and controls that run inside the bot's error boundary."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.app import EightsBot
from bot.screens.reply import Reply
from bot.tables.refusal import No, Refusal

C = TypeVar("C", bound="Cog")
H = TypeVar("H", bound=Callable[..., Awaitable[None]])
P = ParamSpec("P")


class Cog(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self.bot = bot
        self.desk = bot.desk

    async def cog_load(self) -> None:
        for name, member in vars(type(self)).items():
            if kind := getattr(member, "control_kind", None):
                handler = getattr(self, name)
                types = [parameter.annotation for parameter in inspect.signature(handler).parameters.values()]
                self.bot.controls[kind] = partial(_call, handler, types[1:])


def control(kind: str) -> Callable[[H], H]:
    """Handles the buttons, menus or dialogs whose ids begin with `kind`.

    The rest of the id, split at colons, fills the handler's parameters by their types.
    """

    def mark(handler: H) -> H:
        vars(handler)["control_kind"] = kind
        return handler

    return mark


async def _call(handler: Callable[..., Awaitable[None]], types: list[Any], reply: Reply, rest: str) -> None:
    parts = rest.split(":", len(types) - 1) if rest else []
    try:
        values = [convert(part) for convert, part in zip(types, parts, strict=True)]
    except ValueError:
        raise Refusal(No.UNKNOWN_CONTROL) from None
    if any(isinstance(value, int) and value not in range(2**63) for value in values):
        raise Refusal(No.UNKNOWN_CONTROL)
    await handler(reply, *values)


def answered(
    handler: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Gives a slash command a `Reply` in place of its interaction."""

    @wraps(handler)
    async def command(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await cog.bot.answer(interaction, lambda reply: handler(cog, reply, *args, **kwargs))

    return command
