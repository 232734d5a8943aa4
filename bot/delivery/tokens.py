"""Editing a table's message through an interaction's token, which Discord's global limit does not count.

Nothing here matters: with no token, or one that is refused, the edit goes through the channel.
"""

from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.delivery.open_hands import TOKEN_LASTS
from bot.delivery.reply import UNDELIVERED, mentioning
from bot.model.durations import MINUTE
from bot.model.ids import MessageId, UserId
from bot.screens.layout import Screen
from bot.tables.transaction import WallClock

RENEW_AFTER = 2 * MINUTE
"""A token costs its tap one more round trip before a private answer, so a young one is not replaced."""


class _Token(NamedTuple):
    interaction: discord.Interaction
    since: int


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
        """Returns whether it was done."""
        if not (token := self._younger_than(TOKEN_LASTS, message_id)):
            return False
        try:
            await token.interaction.edit_original_response(
                view=screen.view, attachments=screen.files(), allowed_mentions=mentioning(pinging)
            )
        except UNDELIVERED:
            if self._held.get(message_id) is token:
                self.drop(message_id)
            return False
        return True

    def _younger_than(self, seconds: int, message_id: MessageId) -> _Token | None:
        token = self._held.get(message_id)
        return token if token and 0 <= self._clock.now() - token.since < seconds else None
