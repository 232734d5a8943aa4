"""Ways to break the bot on purpose, each named for the crash benchmark's count that should notice."""

from itertools import count

from bot.delivery.discord.channels import Channels
from bot.delivery.discord.tokens import Tokens
from bot.delivery.publishing.pinger import Pinger
from bot.model.table.match import matches
from bot.model.table.phases import Playing
from bot.runtime.uptime import Uptime
from bot.store.database.connection import Sql
from bot.store.table import tables


def forget_some_moves():
    save, calls = tables.save, count(1)

    async def forgetful(sql, before, after, now):
        in_mid_hand = before and isinstance(before.table, Playing) and isinstance(after.table, Playing)
        moved = in_mid_hand and after.table.cards.last_moved != before.table.cards.last_moved
        if not (moved and after.table.cards.open == before.table.cards.open and next(calls) % 5 == 0):
            await save(sql, before, after, now)

    tables.save = forgetful


def accept_old_buttons():
    check = matches.require_turn
    matches.require_turn = lambda match, place, number, _: check(
        match, place, number, len(match.cards.hand(number).moves)
    )


def never_edit():
    async def edit(*_):
        return True

    Channels.edit = Tokens.edit = edit


def drop_half_of_each_transfer():
    many = Sql.many

    async def lopsided(sql, statement, rows):
        await many(sql, statement, list(rows)[:1] if "INTO ledger" in statement else rows)

    Sql.many = lopsided


def never_doubt():
    Uptime.lost = lambda *_, **__: None


def never_ping():
    async def none(*_):
        return None

    Pinger.reconcile = none


FLAWS = {
    "lost": forget_some_moves,
    "doubled": accept_old_buttons,
    "stale_tables": never_edit,
    "unbalanced": drop_half_of_each_transfer,
    "wrongful_timeouts": never_doubt,
    "lost_notices": never_ping,
}
