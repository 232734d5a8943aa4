"""A table, as the publisher sees it."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.delivery.publication import DuePing, Publication
from bot.model.ids import Subject
from bot.model.people import Actor
from bot.model.table.views import AnyView
from bot.screens.layout import Screen
from bot.screens.pings import Names, Plain, announcement, ping_message
from bot.screens.tables import public_screen
from bot.store.notices import messages, notices
from bot.store.notices.messages import PostedMessage
from bot.tables import publishing
from bot.tables.transaction import Backend
from bot.tables.updates import Update

AddExtras = Callable[[AnyView, Actor | None], Awaitable[AnyView]]
"""Adds to a view what its table does not know, for its viewer or the public."""


class TablePublication(Publication):
    def __init__(self, backend: Backend, complete: AddExtras, update: Update) -> None:
        super().__init__(
            Subject("table", update.id),
            update.location,
            update.version,
            update.posting,
            update.message_is_behind,
            update.is_open,
            [ping.user_id for ping in update.announced],
            watched=update.watched,
            lends_token=True,
            cleared=update.cleared,
            edit_only=update.only_marked,
            pings_wait=update.is_new,
        )
        self._backend, self._complete, self._update = backend, complete, update

    async def screen(self) -> Screen:
        return public_screen(await self._complete(self._update.view(None), None))

    async def announcement(self) -> Plain:
        return announcement(self._update.view(None), self._update.announced, await self._names())

    async def announced(self, *, delivered: bool) -> None:
        await publishing.announced(self._backend, self._update.id, delivered=delivered)

    async def pings(self) -> list[DuePing]:
        update = self._update
        if not any(ping.serial for ping in update.pings):
            return []
        view, names = update.view(None), await self._names()
        return [
            DuePing(
                ping.player_id,
                ping.user_id,
                ping.serial,
                ping.direct,
                not (update.is_open and (ping.seated or ping.calls)),
                partial(ping_message, view, ping, names),
            )
            for ping in update.pings
            if ping.serial
        ]

    async def ping_sent(self, ping: DuePing, posted: PostedMessage | None) -> None:
        if posted:
            async with self._backend.database.autocommit() as sql:
                await messages.remember(sql, posted)

    async def pings_published(self) -> None:
        async with self._backend.database.autocommit() as sql:
            await messages.pings_published(sql, self._update.id, self._update.ping_version)

    async def replace_message(self, posting: int) -> None:
        await publishing.replace_message(self._backend, self._update.id, posting)

    async def try_again(self) -> None:
        await publishing.try_again(self._backend, self._update.id)

    async def _names(self) -> Names:
        """The names of those whom the table's pings speak of."""
        if not (doers := {told.by for ping in self._update.pings for told in ping.told if told.by}):
            return {}
        async with self._backend.database.autocommit() as sql:
            return await notices.names(sql, doers)
