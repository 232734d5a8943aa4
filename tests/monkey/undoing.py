"""The one rule for undoing a result: a loser who tries every way out, and an account apart from the bot's."""

import json
from collections import defaultdict

from tests.monkey.scenarios import gather, go, message_of, open_lobby, play
from tests.monkey.stored import IN_PLAY
from tests.room import DAY, MINUTE

LEAVE, CALL_OFF = ("Options", "Leave", "Leave the match"), ("Options", "Call off", "Call off")


async def lose_sorely(world):
    """Everyone sees their cards. Then the loser, who may be the moderator, tries each way out."""
    rng, room = world.rng, world.room
    players = rng.sample(room.people[:4], rng.choice([2, 2, 3]))
    loser = players[0] = rng.choice([players[0], room.mod])
    table = await open_lobby(
        world, players[1], [loser, *players[2:]], cards=3, length="rounds-7", pace="live", stake=7
    )
    if not table:
        return

    async def by(person, *way):
        return await go(world, person, message_of(world, table)[0], *way)

    async def a_leader_leaves():
        await by(rng.choice(players[1:]), *LEAVE)

    async def a_friend_takes_a_seat():
        await by(loser, "Options", "Offer a seat", "Offer it")
        await by(rng.choice([it for it in world.regulars if it not in players]), *["Take this seat"] * 2)

    async def erase_and_call_off():
        await go(world, loser, await world.slash(loser, "preferences"), "Erase me", "Erase me for good")
        await by(loser, *CALL_OFF)

    await by(players[1], "Start")
    for person in players:
        await by(person, "My hand")
    ways = [
        a_leader_leaves,
        a_leader_leaves,
        a_friend_takes_a_seat,
        erase_and_call_off,
        lambda: by(loser, *CALL_OFF),
        lambda: by(loser, *LEAVE),
        lambda: by(room.mod, "Options", "unseat", "unseat-now"),
        lambda: world.wait(rng.choice([4 * MINUTE] * 5 + [15 * DAY])),
    ]
    for way in rng.sample(ways, len(ways)):
        if world.tables[table.id].status in IN_PLAY:
            await way()
    if world.tables[table.id].status == "finished":
        await by(loser, "Review", "Void match", "Void match")


async def vote_and_play_on(world):
    """One leaves, and the other votes to call off and plays on."""
    if table := await gather(world, start=True, rules="eights", pace="daily", length="target-200"):
        public, people = message_of(world, table)
        for person in people:
            await go(world, person, public, "My hand", *(CALL_OFF if person is people[0] else LEAVE))
        await play(world, 4, table)


async def hold_still(world):
    """The others leave, and the last leaves and comes back before each turn runs out, for six weeks."""
    holder, other = world.rng.sample(world.room.people[:4], 2)
    if not (table := await open_lobby(world, holder, [other], cards=7, length="target-200", pace="slow")):
        return
    await go(world, holder, await world.slash(holder, "preferences"), "prefer:obvious:0")
    await go(world, holder, message_of(world, table)[0], "Start")
    await go(world, other, message_of(world, table)[0], "My hand", *LEAVE)
    for _ in range(15):
        if world.tables[table.id].status in IN_PLAY:
            await go(world, holder, message_of(world, table)[0], *LEAVE, "I'm back")
            await world.wait(3 * DAY - 60 * MINUTE)


def votes_have_lapsed(was, table):
    """No vote to call off, or to offer a seat that is not yet on offer, outlives its position."""
    if not (was and was.status in IN_PLAY and table.status in IN_PLAY):
        return
    moved = {
        next(event.seat for event in hand.events if event.move == move)
        for number, hand in table.hands.items()
        for move in range(len(was.hands[number].moves) if number in was.hands else 0, len(hand.moves))
    }
    for place, (old, new) in enumerate(zip(was.seats, table.seats, strict=True)):
        stands = (old.wants_off and new.wants_off) or _undecided(was, old) & _undecided(table, new)
        if stands and (place in moved or len(table.ended) > len(was.ended)):
            yield f"the vote of {new.name} has outlived its position"


def _undecided(table, seat):
    offers = [set(json.loads(each.offers or "[]")) for each in (seat, *table.voters)]
    return offers[0] - set.intersection(*offers)


class Stillness:
    """A rated match cannot be held without a move for longer than the manual says."""

    LONGEST = 35 * DAY

    def __init__(self):
        self._still, self._at = {}, 0
        """For how long each has had no move, while the bot was up."""

    def check(self, step):
        passed, self._at = 0 if "is back after" in step.told else step.at - self._at, step.at
        for table in step.after.values():
            was = step.before.get(table.id)
            still = was and table.rated and was.status in IN_PLAY and table.status in IN_PLAY
            still = still and (was.open, was.ended) == (table.open, table.ended)
            self._still[table.id] = self._still.get(table.id, 0) + passed if still else 0
            if self._still[table.id] > self.LONGEST:
                yield table.id, "it is rated, and has been held still for five weeks"


class Erasures:
    """The bot knows someone who has erased themselves for 30 days."""

    def __init__(self):
        self._erased = []

    def note(self, step):
        self._erased += [(step.user_id, step.at)] * (step.kind == "erase-now")

    def forgotten(self, step):
        return {user_id for user_id, at in self._erased if step.at >= at + 30 * DAY}


class Undoing:
    def __init__(self, erasures):
        self._erasures = erasures
        self._players = {}
        """The users who were dealt in, by table. Erasure does not make it forget them."""
        self._seen = defaultdict(set)
        self._had_a_turn = defaultdict(set)
        self._agreed = defaultdict(set)
        """The users who have asked to call a match off, and have not taken that back."""

    def check(self, step, new_controls):
        """Yields each table's id with what went wrong."""
        for control in new_controls:
            if control.kind == "played":
                self._seen[control.table_id].add(control.owner)
        if step.kind in ("off-vote", "off-now"):
            agreed = self._agreed[step.control.table_id]
            (agreed.discard if step.control.id.endswith(":0") else agreed.add)(step.user_id)
        for was, table in step.changes():
            self._had_a_turn[table.id] |= {seat.user_id for seat in table.seats if seat.waiting_since}
            if table.open or table.ended:
                self._players.setdefault(table.id, {seat.user_id for seat in table.seats})
            if was and was.rated and was.id in self._players:
                yield from ((table.id, text) for text in self._changed(step, was, table))

    def _changed(self, step, was, table):
        players = self._players[table.id]
        outsider = step.moderator and step.user_id not in players - self._erasures.forgotten(step)
        unseen = players - self._seen[table.id]
        unseated = any(new.unseated > old.unseated for old, new in zip(was.seats, table.seats, strict=False))
        if (unseated or table.voided > was.voided) and not outsider:
            yield "someone who had a seat in it has moderated it"
        if table.status == was.status or table.status in IN_PLAY:
            return
        if table.status == "finished":
            # An evening's hand can be shown and be over within one wait.
            # And a tap can end a match before someone has had a turn in which to look.
            at_once = step.kind == "move" and not unseen & self._had_a_turn[table.id]
            if unseen and not (table.evening or at_once):
                yield "someone is charged who never saw their cards"
        elif table.status == "called-off":
            if not (outsider and step.kind == "off-now") and players - self._agreed[table.id]:
                yield "it was called off, which not all its players agreed to"
        elif table.status != "unopened" or not unseen:
            yield f"all its players had seen their cards, and it is {table.status}"
