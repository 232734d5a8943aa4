"""Sending, editing and deleting in a channel, with Discord's refusals sorted into the few that matter."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar

import discord

from bot.delivery.discord.fallbacks import Fallbacks
from bot.delivery.discord.old_edits import OldEdits
from bot.delivery.replies.reply import mentioning
from bot.model.ids import ChannelId, MessageId, Subject, UserId
from bot.runtime.transaction import WallClock
from bot.screens.layout import Screen
from bot.screens.pings import Plain

T = TypeVar("T")

_MESSAGE_GONE, _TOO_OLD_TO_EDIT, _ARCHIVED = 10008, 30046, 50083
_CHANNEL_GONE, _DMS_CLOSED, _LOCKED = 10003, 50007, 160005
_OPENING_TOO_FAST = 40003
DM_WAITS = (2, 5, 15)
"""Seconds before each new try at opening direct messages, when Discord says that it is too soon."""
MOST_NONCES = 3


class Unreachable(Exception):
    """The channel is gone, or closed to the bot. Asking again at once would not help."""


class TooSoon(Unreachable):
    """Direct messages are being opened too fast."""


class Uneditable(Exception):
    """The message is gone, or Discord will take no more edits of it."""


class Channels:
    def __init__(self, client: discord.Client, clock: WallClock, fallbacks: Fallbacks) -> None:
        self.client, self.fallbacks = client, fallbacks
        self._clock = clock
        self.old_edits = OldEdits(clock)

    async def direct_channel(self, user_id: UserId) -> ChannelId:
        opening = partial(self._tried, None, lambda: self.client.create_dm(discord.Object(user_id)))
        for seconds in DM_WAITS:
            with suppress(TooSoon):
                return ChannelId((await opening()).id)
            await self._clock.wait(self._clock.now() + seconds)
        return ChannelId((await opening()).id)

    async def send(self, channel_id: ChannelId, screen: Screen | Plain, nonce: str) -> MessageId:
        """Send a message, silently unless it is a ping that rings.

        Discord answers a repeated nonce with the first message, so a send can be tried again.
        Raises `Uneditable` if that message has been deleted.
        """
        channel, rings = (
            self.client.get_partial_messageable(channel_id),
            isinstance(screen, Plain) and screen.rings,
        )
        sent = await self._shown(
            channel_id,
            screen,
            lambda shown: channel.send(**_parts(shown, "files"), nonce=nonce, silent=not rings),
        )
        if isinstance(screen, Plain) and sent.content != screen.content:
            await self.edit(channel_id, MessageId(sent.id), screen)
        return MessageId(sent.id)

    async def send_afresh(self, channel_id: ChannelId, screen: Screen | Plain, nonce: str) -> MessageId:
        """Send a message that must stand, even if an earlier copy has been deleted."""
        for copy in range(MOST_NONCES):
            with suppress(Uneditable):
                return await self.send(channel_id, screen, nonce + "+" * copy)
        raise Unreachable

    async def edit(self, channel_id: ChannelId, message_id: MessageId, screen: Screen | Plain) -> None:
        """Edit a message. An edit notifies nobody."""
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self.old_edits.wait_for_turn(channel_id, message_id)
        await self._shown(channel_id, screen, lambda shown: message.edit(**_parts(shown, "attachments")))

    async def delete(self, channel_id: ChannelId, message_id: MessageId) -> bool:
        """Delete a message. False if its channel cannot be reached."""
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            with suppress(Uneditable):
                await self._tried(channel_id, message.delete)
        except Unreachable:
            return False
        return True

    async def _shown(
        self, channel_id: ChannelId, screen: Screen | Plain, show: Callable[[Screen | Plain], Awaitable[T]]
    ) -> T:
        return await self._tried(
            channel_id,
            lambda: (
                self.fallbacks.show(channel_id, show, screen) if isinstance(screen, Screen) else show(screen)
            ),
        )

    async def _tried(self, channel_id: ChannelId | None, request: Callable[[], Awaitable[T]]) -> T:
        try:
            try:
                return await request()
            except discord.HTTPException as error:
                if error.code != _ARCHIVED or channel_id is None:
                    raise
            if isinstance(thread := await self.client.fetch_channel(channel_id), discord.Thread):
                await thread.edit(archived=False)
            return await request()
        except discord.HTTPException as error:
            if error.code in (_MESSAGE_GONE, _TOO_OLD_TO_EDIT):
                raise Uneditable from None
            if error.code == _OPENING_TOO_FAST:
                raise TooSoon from None
            if error.status in (403, 404) or error.code in (_CHANNEL_GONE, _DMS_CLOSED, _ARCHIVED, _LOCKED):
                raise Unreachable from None
            raise


def _parts(screen: Screen | Plain, files: str) -> dict[str, Any]:
    if isinstance(screen, Plain):
        mentions = mentioning([screen.reader] if screen.rings else [])
        return {"content": screen.content, "view": screen.view, "allowed_mentions": mentions}
    return {"content": None, "view": screen.view, files: screen.files(), "allowed_mentions": mentioning([])}


def nonce_for(subject: Subject, serial: int | str) -> str:
    """One message's nonce, short enough for `send_afresh` to lengthen within Discord's 25 characters."""
    return sha256(f"{subject.kind}:{subject.id}:{serial}".encode()).hexdigest()[:20]
