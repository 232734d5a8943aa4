"""Hands at once: every total shown is that of the hands ended, and nobody can hold a hand back."""

import re

from bot.rules.events import Did
from tests.monkey.controls import Control
from tests.monkey.scenarios import gather, go, message_of
from tests.room import HOUR

_MY_TOTAL = re.compile(r"(?:^|[.!?\W] |> )\**You\**(?: & \S+(?: \d)?\**)?:? (−?\d+)(?: ·|\.)", re.MULTILINE)


def total_is_true(table, user_id, text):
    """Of a hand or a ping, where its reader is called "You"."""
    for shown in _MY_TOTAL.findall(text):
        if int(shown.replace("−", "-")) != (total := table.totals[table.seats.index(table.seat_of(user_id))]):
            yield f"a total of {total} is shown as {shown}:\n{text}"


class Order:
    """An account of which hand has waited longest, kept apart from the bot's."""

    def __init__(self):
        self._steps = 0
        self._waiting_since = {}
        """By table and hand, the step at which its present turn began."""
        self._last_hand = {}
        """By table and seat."""

    def check(self, step, was, table):
        self._steps += 1
        if was and step.kind == "move":
            yield from self._moved(step, was, table)
        if was and step.kind in ("plan-card", "plan-rest") and (seat := was.seat_of(step.user_id)):
            waits = any(was.seats[hand.turn] == seat for hand in was.hands.values())
            if waits and len(table.seat_of(step.user_id).plans or "") > len(seat.plans or ""):
                yield f"{seat.name} made a plan while a turn waited"
        before = was.hands if was else {}
        for number, hand in table.hands.items():
            if number not in before or _turns(hand) != _turns(before[number]):
                self._waiting_since[table.id, number] = self._steps

    def _moved(self, step, was, table):
        _, table_id, number, count, _ = step.control.id.split(":", 4)
        hand, after = was.hands.get(int(number)), table.hands.get(int(number))
        refused = "⚠️" in step.answer or not hand or len(hand.moves) != int(count) or after == hand
        if int(table_id) != table.id or refused or was.seats[hand.turn].user_id != step.user_id:
            return
        since = {n: self._waiting_since[table.id, n] for n, it in was.hands.items() if it.turn == hand.turn}
        if since[int(number)] > min(since.values()) and self._last_hand.get((table.id, hand.turn)) != number:
            yield f"hand {min(since, key=since.get)} was held back for hand {number}"
        self._last_hand[table.id, hand.turn] = number


def _turns(hand):
    return sum(event.did not in (Did.DRAW, Did.RESHUFFLE) for event in hand.events)


async def hold_back(world):
    """At a table of five hands, players send moves for whichever hand they like, on offer or not."""
    table = await gather(world, start=True, rules="eights", pace="daily", length="target-200")
    await world.wait(HOUR)
    for _ in range(12):
        if not table or (table := world.tables[table.id]).status != "playing":
            return
        public, _ = message_of(world, table)
        number, hand = world.rng.choice(list(table.hands.items()))
        person = world.person(table.seats[hand.turn].user_id, public.stored.channel_id)
        if shown := await go(world, person, public, "My hand"):
            move = f"move:{table.id}:{number}:{len(hand.moves)}:{world.rng.choice(hand.legal)}"
            await world.use(person, Control(move, {"type": 2}, shown, [], person.id, world.tables))
