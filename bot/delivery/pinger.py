"""Bringing a table's pings in line with its notices."""

import logging
from contextlib import suppress

from bot.delivery.channels import Channels, Uneditable, Unreachable, nonce_for
from bot.model.ids import ChannelId, UserId
from bot.model.views import LobbyView, Ping, PlayView
from bot.screens.pings import Names, Plain, ping_message
from bot.store.messages import Posted
from bot.tables.postings import Postings
from bot.tables.updates import Update

log = logging.getLogger(__name__)


class Pinger:
    def __init__(self, channels: Channels, postings: Postings) -> None:
        self._channels = channels
        self._postings = postings

    async def publish(self, update: Update) -> None:
        if update.is_new:
            return
        wanted = {(ping.player_id, ping.serial): ping for ping in update.pings if ping.serial}
        names = await self._postings.names(update)
        for posted in await self._postings.standing(update.id):
            if posted.player_id is None:
                continue
            if ping := wanted.pop((posted.player_id, posted.serial), None):
                await self._reword(posted, ping, _message(update, ping, names, posted.channel_id))
                continue
            if not posted.lasting:
                await self._channels.delete(posted)
            await self._postings.forget(posted)
        for ping in wanted.values():
            await self._send(update, ping, names)
        await self._postings.pings_published(update)

    async def _reword(self, posted: Posted, ping: Ping, message: Plain) -> None:
        if posted.digest not in (None, message.digest):
            with suppress(Unreachable, Uneditable):
                await self._channels.edit(posted, message, [ping.user_id])
            await self._postings.remember(posted._replace(digest=message.digest))

    async def _send(self, update: Update, ping: Ping, names: Names) -> None:
        assert ping.serial is not None
        nonce = nonce_for(update.id, ping.player_id, ping.serial)
        ended = not isinstance(update.view(None), LobbyView | PlayView)
        for channel_id in await self._routes(update, ping):
            message = _message(update, ping, names, channel_id)
            with suppress(Unreachable):
                message_id = await self._channels.insist(channel_id, message, [ping.user_id], nonce)
                # A direct message may be all that its reader ever sees of a table's end.
                lasting = _is_direct(update, channel_id) and (ended or not ping.seated)
                posted = Posted(update.id, ping.player_id, ping.serial, channel_id, message_id)
                await self._postings.remember(posted._replace(digest=message.digest, lasting=lasting))
                if channel_id == update.location.channel_id:
                    await self._postings.found_reachable(update.id)
                return
        log.warning("Table %d: Discord lets no ping through. Whoever taps the table is told", update.id)
        await self._postings.found_unreachable(update.id)

    async def _routes(self, update: Update, ping: Ping) -> list[ChannelId]:
        """The places to try, in order. Nobody gets a direct message who did not ask for them."""
        routes = [*filter(None, (update.location.channel_id, update.location.parent_id))]
        if ping.direct:
            with suppress(Unreachable):
                routes.insert(0, await direct_channel(self._channels, self._postings, ping.user_id))
        return routes


async def direct_channel(channels: Channels, postings: Postings, user_id: UserId) -> ChannelId:
    if (channel_id := await postings.direct_channel(user_id)) is None:
        channel_id = await channels.direct_channel(user_id)
        await postings.remember_direct_channel(user_id, channel_id)
    return channel_id


def _is_direct(update: Update, channel_id: ChannelId) -> bool:
    return channel_id not in (update.location.channel_id, update.location.parent_id)


def _message(update: Update, ping: Ping, names: Names, channel_id: ChannelId) -> Plain:
    direct, elsewhere = _is_direct(update, channel_id), channel_id != update.location.channel_id
    return ping_message(update.view(None), ping, names, direct=direct, elsewhere=elsewhere)
