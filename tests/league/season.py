"""A league as its players see it, with matches of two cards each that either of them can be made to win."""

import re

from bot.model.durations import DAY
from tests.interactions import use
from tests.rules.positions import stacked

TWO_CARDS = stacked(["KH QH", "JH TH"], "5H TC 2C 3C 4C 6C 7C 9C")
"""As a cut, it has the second seat deal. Each player has a choice to make, so neither is played for."""
STOCK = (10, 2, 3, 4, 6, 7, 9)
LINE = re.compile(r"^`(\d+)` \*\*(.+?)\*\* · (\d+) pts? · (\d+)/(\d+) · (\S+)$", re.MULTILINE)


async def short_matches(room, rounds=1):
    """The server's default game becomes a hand or two of two cards, dealt always from the same deck."""
    setup = await room.mod.slash("setup")
    await room.mod.fill_in(setup, "preset-new", "Short")
    await room.mod.choose(setup, "game", "french")
    await room.mod.choose(setup, "drawing", "free")
    # Only a preset that was stored with these has them in its menus.
    for field, value in (("cards", "2"), ("length", f"rounds-{rounds}")):
        room.mod.answer(await use(room.mod, setup, setup.id_of(field), [value]))
    setup = await room.mod.slash("setup")
    await room.mod.choose(setup, "game", [*setup.options("game")][-1])
    room.decks = [TWO_CARDS] * 1000


class Season:
    def __init__(self, room, people, channel=None):
        self.room, self.people, self.channel = room, people, channel

    @classmethod
    async def signed_up(cls, room, people, **options):
        await room.mod.slash("league", **options)
        season = cls(room, people)
        for person in people:
            await person.tap(season.board, "league-join")
        return season

    @classmethod
    async def started(cls, room, people, *, short=True, opened=False, **options):
        if short:
            await short_matches(room)
        season = await cls.signed_up(room, people, **options)
        await room.mod.tap(season.board, "league-start")
        await season.open_hands(*people if opened else ())
        return season

    @property
    def boards(self):
        public = self.room.public(self.channel)
        return [shown for shown in public if any(each.startswith("league-how:") for each in shown.ids)]

    @property
    def board(self):
        return self.boards[-1]

    @property
    def standings(self):
        """Place, name, points, matches decided, matches and margin."""
        return [
            (int(rank), name, *map(int, figures), int(margin.replace("−", "-")))
            for rank, name, *figures, margin in LINE.findall(self.board.text)
        ]

    @property
    def points(self):
        return {name: points for _, name, points, *_ in self.standings}

    def tables(self, status="playing"):
        """The two people at each league table, by seat. Anyone erased, or not of this league, is None."""
        seats = self.room.rows(
            "SELECT table_id, user_id FROM tables JOIN seats ON table_id = tables.id"
            " LEFT JOIN players ON players.id = player_id"
            " WHERE source = 'league' AND status = ? ORDER BY table_id, seat",
            status,
        )
        found, people = {}, {person.id: person for person in self.people}
        for table_id, user_id in seats:
            found[table_id] = (*found.get(table_id, ()), people.get(user_id))
        return found

    def table_of(self, *pair):
        (table_id,) = [table_id for table_id, seated in self.tables().items() if set(seated) == set(pair)]
        return table_id

    def message(self, table_id):
        wanted = {f"options:{table_id}", f"match:{table_id}:1"}
        return [shown for shown in self.room.public(self.channel) if wanted & set(shown.ids)][-1]

    async def open_hands(self, *people):
        """So that their matches count, whatever they do next."""
        for table_id, pair in self.tables().items():
            for person in set(pair).intersection(people):
                await person.look(self.message(table_id))

    async def fixtures(self, person):
        return await person.tap(self.board, "fixtures")

    async def beat(self, winner, loser, draws=1):
        """Returns the loser's score."""
        table_id = self.table_of(winner, loser)
        first, second = self.tables()[table_id]
        for person in (first, second):
            await person.look(self.message(table_id))
        drawing = ["draw"] * draws
        if winner is first:
            await first.play("KH")
            await second.play(*drawing, "JH")
            await first.play("QH")
        else:
            await first.play(*drawing, "KH")
            await second.play("JH")
            await first.play("QH")
            await second.play("TH")
        return sum(STOCK[:draws]) + 10 * (winner is first)

    async def play_alone(self, person, table_id):
        """Against the stand-in, to the end."""
        await person.look(self.message(table_id))
        await self.room.play_out(person)

    async def outwait(self, person, table_id):
        """Against someone who lets their time run out, to the end."""
        await self.play_alone(person, table_id)
        while table_id in self.tables():
            await self.room.wait(DAY + 1)
            if table_id in self.tables():
                await self.play_alone(person, table_id)

    async def play_all(self, *order):
        """Whoever is earlier in the order wins."""
        while tables := [pair for pair in self.tables().values() if all(pair)]:
            await self.beat(*sorted(tables[0], key=order.index))

    async def withdraw(self, person):
        question = await person.tap(await self.fixtures(person), "withdraw")
        return await person.tap(question, "withdraw-now")

    async def through_options(self, person, table_id, *names):
        await person.look(self.message(table_id))
        shown = await person.tap(self.message(table_id), "options")
        for name in names:
            shown = await person.tap(shown, name)
        return shown

    async def call_off(self, *pair):
        table_id = self.table_of(*pair)
        for person in pair:
            await self.through_options(person, table_id, "off", "Call off")

    async def void(self, table_id):
        review = await self.room.mod.tap(self.message(table_id), "match")
        await self.room.mod.tap(await self.room.mod.tap(review, "void"), "void-now")


async def erase(person):
    await person.tap(await person.tap(await person.slash("preferences"), "erase"), "erase-now")
