"""The use cases on a real database, with no Discord: for tests and benchmarks that play a great deal."""

from contextlib import aclosing, asynccontextmanager

from bot.computer.plain import plain_move
from bot.rules.cards import shuffled
from bot.store.database import Database
from bot.tables import lobby, play, terms
from bot.tables.desk import Desk
from bot.tables.who import Who

GUILD = 1234567890123456789


class HandClock:
    def __init__(self):
        self.time = 1_767_225_600

    def now(self):
        return self.time


def member(number, guild_id=GUILD, **powers):
    return Who(900_000_000_000_000_000 + number, f"Player{number}", guild_id, 1, **powers)


@asynccontextmanager
async def club(path, rng):
    """A desk whose commits are not synced to the disk, since nothing here is killed."""
    async with aclosing(Database(path)) as database:
        await database.open()
        async with database.glancing() as sql:
            await sql.run("PRAGMA synchronous = OFF")
        yield Desk(database, HandClock(), lambda packs: shuffled(packs, rng))


async def sit_down(desk, people, rules="eights", stake=1, **options):
    host, *guests = people
    table = (await lobby.open_table(desk, host, lobby.Request("en", rules, stake=stake))).table
    if options:
        table, _ = await terms.change(desk, host, table.id, options=options)
    for guest in guests:
        await lobby.join(desk, guest, table.id, table.terms)
    await lobby.start(desk, host, table.id)
    return table.id


async def visit(desk, who, table_id):
    """Look in and make plain moves until nothing waits. Returns whether any was made, and the last sight."""
    sight = await play.glance(desk, who, table_id)
    moved = bool(sight.waiting)
    while sight.waiting:
        number, view, _ = sight.waiting[0]
        move = plain_move(view)
        text = play.DRAW_UNTIL if view.legal == ("draw",) else move
        sight = await play.move(desk, who, table_id, number, view.moves, text)
    return moved, sight


async def play_by_turns(desk, people, table_id):
    """Returns how many visits had a move to make."""
    visits = 0
    while True:
        for who in people:
            moved, sight = await visit(desk, who, table_id)
            visits += moved
            if not sight.table.status.in_play:
                return visits


async def play_matches(room, people, count, rules="eights", **options):
    """Finished matches for a `Room`, many times quicker than by taps."""
    seated = [Who(person.id, person.name, room.guild.id, room.channel.id) for person in people]
    clock = HandClock()
    clock.time = int(room.env.now().timestamp())
    desk = Desk(room.bot.database, clock, lambda packs: shuffled(packs, room.rng))
    for _ in range(count):
        await play_by_turns(desk, seated, await sit_down(desk, seated, rules, **options))
