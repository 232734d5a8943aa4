"""Editing a table's message through an interaction's token, which Discord's global limit does not count.

Nothing here matters: with no token, or one that is refused or slow, the edit goes through the channel.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from copy import copy
from typing import Any, NamedTuple, cast

import aiohttp
import discord

from bot.delivery.open_hands import TOKEN_LASTS
from bot.delivery.reply import UNDELIVERED, mentioning
from bot.model.durations import MINUTE
from bot.model.ids import MessageId, UserId
from bot.screens.layout import Screen
from bot.tables.transaction import WallClock

PATIENCE = 2
"""Seconds that an edit waits for a token, which a rate limit on a private follow-up can hold for a minute."""
RENEW_AFTER = 2 * MINUTE
"""A token costs its tap one more round trip before a private answer, so a young one is not replaced."""


class _Token(NamedTuple):
    interaction: discord.Interaction
    since: int


class _RevocableEdit:
    """One edit through a token. It stands in for the HTTP session, so that it can refuse to be sent.

    Cancelling would not do. A request on its way could still land on top of a newer edit, and discord.py
    never releases a token's lock if it is cancelled while it waits out a spent limit.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self._session = interaction._session
        self._interaction = copy(interaction)
        self._interaction._session = cast(aiohttp.ClientSession, self)
        self._on_its_way = asyncio.Lock()
        self._revoked = False

    async def send(self, screen: Screen, pinging: Sequence[UserId]) -> bool:
        """Returns whether it was done."""
        try:
            await self._interaction.edit_original_response(
                view=screen.view, attachments=screen.files(), allowed_mentions=mentioning(pinging)
            )
        except UNDELIVERED:
            return False
        return True

    async def revoke(self) -> None:
        """Let no more tries be sent, and wait for the answer to any that is already on its way."""
        async with self._on_its_way:
            self._revoked = True

    @asynccontextmanager
    async def request(self, method: str, url: str, **rest: Any) -> AsyncIterator[aiohttp.ClientResponse]:
        """Make one try, for discord.py."""
        async with self._on_its_way:
            if self._revoked:
                raise ConnectionAbortedError
            response = await self._session.request(method, url, **rest)
        async with response:
            yield response


class Tokens:
    def __init__(self, clock: WallClock) -> None:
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

    async def edit(self, message_id: MessageId, screen: Screen, pinging: Sequence[UserId]) -> bool:
        """Returns whether it was done. If not, the token is dropped and the edit will not be sent later."""
        if not (token := self._younger_than(TOKEN_LASTS, message_id)):
            return False
        edit = _RevocableEdit(token.interaction)
        sending = asyncio.create_task(edit.send(screen, pinging))
        try:
            await asyncio.wait([sending], timeout=PATIENCE)
            if sending.done() and sending.result():
                return True
            await edit.revoke()
        except asyncio.CancelledError:
            sending.cancel()
            raise
        if self._held.get(message_id) is token:
            self.drop(message_id)
        return False

    def _younger_than(self, seconds: int, message_id: MessageId) -> _Token | None:
        token = self._held.get(message_id)
        return token if token and 0 <= self._clock.now() - token.since < seconds else None
