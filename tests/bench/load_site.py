"""The load benchmark's servers: what tables they hold, and who is at them."""

from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.durations import DAY, HOUR
from bot.model.table.terms import Pace
from tests.bench.load_evening import Evening
from tests.bench.load_traffic import Traffic
from tests.loopback.host import until
from tests.loopback.limits import Weather
from tests.loopback.players import Party
from tests.loopback.seeding import multiply, seeding

SERVERS = 500
"""Enough that none is at its limit of open tables, where an evening is refused."""
CHANNELS_IN_EACH = 5
IN_PLAY = 120
MODELS = 300
"""Resting tables made move by move. The others are copies of these."""
EXPERT_MODELS = 40
LONG_MATCHES = 5
"""One live table in so many has had no tap on its own message for 15 minutes, and so lends no token."""
ALIVE_AT = "SELECT value FROM facts WHERE name = 'alive_at'"
CAUGHT_UP = "SELECT min(due_at) >= unixepoch() FROM tables WHERE due_at IS NOT NULL"


class Kind(NamedTuple):
    rules: str
    seats: int
    deepest: int
    """The most moves that have been made when the benchmark begins."""
    computer: Level | None = None

    def seeded(self, seeder, rng, channel, pace, ago=0):
        moves = rng.randrange(self.deepest)
        return seeder.table(channel, pace, moves, ago, self.computer, self.seats, self.rules)


DUEL = Kind("eights", 2, 200)
MIX = [
    *[DUEL] * 10,
    *[Kind("eights", 4, 300)] * 3,
    *[Kind("switch", 3, 200)] * 2,
    *[Kind("french", 4, 120)] * 2,
    *[DUEL._replace(computer=Level.NORMAL)] * 2,
    Kind("party", 6, 20),
]


class Site:
    """A bot with so many open tables: live ones in play, and daily ones waiting for somebody."""

    def __init__(self, host):
        self.host, self.discord = host, host.discord
        host.settings["EIGHTS_DAILY_BACKUPS"] = "0"  # The larger's would be under way for the whole run.

    async def furnish(self, tables, against_experts=0):
        rng, discord = Random(8), self.discord
        shared = [discord.new_channel(1 + number % SERVERS) for number in range(SERVERS * CHANNELS_IN_EACH)]

        def somewhere(count):
            return list(islice(cycle(shared), count))

        async with seeding(self.host, rng) as seeder:
            resting = [
                await kind.seeded(seeder, rng, channel, Pace.DAILY, ago=rng.randrange(600, DAY))
                for kind, channel in zip(cycle(MIX), somewhere(MODELS))
            ]
            kinds = rng.sample(MIX * (IN_PLAY // len(MIX)), IN_PLAY)
            self.live = {
                await kind.seeded(seeder, rng, discord.new_channel(1 + number % SERVERS), Pace.LIVE): kind
                for number, kind in enumerate(kinds)
            }
            # Two people sit with it, since someone alone with computers has no clock.
            expert = DUEL._replace(computer=Level.EXPERT, seats=3)
            self.experts = [
                (await expert.seeded(seeder, rng, channel, Pace.DAILY, HOUR)).table_id
                for channel in somewhere(EXPERT_MODELS if against_experts else 0)
            ]
        if against_experts:
            self.experts += multiply(self.host, self.experts, somewhere(against_experts - EXPERT_MODELS))
        # Obvious moves have played some of the short matches out.
        playing = {
            table_id for (table_id,) in self.host.rows("SELECT id FROM tables WHERE status = 'playing'")
        }
        models = [party.table_id for party in resting if party.table_id in playing]
        copies = multiply(self.host, models, somewhere(tables - len(playing)))
        self._evening = Evening(discord)
        self.traffic = Traffic(discord, self.live, self._visitors(models, copies), self._evening)
        self.tables = self.host.value("SELECT count(*) FROM tables WHERE status = 'playing'")
        self.host.rows("REPLACE INTO facts VALUES ('alive_at', unixepoch())")

    def _visitors(self, models, copies):
        """Whoever is waited for at resting tables. Each site has the same matches, in the same order.

        A table comes round again, or a copy of it, only after the bot has forgotten its replay.
        """
        rng, alike = Random(8), {model: [model] for model in models}
        for copy in copies:
            alike[models[copy % len(models)]].append(copy)
        visitors = []
        for tables in alike.values():
            table_id = rng.choice(tables)
            for user_id, channel_id, message_id in self.host.rows(
                "SELECT user_id, channel_id, message_id FROM seats JOIN players ON id = seats.player_id"
                " JOIN messages ON messages.table_id = seats.table_id"
                " WHERE seats.table_id = ? AND seats.deadline LIMIT 1",
                table_id,
            ):
                visitor = Party(self.discord, self.discord.channels[channel_id], [user_id], table_id)
                visitor.message = visitor.channel.messages[message_id]
                visitors.append(visitor)
        return visitors

    async def start(self):
        """Returns once the bot has given back its time away and seen to what was due."""
        seeded_at = self.host.value(ALIVE_AT)
        await self.host.start()
        await until(lambda: self.host.value(ALIVE_AT) > seeded_at, 300)
        self.give_live_tables(HOUR)
        await until(lambda: self.host.value(CAUGHT_UP), 300)

    def give_live_tables(self, seconds):
        """Their clocks are set by hand while the benchmark is busy elsewhere."""
        live = ", ".join(str(party.table_id) for party in self.live)
        self.host.rows(
            f"UPDATE seats SET deadline = unixepoch() + ? WHERE deadline AND table_id IN ({live})", seconds
        )

    async def sit_down(self):
        for number, party in enumerate(self.live):
            await (party.look if number % LONG_MATCHES else party.look_by_command)(*party.users)
        await self._evening.begin()
        self.discord.weather = Weather(latency=0.03)

    def waits_since(self, moment):
        """A tap that was never acknowledged in time has waited for ever."""
        acts = [act for act in self.discord.interactions.values() if act.sent_at >= moment]
        return [float("inf") if act.took is None else act.took for act in acts]

    def _taps_since(self, moment, kind):
        channels = {party.channel for party, its in self.live.items() if its == kind}
        return [
            it for it in self.discord.interactions.values() if it.sent_at >= moment and it.channel in channels
        ]

    def moves_since(self, moment, kind):
        """Taps on a move's button, at the live tables of one kind."""
        return sum(act.custom_id.startswith("move:") for act in self._taps_since(moment, kind))

    def turns_at(self, kind):
        return sum(self.traffic.turns_at[party] for party, its in self.live.items() if its == kind)

    def uploads_since(self, moment, kind):
        return sum(len(call.uploads) for call in self.calls_since(moment, kind))

    def calls_since(self, moment, kind):
        """Requests of every kind for those tables and their hands, the answers to taps included."""
        ways = {str(party.channel.id) for party, its in self.live.items() if its == kind}
        ways |= {act.token for act in self._taps_since(0, kind)}
        calls = (call for call in self.discord.calls if call.at >= moment)
        return [call for call in calls if ways & {*call.path.values()}]

    def limited_since(self, moment):
        """Requests that count against the global limit, refused ones included, but for resting tables'."""
        live = {None, *(str(party.channel.id) for party in (*self.live, self._evening))}
        calls = [call for call in self.discord.calls if call.at >= moment and call.limited]
        return sum(call.path.get("channel") in live for call in calls)
