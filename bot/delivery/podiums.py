"""Posting each month's podium, once."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.delivery.channels import Channels, Uneditable, Unreachable
from bot.delivery.reply import UNDELIVERED
from bot.locales import Words
from bot.model.durations import MINUTE
from bot.model.ids import GuildId
from bot.screens.standings.posts import podium_number, podium_screen
from bot.standings import posts
from bot.store.database import Database, StoreUnavailable
from bot.store.posts import Podium

log = logging.getLogger(__name__)

MESSAGES_SEARCHED = 300


class Podiums:
    def __init__(self, client: discord.Client, channels: Channels) -> None:
        self._client = client
        self._channels = channels
        self._sending: dict[GuildId, asyncio.Task[None]] = {}

    async def chore(self, database: Database, now: int) -> int | None:
        """Starts one a second at most, beside the scheduler, which must not wait for Discord."""
        podium = await posts.take_podium(database, now)
        if not isinstance(podium, Podium):
            return podium
        if podium.guild_id not in self._sending:
            self._sending[podium.guild_id] = asyncio.create_task(self._attempt(database, podium, now))
        return now + 1

    async def close(self) -> None:
        for task in self._sending.values():
            task.cancel()
        await asyncio.gather(*self._sending.values(), return_exceptions=True)

    async def _attempt(self, database: Database, podium: Podium, now: int) -> None:
        try:
            await posts.end_podium(database, podium, refused=not await self._post(database, podium, now))
        except (*UNDELIVERED, StoreUnavailable) as error:
            log.warning("A podium will be tried again (%s)", type(error).__name__)
        except Exception:
            log.exception("A podium failed, and will be tried again")
        finally:
            del self._sending[podium.guild_id]

    async def _post(self, database: Database, podium: Podium, now: int) -> bool:
        """False if the channel is gone or closed."""
        board = await posts.podium_board(database, podium, now)
        if not board.lines or await self._is_there(podium):
            return True
        guild = self._client.get_guild(podium.guild_id)
        say = Words(podium.language or (guild.preferred_locale.value if guild else None))
        try:
            # A repeated nonce is refused if a moderator has deleted its message.
            with suppress(Uneditable):
                nonce = f"{podium.guild_id:x}:{podium.month}"
                await self._channels.send(podium.channel_id, podium_screen(say, board), [], nonce)
        except Unreachable:
            return False
        return True

    async def _is_there(self, podium: Podium) -> bool:
        """A nonce lasts only minutes. After a longer outage or a restore, only the channel can tell."""
        since = datetime.fromtimestamp((podium.tried_at or posts.end_of(podium.month)) - MINUTE, UTC)
        channel = self._client.get_partial_messageable(podium.channel_id)
        with suppress(discord.Forbidden, discord.NotFound):
            async for message in channel.history(after=since, limit=MESSAGES_SEARCHED):
                numbers = [getattr(part, "id", None) for part in message.components]
                if message.author == self._client.user and numbers == [podium_number(podium.month)]:
                    return True
        return False
