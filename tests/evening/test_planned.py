"""Evenings that are planned for later, once or every week."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.evening.evening import PAUSE, Evening
from tests.room import DAY, HOUR, MINUTE
from tests.standings.test_posts import attempts, forbid

WEEK = 7 * DAY


def paris(month, day, hour):
    return int(datetime(2026, month, day, hour, tzinfo=ZoneInfo("Europe/Paris")).timestamp())


async def until(room, moment):
    await room.wait(moment - room.env.now().timestamp())


def message(room):
    return [each for each in room.public() if "I'm " in " ".join(each.labels) and "# Evening" in each.text][
        -1
    ]


def planned(room):
    return [row[0] for row in room.rows("SELECT starts_at FROM evenings WHERE stage = 'planned'")]


async def test_three_weeks_of_a_weekly_evening_across_a_change_of_clocks(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    await until(room, paris(3, 18, 12))
    await ann.slash("preferences", timezone="Paris")
    await bo.slash("preferences", timezone="Berlin")
    await ann.slash("evening", when="Friday 8pm", weekly=True)
    assert f"<t:{paris(3, 20, 20)}:F>" in message(room).text
    for person in (bo, cy):
        assert "I will ping you" in (await person.tap(message(room), "I'm coming")).text
    await room.restart(down=HOUR, killed=True)

    await until(room, paris(3, 20, 20) - 1)
    assert room.pinged() == []
    await room.wait(1)
    assert set(room.pinged()) == {ann.id, bo.id, cy.id}
    evening = Evening(room)
    await evening.come(bo, cy)
    assert evening.tables == {}
    await room.wait(MINUTE)
    assert [set(users) for users in evening.tables.values()] == [{bo.id, cy.id}]
    await evening.play()
    await ann.tap(await ann.tap(await ann.slash("preferences"), "Erase me"), "Erase me for good")
    for person in (bo, cy):
        await person.tap(message(room), "Sit out")
    await room.wait(HOUR)
    assert planned(room) == [paris(3, 27, 20)] and "**Coming** (0)" in message(room).text

    pinged = room.pinged()
    await until(room, paris(3, 28, 12))
    assert room.pinged() == pinged
    assert planned(room) == [paris(4, 3, 20)] == [paris(3, 27, 20) + WEEK - HOUR]

    await cy.tap(message(room), "I'm coming")
    await until(room, paris(4, 3, 20))
    for person in (cy, room.di):
        await person.tap(message(room), "I'm in")
    assert [set(users) for users in evening.tables.values()] == [{cy.id, room.di.id}]


async def test_a_plan_is_made_once_is_in_the_way_of_nothing_and_says_when_it_is_in_utc(room):
    assert "went by UTC" in (await room.ann.slash("evening", when="tomorrow 20:00")).text
    assert "for that time already" in (await room.bo.slash("evening", when="tomorrow 8pm")).text
    await room.ann.slash("evening")
    told = [await room.ann.slash("evening", when=f"tomorrow {hour}:00") for hour in (21, 22, 23)]

    assert len(planned(room)) == 3 and "Call one off first" in told[-1].text
    assert room.rows("SELECT count(*) FROM evenings WHERE stage = 'gathering'") == [(1,)]


@pytest.mark.parametrize(("choice", "left"), [("Skip this week", 1), ("End it for good", 0)])
async def test_those_coming_hear_that_it_is_called_off(room, choice, left):
    await room.ann.slash("evening", when="tomorrow 20:00", weekly=True)
    await room.bo.tap(message(room), "I'm coming")
    await room.cy.tap(await room.cy.tap(message(room), "I'm coming"), "Can't come")
    assert "host or a moderator" in (await room.bo.tap(message(room), "Call it off")).text

    question = await room.ann.tap(message(room), "Call it off")
    await room.ann.press(question, *[question.id_of(choice)] * 2)
    await room.wait(PAUSE)

    assert room.pinged() == [room.bo.id]
    assert ("Ann skipped this week" if left else "Ann called this evening off") in room.pings()[0].text
    assert len(planned(room)) == left


async def test_a_week_that_the_bot_missed_pings_nobody_and_four_empty_ones_end_it(room):
    await room.ann.slash("evening", when="tomorrow 20:00", weekly=True)
    (first,) = planned(room)

    await room.restart(down=3 * DAY)
    assert planned(room) == [first + WEEK] and room.pinged() == []
    assert "that one did not take place" in message(room).text

    await room.wait(3 * WEEK)
    assert "it stops repeating" in message(room).text
    await room.wait(2 * WEEK)
    assert room.rows("SELECT count(*), sum(open) FROM competitions") == [(4, 0)]


async def test_a_skipped_week_says_so_and_its_old_question_cannot_seem_to_end_the_rest(room):
    await room.ann.slash("evening", when="tomorrow 20:00", weekly=True)
    old, question = [await room.ann.tap(message(room), "Call it off") for _ in range(2)]

    assert "This week is skipped" in (await room.ann.tap(question, "Skip this week")).text
    assert "That week is over" in (await room.ann.tap(old, "End it for good")).text
    assert (
        any("**Ann** skipped this week." in each.text for each in room.public()) and len(planned(room)) == 1
    )


async def test_nobody_is_in_two_evenings_of_one_channel(room):
    await room.ann.slash("evening", when="in 2 hours")
    await room.bo.slash("evening")
    first = message(room)
    await room.wait(2 * HOUR)

    assert "other evening" in (await room.bo.tap(message(room), "I'm in")).text
    await room.bo.tap(first, "Sit out")
    assert "You are in" in (await room.bo.tap(message(room), "I'm in")).text


async def test_plans_whose_host_is_erased_make_room_for_others(room):
    pest, *hosts = room.crowd(9)
    for day, host in enumerate(hosts, 3):
        for hour in (19, 20, 21):
            await host.slash("evening", when=f"{day} January {hour}:00")
    await pest.slash("evening", when="tomorrow 20:00", weekly=True)
    assert "Call one off first" in (await room.mod.slash("evening", when="tomorrow 21:00")).text
    await pest.tap(await pest.tap(await pest.slash("preferences"), "Erase me"), "Erase me for good")

    await room.mod.slash("evening", when="tomorrow 21:00")

    assert len(planned(room)) == 25 and min(planned(room)) % DAY == 21 * HOUR


async def test_the_organiser_and_whoever_says_so_come_every_week(room):
    await room.ann.slash("evening", when="tomorrow 20:00", weekly=True)
    await room.bo.tap(message(room), "Every week")
    await room.cy.tap(message(room), "I'm coming")
    await room.di.tap(await room.di.tap(message(room), "Every week"), "Can't come")
    await room.mod.tap(await room.mod.tap(message(room), "Every week"), "Not every week")
    assert "(4)\nAnn, Bo, Cy, Mod" in message(room).text

    await room.wait(3 * DAY)

    assert "(3)\nAnn, Bo, Di" in message(room).text


async def test_shortly_before_a_planned_evening_the_command_leads_to_it(room):
    await room.ann.slash("evening", when="in 30 minutes")

    assert (await room.bo.slash("evening")).labels == ["I'm coming"]
    await room.ann.tap(await room.ann.slash("evening"), "Begin it now")

    assert room.rows("SELECT stage FROM evenings") == [("gathering",)]


@pytest.mark.parametrize("seconds", [90, 40 * MINUTE])
async def test_a_channel_that_refuses_the_bot_around_the_start_gets_its_ping_afterwards(room, seconds):
    await room.ann.slash("evening", when="in 2 hours")
    await room.bo.tap(message(room), "I'm coming")
    await room.wait(2 * HOUR - 30)
    await forbid(room, room.channel, room.bot.user.id, send_messages=True)
    await room.wait(seconds)
    refused = attempts(room, room.channel)

    await forbid(room, room.channel, room.bot.user.id)
    await room.wait(seconds // 2 + MINUTE)

    assert {ping.text.split()[0] for ping in room.pings()} == {f"<@{it.id}>" for it in (room.ann, room.bo)}
    assert "I'm in" in message(room).labels and refused < 120


async def test_a_channel_that_refuses_the_bot_around_the_close_gets_the_podium_and_next_weeks_message(room):
    await room.ann.slash("evening", when="in 2 hours", weekly=True)
    await room.wait(2 * HOUR)
    await (evening := Evening(room)).come(room.ann, room.bo)
    await evening.play()
    question = await room.ann.tap(evening.message, "End the evening")
    await forbid(room, room.channel, room.bot.user.id, send_messages=True)
    await room.ann.tap(question, "End the evening")
    await room.wait(90)

    await forbid(room, room.channel, room.bot.user.id)
    await room.wait(2 * MINUTE)

    assert "I'm coming" in message(room).labels
    assert any("wins the evening" in shown.text for shown in room.public())


@pytest.mark.parametrize("ahead", [DAY + 21 * HOUR - 10, 3 * DAY, 365 * DAY])
@pytest.mark.parametrize("weekly", [False, True])
async def test_a_start_with_the_clock_ahead_loses_no_evening(room, monkeypatch, weekly, ahead):
    await room.ann.slash("evening", when="tomorrow 20:00", weekly=weekly)
    await room.bo.tap(message(room), "I'm coming")
    before, right = planned(room), discord.utils.utcnow
    with monkeypatch.context() as wrong:
        wrong.setattr(discord.utils, "utcnow", lambda: right() + timedelta(seconds=ahead))
        await room.restart()
        assert planned(room) != before

    await room.restart()

    assert planned(room) == before and "**Coming** (2)" in message(room).text
    assert "not take place" not in message(room).text
    await until(room, before[0])
    assert len(room.pings()) == 2 and "I'm in" in message(room).labels


async def test_two_who_keep_missing_each_other_have_the_whole_two_hours(room):
    await room.ann.slash("evening", when="in 2 hours")
    await room.wait(2 * HOUR)
    evening = Evening(room)
    for person in (room.ann, room.bo):
        await evening.come(person)
        await room.wait(20 * MINUTE)

    await evening.come(room.ann, room.bo)
    await room.wait(MINUTE)

    assert evening.sizes == [2]


async def test_a_moderators_move_keeps_the_hosts_zone_and_tells_a_regular_who_misses_this_week(room):
    await until(room, paris(3, 18, 12))
    await room.ann.slash("preferences", timezone="Paris")
    await room.ann.slash("evening", when="Friday 8pm", weekly=True)
    for label in ("Every week", "Can't come"):
        await room.bo.tap(message(room), label)

    draft = await room.mod.tap(message(room), "Move it")
    await room.mod.choose(draft, "draft-moment", str(paris(3, 21, 20)))
    await room.mod.tap(draft, "Confirm")

    assert "moved" in await room.news_for(room.bo)
    await until(room, paris(3, 30, 12))
    assert planned(room) == [paris(4, 4, 20)]


async def test_old_questions_neither_begin_an_evening_that_has_moved_nor_end_one_in_play(room):
    await room.ann.slash("evening", when="in 30 minutes", weekly=True)
    begin, skip = await room.ann.slash("evening"), await room.ann.tap(message(room), "Call it off")
    draft, later = await room.mod.tap(message(room), "Move it"), planned(room)[0] + DAY
    await room.mod.choose(draft, "draft-moment", str(later))
    await room.mod.tap(draft, "Confirm")

    await room.ann.tap(begin, "Begin it now")
    assert planned(room) == [later]

    await until(room, later)
    evening = Evening(room)
    await evening.come(room.ann, room.bo)
    await room.ann.tap(skip, "Skip this week")
    assert room.rows("SELECT stage FROM evenings") == [("playing",)]
