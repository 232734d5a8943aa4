"""Editing a table's message through an interaction's token, which Discord's global limit does not count.

Nothing here matters: with no token, or one that is refused or slow, the edit goes through the channel.
"""

import asyncio
from contextvars import ContextVar
from typing import NamedTuple

import aiohttp
import discord

from bot.delivery.replies.open_hands import TOKEN_LASTS
from bot.delivery.replies.reply import UNDELIVERED, mentioning
from bot.model.durations import MINUTE
from bot.model.ids import MessageId
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import WallClock
from bot.screens.layout import Screen

EDIT_TIMEOUT = 2
"""Seconds that an edit waits for a token, which a rate limit on a private follow-up can hold for a minute."""
RENEW_AFTER = 2 * MINUTE
"""A token costs its tap one more round trip before a private answer, so a young one is not replaced."""


class _Token(NamedTuple):
    interaction: discord.Interaction
    since: int


class _RevocableEdit:
    """One edit through a token, whose further tries can be stopped before they are sent.

    Cancelling would not do. A request on its way could still land on top of a newer edit, and discord.py
    never releases a token's lock if it is cancelled while it waits out a spent limit.
    """

    def __init__(self) -> None:
        self.revoked = False
        self.answered = asyncio.Event()
        """Clear while a try is on its way."""
        self.answered.set()

    async def send(self, token: _Token, screen: Screen) -> bool:
        """Make the edit, in a task of its own. Returns whether it was done."""
        _editing.set(self)
        try:
            await token.interaction.edit_original_response(
                view=screen.view, attachments=screen.files(), allowed_mentions=mentioning([])
            )
        except UNDELIVERED:
            return False
        return True


_editing: ContextVar[_RevocableEdit | None] = ContextVar("editing", default=None)


def revocation_trace() -> aiohttp.TraceConfig:
    """Hooks for the client's HTTP session, which stop a revoked edit and say when a try is answered."""

    async def before(*_: object) -> None:
        if edit := _editing.get():
            if edit.revoked:
                raise ConnectionAbortedError
            edit.answered.clear()

    async def after(*_: object) -> None:
        if edit := _editing.get():
            edit.answered.set()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(before)
    trace.on_request_end.append(after)
    trace.on_request_exception.append(after)
    return trace


class Tokens:
    def __init__(self, clock: WallClock, tasks: Tasks) -> None:
        self._tasks = tasks
        self._clock = clock
        self._held: dict[MessageId, _Token] = {}
        """Oldest first."""

    def wanted(self, message_id: MessageId) -> bool:
        return not self._younger_than(RENEW_AFTER, message_id)

    def keep(self, message_id: MessageId, interaction: discord.Interaction) -> None:
        """The message must be what the interaction answered with, or deferred an update of."""
        while self._held and not self._younger_than(TOKEN_LASTS, oldest := next(iter(self._held))):
            del self._held[oldest]
        self.drop(message_id)
        self._held[message_id] = _Token(interaction, self._clock.now())

    def drop(self, message_id: MessageId) -> None:
        self._held.pop(message_id, None)

    async def edit(self, message_id: MessageId, screen: Screen) -> bool:
        """Edit through the message's token. If that fails, the token is dropped and nothing lands later."""
        if not (token := self._younger_than(TOKEN_LASTS, message_id)):
            return False
        edit = _RevocableEdit()
        sending = self._tasks.start(edit.send(token, screen))
        await asyncio.wait([sending], timeout=EDIT_TIMEOUT)
        if sending.done() and sending.result():
            return True
        edit.revoked = True
        await edit.answered.wait()
        if self._held.get(message_id) is token:
            self.drop(message_id)
        return False

    def _younger_than(self, seconds: int, message_id: MessageId) -> _Token | None:
        token = self._held.get(message_id)
        return token if token and 0 <= self._clock.now() - token.since < seconds else None
