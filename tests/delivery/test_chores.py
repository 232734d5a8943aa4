"""The scheduler's chores: one that fails is soon tried again, and holds up nothing else."""

from itertools import pairwise

import discord
import pytest

from bot.runtime.scheduler import Scheduler
from bot.store.database.connection import StoreUnavailable
from tests.evening.evening import PAUSE, Evening
from tests.league.season import Season
from tests.locks import locked
from tests.room import HOUR, MINUTE, Person
from tests.standings.boards import assert_equal_to_a_rebuild, expected, ratings
from tests.standings.test_moderation import opened

RECOUNTING = "being counted again"


async def test_an_evening_deals_again_after_the_database_was_locked_between_hands(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.play()

    with locked(room.path):
        await room.wait(PAUSE + 1)
    assert not evening.tables
    await room.wait(15)

    assert "options:2" in evening.screens[room.ann].ids


async def test_a_live_league_goes_on_after_its_next_match_could_not_be_saved(room):
    season = await Season.started(room, room.people[:3], short=False, pace="live")
    ((table_id, pair),) = season.tables().items()
    await season.through_options(pair[0], table_id, "off", "Call off")
    options = await season.through_options(pair[1], table_id, "off")

    # SQLite takes the vote and refuses the next match, with the class of error that a full disk gives.
    room.rows("CREATE TRIGGER full BEFORE INSERT ON tables BEGIN SELECT json('full'); END")
    await pair[1].tap(options, "Call off")
    await room.wait(16)
    assert not season.tables()
    room.rows("DROP TRIGGER full")
    await room.wait(MINUTE)

    assert len(season.tables()) == 1


async def void(mod, match_id):
    await mod.tap(await mod.tap(await opened(mod, match_id), "Void match"), "Void match")


async def test_a_damaged_match_holds_up_only_its_own_servers_recount_and_only_until_it_is_mended(room):
    ann, bo, mod = room.ann, room.bo, room.mod
    for _ in range(2):
        await room.quick_match(ann, bo)
    far_ann, far_bo = room.elsewhere(ann, bo)
    guild = far_ann.actor.guild
    role = guild.create_role("Mod", permissions=discord.Permissions(manage_guild=True))
    far_mod = Person(room, guild.add_member(mod.actor.user, roles=[role]), far_ann.channel)
    for winner, loser in [(far_ann, far_bo)] * 2 + [(far_bo, far_ann)]:
        await room.quick_match(winner, loser)
    asked = await mod.tap(await opened(mod, 1), "Void match")
    ((rules,),) = room.rows("SELECT rules FROM tables WHERE id = 2")
    room.rows("UPDATE tables SET rules = '{}' WHERE id = 2")
    room.errors_expected = True

    await mod.tap(asked, "Void match")
    for match_id in (3, 4):
        await void(far_mod, match_id)
        assert RECOUNTING not in (await far_ann.slash("leaderboard")).said

    assert await ratings(far_ann) == expected(("Bo", "Ann", 1))
    assert RECOUNTING in (await ann.slash("leaderboard")).said
    assert len(room.errors) == 1

    room.rows("UPDATE tables SET rules = ? WHERE id = 2", rules)
    await room.wait(10 * MINUTE)
    assert await ratings(ann) == expected(("Ann", "Bo", 1))
    await assert_equal_to_a_rebuild(room)


async def schedule_only(room, *chores):
    """Restart the bot with these chores in place of its own."""
    with room.env.time_context():
        await room.bot.close()
    bot = room.new_bot()
    bot.scheduler = Scheduler(bot.backend, bot.uptime, chores)
    bot.backend.wake_chores = bot.scheduler.wake
    await room.env.restart_bot(bot)


@pytest.mark.parametrize("fault", [KeyError, StoreUnavailable])
async def test_a_chore_that_keeps_failing_is_tried_less_and_less_often_and_the_others_go_on(room, fault):
    tries, others = [], []

    async def failing(database, now):
        tries.append(now)
        raise fault

    async def each_minute(database, now):
        others.append(now)
        return now + MINUTE

    room.errors_expected = True
    await schedule_only(room, failing, each_minute)
    await room.wait(20 * MINUTE)
    await room.ann.slash("evening")

    waits = [later - earlier for earlier, later in pairwise(tries)]
    assert waits == [5, 10, 20, 40, 80, 160, 300, 300]
    assert others[:21] == [tries[0] + minutes * MINUTE for minutes in range(21)]


async def test_a_wake_up_during_a_chore_runs_it_again_and_a_success_ends_its_backoff(room):
    runs = []

    async def chore(database, now):
        runs.append(now)
        if len(runs) in (1, 2, 4):
            raise KeyError
        if len(runs) == 3:
            room.bot.scheduler.wake()
        return now + 2 * HOUR

    room.errors_expected = True
    await schedule_only(room, chore)
    await room.wait(HOUR)

    assert [moment - runs[0] for moment in runs] == [0, 5, 15, 15, 20]
