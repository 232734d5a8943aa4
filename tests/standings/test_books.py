"""Whatever a group does, the ledger sums to zero and the standings equal a rebuild."""

from collections import Counter
from random import Random

import pytest

from bot.accounts.erasing import Erasures
from bot.model.durations import DAY
from bot.model.refusal import Reason, Refusal
from bot.standings import counting, debts, voiding
from bot.standings.audit import standings_faults
from bot.store.standings import audit
from tests.club import GUILD, club, member, play_by_turns, sit_down

GAMES = [
    ("eights", 2, {"target": 10}),
    ("switch", 3, {"target": 10}),
    ("eights", 4, {"target": 10}),
    ("eights", 5, {"target": 10, "partners": False}),
    ("french", 2, {}),
    ("party", 3, {}),
]


@pytest.mark.parametrize("seed", range(4))
async def test_random_matches_settlements_voids_and_erasures_keep_the_books(tmp_path, seed):
    rng, done, played = Random(seed), Counter(), []
    async with club(tmp_path / "eights.db", rng) as backend:
        for action in [
            "match",
            *rng.sample(["match"] * 12 + ["settle"] * 8 + ["void", "erase", "count"] * 3, 29),
        ]:
            guild_id = rng.choice([GUILD, GUILD, GUILD, GUILD + 1])
            people = [member(number, guild_id) for number in rng.sample(range(5), 5)]
            backend.clock.time += rng.choice(
                [rng.randrange(DAY), rng.randrange(DAY // 4), rng.randrange(20 * DAY)]
            )
            if action == "match":
                rules, seats, options = rng.choice(GAMES)
                table_id = await sit_down(backend, people[:seats], rules, rng.randrange(4), **options)
                await play_by_turns(backend, people[:seats], table_id)
                played.append((guild_id, table_id))
            elif action == "settle":
                for other in (await debts.overview(backend, people[0])).balances[:2]:
                    if other.chips > 0 or (other.chips and other.name is None):
                        latest = (await debts.account(backend, people[0], other.player_id)).latest
                        await debts.settle(backend, people[0], other.player_id, abs(other.chips), latest)
                        done["settled"] += 1
            elif action == "void":
                guild_id, table_id = rng.choice(played)
                try:
                    moderator = member(99, guild_id, moderator=True)
                    asked = await voiding.of_match(backend, moderator, table_id)
                    assert await voiding.void(backend, moderator, table_id, asked.stamp) is None
                except Refusal as refusal:
                    assert refusal.reason is Reason.ALREADY_VOID
            elif action == "erase":
                await Erasures(backend).erase(people[0].user_id)
            else:
                await counting.Recounts().step(backend.database, 0, size=2)

            async with backend.database.reading() as sql:
                assert await audit.ledger_faults(sql) == []
                assert not await sql.value("SELECT sum(chips) FROM ledger")

        assert done["settled"]
        assert await standings_faults(backend.database) == []
