"""Posting each month's podium, once."""

from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.delivery.channels import nonce_for
from bot.delivery.publisher import Publisher
from bot.locales import Words
from bot.model.durations import MINUTE
from bot.model.ids import Subject
from bot.screens.standings.posts import podium_number, podium_screen
from bot.standings import posts
from bot.store.database.connection import Database
from bot.store.standings.posts import Podium

MESSAGES_SEARCHED = 300


class Podiums:
    def __init__(self, client: discord.Client, publisher: Publisher) -> None:
        self._client, self._publisher = client, publisher

    async def queue_next(self, database: Database, now: int) -> int | None:
        """Hand the publisher one podium a second at most."""
        podium = await posts.take_podium(database, now)
        if not isinstance(podium, Podium):
            return podium

        async def send() -> None:
            if await posts.is_due(database, podium):
                await posts.end_podium(database, podium, refused=not await self._post(database, podium, now))

        self._publisher.post(Subject("podium", podium.guild_id), podium.channel_id, send)
        return now + 1

    async def _post(self, database: Database, podium: Podium, now: int) -> bool:
        """Send it, unless it is empty or there already. False if the channel is gone or closed."""
        board = await posts.podium_board(database, podium, now)
        if not board.lines or await self._is_there(podium):
            return True
        guild = self._client.get_guild(podium.guild_id)
        say = Words(podium.language or (guild.preferred_locale.value if guild else None))
        nonce = nonce_for(Subject("podium", podium.guild_id), podium.month)
        return await self._publisher.send_once(podium.channel_id, podium_screen(say, board), nonce)

    async def _is_there(self, podium: Podium) -> bool:
        """Look for it in the channel, since a nonce does not outlast a long outage or a restore."""
        since = datetime.fromtimestamp((podium.tried_at or posts.end_of(podium.month)) - MINUTE, UTC)
        channel = self._client.get_partial_messageable(podium.channel_id)
        with suppress(discord.Forbidden, discord.NotFound):
            async for message in channel.history(after=since, limit=MESSAGES_SEARCHED):
                numbers = [getattr(part, "id", None) for part in message.components]
                if message.author == self._client.user and numbers == [podium_number(podium.month)]:
                    return True
        return False
