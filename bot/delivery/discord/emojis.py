"""Uploading the cards as the application's own emojis: once, and again only those that have changed."""

import asyncio
import json
import logging
from zlib import crc32

import discord

from bot.delivery.replies.reply import UNDELIVERED
from bot.model.durations import HOUR, MINUTE
from bot.runtime.transaction import Backend
from bot.screens import emojis
from bot.screens.emojis import Drawing
from bot.store.database import meta
from bot.store.database.connection import StoreUnavailable

log = logging.getLogger(__name__)

CHECKED_AFTER = MINUTE
"""A start. Drawing them all, to see if any has changed, takes about a second."""
RETRY = HOUR
_ALARM = "emojis"


async def own_emojis(client: discord.Client) -> tuple[dict[str, discord.Emoji], set[str]]:
    """Those that the bot uploaded, by their drawings' names; and the names of everybody else's."""
    listed = await client.fetch_application_emojis()
    own = [each for each in listed if each.user == client.user]
    return {each.name.rstrip("_"): each for each in own}, {each.name for each in listed if each not in own}


class Emojis:
    def __init__(self, client: discord.Client, backend: Backend) -> None:
        self._client, self._database, self._clock = client, backend.database, backend.clock
        self.ready = False
        self.refusal: Exception | None = None
        """Why the last try failed, if it did."""

    async def keep(self) -> None:
        """Runs for as long as the bot does. Cards are text whenever one of the emojis is missing."""
        while True:
            self._use({})
            try:
                await self._bring_up_to_date()
                self.refusal = None
            except (*UNDELIVERED, StoreUnavailable) as error:
                log.warning("The cards' emojis are not up to date, and will be tried in an hour: %s", error)
                self.refusal = error
            await self._clock.wait(self._clock.now() + RETRY, _ALARM)
            while self.ready and not self.refusal:
                await self._clock.wait(self._clock.now() + 1000 * HOUR, _ALARM)

    def lost(self) -> None:
        """Discord has refused one, so somebody has deleted it."""
        self._use({})
        self._clock.ring(_ALARM)

    def _use(self, own: dict[str, discord.Emoji]) -> None:
        self.ready = all(each.name in own for each in emojis.drawings())
        found = ((it.text, own[it.name]) for it in emojis.drawings() if self.ready)
        emojis.use({text: discord.PartialEmoji(name=emoji.name, id=emoji.id) for text, emoji in found})

    async def _bring_up_to_date(self) -> None:
        own, others = await own_emojis(self._client)
        self._use(own)
        if self.ready:
            await self._clock.wait(self._clock.now() + CHECKED_AFTER, _ALARM)
            if not self.ready:
                own, others = await own_emojis(self._client)
        async with self._database.looking_up() as sql:
            recorded: dict[str, int] = json.loads(str(await meta.get(sql, "emojis") or "{}"))
        digests = {}
        for drawing in emojis.drawings():
            digest = digests[drawing.name] = crc32(drawing.png())
            await asyncio.sleep(0)
            # One with no record is from another database of this bot's, and is taken to be right.
            if drawing.name not in own or recorded.get(drawing.name, digest) != digest:
                await self._replace(drawing, own, others)
                await self._record(recorded := recorded | {drawing.name: digest})
        for name in (recorded.keys() - digests) & own.keys():
            await own[name].delete()
        if digests != recorded:
            await self._record(digests)
        self._use(own)

    async def _replace(self, drawing: Drawing, own: dict[str, discord.Emoji], others: set[str]) -> None:
        self._use({})
        if old := own.pop(drawing.name, None):
            await old.delete()
        name = drawing.name
        while name in others:
            name += "_"
        own[drawing.name] = await self._client.create_application_emoji(name=name, image=drawing.png())

    async def _record(self, digests: dict[str, int]) -> None:
        async with self._database.writing() as sql:
            await meta.put(sql, "emojis", json.dumps(digests))
