"""The load benchmark's evening: twenty guests at two tables, dealt again and again."""

from tests.loopback.host import until
from tests.loopback.players import Party

GUESTS = range(500, 520)


class Evening(Party):
    """Each guest keeps one private message, which hand after hand takes over."""

    def __init__(self, discord):
        super().__init__(discord, discord.new_channel(), GUESTS)
        self._moving = set()

    async def begin(self):
        self.message = await self.slash(self.users[0], "evening")
        assert self.message.id_of("evening-in"), "The evening was refused"
        for user in self.users:
            self.hands[user] = await self.tap(user, self.message, self.message.id_of("evening-in"))
        start = await until(lambda: self.message.id_of("evening-start"))
        self.hands[self.users[0]] = await self.tap(self.users[0], self.message, start)
        await until(lambda: self.on_turn)

    async def somebody_takes_a_turn(self):
        """Returns whether anyone had one: between hands nobody does."""
        waiting = (user for user, hand in self.hands.items() if hand.moves and user not in self._moving)
        if (user := next(waiting, None)) is None:
            return False
        self._moving.add(user)
        while self.hands[user].moves:
            await self.play(user, self.choice(user))
        self._moving.discard(user)
        return True
