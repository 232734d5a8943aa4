"""Trying a public message again until Discord, or the disk, is back."""

import logging
from collections.abc import Awaitable, Callable
from itertools import chain, repeat

import discord

from bot.delivery.replies.reply import UNDELIVERED
from bot.model.ids import Subject
from bot.model.refusal import Damaged, Refusal
from bot.runtime.transaction import WallClock
from bot.store.database.connection import StoreUnavailable

log = logging.getLogger(__name__)

BACKOFF = (0, 2, 5, 15, 60, 300)
DISCORD_IS_BACK = "publisher"


def is_final(error: Exception) -> bool:
    """Whether Discord would refuse the same request again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


async def persist(clock: WallClock, subject: Subject, publish: Callable[[], Awaitable[None]]) -> None:
    """Publish, and return when that is done or never can be."""
    for seconds in chain(BACKOFF, repeat(BACKOFF[-1])):
        try:
            return await publish()
        except (*UNDELIVERED, StoreUnavailable) as error:
            if is_final(error):
                return log.error("%s: Discord refused an update: %s", subject, error)
            log.warning("%s: an update will be tried again (%s)", subject, type(error).__name__)
        except Refusal:
            return None  # It has been erased.
        except Exception as error:
            return log.error(
                "%s cannot be shown: %s", subject, error, exc_info=not isinstance(error, Damaged)
            )
        await clock.wait(clock.now() + seconds, DISCORD_IS_BACK)
