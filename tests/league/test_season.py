"""A whole league of eight, by taps and through restarts, against the test's own arithmetic."""

from collections import Counter
from itertools import combinations
from random import Random

from tests.league.season import Season, erase
from tests.room import DAY, HOUR, MINUTE


def expected(names, ranked, results):
    """`results` are (winner, loser, margin). Only `names` count, and only `ranked` get a place."""
    results = [each for each in results if {*each[:2]} <= names]

    def points(name, among):
        return 2 * sum(winner == name and loser in among for winner, loser, _ in results)

    def merit(name):
        level = {other for other in ranked if points(other, names) == points(name, names)}
        margin = sum(by * ((winner == name) - (loser == name)) for winner, loser, by in results)
        return points(name, names), points(name, level), margin

    return sorted(
        (
            1 + sum(merit(other) > merit(name) for other in ranked),
            name,
            merit(name)[0],
            sum(name in each[:2] for each in results),
            len(names) - 1,
            merit(name)[2],
        )
        for name in ranked
    )


async def test_a_league_of_eight_with_a_withdrawal_a_sleeper_and_an_erasure(room):
    people, rng = room.crowd(8), Random(3)
    leaver, sleeper, erased = people[1], people[4], people[6]
    season = await Season.started(room, people)
    counted, ranked = {each.name for each in people}, {each.name for each in people}
    results, gone = [], set()

    def decided(person):
        return [{*each[:2]} for each in results if person.name in each[:2]]

    def goes(person):
        ranked.remove(person.name)
        gone.add(person)
        if len(decided(person)) < 4:
            counted.remove(person.name)
        unmet = [name for name in ranked if {name, person.name} not in decided(person)]
        results.extend((name, person.name, 0) for name in unmet)

    async def check():
        await room.wait(MINUTE)  # Edits of an old message are spaced out.
        assert sorted(season.standings) == expected(counted, ranked, results)
        assert max(Counter(sum(season.tables().values(), ())).values(), default=0) <= 2
        assert len(season.boards) == 1

    async def play(most):
        for _ in range(most):
            pairs = [pair for pair in season.tables().values() if not {*pair} & {sleeper, None, *gone}]
            if not pairs:
                return
            winner, loser = rng.sample(pairs[0], 2)
            results.append((winner.name, loser.name, await season.beat(winner, loser, rng.randint(1, 3))))
            await check()

    async def finish_against_the_stand_in(absent):
        for table_id, pair in season.tables().items():
            if absent in pair:
                await season.play_alone(next(each for each in pair if each is not absent), table_id)

    assert len(season.tables()) == 8
    await play(3)
    await room.restart(down=HOUR, killed=True)

    # Erased early, so struck out.
    assert len(decided(erased)) < 4
    await season.open_hands(erased, sleeper)
    await erase(erased)
    goes(erased)
    await check()
    await finish_against_the_stand_in(None)

    # Withdraws late, so the results stand.
    while len(decided(leaver)) < 4:
        await play(1)
    assert len(decided(leaver)) < 6
    await season.open_hands(leaver)
    await season.withdraw(leaver)
    goes(leaver)
    await check()
    await finish_against_the_stand_in(leaver)
    await room.restart()
    await play(28)

    # The sleeper's matches wait a day for each of their turns, and then the league waits three.
    waiting = season.tables()
    await season.open_hands(sleeper)
    assert [sleeper in pair for pair in waiting.values()] == [True, True]
    await finish_against_the_stand_in(sleeper)
    while waiting.keys() & season.tables().keys():
        await room.wait(DAY + 1)
        await finish_against_the_stand_in(sleeper)
    results += [(each.name, sleeper.name, 0) for pair in waiting.values() for each in pair if each != sleeper]
    await check()
    assert "Come back to the league" in await room.news_for(sleeper)
    await play(28)
    await room.restart(down=HOUR)
    assert "champion" not in season.board.text
    await room.wait(3 * DAY)
    goes(sleeper)
    await check()

    assert {frozenset(each[:2]) for each in results} >= set(map(frozenset, combinations(ranked, 2)))
    (champion,) = [name for place, name, *_ in expected(counted, ranked, results) if place == 1]
    assert f"🏆 **{champion}** is champion" in season.board.text
    assert season.board.id == room.table.id
    assert season.tables() == {}
    met = [frozenset(pair) for pair in season.tables("finished").values() if None not in pair]
    assert len(met) == len(set(met))
