"""Showing a screen even when Discord will not take its pictures or its emojis."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.model.durations import HOUR
from bot.runtime.transaction import WallClock
from bot.screens.layout import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

REMEMBERED_FOR = HOUR
_TOO_LARGE, _NO_PERMISSION, _INVALID, _EXPLICIT, _UPLOADS_LIMITED = 40005, 50013, 50035, 20009, 400001
_PICTURE_MAY_CAUSE = (0, _TOO_LARGE, _NO_PERMISSION, _INVALID, _EXPLICIT, _UPLOADS_LIMITED)
"""Some refusals of a message's body come with no code."""


class Fallbacks:
    def __init__(self, client: discord.Client, clock: WallClock, emoji_lost: Callable[[], None]) -> None:
        self._client, self._now, self._emoji_lost = client, clock.now, emoji_lost
        self._refused_until: dict[int, int] = {}
        """By server, or by channel if it was for want of a permission."""

    def as_taken_in(self, channel_id: int, screen: Screen) -> Screen:
        """Without its pictures, in a place that has lately refused one."""
        places = (channel_id, self._server_of(channel_id)) if screen.uploads else ()
        refused = any(self._now() < self._refused_until.get(each, 0) for each in places)
        return (refused and screen.without_pictures()) or screen

    async def show(self, channel_id: int, show: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
        screen = self.as_taken_in(channel_id, screen)
        try:
            return await show(screen)
        except discord.HTTPException as error:
            if error.code == _INVALID and "emoji" in error.text.lower():
                self._emoji_lost()
                return await show(screen)
            refused = error.status in (400, 403, 413) and error.code in _PICTURE_MAY_CAUSE
            if not (refused and (plain := screen.without_pictures())):
                raise
            shown, now = await show(plain), self._now()
            log.warning(
                "Discord refused a picture (code %d), so that place gets none for an hour", error.code
            )
            place = channel_id if error.code == _NO_PERMISSION else self._server_of(channel_id)
            self._refused_until = {it: until for it, until in self._refused_until.items() if until > now}
            self._refused_until[place] = now + REMEMBERED_FOR
            return shown

    def _server_of(self, channel_id: int) -> int:
        guild: discord.Guild | None = getattr(self._client.get_channel(channel_id), "guild", None)
        return guild.id if guild else channel_id
