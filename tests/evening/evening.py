"""An evening in a `Room`, each guest's one private message, and a score worked out apart from the bot's."""

import re
from collections import Counter, defaultdict
from statistics import mean

from bot.rules.cards import PACK
from tests.rules.positions import stacked

PAUSE, MOST_WAIT = 15, 45


def _aces_first(move):
    return move[0] != "A"


def stack_short_hands(room, tables, seats):
    """At each table of six or more, the first and last seats trade aces until the first goes out."""
    decks = []
    for _ in range(tables):
        rest = room.rng.sample(
            [card for card in PACK if card.rank not in "A8" and card != "5H"] * 2, 5 * seats
        )
        others = [" ".join(rest[5 * seat : 5 * seat + 5]) for seat in range(1, seats - 1)]
        room.stack(seats, stacked(["AH AC AD AS 8C", *others, f"AH AC AD AS {rest[0]}"], "5H", packs=2))
        decks += room.decks
    room.decks = decks


class Evening:
    def __init__(self, room, channel=None):
        self.room, self.channel = room, channel or room.channel
        self.screens = {}

    @classmethod
    async def gathered(cls, room, host, *guests, **options):
        evening = cls(room)
        evening.screens[host] = await host.slash("evening", **options)
        await evening.come(*guests)
        return evening

    @classmethod
    async def started(cls, room, host, *guests, **options):
        evening = await cls.gathered(room, host, *guests, **options)
        await evening.tap(host, "Start")
        return evening

    @property
    def message(self):
        (shown,) = [
            each
            for each in self.room.public(self.channel)
            if re.match("#+ (Evening|🏆.* evening)", each.text)
        ]
        return shown

    @property
    def tables(self):
        """The users at each table in play, by its id."""
        found = defaultdict(list)
        for table_id, user_id in self.room.rows(
            "SELECT table_id, user_id FROM seats LEFT JOIN players ON id = player_id WHERE open ORDER BY 1"
        ):
            found[table_id].append(user_id)
        return dict(found)

    @property
    def sizes(self):
        return sorted(map(len, self.tables.values()))

    def table_of(self, person):
        return next((table_id for table_id, users in self.tables.items() if person.id in users), None)

    def at(self, table_id):
        users = self.tables[table_id]
        return [person for person in self.screens if person.id in users]

    async def tap(self, person, label):
        """On the public message. The answer is the one screen that they watch from then on."""
        self.screens[person] = await person.tap(self.message, label)
        return self.screens[person]

    async def come(self, *people):
        for person in people:
            await self.tap(person, "I'm in")

    async def move(self, people):
        """Whichever of them has a move on offer makes one. Returns who did."""
        for person in people:
            if moves := self.screens[person].moves:
                cards = sorted((move for move in moves if move not in ("draw", "pass")), key=_aces_first)
                card = next(iter(cards), [*moves][-1])
                await person.tap(self.screens[person], moves[card])
                return person
        return None

    async def play(self, people=None):
        """Until none of them has a move."""
        while await self.move(people or self.screens):
            pass

    async def end(self, person):
        return await person.tap(await person.tap(self.message, "End the evening"), "End the evening")

    @property
    def shown_score(self):
        return points_shown(self.message.text)


def worked_out(room, match_ids):
    """Each user's points: ten spread over the places, ties averaged, and none for the stand-in's play."""
    hands, score = defaultdict(dict), Counter()
    for match_id, user_id, *finish in room.rows(
        "SELECT match_id, user_id, presence != 'present', total FROM results"
        " JOIN seats s ON (table_id, s.seat) = (match_id, results.seat)"
    ):
        if match_id in match_ids:
            hands[match_id][user_id] = finish
    for finishes in hands.values():
        worst_first = sorted(finishes.values(), reverse=True)
        for user_id, finish in finishes.items():
            places = [place for place, each in enumerate(worst_first) if each == finish]
            score[user_id] += 0 if finish[0] else int(10 * mean(places) / (len(finishes) - 1) + 0.5)
    return score


def points_shown(text):
    """By name, in the order shown."""
    leaders = re.findall(r"^\S+ \*\*(.+?)\*\*(?: 💤)? · (\d+)", text, re.MULTILINE)
    rest = re.findall(r"(?:^|· )([^·\n]+?)(?: 💤)?\N{NO-BREAK SPACE}\*\*(\d+)\*\*", text, re.MULTILINE)
    return {name: int(points) for name, points in leaders + rest}
