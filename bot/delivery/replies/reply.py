"""Answering one interaction: in time, exactly once, and privately unless told otherwise."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from bot.delivery.discord.fallbacks import Fallbacks
from bot.delivery.discord.languages import community_locale
from bot.locales import Words, language_for
from bot.model.ids import ChannelId, GuildId, MessageId, UserId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal, WrongChannel
from bot.screens.controls.base import Menu
from bot.screens.layout import Screen, notice

V = TypeVar("V")

DEFER_AFTER = 1.5
"""Discord allows three seconds. Work that takes longer than this is acknowledged first."""
_ALREADY_ANSWERED = 40060
_PUBLIC_BUTTONS = (
    *("join", "add-computer", "settings", "my-hand", "options"),
    *("come-in", "sit-out", "call-off-evening", "my-fixtures"),
)
"""A notice calls these what the tapped message does."""
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)

Edit = Callable[[Screen], Awaitable[object]]
"""Changes a private message for as long as its token lives."""


def was_answered(error: Exception) -> bool:
    """Whether an answer was sent twice, as when discord.py tries again after losing Discord's word of it."""
    return isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED


def mentioning(user_ids: Sequence[UserId]) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, users=list(map(discord.Object, user_ids)))


async def _edit(edit: Callable[..., Awaitable[discord.Message]], screen: Screen) -> discord.Message:
    return await edit(view=screen.view, attachments=screen.files())


def _moderates_by_role(user: discord.User | discord.Member) -> bool:
    return isinstance(user, discord.Member) and user.guild_permissions.manage_messages


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        replacing: Callable[[int], Awaitable[None]],
        fallbacks: Fallbacks,
    ) -> None:
        """`replacing` is given a private message's id before another screen takes its place."""
        self._fallbacks = fallbacks
        self.interaction = interaction
        self._replacing = replacing
        self.shown_on: int | None = None
        """The id of the message that was last shown."""
        self.say = Words(interaction.locale.value)
        permissions, channel = interaction.permissions, interaction.channel
        manager = permissions.manage_guild or permissions.administrator
        assert interaction.channel_id is not None
        self.actor = Actor(
            UserId(interaction.user.id),
            interaction.user.display_name,
            GuildId(interaction.guild_id) if interaction.guild_id else None,
            ChannelId(interaction.channel_id),
            ChannelId(channel.parent_id) if isinstance(channel, discord.Thread) else None,
            moderator=manager or (permissions.manage_messages and _moderates_by_role(interaction.user)),
            manager=manager,
            moderates_here=manager or permissions.manage_messages,
        )
        self.tapped_language: str | None = None
        """Of the public message that was tapped, which may not be the user's."""
        self._turn = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._loading = False
        """A slash command was deferred, and its placeholder has yet to be filled."""
        self.borrower: Callable[[discord.Interaction], None] | None = None
        """Wants the token for editing the public message that was tapped. Any answer is then a follow-up."""

    def all_chosen(self, menu: Menu[V]) -> list[V]:
        data: Any = self.interaction.data
        return menu.read(data.get("values", ()))

    def chosen(self, menu: Menu[V]) -> V:
        for value in self.all_chosen(menu):
            return value
        raise Refusal(Reason.UNKNOWN_CONTROL)

    @property
    def typed(self) -> str:
        """The answer in a dialog."""
        data: Any = self.interaction.data
        return str(data["components"][0]["component"]["value"])

    @property
    def subject(self) -> str:
        """For the log: the command, or the kind of control and its table. The rest of an id may be a card."""
        data: Any = self.interaction.data or {}
        return " ".join(data.get("custom_id", "").split(":")[:2]) or f"/{data.get('name')}"

    @property
    def public_language(self) -> str:
        """For what the user opens, unless a manager has chosen: a Community server's, or else their own."""
        return language_for(community_locale(self.interaction.guild) or self.say.language)

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def on_ping(self) -> bool:
        """Whether the tap was on a ping, which alone has plain text."""
        return bool(self.interaction.message and self.interaction.message.content)

    @contextlib.contextmanager
    def in_time(self) -> Iterator[None]:
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer_soon)
        try:
            yield
        finally:
            timer.cancel()

    def _defer_soon(self) -> None:
        self._deferring = asyncio.create_task(self._defer_quietly())

    async def _defer_quietly(self) -> None:
        with contextlib.suppress(*UNDELIVERED):
            await self.acknowledge()

    async def acknowledge(self) -> None:
        """Answer with no message, unless there has been an answer."""
        async with self._turn:
            if not self.interaction.response.is_done():
                await self.interaction.response.defer(ephemeral=True)
                self._loading = self.interaction.type is discord.InteractionType.application_command
                if self.borrower:
                    self.borrower(self.interaction)

    async def show(self, screen: Screen, *, beside: bool = False) -> Edit:
        """Show a screen to the user alone: in place of the private message they tapped, or `beside` it."""
        # Discord's three seconds run on while a first response's files upload.
        if self.borrower or screen.uploads:
            await self.acknowledge()
        show = partial(self._fallbacks.show, self.actor.channel_id)
        return partial(show, await show(partial(self._show, beside=beside), screen))

    async def _show(self, screen: Screen, *, beside: bool) -> Edit:
        interaction, response = self.interaction, self.interaction.response
        in_place = self.on_private_message and not beside
        if in_place and interaction.message:
            self.shown_on = interaction.message.id
            await self._replacing(self.shown_on)
        async with self._turn:
            if not response.is_done() and in_place:
                await response.edit_message(view=screen.view, attachments=[])
            elif not response.is_done():
                self.shown_on = (await response.send_message(view=screen.view, ephemeral=True)).message_id
            elif in_place or self._loading:
                self.shown_on = (await _edit(interaction.edit_original_response, screen)).id
                self._loading = False
            else:
                sent = await interaction.followup.send(
                    view=screen.view, files=screen.files(), ephemeral=True, wait=True
                )
                self.shown_on = sent.id
                return partial(_edit, sent.edit)
        return partial(_edit, interaction.edit_original_response)

    async def redraw(self, screen: Screen) -> None:
        """Change the message that was tapped, even if it is public."""
        await self.acknowledge()
        await self._fallbacks.show(
            self.actor.channel_id, partial(_edit, self.interaction.edit_original_response), screen
        )

    async def tell(self, text: str) -> None:
        public = Words(self.tapped_language)
        for key in _PUBLIC_BUTTONS if self.tapped_language else ():
            text = text.replace(f"**{self.say(f'button-{key}')}**", f"**{public(f'button-{key}')}**")
        await self.show(notice(text), beside=True)

    def undeleted(self, channels: Sequence[ChannelId]) -> tuple[ChannelId, ...]:
        """Those of the server's channels that still exist, as far as Discord has said."""
        guild = self.interaction.guild
        return tuple(each for each in channels if not guild or guild.unavailable or guild.get_channel(each))

    def explain(self, refusal: Refusal) -> str:
        if isinstance(refusal, WrongChannel):
            refusal = WrongChannel(self.undeleted(refusal.allowed), refusal.reason)
        return self.say(f"no-{refusal.reason}", **refusal.details)

    def warning(self, refusal: Refusal) -> str:
        """A refusal, as a line for the fresh screen that is shown instead."""
        return f"⚠️ {self.explain(refusal)}"

    async def announce(self, screen: Screen) -> MessageId | None:
        """Answer in public and return the message's id; or None, if it is too late or has an upload."""
        async with self._turn:
            if self.interaction.response.is_done() or screen.uploads:
                return None
            sent = await self._fallbacks.show(
                self.actor.channel_id,
                lambda shown: self.interaction.response.send_message(
                    view=shown.view, allowed_mentions=mentioning(()), silent=True
                ),
                screen,
            )
            return MessageId(sent.message_id) if sent.message_id else None

    async def ask(self, dialog: discord.ui.Modal) -> None:
        async with self._turn:
            if not self.interaction.response.is_done():
                await self.interaction.response.send_modal(dialog)
                return
        await self.tell(self.say("try-again"))
