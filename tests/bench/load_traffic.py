"""The load benchmark's players: moves at a steady rate, spread over the tables in play."""

import asyncio
import time
from collections import Counter, deque
from contextlib import suppress
from itertools import count, cycle
from math import ceil

from bot.rules.ruleset import PRESETS
from tests.loopback.host import until
from tests.loopback.world import Message

RATE = 40
MOVES_FOR_A_VISIT = 20
"""For so many moves at live tables, somebody looks in at a resting one, and a guest takes a turn."""


def percentile(values, share):
    return sorted(values)[ceil(len(values) * share) - 1]


async def paced(jobs):
    """Start each job on time, whether or not those before it have ended."""
    start = time.monotonic()
    async with asyncio.TaskGroup() as group:
        for number, job in enumerate(jobs, 1):
            if job:
                group.create_task(job)
            await asyncio.sleep(start + number / RATE - time.monotonic())


async def quiet(discord, seconds=0.25):
    await until(lambda: time.monotonic() - discord.calls[-1].at > seconds)


class Traffic:
    def __init__(self, discord, parties, visitors, evening):
        self._discord = discord
        self._visitors = cycle(visitors)
        self._ready = deque(parties)
        self._mid_turn = set()
        self._evening = evening
        self._beside = set()
        self.moves = self.turns = self.stalled = 0
        self.turns_at = Counter()

    async def visit(self):
        """Open a hand at a resting table and tap a move. Returns how long each answer took to show."""
        visitor = next(self._visitors)
        (user,) = visitor.users
        start = time.monotonic()
        await visitor.look(user)
        opened = time.monotonic()
        if visitor.on_turn:
            await visitor.play(user, visitor.choice(user))
        return opened - start, time.monotonic() - opened

    async def _turn_at_the_evening(self):
        if await self._evening.somebody_takes_a_turn():
            self.turns += 1

    async def play_while(self, going_on):
        """Ordinary play, draws and wilds included. Turns that have been begun are finished."""

        def jobs():
            while (more := going_on()) or self._mid_turn:
                yield (
                    self._move(self._ready.popleft())
                    if self._ready and (more or self._ready[0] in self._mid_turn)
                    else None
                )

        await paced(jobs())
        await asyncio.gather(*self._beside)

    async def play_for(self, seconds):
        ticks = count()
        await self.play_while(lambda: next(ticks) < seconds * RATE)

    async def _move(self, party):
        self._mid_turn.add(party)
        try:
            user = await party.next_player()
        except TimeoutError:
            user, self.stalled = None, self.stalled + 1
        if user is None:
            return self._mid_turn.discard(party)
        move, hand = party.choice(user), _hand_in_play(party, user)
        await party.play(user, move)
        if f"{move}:C" in party.hands[user].moves:
            await party.play(user, party.choice(user))
        self.moves += 1
        if self.moves % MOVES_FOR_A_VISIT == 0:
            self._beside |= set(map(asyncio.create_task, (self.visit(), self._turn_at_the_evening())))
        if move.startswith("draw") and _hand_in_play(party, user) == hand:
            return self._ready.appendleft(party)
        self.turns += 1
        self.turns_at[party] += 1
        self._mid_turn.discard(party)
        if not party.over:
            self._ready.append(party)

    async def prepare_whole_moves(self, kinds):
        """Draw and open suits until each of these tables is one tap from laying a card. Returns the taps."""
        jobs = [(party, PRESETS[kind.rules].wild) for party, kind in kinds.items() if not party.over]
        taps = []
        for start in range(0, len(jobs), 10):
            taps += await asyncio.gather(*(_prepare(*job) for job in jobs[start : start + 10]))
        await quiet(self._discord)
        return list(filter(None, taps))


def _hand_in_play(party, user):
    return next((button.split(":")[2] for button in party.hands[user].moves.values()), None)


async def _prepare(party, wild):
    with suppress(TimeoutError):
        while user := await party.next_player():
            move = party.choice(user)
            if ":" in move or not move.startswith(("draw", "pass", wild)):
                return party, user, move
            await party.play(user, move)
    return None


async def tap_bare(discord, channel, taps):
    button = {"type": 2, "style": 2, "label": "Tap", "custom_id": "tap"}
    message = Message(discord.new_id(), channel, components=[{"type": 1, "components": [button]}])

    async def tap():
        await asyncio.wait_for(discord.tap(1000, message, "tap").answered.wait(), 60)

    await paced(tap() for _ in range(taps))
