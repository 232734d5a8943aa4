"""Sending, editing and deleting in a channel, with Discord's refusals sorted into the few that matter."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.delivery.reply import mentioning
from bot.model.ids import ChannelId, MessageId, PlayerId, TableId, UserId
from bot.screens.layout import Screen
from bot.screens.pings import Plain
from bot.store.bulletins import Standing
from bot.store.messages import Posted

T = TypeVar("T")

_MESSAGE_GONE, _TOO_OLD_TO_EDIT, _ARCHIVED = 10008, 30046, 50083
_CHANNEL_GONE, _DMS_CLOSED, _LOCKED = 10003, 50007, 160005


class Unreachable(Exception):
    """The channel is gone, or closed to the bot. Asking again at once would not help."""


class Uneditable(Exception):
    """The message is gone, or Discord will take no more edits of it."""


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def direct_channel(self, user_id: UserId) -> ChannelId:
        return ChannelId(
            (await self._tried(None, lambda: self._client.create_dm(discord.Object(user_id)))).id
        )

    async def send(
        self, channel_id: ChannelId, screen: Screen | Plain, pinging: Sequence[UserId], nonce: str
    ) -> MessageId:
        """Discord answers a repeated nonce with the first message, so a send can be tried again."""
        channel = self._client.get_partial_messageable(channel_id)
        sent = await self._tried(
            channel_id,
            lambda: channel.send(
                **_parts(screen, "files"), allowed_mentions=mentioning(pinging), nonce=nonce
            ),
        )
        return MessageId(sent.id)

    async def edit(
        self, posted: Posted | Standing, screen: Screen | Plain, pinging: Sequence[UserId] = ()
    ) -> None:
        """An edit notifies nobody, but takes the mention from anyone not named again."""
        message, mentions = self._message(posted), mentioning(pinging)
        await self._tried(
            posted.channel_id,
            lambda: message.edit(**_parts(screen, "attachments"), allowed_mentions=mentions),
        )

    async def delete(self, posted: Posted | Standing) -> None:
        with suppress(Unreachable, Uneditable):
            await self._tried(posted.channel_id, self._message(posted).delete)

    def _message(self, posted: Posted | Standing) -> discord.PartialMessage:
        return self._client.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)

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
            if error.status in (403, 404) or error.code in (_CHANNEL_GONE, _DMS_CLOSED, _ARCHIVED, _LOCKED):
                raise Unreachable from None
            raise


def _parts(screen: Screen | Plain, files: str) -> dict[str, Any]:
    """A plain message can be edited into a layout, which must then clear its content."""
    if isinstance(screen, Plain):
        return {"content": screen.content, "view": screen.view}
    return {"content": None, "view": screen.view, files: screen.files()}


def nonce_for(table_id: TableId, player_id: PlayerId | None, serial: int) -> str:
    return f"{table_id:x}-{player_id or 0:x}-{serial:x}"
