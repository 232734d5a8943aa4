"""One user's work is limited, and an outage costs the same however many tables rest."""

import re

import pytest

from bot.app import LISTENERS
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.people import Actor
from bot.rules.cards import shuffled
from bot.runtime import uptime
from bot.runtime.transaction import Backend
from bot.store.outages import DEADLINE
from bot.tables.limits import TABLES_FOR_A_USER
from tests.club import HandClock, sit_down


async def seat_at_many(room, count):
    people = [Actor(it.id, it.name, room.guild.id, room.channel.id) for it in (room.ann, room.bo)]
    clock = HandClock()
    clock.time = int(room.env.now().timestamp())
    backend = Backend(room.bot.database, clock, lambda packs: shuffled(packs, room.rng), LISTENERS)
    for _ in range(count):
        await sit_down(backend, people)
    await room.restart()


async def test_someone_at_fifty_tables_can_go_away_and_come_back_but_not_over_and_over(room):
    await seat_at_many(room, TABLES_FOR_A_USER)
    screen = await room.ann.slash("preferences")

    answers = [(await room.ann.tap(screen, "away")).text for _ in range(6)]

    assert ["a lot of work" in text for text in answers] == [False] * 4 + [True] * 2
    assert room.rows("SELECT away FROM preferences") == [(0,)]
    assert "a lot of work" not in (await room.ann.slash("games")).text
    assert (await room.ann.look()).is_hand
    await room.wait(MINUTE)
    await room.ann.tap(screen, "away")
    assert room.rows("SELECT away FROM preferences") == [(1,)]


async def test_someone_at_one_table_can_change_their_mind_as_often_as_they_like(room):
    await room.start(room.ann, room.bo)
    screen = await room.ann.slash("preferences")

    for _ in range(40):
        assert "a lot of work" not in (await room.ann.tap(screen, "away")).text


async def test_a_user_has_four_downloads_a_minute(room):
    await room.quick_match(room.ann, room.bo)
    screen, other = [await it.slash("preferences") for it in (room.ann, room.bo)]

    answers = await room.ann.press(screen, *["my-data"] * 5, others=[(room.bo, other, "my-data")])

    assert ["a lot of work" in each.text for each in answers] == [False] * 4 + [True, False]
    await room.wait(MINUTE)
    assert await (await room.ann.tap(screen, "my-data")).files()


async def test_after_an_outage_every_table_shows_its_new_deadline_a_few_at_a_time(room):
    await seat_at_many(room, TABLES_FOR_A_USER)
    await room.wait(HOUR)
    waited = "SELECT max(deadline) FROM seats GROUP BY table_id"
    before = [row[0] for row in room.rows(waited)]

    def given():
        return [round((row[0] - was) / HOUR) for row, was in zip(room.rows(waited), before, strict=True)]

    await room.restart(down=2 * HOUR)
    assert given().count(2) == uptime.REDRAWN_A_SECOND
    await room.wait(5 * MINUTE)

    assert set(given()) == {2}
    assert room.rows("SELECT count(*) FROM tables WHERE version > published_version") == [(0,)]


async def test_a_table_that_was_not_redrawn_gets_a_short_outage_back_all_the_same(room):
    await room.start(room.ann, room.bo, settings={"at_once": "1"})
    await room.wait(5 * HOUR)
    shown = date_shown(room)

    await room.restart(down=4 * MINUTE)
    assert date_shown(room) == shown
    await room.wait(shown + MINUTE - room.env.now().timestamp())

    assert room.rows("SELECT sum(timeouts) FROM seats") == [(0,)]
    assert date_shown(room) == pytest.approx(shown + 4 * MINUTE, abs=10)
    await room.wait(HOUR)
    assert room.rows("SELECT sum(timeouts) FROM seats") == [(1,)]


async def test_a_first_tap_on_away_is_not_refused_for_other_preferences(room):
    await seat_at_many(room, TABLES_FOR_A_USER)
    screen = await room.ann.slash("preferences")

    for name in ("reactions", "obvious", "quiet", "away"):
        assert "a lot of work" not in (await room.ann.tap(screen, name)).text

    assert room.rows("SELECT away FROM preferences") == [(1,)]


def date_shown(room):
    return int(re.search(r"<t:(\d+)", room.table.text)[1])


async def test_short_outages_that_add_up_are_shown(room):
    await room.start(room.ann, room.bo, settings={"at_once": "1"})
    await room.wait(5 * HOUR)

    for _ in range(6):
        await room.restart(down=2 * MINUTE)
        ((deadline,),) = room.rows(f"SELECT max({DEADLINE}) FROM seats JOIN tables ON id = table_id")
        assert 0 <= deadline - date_shown(room) < 5 * MINUTE


async def test_a_paused_table_shows_its_new_end_after_an_outage(room):
    await room.start(room.ann, room.bo, pace="live")
    await room.wait(11 * DAY)
    assert room.status == "paused"

    await room.restart(down=5 * DAY)

    assert room.rows("SELECT expires_at FROM tables") == [(date_shown(room),)]
    assert date_shown(room) > room.env.now().timestamp()
