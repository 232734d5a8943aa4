"""Who owes whom, in chips."""

from collections.abc import Iterable

from bot.model.ids import PlayerId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings import Account, Balance, Overview, Transfer
from bot.store import ledger, people
from bot.store.database import Sql
from bot.store.ledger import Kind
from bot.tables.transaction import Backend

ON_A_PAGE = 10


async def overview(backend: Backend, actor: Actor, page: int = 0) -> Overview:
    guild_id = actor.server()
    async with backend.database.reading() as sql:
        me = await people.find(sql, actor.user_id, guild_id)
        net = await ledger.net(sql, guild_id, me) if me else 0
        found = await ledger.balances(sql, guild_id, me, page * ON_A_PAGE, ON_A_PAGE + 1) if me else []
    return Overview(net, found[:ON_A_PAGE], page, len(found) > ON_A_PAGE)


async def account(backend: Backend, actor: Actor, other_id: PlayerId, page: int = 0) -> Account:
    async with backend.database.reading() as sql:
        return (await _account(sql, actor, other_id, page))[1]


async def settle(backend: Backend, actor: Actor, other_id: PlayerId, chips: int) -> None:
    """Only the amount that the button showed."""
    async with backend.transaction() as tx:
        me, mine = await _account(tx.sql, actor, other_id, 0)
        if not mine.may_settle or chips != mine.other.chips:
            raise Refusal(Reason.DEBT_CHANGED)
        await ledger.add(tx.sql, actor.server(), tx.now, Kind.SETTLED, None, [(other_id, me, -chips)])


async def _account(sql: Sql, actor: Actor, other_id: PlayerId, page: int) -> tuple[PlayerId, Account]:
    me = await people.find(sql, actor.user_id, actor.server())
    if me is None or not (other := await ledger.balance(sql, actor.server(), me, other_id)):
        raise Refusal(Reason.DEBT_CHANGED)
    found = await ledger.entries(sql, me, other_id, page * ON_A_PAGE, ON_A_PAGE + 1)
    return me, Account(other, found[:ON_A_PAGE], page, len(found) > ON_A_PAGE)


async def transfers(backend: Backend, actor: Actor) -> list[Transfer]:
    async with backend.database.reading() as sql:
        return square(await ledger.net_balances(sql, actor.server()))


def square(balances: Iterable[Balance]) -> list[Transfer]:
    """Fewer transfers than there are players: the largest debts meet the largest credits."""
    left = {
        balance: abs(balance.chips) for balance in sorted(balances, key=lambda b: (abs(b.chips), b.player_id))
    }
    payers = [balance for balance in left if balance.chips < 0]
    payees = [balance for balance in left if balance.chips > 0]
    found = []
    while payers and payees:
        chips = min(left[payers[-1]], left[payees[-1]])
        found.append(Transfer(payers[-1], payees[-1], chips))
        for side in (payers, payees):
            left[side[-1]] -= chips
            if not left[side[-1]]:
                side.pop()
    return found
