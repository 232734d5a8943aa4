"""Who has shared a day's result in a channel."""

from bot.model.daily.days import Day, day_of
from bot.model.daily.deal import DayShares, may_be_shared
from bot.model.ids import MessageId, TableId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.table.phases import Finished
from bot.runtime.transaction import Backend
from bot.standings.posts import require_channel
from bot.store.accounts import people, servers
from bot.store.competitions import daily, daily_shares


async def with_mine(backend: Backend, actor: Actor, table_id: TableId) -> DayShares:
    """The channel's shares as they will be with the actor's. Sharing also puts it on the server's board."""
    async with backend.transaction() as tx:
        table, guild_id = await tx.load(table_id, actor), actor.guild_id
        if not isinstance(table, Finished) or (day := table.header.origin.day) is None:
            raise Refusal(Reason.OLD_SCREEN)
        if not may_be_shared(day, day_of(tx.now)):
            raise Refusal(Reason.SHARED_TOO_LATE)
        shared = {}
        if guild_id:
            await require_channel(tx.sql, actor)
            await servers.register(tx.sql, guild_id)
            shared = await daily_shares.in_channel(tx.sql, guild_id, actor.channel_id, day)
        me = await people.register(tx.sql, actor.user_id, guild_id, actor.name)
        if me.id in shared:
            raise Refusal(Reason.ALREADY_POSTED)
        if guild_id:
            await daily.enter(tx.sql, guild_id, day, me.id, table_id)
        lines = await daily_shares.results(tx.sql, day, [*shared, me.id])
        return DayShares(
            day, lines, await daily.expert_totals(tx.sql, day), max(shared.values(), default=None)
        )


async def note(backend: Backend, actor: Actor, day: Day, message_id: MessageId) -> None:
    async with backend.transaction() as tx:
        if me := await people.find(tx.sql, actor.user_id, actor.server()):
            await daily_shares.add(tx.sql, actor.server(), actor.channel_id, day, me, message_id)
