"""Who owes whom, in chips."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store import ledger, people
from bot.store.ledger import EVERYONE, Balance, Entry, Kind
from bot.tables.desk import Desk
from bot.tables.refusal import No, Refusal
from bot.tables.standings import require_server
from bot.tables.who import Who

ON_A_PAGE = 10


class Overview(NamedTuple):
    net: int
    balances: list[Balance]
    page: int
    more: bool


class Account(NamedTuple):
    other: Balance
    entries: list[Entry]
    page: int
    more: bool


class Transfer(NamedTuple):
    payer: Balance
    payee: Balance
    chips: int


async def overview(desk: Desk, who: Who, page: int = 0) -> Overview:
    require_server(who)
    async with desk.database.reading() as sql:
        me = await people.find(sql, who.user_id, who.guild_id) or 0
        net = await ledger.balance(sql, who.guild_id, me, EVERYONE)
        found = await ledger.balances(sql, who.guild_id, me, page * ON_A_PAGE, ON_A_PAGE + 1)
    return Overview(net.chips if net else 0, found[:ON_A_PAGE], page, len(found) > ON_A_PAGE)


async def account(desk: Desk, who: Who, other_id: int, page: int = 0) -> Account:
    async with desk.database.reading() as sql:
        me = await people.find(sql, who.user_id, who.guild_id) or 0
        other = await ledger.balance(sql, who.guild_id, me, other_id)
        if other is None:
            raise Refusal(No.DEBT_CHANGED)
        found = await ledger.entries(sql, me, other_id, page * ON_A_PAGE, ON_A_PAGE + 1)
    return Account(other, found[:ON_A_PAGE], page, len(found) > ON_A_PAGE)


async def settle(desk: Desk, who: Who, other_id: int, chips: int) -> None:
    """Only whoever is owed, and only the amount that their button showed."""
    async with desk.work() as work:
        me = await people.find(work.sql, who.user_id, who.guild_id) or 0
        owed = await ledger.balance(work.sql, who.guild_id, me, other_id)
        if owed is None or other_id == EVERYONE or not 0 < chips == owed.chips:
            raise Refusal(No.DEBT_CHANGED)
        await ledger.add(work.sql, who.guild_id, work.now, Kind.SETTLED, None, [(other_id, me, -chips)])


async def transfers(desk: Desk, who: Who) -> list[Transfer]:
    require_server(who)
    async with desk.database.reading() as sql:
        return square(await ledger.net_balances(sql, who.guild_id))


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
