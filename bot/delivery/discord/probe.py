"""Checking the gateway and the REST API, to know whether a tap could be heard and answered."""

import asyncio
import logging
import random
from collections import defaultdict

import discord

from bot.delivery.discord.servers import Servers
from bot.delivery.replies.reply import UNDELIVERED

log = logging.getLogger(__name__)

ANSWER_TIMEOUT = 3
"""As long as Discord waits for the answer to a tap."""


class Probe:
    def __init__(self, client: discord.AutoShardedClient, servers: Servers) -> None:
        self._servers = servers
        self._client = client
        self._request: asyncio.Task[bool] | None = None
        self._answering = True

    async def answers(self) -> bool:
        if not self._request or self._request.done():
            self._request = asyncio.create_task(self._ask_rest())
        try:
            async with asyncio.timeout(ANSWER_TIMEOUT):
                await self._ask_gateway()
                # A request that is cancelled while it waits out a global limit blocks all others for good.
                failing = None if await asyncio.shield(self._request) else "requests fail"
        except (*UNDELIVERED, discord.ConnectionClosed):
            failing = "no answer in time"
        if failing and self._answering:
            log.warning("Discord does not answer (%s), so the clocks are stopped", failing)
        elif not (failing or self._answering):
            log.info("Discord answers again, and the clocks get the time back")
        self._answering = not failing
        return self._answering

    async def close(self) -> None:
        if self._request:
            self._request.cancel()
            await asyncio.gather(self._request, return_exceptions=True)

    async def _ask_rest(self) -> bool:
        try:
            await self._client.application_info()
        except UNDELIVERED:
            return False
        return True

    async def _ask_gateway(self) -> None:
        """Each shard is asked for the bot's own membership of a server, which takes no privileged intent."""
        assert self._client.user
        shards = defaultdict(list)
        for guild in self._servers.answering:
            shards[guild.shard_id].append(guild)
        own = [self._client.user.id]
        await asyncio.gather(
            *(random.choice(guilds).query_members(user_ids=own, cache=False) for guilds in shards.values())
        )
