"""No clock runs while its player could not have moved, and a wrong system clock leaves nothing behind."""

import re
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from unittest.mock import patch

import discord
import pytest

from tests.evening.evening import Evening
from tests.room import DAY, HOUR, MINUTE, QUICK, Shown
from tests.steps import prefer
from tests.table.test_days import start


@asynccontextmanager
async def rest_down(room):
    room.env.inject_error("*", "*", status=503, times=None)
    yield room.wait
    room.env.backend.faults.clear()


@asynccontextmanager
async def disk_full(room):
    async def refuse_writes(on):
        async with room.bot.database.looking_up() as sql:
            await sql.run(f"PRAGMA query_only = {on}")

    await refuse_writes(True)
    yield room.wait
    await refuse_writes(False)


@asynccontextmanager
async def frozen(room):
    async def sleep_through(seconds):
        room.env.backend.advance_clock(seconds)

    yield sleep_through


@contextmanager
def system_clock_out_by(seconds):
    right = discord.utils.utcnow
    with patch.object(discord.utils, "utcnow", lambda: right() + timedelta(seconds=seconds)):
        yield


def time_left(room, shown):
    return int(re.search(r"(?:play by|time is up) <t:(\d+):", shown.text)[1]) - room.env.now().timestamp()


@pytest.mark.parametrize("lasting", [45, 3 * MINUTE], ids=["ends before the deadline", "outlasts it"])
@pytest.mark.parametrize("outage", [rest_down, disk_full, frozen])
async def test_a_live_player_keeps_the_time_that_they_had_and_then_runs_out(room, outage, lasting):
    table = await room.start(room.ann, room.bo, pace="live", decks=[QUICK])
    await room.wait(10)

    async with outage(room) as wait:
        await wait(lasting)
    await room.wait(49)

    assert room.moves == [""]
    left = time_left(room, table)
    assert 0 < left <= 30
    await room.wait(left)
    assert room.moves == ["2H"]


async def test_a_player_whose_tap_could_not_be_saved_is_not_timed_out_for_it(room):
    await room.start(room.ann, room.bo, pace="live", decks=[QUICK])
    await room.wait(56)

    async with disk_full(room):
        assert "cannot save" in (await room.ann.tap(room.ann.hand, "2♥")).text
        await room.wait(3)
    await room.wait(3)

    assert room.moves == [""]


async def test_a_daily_turn_is_not_taken_while_discord_fails_and_asking_costs_little(room):
    await start(room, room.ann, room.bo, decks=[QUICK])
    await room.wait(DAY - 10 * MINUTE)
    room.env.http_requests.clear()

    async with rest_down(room):
        await room.wait(20 * MINUTE)
    assert len(room.env.http_requests) <= 20 * MINUTE / 5
    await room.wait(9 * MINUTE)
    assert room.moves == [""]

    await room.wait(2 * HOUR)
    assert room.moves == ["2H"]


@pytest.mark.parametrize("restarted", [True, False], ids=["between runs", "while running"])
async def test_a_clock_that_was_a_year_ahead_leaves_no_turn_or_ping_a_year_away(room, restarted):
    table = await start(room, room.ann, room.bo, decks=[QUICK])
    with room.env.time_context():
        await room.bot.close()
    with system_clock_out_by(365 * DAY):
        await room.restart()
        await room.bo.look(table)
        await room.ann.look(table)
        await room.ann.play("2H")
        await room.cy.slash("eights")

    if restarted:
        await room.restart()
    await room.wait(2 * HOUR)

    assert 20 * HOUR <= time_left(room, table) <= DAY
    assert room.bo.id in room.pinged()
    await room.wait(DAY)
    assert "**Bo** · ran out of time; the stand-in moved" in table.text
    await room.wait(7 * DAY)
    assert room.status != "lobby"


@pytest.mark.parametrize("restarted", [True, False], ids=["between runs", "while running"])
@pytest.mark.parametrize("about", ["a turn", "a result"])
async def test_a_ping_that_an_outage_has_kept_until_night_waits_for_the_morning(room, about, restarted):
    await prefer(room.bo, quiet=True)
    await room.wait(21 * HOUR)
    await start(room, room.ann, room.bo, decks=[QUICK])
    if about == "a result":
        for move in ["2H", "AH", "3H", "TH", "4H", "JH", "5H", "QH", "6H", "KH", "7H"]:
            await (room.ann if move[0].isdigit() else room.bo).play(move)
        await room.bo.play("draw", "draw", "8H", "8H:H")
    await room.wait(10 * MINUTE)
    await room.ann.look()

    room.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await room.ann.play("9H" if about == "a result" else "2H")
    await room.wait(HOUR)
    if restarted:
        with room.env.time_context():
            await room.bot.close()
    room.env.backend.faults.clear()
    room.env.http_requests.clear()
    if restarted:
        await room.restart()

    await room.wait(9 * HOUR)
    assert room.pinged() == []
    assert ("wins" in room.table.text) == (about == "a result")
    await room.wait(HOUR)
    assert room.pinged() == [room.bo.id]


async def test_news_that_waits_for_the_morning_outlasts_a_long_outage(room):
    await prefer(room.bo, quiet=True)
    await room.quick_match(room.ann, room.bo)
    assert room.pinged() == []

    await room.restart(down=3 * DAY + 12 * HOUR)

    assert room.pinged() == [room.bo.id]


async def test_an_evening_does_not_end_for_a_lull_in_which_nobody_could_come_in(room):
    evening = await Evening.gathered(room, room.ann, room.bo)
    await room.wait(6 * HOUR - 5 * MINUTE)
    await room.restart()

    async with rest_down(room):
        await room.wait(20 * MINUTE)
    await room.wait(MINUTE)
    await evening.come(room.bo)
    await evening.tap(room.ann, "Start")

    assert evening.sizes == [2]


@pytest.mark.parametrize(("command", "label"), [("evening", "I'm in"), ("league", "Join")])
async def test_whoever_taps_a_sign_up_that_cannot_be_reached_is_told_and_it_catches_up(room, command, label):
    await room.ann.slash(command)
    (sign_up,) = room.public()
    room.close_channel()
    await room.bo.tap(sign_up, label)

    await room.cy.tap(sign_up, label)
    answers = [Shown(room.env, each) for each in room.env.backend.messages[room.channel.id].values()]
    assert [shown.private for shown in answers if "may be out of date" in shown.text] == [True]
    assert "Bo" not in sign_up.text

    room.env.backend.faults.clear()
    await room.bo.tap(sign_up, label)
    assert "Bo" in sign_up.text


def hours_left(room, shown):
    return round((int(re.search(r"<t:(\d+)", shown.text)[1]) - room.env.now().timestamp()) / HOUR, 1)


async def test_a_lobbys_reminder_has_the_time_given_back(room):
    await room.lobby(room.ann, room.bo)
    await room.wait(6 * DAY + HOUR)

    await room.restart(down=12 * HOUR)
    await room.wait(HOUR)

    assert hours_left(room, room.pings()[0]) == 22


async def test_a_slow_table_and_its_ping_show_half_an_hour_given_back(room):
    table = await start(room, room.ann, room.bo, decks=[QUICK], pace="slow")
    await room.wait(DAY)

    await room.restart(down=30 * MINUTE)
    await room.wait(HOUR)

    assert [hours_left(room, each) for each in (table, room.pings()[0])] == [47, 47]


async def test_an_evening_cut_off_for_a_week_does_not_take_the_next_ones_place(room):
    await room.ann.slash("evening", when="tomorrow 8pm", weekly=True)
    await Evening(room).tap(room.bo, "I'm coming")
    await room.wait(45 * HOUR)

    await room.restart(down=7 * DAY - 90 * MINUTE)
    await room.wait(MINUTE)

    assert "I'm coming" in room.table.labels
    assert hours_left(room, room.table) == 0.5
