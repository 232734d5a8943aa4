"""A competition's pings, for those who have asked for direct messages."""

import asyncio
from collections.abc import Mapping
from hashlib import sha256

from bot.accounts.preferences import preferences
from bot.delivery.channels import Channels, Uneditable, Unreachable
from bot.delivery.pinger import direct_channel
from bot.delivery.reply import UNDELIVERED
from bot.locales import Words
from bot.model.competitions import Competition
from bot.model.ids import UserId
from bot.model.people import Pings
from bot.screens.layout import Headline
from bot.screens.pings import direct_call
from bot.tables.postings import Postings
from bot.tables.transaction import Backend


class DirectCalls:
    def __init__(self, channels: Channels, backend: Backend) -> None:
        self._channels = channels
        self._backend = backend

    async def send(
        self, calls: Mapping[UserId, Headline], competition: Competition, nonce: str
    ) -> dict[UserId, Headline]:
        """Returns those that are left to the channel, with any whose direct message did not get through."""
        sent = await asyncio.gather(*(self._sent(*call, competition, nonce) for call in calls.items()))
        return dict(call for call, done in zip(calls.items(), sent, strict=True) if not done)

    async def _sent(self, user_id: UserId, headline: Headline, competition: Competition, nonce: str) -> bool:
        wanted = await preferences(self._backend, user_id)
        if wanted.pings is not Pings.DM:
            return False
        location = competition.location
        message = direct_call(
            Words(wanted.language or location.language), user_id, headline, location.channel_id
        )
        own_nonce = sha256(f"{nonce}:{user_id}".encode()).hexdigest()[:25]
        try:
            channel_id = await direct_channel(self._channels, Postings(self._backend), user_id)
            await self._channels.send(channel_id, message, [user_id], own_nonce)
        except (Unreachable, Uneditable, *UNDELIVERED):
            return False
        return True
