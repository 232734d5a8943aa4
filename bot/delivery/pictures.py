"""Showing a screen even when Discord will not take its pictures."""

import logging
from collections.abc import Awaitable, Callable
from functools import cache
from typing import TypeVar

import discord

from bot.screens.layout import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

_TOO_LARGE, _NO_PERMISSION, _INVALID, _EXPLICIT, _UPLOADS_LIMITED = 40005, 50013, 50035, 20009, 400001
_PICTURE_MAY_CAUSE = (0, _TOO_LARGE, _NO_PERMISSION, _INVALID, _EXPLICIT, _UPLOADS_LIMITED)
"""Some refusals of a message's body come with no code."""


async def or_without_pictures(show: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
    try:
        return await show(screen)
    except discord.HTTPException as error:
        refused = error.status in (400, 403, 413) and error.code in _PICTURE_MAY_CAUSE
        if not (refused and (plain := screen.without_pictures())):
            raise
        shown = await show(plain)
        _warn_once(error.status, error.code)
        return shown


@cache
def _warn_once(status: int, code: int) -> None:
    log.warning("Discord refused a picture (%d, code %d). Such screens are shown without it", status, code)
