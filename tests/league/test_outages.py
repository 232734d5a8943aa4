"""A league's time does not run while its players could not tap, and its calls wake nobody."""

from tests.delivery.test_outages import disk_full, rest_down, system_clock_out_by
from tests.league.season import Season
from tests.room import DAY, HOUR, MINUTE
from tests.steps import prefer


async def called_back(room):
    """Bo and Cy have fallen silent in a live league, and have some minutes of their grace left."""
    season = await Season.started(room, room.people[:3], short=False, opened=True, pace="live")
    await room.wait(7 * MINUTE)
    assert "you will be withdrawn" in season.board.text
    return season


def withdrawn(room):
    return room.rows("SELECT count(out) FROM league_entrants")[0][0]


async def test_nobody_is_withdrawn_while_discord_fails(room):
    season = await called_back(room)

    async with rest_down(room):
        await room.wait(15 * MINUTE)
    await room.wait(MINUTE)
    assert withdrawn(room) == 0

    await room.bo.tap(season.board, "I'm back")
    await room.wait(HOUR)
    assert "**Cy** · withdrawn" in season.board.text


async def test_a_tap_that_comes_before_the_time_is_given_back_withdraws_nobody(room):
    season = await called_back(room)

    await room.dispatch("disconnect")
    await room.wait(15 * MINUTE)
    await room.bo.tap(season.board, "I'm back")
    await room.dispatch("resumed")

    assert withdrawn(room) == 0
    assert list(season.tables().values()) == [(room.bo, room.cy)]


async def test_a_join_that_comes_before_the_time_is_given_back_closes_no_sign_up(room):
    season = await Season.signed_up(room, [room.ann])
    await room.wait(7 * DAY - 5 * MINUTE)

    async with disk_full(room):
        await room.wait(6 * MINUTE + 5)
    await room.bo.tap(season.board, "Join")

    assert "Bo" in season.board.text


async def test_a_crash_gives_a_sign_up_little_more_than_it_lost(room):
    await Season.signed_up(room, [room.ann])
    ((before,),) = room.rows("SELECT expires_at FROM leagues")
    await room.wait(20 * HOUR)

    await room.restart(down=MINUTE, killed=True)

    ((after,),) = room.rows("SELECT expires_at FROM leagues")
    assert MINUTE <= after - before <= HOUR + 2 * MINUTE


async def test_a_clock_that_was_a_year_ahead_leaves_no_grace_a_year_long(room):
    season = await called_back(room)
    with room.env.time_context():
        await room.bot.close()
    with system_clock_out_by(365 * DAY):
        await room.restart()

    await room.restart()
    await room.wait(MINUTE)
    assert withdrawn(room) == 0
    await room.wait(HOUR)
    assert "**Cy** · withdrawn" in season.board.text


async def test_a_call_that_an_outage_has_kept_until_night_waits_for_the_morning(room):
    await prefer(room.mod, quiet=True)
    await room.wait(12 * HOUR)
    await Season.signed_up(room, room.people[:3])

    await room.restart(down=12 * HOUR)
    await room.wait(7 * HOUR)
    assert room.pinged() == []
    await room.wait(HOUR)
    assert len(room.pings()) == 1


async def test_a_ping_goes_out_as_soon_as_discord_is_back(room):
    await Season.signed_up(room, room.people[:3])

    async with rest_down(room):
        await room.wait(7 * MINUTE)
        await room.dispatch("disconnect")
    await room.dispatch("resumed")

    assert len(room.pings()) == 1
