"""Who owes whom, in chips."""

from bot.model.durations import DAY
from bot.model.ids import PlayerId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings.views import Account, Debts, EntryKind, Overview
from bot.runtime.transaction import Backend
from bot.store.accounts import people
from bot.store.database.connection import Sql
from bot.store.standings import ledger

ON_A_PAGE = 10
UNDO_WITHIN = DAY


async def overview(backend: Backend, actor: Actor, page: int = 0) -> Overview:
    guild_id = actor.server()
    async with backend.database.reading() as sql:
        me = await people.find(sql, actor.user_id, guild_id)
        net = await ledger.net(sql, guild_id, me) if me else 0
        found = await ledger.balances(sql, guild_id, me, page * ON_A_PAGE, ON_A_PAGE + 1) if me else []
        in_chips = await ledger.is_in_chips(sql, guild_id)
    return Overview(net, found[:ON_A_PAGE], page, len(found) > ON_A_PAGE, in_chips)


async def account(backend: Backend, actor: Actor, other_id: PlayerId, page: int = 0) -> Account:
    async with backend.database.reading() as sql:
        return (await _account(sql, actor, other_id, page, backend.clock.now()))[1]


async def settle(backend: Backend, actor: Actor, other_id: PlayerId, chips: int, latest: int) -> None:
    """Mark or write off only the debt that the button showed: that amount, after that entry."""
    async with backend.transaction() as tx:
        me, mine = await _account(tx.sql, actor, other_id, 0, tx.now)
        if not mine.closing or chips != abs(mine.other.chips) or latest != mine.latest:
            raise Refusal(Reason.DEBT_CHANGED)
        await ledger.add(
            tx.sql, actor.server(), tx.now, mine.closing, None, [(me, other_id, mine.other.chips)]
        )


async def reopen(backend: Backend, actor: Actor, other_id: PlayerId, entry_id: int) -> None:
    async with backend.transaction() as tx:
        me, mine = await _account(tx.sql, actor, other_id, 0, tx.now)
        if not mine.undoable or mine.undoable.id != entry_id:
            raise Refusal(Reason.CANNOT_UNDO)
        await ledger.add(
            tx.sql, actor.server(), tx.now, EntryKind.REOPENED, None, [(me, other_id, mine.undoable.chips)]
        )


async def _account(
    sql: Sql, actor: Actor, other_id: PlayerId, page: int, now: int
) -> tuple[PlayerId, Account]:
    me = await people.find(sql, actor.user_id, actor.server())
    if me is None or not (other := await ledger.balance(sql, actor.server(), me, other_id)):
        raise Refusal(Reason.DEBT_CHANGED)
    found = await ledger.entries(sql, me, other_id, page * ON_A_PAGE, ON_A_PAGE + 1)
    (latest,) = await ledger.entries(sql, me, other_id, 0, 1)
    mark = await ledger.last_mark(sql, me, other_id)
    my_own = mark and (
        mark.kind is EntryKind.WRITTEN_OFF or (mark.kind is EntryKind.SETTLED and mark.chips < 0)
    )
    undoable = mark if mark and my_own and now < mark.at + UNDO_WITHIN else None
    more, in_chips = len(found) > ON_A_PAGE, await ledger.is_in_chips(sql, actor.server())
    return me, Account(other, found[:ON_A_PAGE], page, more, latest.id, undoable, in_chips)


async def everyones(backend: Backend, actor: Actor, page: int = 0) -> Debts:
    """One page of a server's debts. A page that has emptied since its button was drawn gives the first."""
    async with backend.database.reading() as sql:
        found = await ledger.debts(sql, actor.server(), page * ON_A_PAGE, ON_A_PAGE + 1)
        in_chips = await ledger.is_in_chips(sql, actor.server())
    if page and not found:
        return await everyones(backend, actor)
    return Debts(found[:ON_A_PAGE], page, len(found) > ON_A_PAGE, in_chips)
