"""Evenings and leagues go out through the same publisher, and with the same pings, as a table."""

from collections import Counter

import pytest

from tests.delivery.test_competition_pings import about, make_it_quiet
from tests.delivery.test_notices import Phones, dms
from tests.evening.evening import PAUSE, Evening
from tests.league.season import Season
from tests.room import HOUR, MINUTE
from tests.steps import prefer

PROMISE = "Your hand will appear here"


def thread_of(room):
    (channel_id,) = room.rows("SELECT channel_id FROM competitions")[0]
    assert channel_id != room.channel.id
    return room.env.backend.channels[channel_id]


def lock(room, thread):
    room.env.inject_error("*", f"/channels/{thread.id}/*", status=403, code=160005, times=None)


async def test_a_league_in_a_locked_thread_pings_in_the_channel_above(room):
    await room.mod.slash("league", thread=True)
    thread = thread_of(room)
    for person in room.people[:3]:
        await person.tap(room.public(thread)[-1], "league-join")
    lock(room, thread)

    await room.wait(6 * MINUTE)

    (ping,) = room.pings()
    assert (
        ping.text
        == f"<@{room.mod.id}> Enough have joined your league. Start it when you like.\n-# <#{thread.id}>"
    )


async def test_an_evening_in_a_locked_thread_pings_in_the_channel_above(room):
    await room.ann.slash("evening", thread=True)
    evening = Evening(room, thread_of(room))
    await evening.come(room.bo)
    lock(room, evening.channel)
    await room.wait(3 * MINUTE)

    await evening.tap(room.ann, "Start")

    called = [ping.text.split()[0] for ping in room.pings() if "under way" in ping.text]
    assert called == [f"<@{room.bo.id}>"]


async def test_a_direct_message_is_sent_once_while_the_channel_is_down(room):
    await prefer(room.mod, pings="dm")
    await Season.signed_up(room, room.people[:3])
    room.env.inject_error("*", f"/channels/{room.channel.id}/*", status=503, code=0, times=None)
    pushed = Phones(room)

    await room.wait(HOUR)

    assert pushed() == [(room.mod, "Enough have joined your league. Start it when you like.")]


async def test_deleting_an_evenings_message_pings_nobody_again(room):
    evening = await Evening.started(room, room.ann, room.bo)
    pushed = Phones(room)
    pushed()

    for late in (room.cy, room.di):
        gone = evening.message
        room.env.backend.delete_message(room.channel.id, gone.id)
        await late.slash("evening")
        assert evening.message.id != gone.id

    assert pushed() == []


@pytest.mark.parametrize("count", [5, 16])
async def test_a_league_starts_with_one_ping_a_player_and_its_standings_last(room, count):
    people = room.crowd(count)
    await prefer(room.bo, pings="dm")
    season = await Season.signed_up(room, people)
    pushed = Phones(room)
    pushed()

    await room.mod.tap(season.board, "league-start")
    await room.wait(9 * MINUTE)

    assert Counter(person for person, _ in pushed()) == dict.fromkeys(people, 1)
    assert len(room.pings()) == count - 1 and room.table.id == season.board.id
    assert "Your league match with" in dms(room, room.bo)[0]


async def test_a_private_screen_stops_promising_a_hand_once_its_guest_has_sat_out(room):
    evening = await Evening.started(room, room.ann, room.bo, room.cy)
    await evening.come(room.bo, room.cy, room.di)
    waiting = evening.screens.pop(room.di)
    assert PROMISE in waiting.text

    out = await room.di.tap(evening.message, "Sit out")
    assert "is below" in waiting.text and PROMISE not in out.text and out.labels == ["I'm in"]

    await evening.play()
    assert PROMISE in (result := evening.screens[room.bo]).text
    out = await room.bo.tap(evening.message, "Sit out")
    assert PROMISE not in result.text + out.text and "I'm in" in out.labels


async def test_private_screens_stop_promising_a_hand_once_the_evening_has_ended(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.come(room.bo, room.cy)
    await evening.play()
    assert all(PROMISE in screen.text for screen in evening.screens.values())

    await evening.end(room.ann)

    for screen in evening.screens.values():
        assert PROMISE not in screen.text and "Sit out" not in screen.labels


async def test_a_voided_hand_is_named_on_the_podium_and_told_to_those_whose_medal_it_changes(room):
    room.rng.seed(1)  # Each wins one hand.
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.come(room.bo)
    await evening.play()
    await room.wait(PAUSE)
    await evening.play()
    await evening.end(room.ann)
    (first_winner,) = room.rows("SELECT user_id FROM results WHERE won AND match_id = 1")[0]
    assert evening.message.text.count("🥇") == 2
    pushed = Phones(room)
    pushed()

    await room.mod.press(await room.mod.slash("rules"), "void-now:1:0")

    await room.wait(2 * MINUTE)

    assert "1 hand voided" in evening.message.text
    assert {person.id for person in about("changed the evening's podium", pushed)} == {first_winner}


async def test_news_of_a_competitions_end_waits_for_the_morning_and_leaves_its_message_in_place(room):
    evening = await Evening.started(room, room.ann, room.bo)
    make_it_quiet(room, room.bo)
    await evening.play()
    await evening.end(room.ann)
    await room.wait(2 * MINUTE)
    podium, pushed = evening.message, Phones(room)
    pushed()

    await room.wait(6 * HOUR)

    assert pushed() == [(room.bo, "🏆 You are on the evening's podium.")]
    assert evening.message.id == podium.id


async def test_a_turn_that_begins_after_the_leagues_start_is_added_to_the_unread_ping(room):
    pushed = Phones(room)
    await Season.started(room, room.people[:3], short=False)

    await room.wait(11 * MINUTE)

    assert Counter(person for person, _ in pushed()) == dict.fromkeys(room.people[:3], 1)
    assert all("Also for you: 1 turn." in ping.text for ping in room.pings())


async def test_a_warning_that_waits_for_the_morning_is_not_displaced_by_other_news(room):
    await prefer(room.ann, obvious=True)
    make_it_quiet(room, room.cy)
    pushed = Phones(room)
    await Season.started(room, room.people[:3], short=False, opened=True, pace="live")

    await room.wait(5 * HOUR + MINUTE)

    assert room.cy in about("Come back to the league in time", pushed)


async def test_the_start_is_not_told_in_the_morning_to_someone_who_has_played_since(room):
    await prefer(room.ann, obvious=True)
    make_it_quiet(room, room.cy)
    season = await Season.started(room, room.people[:3])
    await season.beat(room.cy, room.ann)
    await season.beat(room.cy, room.bo)
    pushed = Phones(room)
    pushed()

    await room.wait(6 * HOUR)

    assert room.cy not in about("has started", pushed)


async def test_turning_quiet_hours_off_lets_a_waiting_ping_go(room):
    await prefer(room.ann, obvious=True)
    make_it_quiet(room, room.cy)
    await Season.started(room, room.people[:3])
    pushed = Phones(room)
    pushed()

    await prefer(room.cy, quiet=True)

    await room.wait(2 * MINUTE)

    assert room.cy in about("Your league match", pushed)


async def test_a_ping_is_not_repeated_when_its_message_is_replaced_before_it_could_be_edited(room):
    evening = await Evening.gathered(room, room.ann, room.bo)
    await room.wait(3 * MINUTE)
    room.env.inject_error("PATCH", "/channels/*", status=503, code=0, times=None)
    pushed = Phones(room)
    await evening.tap(room.ann, "Start")
    await room.cy.slash("evening")

    room.env.backend.faults.clear()
    await room.wait(20)

    assert [person for person, text in pushed() if "under way" in text] == [room.bo]


async def test_a_leagues_tables_come_back_with_its_message_when_its_thread_is_unlocked(room):
    await room.mod.slash("league", thread=True)
    season = Season(room, room.people[:3], thread_of(room))
    for person in season.people:
        await person.tap(season.board, "league-join")
    lock(room, season.channel)
    await room.mod.tap(season.board, "league-start")

    room.env.backend.faults.clear()
    await room.ann.tap(season.board, "league-how")

    assert len([season.message(table_id) for table_id in season.tables()]) == 3


async def test_an_evenings_tables_are_cleared_away_once_its_thread_is_unlocked(room):
    await room.ann.slash("evening", thread=True)
    evening = Evening(room, thread_of(room))
    await evening.come(room.bo)
    await evening.tap(room.ann, "Start")
    await evening.end(room.ann)
    lock(room, evening.channel)
    await evening.play()
    await room.wait(PAUSE)

    room.env.backend.faults.clear()
    await room.ann.tap(evening.message, "My hand")

    assert [shown.text[:5] for shown in room.public(evening.channel)] == ["### 🏆"]
