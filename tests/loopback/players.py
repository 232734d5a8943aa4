"""The people at one table. They know only what their screens show, and act only by commands and taps."""

import asyncio
from contextlib import suppress

from tests.loopback.host import PATIENCE, until


class Party:
    def __init__(self, discord, channel, users, table_id=None, patience=PATIENCE):
        self.discord = discord
        self.channel = channel
        self.users = users
        self.table_id = table_id
        self.patience = patience
        self.hands = {}
        self.message = next(iter(channel.messages.values()), None)
        """The lobby, which becomes the table."""

    async def _waited(self, event):
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                await event.wait()

    async def tap(self, user, message, custom_id):
        """Returns the answer, or None if none came."""
        await self.discord.gateway.connected.wait()
        act = self.discord.tap(user, message, custom_id)
        await self._waited(act.answered)
        if act.answer and (act.answer.id_of("played") or act.answer.id_of("rematch") or act.answer.moves):
            self.hands[user] = act.answer
        return act.answer

    async def slash(self, user, name, **options):
        await self.discord.gateway.connected.wait()
        act = self.discord.slash(user, self.channel, name, **options)
        await self._waited(act.answered)
        return act.answer

    async def open(self, **options):
        """Open a lobby, sit everyone down and start, trying each step until it works."""
        host, *guests = self.users
        while not (self.message and (join := self.message.id_of("join"))):
            self.message = await self.slash(host, "eights", **options)
        self.table_id = int(join.split(":")[1])
        for guest in guests:
            act = None
            while not act or act.took is None:
                await self.discord.gateway.connected.wait()
                act = self.discord.tap(guest, self.message, join)
                await self._waited(act.acknowledged)
        while host not in self.hands:
            if not await self.tap(host, self.message, f"start:{self.table_id}") or host not in self.hands:
                await self.look(host)
        await self.look(*guests)

    async def look(self, *users):
        for user in users:
            await self.tap(user, self.message, f"hand:{self.table_id}")

    async def look_by_command(self, *users):
        """With no tap on the table's message."""
        for user in users:
            self.hands[user] = await self.slash(user, "hand")

    @property
    def over(self):
        return any(hand.id_of("rematch") for hand in self.hands.values())

    @property
    def on_turn(self):
        return next((user for user, hand in self.hands.items() if hand.moves), None)

    async def next_player(self):
        """Whose hand offers a move, once one does; None at the end of the match."""
        if not self.on_turn:
            await until(lambda: self.on_turn or self.over, self.patience)
        return self.on_turn

    def choice(self, user):
        """The first card or suit on offer, or else the quickest draw."""
        moves = self.hands[user].moves
        return next((move for move in moves if move != "draw"), "draw")

    async def play(self, user, move):
        return await self.tap(user, self.hands[user], self.hands[user].moves[move])

    async def take_turn(self):
        user = await self.next_player()
        while self.hands[user].moves:
            await self.play(user, self.choice(user))
