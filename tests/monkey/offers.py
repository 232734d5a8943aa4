"""Seats that change hands: bringing it about, and checking who agreed and who had seen what."""

from collections import defaultdict

from tests.monkey.scenarios import gather, go, message_of, open_lobby
from tests.monkey.stored import IN_PLAY


async def hand_over(world):
    """One leaves, the others offer the seat and someone comes for it, twice over. Any may hang back."""
    rng = world.rng
    table = await gather(world, start=True, pace="daily", length="rounds-7", friendly=rng.random() < 0.8)
    for _ in range(2):
        if not table or world.tables[table.id].status != "playing":
            return
        public, people = message_of(world, table)
        await go(world, rng.choice(people), public, "Options", "Leave", "Leave the match")
        for person in people:
            if rng.random() < 0.9:
                await go(world, person, message_of(world, table)[0], "Options", "Offer a seat", "Offer it")
        for person in rng.sample(world.regulars, 5):
            await go(world, person, message_of(world, table)[0], "Take this seat", "Take this seat")


async def show_an_offer(world):
    room = world.room
    table = await open_lobby(world, room.ann, [room.bo], cards=3, length="rounds-7", friendly=True)
    await go(world, room.ann, message_of(world, table)[0], "Start")
    await go(world, room.bo, message_of(world, table)[0], "My hand", "Options", "Leave", "Leave the match")
    await go(world, room.ann, message_of(world, table)[0], "Options", "Offer a seat", "Offer it")
    await go(world, room.cy, message_of(world, table)[0], "Take this seat")


class Seating:
    def __init__(self, erasures):
        self._erasures = erasures
        self._agreed = defaultdict(set)
        """The users who said yes, by table and by whose seat it is."""
        self._sat = defaultdict(set)
        """The places where a user has sat, by table and user. Erasure does not make them forget."""

    def check(self, step):
        """Yields each table's id with what went wrong."""
        if step.kind == "offer":
            _, table_id, whose, wanted = step.control.id.split(":")
            agreed = self._agreed[int(table_id), int(whose)]
            (agreed.add if wanted == "1" else agreed.discard)(step.user_id)
        for was, table in step.changes():
            if was and was.status in IN_PLAY:
                yield from ((table.id, text) for text in self._changed(step, was, table))
            for place, seat in enumerate(table.seats if table.status in IN_PLAY else ()):
                self._sat[table.id, seat.user_id].add(place)
                if seat.here:
                    self._agreed[table.id, seat.player_id].clear()

    def _changed(self, step, was, table):
        for old, new in zip(was.seats, table.seats, strict=True):
            if old.player_id == new.player_id:
                continue
            if step.kind != "take-now" or new.user_id != step.user_id or old.here or old.level:
                yield f"{new.name} was given the seat of {old.name}"
            if {seat.user_id for seat in was.voters} - self._agreed[table.id, old.player_id]:
                yield f"the seat of {old.name} was taken, which not all its players agreed to"
            if self._sat[table.id, new.user_id] and new.user_id not in self._erasures.forgotten(step):
                yield f"{new.name} took a seat, having seen cards"
            if was.rated or table.terms != was.terms:
                yield f"a seat was taken at {was.terms}, and the match goes on as {table.terms}"
            for seat in table.seats:
                if not seat.here:
                    self._agreed[table.id, seat.player_id].add(new.user_id)
