"""The use cases on a real database, with no Discord: for tests and benchmarks that play a great deal."""

from contextlib import aclosing, asynccontextmanager
from itertools import cycle

from bot.app import LISTENERS
from bot.computer.plain import plain_move
from bot.model.people import Actor
from bot.model.table.match.matches import DRAW_UNTIL
from bot.model.table.terms import Edit
from bot.model.table.views.values import PlayView
from bot.rules.cards import shuffled
from bot.runtime.transaction import Backend
from bot.store.database.connection import Database
from bot.tables import lobby, opening, play, terms

GUILD = 1234567890123456789


class HandClock:
    def __init__(self):
        self.time = 1_767_225_600

    def now(self):
        return self.time


def member(number, guild_id=GUILD, **powers):
    return Actor(900_000_000_000_000_000 + number, f"Player{number}", guild_id, 1, **powers)


@asynccontextmanager
async def club(path, rng):
    """A backend whose commits are not synced to the disk, since nothing here is killed."""
    async with aclosing(Database(path)) as database:
        await database.open()
        async with database.looking_up() as sql:
            await sql.run("PRAGMA synchronous = OFF")
        yield Backend(database, HandClock(), lambda packs: shuffled(packs, rng), LISTENERS)


async def sit_down(backend, people, rules="eights", stake=1, grows=None, **options):
    host, *guests = people
    view, _ = await opening.open_table(backend, host, opening.Request("en", rules, stake=stake))
    if options or grows is not None:
        view, _ = await terms.change(backend, host, view.table.id, edit=Edit(options), grows=grows)
    for guest in guests:
        await lobby.join(backend, guest, view.table.id, view.revision)
    await lobby.start(backend, host, view.table.id)
    return view.table.id


async def visit(backend, actor, table_id):
    """Look in and make plain moves until nothing waits. Returns whether any was made, and the last view."""
    seen = await play.open_hand(backend, actor, table_id)
    moved = False
    while isinstance(seen, PlayView) and seen.waiting:
        moved = True
        number, view, *_ = seen.waiting[0]
        move = plain_move(view)
        text = DRAW_UNTIL if view.legal == ("draw",) else move
        seen, _ = await play.move(backend, actor, table_id, number, view.moves, text)
    return moved, seen


async def play_by_turns(backend, people, table_id):
    for actor in cycle(people):
        _, seen = await visit(backend, actor, table_id)
        if not isinstance(seen, PlayView):
            return


async def play_matches(room, people, count, rules="eights", **options):
    """Finished matches for a `Room`, many times quicker than by taps."""
    seated = [Actor(person.id, person.name, room.guild.id, room.channel.id) for person in people]
    clock = HandClock()
    clock.time = int(room.env.now().timestamp())
    backend = Backend(room.bot.database, clock, lambda packs: shuffled(packs, room.rng), LISTENERS)
    for _ in range(count):
        await play_by_turns(backend, seated, await sit_down(backend, seated, rules, **options))
