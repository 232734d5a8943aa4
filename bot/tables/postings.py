"""The publisher's memory: which messages stand for a table, and what they last showed."""

from collections.abc import Iterable

from bot.model import pings
from bot.model.ids import ChannelId, MessageId, PlayerId, TableId, UserId
from bot.model.table import Open
from bot.store import direct_channels, messages, notices
from bot.store.messages import Behind, Posted
from bot.tables.transaction import Backend, load
from bot.tables.updates import Update, update_of


class Postings:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._held = backend.database.glancing

    async def behind(self) -> list[Behind]:
        async with self._backend.database.reading() as sql:
            return await messages.behind(sql)

    async def latest(self, table_id: TableId) -> Update:
        """Without any ping that has gone unsent for so long that it would now wake its reader."""
        now = self._backend.clock.now()
        async with self._held() as sql:
            stored = await load(sql, table_id)
            if unsent := pings.overtaken(stored.table, now):
                standing = await messages.of_table(sql, table_id)
                unsent -= {(each.player_id, each.serial) for each in standing if each.player_id}
        if not unsent:
            return update_of(stored, now)
        async with self._backend.transaction() as tx:
            await tx.save(pings.put_off(await tx.load(table_id), unsent))
        return tx.updates[table_id]

    async def standing(self, table_id: TableId) -> list[Posted]:
        async with self._held() as sql:
            return await messages.of_table(sql, table_id)

    async def remember(self, posted: Posted) -> None:
        async with self._held() as sql:
            await messages.remember(sql, posted)

    async def forget(self, posted: Posted) -> None:
        async with self._held() as sql:
            await messages.forget(sql, posted)

    async def message_published(
        self, table_id: TableId, version: int, *, unreachable: bool | None = False
    ) -> None:
        async with self._held() as sql:
            await messages.message_published(sql, table_id, version, unreachable=unreachable)

    async def announced(self, table_id: TableId, *, delivered: bool) -> None:
        """The table's own message was to carry notices. If it could not, they go as pings."""
        async with self._backend.transaction() as tx:
            if delivered:
                await notices.announced(tx.sql, table_id)
            else:
                await tx.save(pings.unannounced(await tx.load(table_id)))

    async def names(self, update: Update) -> dict[PlayerId, str]:
        """Of those whom the table's pings speak of."""
        doers = {told.by for ping in update.pings for told in ping.told if told.by}
        if not doers:
            return {}
        async with self._held() as sql:
            return await notices.names(sql, doers)

    async def pings_published(self, update: Update) -> None:
        async with self._held() as sql:
            await messages.pings_published(sql, update.id, update.ping_version)

    async def found_unreachable(self, table_id: TableId) -> None:
        async with self._held() as sql:
            await messages.found_unreachable(sql, table_id)

    async def found_reachable(self, table_id: TableId) -> None:
        async with self._held() as sql:
            was_not = await messages.is_unreachable(sql, table_id)
        if was_not:
            await self.try_again(table_id)

    async def try_again(self, table_id: TableId) -> None:
        async with self._backend.transaction() as tx:
            await messages.try_again(tx.sql, table_id)
            await tx.save(await tx.load(table_id))

    async def direct_channel(self, user_id: UserId) -> ChannelId | None:
        async with self._held() as sql:
            return await direct_channels.find(sql, user_id)

    async def remember_direct_channel(self, user_id: UserId, channel_id: ChannelId) -> None:
        async with self._held() as sql:
            await direct_channels.remember(sql, user_id, channel_id)

    async def replace(self, posted: Posted) -> None:
        """Ask for a new message in place of a table's own, unless that is over or already asked for."""
        async with self._backend.transaction() as tx:
            table = await tx.load(posted.table_id)
            if isinstance(table, Open) and table.header.posting == posted.serial:
                await tx.save(table.reposted())

    async def deleted(self, message_ids: Iterable[MessageId]) -> None:
        for message_id in message_ids:
            async with self._held() as sql:
                posted = await messages.find(sql, message_id)
            if posted and posted.player_id is None:
                await self.forget(posted)
                await self.replace(posted)
