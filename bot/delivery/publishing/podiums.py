"""Posting each month's podium, once."""

from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.delivery.discord.channels import nonce_for
from bot.delivery.discord.languages import server_words
from bot.delivery.publishing.publisher import Publisher
from bot.model.durations import MINUTE
from bot.model.ids import ChannelId, Subject
from bot.model.standings.months import end_of_month
from bot.runtime.transaction import Backend
from bot.screens.standings.posts import podium_number, podium_screen
from bot.standings import posts
from bot.store.database.connection import Database
from bot.store.standings.posts import Podium

MESSAGES_SEARCHED = 300
PLACES_TRIED = 3


class Podiums:
    def __init__(self, backend: Backend, client: discord.Client, publisher: Publisher) -> None:
        self._backend, self._client, self._publisher = backend, client, publisher

    async def queue_next(self, database: Database, now: int) -> int | None:
        """Hand the publisher one podium a second at most."""
        podium = await posts.take_podium(database, now)
        if not isinstance(podium, Podium):
            return podium

        async def send() -> None:
            if await posts.is_due(database, podium):
                await posts.end_podium(database, podium, refused=not await self._post(database, podium, now))

        # Its channel may not be known yet, so it is queued under the server's id.
        self._publisher.post(Subject("podium", podium.guild_id), ChannelId(podium.guild_id), send)
        return now + 1

    async def _post(self, database: Database, podium: Podium, now: int) -> bool:
        """Send it, unless it is not wanted or is there already. False if no channel would take it."""
        board, records, places = await posts.months_end(database, podium, now)
        say = await server_words(self._backend, self._client, podium.guild_id)
        nonce = nonce_for(Subject("podium", podium.guild_id), podium.month)
        for place in places[:PLACES_TRIED]:
            in_forum = isinstance(self._client.get_channel(place.channel_id), discord.ForumChannel)
            channel_id = place.latest_thread if in_forum else place.channel_id
            if await self._is_there(podium, channel_id) or await self._publisher.send_once(
                channel_id, podium_screen(say, board, records), nonce
            ):
                return True
        return not places

    async def _is_there(self, podium: Podium, channel_id: ChannelId) -> bool:
        """Look for it in the channel, since a nonce does not outlast a long outage or a restore."""
        since = datetime.fromtimestamp((podium.tried_at or end_of_month(podium.month)) - MINUTE, UTC)
        channel = self._client.get_partial_messageable(channel_id)
        with suppress(discord.Forbidden, discord.NotFound):
            async for message in channel.history(after=since, limit=MESSAGES_SEARCHED):
                numbers = [getattr(part, "id", None) for part in message.components]
                if message.author == self._client.user and numbers == [podium_number(podium.month)]:
                    return True
        return False
