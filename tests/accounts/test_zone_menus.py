"""Time zones and quiet hours in `/preferences`. The clock starts at midnight UTC."""

import pytest

from tests.room import HOUR, MINUTE


def hours(room):
    return room.rows("SELECT quiet_from, quiet_until FROM preferences WHERE quiet")


async def test_gmt_plus_3_is_three_hours_ahead_and_its_owner_is_pinged_in_the_morning(room):
    screen = await room.ann.slash("preferences", timezone="GMT+3")
    assert "`UTC+03:00`\n-# It is 03:00 there." in screen.text
    await room.ann.tap(screen, "obvious")
    await room.start(room.ann, room.bo, settings={"at_once": "1"})

    await room.wait(5 * HOUR - MINUTE)
    assert room.pinged() == []
    await room.wait(MINUTE)
    assert room.pinged() == [room.ann.id]


async def test_a_city_is_taken_from_the_dialog_or_the_list_and_shows_its_time(room):
    screen = await room.ann.fill_in(await room.ann.slash("preferences"), "zone", "Мумбаи")
    assert "`Asia/Kolkata`\n-# It is 05:30 there." in screen.text

    first, *_ = await room.ann.actor.autocomplete(room.channel, "preferences", "timezone", "sao pa")
    assert first["name"] == "São Paulo, BR · America/Sao_Paulo"
    assert "It is 21:00 there." in (await room.ann.slash("preferences", timezone=first["value"])).text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("CST", "`America/Chicago`, `Asia/Shanghai`"),
        ("Atlantis", "not a time zone"),
        ("../etc", "not a time zone"),
    ],
)
async def test_a_zone_that_is_ambiguous_or_unknown_changes_nothing(room, typed, answer):
    assert answer in (await room.ann.slash("preferences", timezone=typed)).text
    assert room.rows("SELECT * FROM preferences") == []


async def test_a_reversed_offset_already_stored_keeps_its_meaning_and_shows_it(room):
    await room.ann.slash("preferences", timezone="Paris")
    room.rows("UPDATE preferences SET zone = 'Etc/GMT+3'")

    assert "`UTC-03:00`\n-# It is 21:00 there." in (await room.ann.slash("preferences")).text


async def test_quiet_hours_can_be_set_in_either_order_and_outlast_being_switched_off(room):
    ann = room.ann
    screen = await ann.tap(await ann.slash("preferences"), "quiet")
    assert hours(room) == [(22, 8)]

    await ann.choose(screen, "quiet_from", "8")
    assert hours(room) == [(8, 18)]
    await ann.choose(screen, "quiet_until", "8")
    assert hours(room) == [(22, 8)]
    await ann.choose(screen, "quiet_from", "23")
    await ann.tap(screen, "quiet")
    await ann.tap(screen, "obvious")
    await room.start(ann, room.bo, settings={"at_once": "1"})
    await room.wait(HOUR)
    assert room.pinged() == [ann.id]

    await ann.tap(await ann.slash("preferences"), "quiet")
    assert hours(room) == [(23, 8)]
