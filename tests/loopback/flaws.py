"""Ways to break the bot on purpose, each named for the crash benchmark's count that should notice."""

from itertools import count

from bot.screens.post import Post
from bot.store.database import Sql
from bot.tables import play


def forget_some_moves():
    make, calls = play._make, count(1)

    async def save_nothing(sql):
        pass

    def forgetful(game, number, text):
        ended = make(game, number, text)
        if not game.hand(number).outcome and next(calls) % 5 == 0:
            game.stored.save = save_nothing
        return ended

    play._make = forgetful


def accept_old_buttons():
    check = play._on_turn
    play._on_turn = lambda game, who, number, _: check(game, who, number, len(game.hand(number).moves))


def never_edit():
    async def edit(*_):
        pass

    Post.edit = edit


def drop_half_of_each_transfer():
    many = Sql.many

    async def lopsided(sql, statement, rows):
        await many(sql, statement, list(rows)[:1] if "INTO ledger" in statement else rows)

    Sql.many = lopsided


FLAWS = {
    "lost": forget_some_moves,
    "doubled": accept_old_buttons,
    "stale_tables": never_edit,
    "unbalanced": drop_half_of_each_transfer,
}
