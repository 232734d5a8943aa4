"""The publisher's memory: which messages stand for a table, and what they last showed."""

from collections.abc import Iterable

from bot.store import messages
from bot.store.messages import OWN, Behind, Posted
from bot.store.model import Table
from bot.tables.desk import Desk
from bot.tables.sight import Watched


class Postings:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._held = desk.database.glancing

    async def behind(self) -> list[Behind]:
        async with self._desk.database.reading() as sql:
            return await messages.behind(sql)

    async def table(self, table_id: int) -> Watched:
        return await self._desk.peek(table_id)

    async def standing(self, table_id: int) -> list[Posted]:
        async with self._held() as sql:
            return await messages.of_table(sql, table_id)

    async def remember(self, posted: Posted) -> None:
        async with self._held() as sql:
            await messages.remember(sql, posted)

    async def forget(self, posted: Posted) -> None:
        async with self._held() as sql:
            await messages.forget(sql, posted)

    async def face_published(self, table: Table, *, unreachable: bool = False) -> None:
        async with self._held() as sql:
            await messages.face_published(sql, table.id, table.version, unreachable=unreachable)

    async def calls_published(self, table: Table) -> None:
        async with self._held() as sql:
            await messages.calls_published(sql, table.id, table.call_version)

    async def replace(self, posted: Posted) -> None:
        """Ask for a new message in place of a table's own, unless that is over or already asked for."""
        async with self._desk.table(posted.table_id) as game:
            if game.table.status.open and game.table.posting == posted.serial:
                game.repost()

    async def deleted(self, message_ids: Iterable[int]) -> None:
        for message_id in message_ids:
            async with self._held() as sql:
                posted = await messages.find(sql, message_id)
            if posted and posted.player_id == OWN:
                await self.forget(posted)
                await self.replace(posted)
