"""Bringing the pings of a table or a competition in line with its notices."""

import logging
from contextlib import suppress

import discord

from bot.delivery.channels import Channels, Uneditable, Unreachable, nonce_for
from bot.delivery.publication import DuePing, Publication
from bot.delivery.retrying import is_final
from bot.model.ids import ChannelId, UserId
from bot.model.location import Location
from bot.screens.pings import Plain
from bot.store.database.connection import Database
from bot.store.notices import direct_channels, messages
from bot.store.notices.messages import PostedMessage

log = logging.getLogger(__name__)


class Pinger:
    def __init__(self, channels: Channels, database: Database) -> None:
        self._channels = channels
        self._database = database

    async def publish(self, state: Publication) -> None:
        if state.pings_wait:
            return
        wanted = {(ping.player_id, ping.serial): ping for ping in await state.pings()}
        async with self._database.autocommit() as sql:
            standing = await messages.standing(sql, state.subject)
        for posted in standing:
            if posted.player_id is None:
                continue
            if ping := wanted.pop((posted.player_id, posted.serial), None):
                await self._reword(state, posted, ping)
                continue
            if not posted.lasting:
                await self._channels.delete(posted)
            async with self._database.autocommit() as sql:
                await messages.forget(sql, posted)
        for ping in wanted.values():
            posted_now = await self._send(state, ping)
            await state.ping_sent(ping, posted_now)
            await self._note_reach(state, posted_now)
        await state.pings_published()

    async def _reword(self, state: Publication, posted: PostedMessage, ping: DuePing) -> None:
        message = _message(state.location, ping, posted.channel_id)
        if posted.digest not in (None, message.digest):
            with suppress(Unreachable, Uneditable):
                await self._channels.edit(posted, message, [ping.user_id])
            await state.ping_sent(ping, posted._replace(digest=message.digest))

    async def _send(self, state: Publication, ping: DuePing) -> PostedMessage | None:
        """Send a ping to the first place that takes it."""
        nonce = nonce_for(state.subject, ping.player_id, ping.serial)
        for channel_id in await self._routes(state.location, ping):
            message = _message(state.location, ping, channel_id)
            try:
                message_id = await self._channels.insist(channel_id, message, [ping.user_id], nonce)
            except Unreachable:
                continue
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.error("%s: Discord refused a ping: %s", state.subject, error)
                continue
            lasting = ping.last and _is_direct(state.location, channel_id)
            return PostedMessage(
                state.subject, ping.player_id, ping.serial, channel_id, message_id, message.digest, lasting
            )
        return None

    async def _note_reach(self, state: Publication, posted: PostedMessage | None) -> None:
        """Record what a ping has shown of whether its channel is open."""
        async with self._database.autocommit() as sql:
            if posted is None:
                log.warning(
                    "%s: Discord lets no ping through. Whoever taps its message is told", state.subject
                )
                return await messages.mark_unreachable(sql, state.subject)
            here = posted.channel_id == state.location.channel_id
            reopened = here and await messages.is_unreachable(sql, state.subject)
        if reopened:
            await state.try_again()

    async def _routes(self, location: Location, ping: DuePing) -> list[ChannelId]:
        """The places to try, in order. Nobody gets a direct message who did not ask for them."""
        routes = [*filter(None, (location.channel_id, location.parent_id))]
        if ping.direct:
            with suppress(Unreachable):
                routes.insert(0, await self._direct_channel(ping.user_id))
        return routes

    async def _direct_channel(self, user_id: UserId) -> ChannelId:
        async with self._database.autocommit() as sql:
            channel_id = await direct_channels.find(sql, user_id)
        if channel_id is None:
            channel_id = await self._channels.direct_channel(user_id)
            async with self._database.autocommit() as sql:
                await direct_channels.remember(sql, user_id, channel_id)
        return channel_id


def _is_direct(location: Location, channel_id: ChannelId) -> bool:
    return channel_id not in (location.channel_id, location.parent_id)


def _message(location: Location, ping: DuePing, channel_id: ChannelId) -> Plain:
    return ping.message(_is_direct(location, channel_id), channel_id != location.channel_id)
