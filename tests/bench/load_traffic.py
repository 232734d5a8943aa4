"""The load benchmark's players: moves at a steady rate, spread over the tables in play."""

import asyncio
import time
from collections import deque
from itertools import count

from tests.loopback.host import until
from tests.loopback.world import Message

RATE = 40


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
    def __init__(self, discord, parties):
        self._discord = discord
        self._parties = parties
        self._ready = deque(parties)
        self._mid_turn = set()
        self.moves = self.turns = 0

    async def sit_down(self):
        for party in self._parties:
            await party.look(*party.users)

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

    async def play_for(self, seconds):
        ticks = count()
        await self.play_while(lambda: next(ticks) < seconds * RATE)

    async def _move(self, party):
        self._mid_turn.add(party)
        user = await party.next_player()
        move, hand = party.choice(user), _hand_in_play(party, user)
        await party.play(user, move)
        if f"{move}:C" in party.hands[user].moves:
            await party.play(user, party.choice(user))
        self.moves += 1
        if move.startswith("draw") and _hand_in_play(party, user) == hand:
            return self._ready.appendleft(party)
        self.turns += 1
        self._mid_turn.discard(party)
        if not party.over:
            self._ready.append(party)

    async def prepare_whole_moves(self):
        """Draw and open suits until each table is one tap from laying a card. Returns those taps."""
        parties = [party for party in self._parties if not party.over]
        taps = []
        for start in range(0, len(parties), 10):
            taps += await asyncio.gather(*map(_prepare, parties[start : start + 10]))
        await quiet(self._discord)
        return list(filter(None, taps))

    def drop_finished(self):
        self._ready = deque(party for party in self._ready if not party.over)


def _hand_in_play(party, user):
    return next((button.split(":")[2] for button in party.hands[user].moves.values()), None)


async def _prepare(party):
    while user := await party.next_player():
        move = party.choice(user)
        plain = not move.startswith(("draw", "8"))
        last_wild = move.startswith("8") and party.hands[user].id_of("obvious") and _holds_one(party, user)
        if plain or last_wild or ":" in move:
            return party, user, move
        await party.play(user, move)
    return None


def _holds_one(party, user):
    return f"Player {user}** · 1 card" in party.hands[user].text


async def tap_bare(discord, channel, taps):
    button = {"type": 2, "style": 2, "label": "Tap", "custom_id": "tap"}
    message = Message(discord.new_id(), channel, components=[{"type": 1, "components": [button]}])

    async def tap():
        await asyncio.wait_for(discord.tap(1000, message, "tap").answered.wait(), 60)

    await paced(tap() for _ in range(taps))
