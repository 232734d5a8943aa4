"""Making a person's ping match their agenda, in a place where they can see it."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import discord

from bot.delivery.discord.channels import Channels, Uneditable, Unreachable, nonce_for
from bot.delivery.discord.members import is_open_to_all, places_seen_by
from bot.delivery.publishing.retrying import is_final
from bot.locales import Words
from bot.model.durations import HOUR, MINUTE
from bot.model.ids import ChannelId, MessageId, Subject, UserId
from bot.model.location import Location
from bot.model.notices import agenda
from bot.model.notices.agenda import Entry
from bot.model.notices.pings import Decision, Level, decide, is_unseen
from bot.model.people import Pings
from bot.runtime.transaction import Backend
from bot.screens.pings import Plain, Story, ping_message
from bot.store.notices import messages, notices, pings
from bot.store.notices.pings import Kept
from bot.subjects.loader import Loader, Person

log = logging.getLogger(__name__)

MOST_READ = 4
"""Of a person's entries, for the best news among them."""
DIRECT_RETRY = HOUR
LIVE_RETRY = 2 * MINUTE
"""For a ping that cannot wait, and that no channel would take."""


class Pinger:
    def __init__(
        self,
        backend: Backend,
        loader: Loader,
        channels: Channels,
        reopened: Callable[[Subject, ChannelId], Awaitable[None]],
    ) -> None:
        self._database, self._now = backend.database, backend.clock.now
        self._loader, self._channels, self._reopened = loader, channels, reopened

    async def reconcile(self, person_id: int) -> int | None:
        """Send, edit or delete a person's pings. Returns when they are next to be looked at."""
        person, user_id, now = await self._loader.person(person_id), UserId(person_id), self._now()
        direct = next((kept for kept in person.pings if kept.guild_id is None), None)
        by_dm = direct is not None and _wants_direct(person, direct, now)
        news = [it.at + agenda.NEWS_LASTS for entry in person.entries for it in entry.items if not it.waits]
        moments: list[int | None] = []
        # The direct message goes first, so that if it is refused the servers' pings stay.
        for kept in sorted(person.pings, key=lambda kept: kept is not direct):
            reader = kept.reader
            if by_dm:
                entries = person.entries if kept is direct else []
                reader = reader._replace(seen_at=max(it.reader.seen_at for it in person.pings))
            else:
                entries = [entry for entry in person.entries if entry.location.guild_id == kept.guild_id]
            decision = decide(entries, reader, person.preferences, now, stands=bool(kept.message_id))
            try:
                after = await self._apply(user_id, person.language, kept, decision, direct=by_dm)
            except Uneditable:
                # It has gone, perhaps unread, so nothing counts as told.
                reader = reader._replace(looked_at=reader.looked_at or reader.pinged_at)
                decision = decide(entries, reader, person.preferences, now, stands=False)
                gone = kept._replace(message_id=None, digest=None)
                after = await self._apply(user_id, person.language, gone, decision, direct=by_dm)
            if by_dm and decision.shown and not after.message_id:
                by_dm, after = False, after._replace(refused_at=now)
            elif by_dm and decision.shown:
                after = after._replace(refused_at=0)
            unsent = decision.rings and decision.reader.level is Level.LIVE and not after.message_id
            later = decision.due_at, (now + LIVE_RETRY) * unsent, *(it for it in news if it > now)
            moments.append(min(filter(None, later), default=None))
            if (after := after._replace(due_at=moments[-1])) != kept:
                # A message that has been sent or deleted must not be forgotten. The rest is worked out again.
                sent = after.message_id != kept.message_id
                async with self._database.writing() if sent else self._database.noting() as sql:
                    await pings.save(sql, kept, after)
        if person_id < 0 or min(news, default=now + 1) <= now:
            async with self._database.writing() as sql:
                await pings.delete(sql, [kept.player_id for kept in person.pings if person_id < 0])
                await notices.forget_news(sql, user_id, now - agenda.NEWS_LASTS)
        return min(filter(None, moments), default=None)

    async def _apply(
        self, user_id: UserId, language: str | None, kept: Kept, decision: Decision, *, direct: bool
    ) -> Kept:
        """Edit the ping where it stands if that will do, and otherwise put a new one in its place.

        Raises `Uneditable` if the one that was to be edited is gone, or was out of its reader's sight.
        """
        after, entries = kept._replace(reader=decision.reader), decision.shown

        async def drawn(channel_id: ChannelId) -> Plain:
            told = [it for it in entries if direct or self._may_tell(it, channel_id)]
            told = sorted(told, key=lambda it: not is_unseen(it, decision.reader))[:MOST_READ]
            stories = [Story(it, view) for it in told if (view := await self._loader.story(it, user_id))]
            say = Words(language or (told or entries)[0].location.language)
            return ping_message(say, user_id, entries, stories, decision.reader, channel_id)

        if kept.message_id:
            stays = direct or any(self._may_tell(it, kept.channel_id) or it.unreachable for it in entries)
            if entries and stays and not decision.rings:
                if (message := await drawn(kept.channel_id)).digest != kept.digest:
                    await self._edit(user_id, kept, entries[0], message)
                return after._replace(digest=message.digest)
            await self._channels.delete(kept.channel_id, kept.message_id)
            after = after._replace(message_id=None, digest=None)
        if not entries:
            return after
        nonce = nonce_for(Subject("person", kept.player_id), kept.serial + 1)
        for channel_id in await self._routes(user_id, [it.location for it in entries], direct=direct):
            message = (await drawn(channel_id))._replace(rings=decision.rings)
            if message_id := await self._send(channel_id, message, nonce):
                for entry in entries:
                    if entry.unreachable and entry.location.channel_id == channel_id:
                        await self._reopened(entry.subject, channel_id)
                return after._replace(
                    serial=kept.serial + 1,
                    channel_id=channel_id,
                    message_id=message_id,
                    digest=message.digest,
                )
        if not direct:
            log.warning(
                "%s: Discord lets no ping through. Whoever taps its message is told", entries[0].subject
            )
            async with self._database.writing() as sql:
                await messages.mark_unreachable(sql, entries[0].subject)
        return after._replace(reader=kept.reader)

    async def _edit(self, user_id: UserId, kept: Kept, first: Entry, message: Plain) -> None:
        assert kept.message_id
        place = first.location._replace(channel_id=kept.channel_id, parent_id=None)
        try:
            if kept.guild_id and kept.channel_id not in await self._routes(user_id, [place], direct=False):
                raise Uneditable
            with suppress(Unreachable):
                await self._channels.edit(kept.channel_id, kept.message_id, message)
        except Uneditable:
            await self._channels.delete(kept.channel_id, kept.message_id)
            raise

    def _may_tell(self, entry: Entry, channel_id: ChannelId) -> bool:
        """Whether everyone who can read a channel could see that entry's own."""
        return channel_id == entry.location.channel_id or is_open_to_all(
            self._channels.client, entry.location
        )

    async def _send(self, channel_id: ChannelId, message: Plain, nonce: str) -> MessageId | None:
        try:
            return await self._channels.send_afresh(channel_id, message, nonce)
        except Unreachable:
            return None
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.error("Discord refused a ping: %s", error)
            return None

    async def _routes(self, user_id: UserId, places: Sequence[Location], *, direct: bool) -> list[ChannelId]:
        """The places to try, in order. Nobody gets a direct message who did not ask for them."""
        if not direct:
            return await places_seen_by(self._channels.client, user_id, places)
        async with self._database.looking_up() as sql:
            known = await pings.direct_channel(sql, user_id)
        with suppress(Unreachable):
            if known is None:
                known = await self._channels.direct_channel(user_id)
                async with self._database.writing() as sql:
                    await pings.keep_direct_channel(sql, user_id, known)
        return [known] if known else []


def _wants_direct(person: Person, direct: Kept, now: int) -> bool:
    """Once refused, direct messages are tried again only between two pings in a server."""
    in_a_server = any(kept.message_id for kept in person.pings if kept is not direct)
    refused = direct.refused_at and (in_a_server or now < direct.refused_at + DIRECT_RETRY)
    return person.preferences.pings is Pings.DM and not refused
