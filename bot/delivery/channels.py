"""Sending, editing and deleting in a channel, with Discord's refusals sorted into the few that matter."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar

import discord

from bot.delivery.old_edits import OldEdits
from bot.delivery.pictures import or_without_pictures
from bot.delivery.reply import mentioning
from bot.model.ids import ChannelId, MessageId, PlayerId, Subject, UserId
from bot.screens.layout import Screen
from bot.screens.pings import Plain
from bot.store.notices.messages import PostedMessage
from bot.tables.transaction import WallClock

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
    def __init__(self, client: discord.Client, clock: WallClock) -> None:
        self._client = client
        self._clock = clock
        self._old_edits = OldEdits(clock)

    async def direct_channel(self, user_id: UserId) -> ChannelId:
        opening = partial(self._tried, None, lambda: self._client.create_dm(discord.Object(user_id)))
        for seconds in DM_WAITS:
            with suppress(TooSoon):
                return ChannelId((await opening()).id)
            await self._clock.wait(self._clock.now() + seconds)
        return ChannelId((await opening()).id)

    async def send(
        self, channel_id: ChannelId, screen: Screen | Plain, pinging: Sequence[UserId], nonce: str
    ) -> MessageId:
        """Send a message.

        Discord answers a repeated nonce with the first message, so a send can be tried again.

        Raises `Uneditable` if that message has been deleted.
        """
        channel, mentions = self._client.get_partial_messageable(channel_id), mentioning(pinging)
        sent = await self._shown(
            channel_id,
            screen,
            lambda shown: channel.send(**_parts(shown, "files"), allowed_mentions=mentions, nonce=nonce),
        )
        return MessageId(sent.id)

    async def insist(
        self, channel_id: ChannelId, screen: Screen | Plain, pinging: Sequence[UserId], nonce: str
    ) -> MessageId:
        """Send a message that must stand, even if an earlier copy has been deleted."""
        for copy in range(MOST_NONCES):
            with suppress(Uneditable):
                return await self.send(channel_id, screen, pinging, nonce + "+" * copy)
        raise Unreachable

    async def edit(
        self, posted: PostedMessage, screen: Screen | Plain, pinging: Sequence[UserId] = ()
    ) -> None:
        """Edit a message. An edit notifies nobody, but takes the mention from anyone not named again."""
        message, mentions = self._message(posted), mentioning(pinging)
        await self._old_edits.wait_for_turn(posted.channel_id, posted.message_id)
        await self._shown(
            posted.channel_id,
            screen,
            lambda shown: message.edit(**_parts(shown, "attachments"), allowed_mentions=mentions),
        )

    async def delete(self, posted: PostedMessage) -> bool:
        """Delete a message. False if its channel cannot be reached."""
        try:
            with suppress(Uneditable):
                await self._tried(posted.channel_id, self._message(posted).delete)
        except Unreachable:
            return False
        return True

    def _message(self, posted: PostedMessage) -> discord.PartialMessage:
        return self._client.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)

    async def _shown(
        self, channel_id: ChannelId, screen: Screen | Plain, show: Callable[[Screen | Plain], Awaitable[T]]
    ) -> T:
        return await self._tried(
            channel_id,
            lambda: or_without_pictures(show, screen) if isinstance(screen, Screen) else show(screen),
        )

    async def _tried(self, channel_id: ChannelId | None, request: Callable[[], Awaitable[T]]) -> T:
        try:
            try:
                return await request()
            except discord.HTTPException as error:
                if error.code != _ARCHIVED or channel_id is None:
                    raise
            await self._client.http.edit_channel(channel_id, archived=False)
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
    """A plain message can be edited into a layout, which must then clear its content."""
    if isinstance(screen, Plain):
        return {"content": screen.content, "view": screen.view}
    return {"content": None, "view": screen.view, files: screen.files()}


def nonce_for(subject: Subject, player_id: PlayerId | None, serial: int | str) -> str:
    """One message's nonce, short enough for `insist` to lengthen within Discord's 25 characters."""
    return sha256(f"{subject}:{player_id}:{serial}".encode()).hexdigest()[:20]
