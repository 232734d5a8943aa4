"""A person has one ping for all their tables, and nobody else can make it sound often."""

import pytest

from tests.bench import month
from tests.delivery.test_notices import Phones, dms, start
from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.steps import leave_match, players_of, prefer, vote_off
from tests.table.test_places import ask_to_move, hidden_from

SILENT = 1 << 12


def pings_of(room, person, channel=None):
    return [ping for ping in room.pings(channel) if ping.text.startswith(f"<@{person.id}> ")]


async def three_tables(room):
    """Ann is to play at each, and their clocks run out an hour apart."""
    await prefer(room.ann, obvious=True)
    for other in room.people[1:]:
        await room.start(room.ann, other, at_once=1, decks=[QUICK])
        await room.wait(HOUR)


async def test_an_unread_ping_is_edited_as_more_comes(room):
    await start(room, room.ann, room.bo)
    await room.wait(HOUR)
    (ping,) = pings_of(room, room.ann)

    await room.cy.slash("eights", invite=room.ann)
    await room.di.slash("eights", invite=room.ann)
    await room.wait(HOUR)

    assert [each.id for each in pings_of(room, room.ann)] == [ping.id]
    assert "Cy invites you" in ping.text and "Also for you: 1 turn and 1 invitation." in ping.text
    assert room.pinged().count(room.ann.id) == 1


async def test_once_its_reader_has_looked_something_new_sounds_again(room):
    await start(room, room.ann, room.bo)
    await room.wait(HOUR)
    await room.ann.slash("games")
    await room.wait(HOUR)
    assert room.pinged().count(room.ann.id) == 1

    await room.cy.slash("eights", invite=room.ann)

    assert room.pinged().count(room.ann.id) == 2
    assert len(pings_of(room, room.ann)) == 1


async def test_one_reminder_covers_all_that_is_near(room):
    await three_tables(room)
    pushed = Phones(room)
    pushed()

    await room.wait(20 * HOUR)

    (text,) = [text for person, text in pushed() if person == room.ann]
    assert text.startswith("⏰") and "2 turns" in text


async def test_a_live_turns_reminder_is_not_that_of_a_turn_over_days(room):
    await start(room, room.ann, room.bo)
    await room.wait(13 * HOUR)
    live = await room.start(room.ann, room.cy, pace="live")
    await room.wait(45)
    await vote_off(room.mod, live)
    await room.wait(6 * HOUR)
    pushed = Phones(room)
    pushed()

    await room.wait(HOUR)

    assert [text[0] for person, text in pushed() if person == room.ann] == ["⏰"]


async def test_a_ping_leads_with_what_made_it_sound(room):
    await start(room, room.ann, room.bo)
    await room.cy.slash("eights", invite=room.ann)
    await room.wait(HOUR)
    await room.ann.slash("hand")
    await room.ann.play("2H")
    await room.wait(HOUR)

    await room.bo.slash("hand")
    await room.bo.play("AH")

    assert "Bo played A♥" in await room.news_for(room.ann)


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_ping_that_its_reader_cannot_have_seen_sounds_again_with_the_next_news(room, deleted):
    back_room = room.guild.create_text_channel("back-room")
    await room.cy.slash("eights", invite=room.ann, channel=back_room)
    (ping,) = room.pings(back_room)
    if deleted:
        room.env.backend.delete_message(back_room.id, ping.id)
    else:
        with room.env.time_context():
            place = room.bot.get_channel(back_room.id)
            await place.set_permissions(await place.guild.fetch_member(room.ann.id), view_channel=False)
    await room.wait(HOUR)

    await room.di.slash("eights", invite=room.ann)

    assert room.pinged().count(room.ann.id) == 2
    assert len(pings_of(room, room.ann)) + len(pings_of(room, room.ann, back_room)) == 1
    assert deleted or pings_of(room, room.ann)


async def test_the_button_leads_through_everything_before_all_is_done(room):
    await three_tables(room)
    await room.mod.slash("eights", invite=room.ann)
    await room.wait(MINUTE)
    (ping,) = pings_of(room, room.ann)

    shown = await room.ann.tap(ping, "My hand")
    for table_id in (1, 2, 3):
        shown = await room.ann.tap(shown, f"move:{table_id}:1:0:2H")
        assert "All done" not in shown.text
        shown = await room.ann.tap(shown, "Next table")

    assert "Join" in shown.labels and "Mod" in shown.text
    await room.wait(MINUTE)
    assert "invites you" in ping.text and "Also for you" not in ping.text


async def test_a_seat_that_the_stand_in_keeps_is_not_all_done(room):
    await start(room, room.ann, room.bo, room.cy)
    room.rows("UPDATE seats SET presence = 'absent' WHERE seat = 2")
    await room.wait(DAY)

    table = await room.start(room.cy, room.di, decks=[QUICK])
    hand = await room.cy.tap(await room.cy.look(table), "2♥")

    assert "All done" not in hand.text
    assert "I'm back" in (await room.cy.tap(hand, "Next table")).labels


async def test_the_list_has_scores_computers_and_planned_evenings(room):
    await room.start(room.ann, room.bo, decks=[QUICK], settings={"length": "target-300"})
    await room.finish_quickly(room.ann, room.bo)
    await room.ann.tap(await room.ann.slash("eights", computer="easy"), "Start")
    await room.ann.slash("preferences", timezone="UTC")
    await room.ann.slash("evening", when="Friday 8pm")

    text = (await room.ann.slash("games")).text

    assert "You 0 · Bo 150" in text.replace("*", "") and "Computer" in text and "Evening" in text


async def move_the_table(room):
    await start(room, room.ann, room.bo)
    places = [room.guild.create_text_channel("other"), room.channel]

    async def pester(times):
        await room.bo.tap(await ask_to_move(room.bo, places[times % 2]), "Move table here")

    return pester


async def flip_the_door(room):
    players = await players_of(room.bo, await room.lobby(room.bo, room.ann))
    return lambda _: room.bo.tap(players, "door")


async def leave_and_come_back(room):
    table = await start(room, room.ann, room.bo)

    async def pester(_):
        await leave_match(room.bo, table)
        await room.bo.tap(table, "I'm back")

    return pester


@pytest.mark.parametrize("scheme", [move_the_table, flip_the_door, leave_and_come_back])
async def test_a_pest_gets_no_more_than_the_limit_even_from_someone_who_keeps_looking(room, scheme):
    pester = await scheme(room)

    for times in range(15):
        await room.wait(3 * MINUTE)
        await pester(times)
        await room.wait(MINUTE)
        await room.ann.slash("rules")

    assert 1 <= room.pinged().count(room.ann.id) <= 4 + 1


async def test_a_ping_names_no_table_of_a_channel_that_its_other_readers_cannot_see(room):
    await start(room, room.ann, room.bo)
    await room.wait(HOUR)
    hidden = hidden_from(room, room.bo)

    await room.cy.slash("eights", invite=room.ann, channel=hidden)

    (ping,) = pings_of(room, room.ann)
    assert "Also for you: 1 invitation." in ping.text
    assert (
        "Cy" not in ping.text and str(hidden.id) not in ping.text and pings_of(room, room.ann, hidden) == []
    )


async def test_one_direct_message_serves_every_server(room):
    await prefer(room.ann, pings="dm")
    await room.wait(HOUR)
    await room.bo.slash("eights", invite=room.ann)
    host, guest = room.elsewhere(room.cy, room.ann)

    await host.slash("eights", invite=guest)

    (text,) = dms(room, room.ann)
    assert "Also for you: 1 invitation." in text and room.pings() == []


async def test_a_hand_says_that_away_is_on_and_ends_it_with_a_tap(room):
    await start(room, room.ann, room.bo)
    await prefer(room.ann, away=True)

    hand = await room.ann.slash("hand")
    assert "Away" in hand.text
    hand = await room.ann.tap(hand, "end-away")

    assert "Away" not in hand.text
    assert room.rows("SELECT away FROM preferences WHERE user_id = ?", room.ann.id) == [(0,)]


async def test_only_a_ping_makes_a_sound(room):
    await room.ann.slash("eights", invite=room.bo, thread=True)
    await start(room, room.cy, room.di)
    await room.wait(HOUR)

    posts = [
        it.json for it in room.env.http_requests if it.method == "POST" and it.path.endswith("/messages")
    ]
    assert {(bool(it.get("content")), bool(it.get("flags", 0) & SILENT)) for it in posts} == {
        (True, False),
        (False, True),
    }


async def test_a_day_of_seven_friends(room):
    room.rng.seed(1)

    figures = await month.play(room, days=1, seed=1)

    assert (figures["most_standing"], figures["untold"]) == (1, 0)
