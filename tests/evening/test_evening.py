import json

import pytest

from bot.tables import limits
from tests.accounts.test_barring import BARRED, bar, unseat
from tests.audits import book_faults
from tests.evening.evening import MOST_WAIT, PAUSE, Evening, stack_short_hands, worked_out
from tests.room import HOUR, MINUTE, Person
from tests.steps import cancel


async def erase(person):
    await person.tap(await person.tap(await person.slash("preferences"), "Erase me"), "Erase me for good")


async def leave(evening, person):
    options = await person.tap(evening.screens[person], "Options")
    return await person.tap(await person.tap(options, "Leave"), "Leave the match")


async def test_an_evening_of_25_with_arrivals_departures_erasures_and_restarts(room):
    host, *guests = people = room.crowd(25)
    early, late = guests[:20], guests[20:]
    evening = await Evening.gathered(room, host, *early)
    await room.restart(killed=True)
    stack_short_hands(room, tables=6, seats=7)
    await evening.tap(host, "Start")
    assert evening.sizes == [7, 7, 7]
    first = evening.tables

    await evening.come(*late)
    for person in early:
        await evening.tap(person, "My hand")
    resting, leaver, erased_at_table, erased_between = early[:4]
    await resting.tap(evening.message, "Sit out")
    await leave(evening, leaver)
    await erase(erased_at_table)
    del evening.screens[leaver], evening.screens[erased_at_table]
    await evening.play()
    await erase(erased_between)
    await room.wait(PAUSE)

    assert evening.sizes == [7, 7, 7]
    second = evening.tables
    assert {user for users in second.values() for user in users} == {each.id for each in people} - {
        each.id for each in early[:4]
    }
    assert all(sum(bool({*old} & {*new}) for old in first.values()) > 1 for new in second.values())

    await room.restart(down=HOUR, killed=True)
    await evening.come(resting)
    for person in [host, *early[4:], *late]:
        evening.screens[person] = await person.slash("hand")
    assert "last hands" in (await evening.end(host)).text
    await evening.play()
    await room.restart()
    await room.wait(PAUSE)

    names = {person.id: person.name for person in people}
    expected = {
        names[user_id]: points for user_id, points in worked_out(room, first | second).items() if user_id > 0
    }
    shown = evening.shown_score
    assert len(expected) == 23 and shown == expected
    assert [*shown.values()] == sorted(shown.values(), reverse=True)
    assert "6 hands · 23 players" in evening.message.text and "🥇" in evening.message.text
    assert [each.id for each in room.public()] == [evening.message.id]
    assert room.rows("SELECT * FROM settlements") == room.rows("SELECT * FROM ledger") == []
    assert await book_faults(room) == []


async def test_one_private_message_carries_a_guest_from_the_sign_up_through_every_hand(room):
    evening = await Evening.gathered(room, room.ann, room.bo)
    screen = evening.screens[room.bo]
    assert evening.message.labels[:3] == ["I'm in", "Sit out", "Start"]
    assert "Ann (host), Bo" in evening.message.text and "will appear here" in screen.text

    await evening.tap(room.ann, "Start")
    assert "options:1" in screen.ids
    await evening.play()
    assert "🏆" in screen.text and "You are in the next deal" in screen.text
    assert "Sit out" in screen.labels
    assert not any("Rematch" in shown.labels for shown in [screen, *room.public()])
    await room.wait(PAUSE - 1)
    assert "🏆" in screen.text and len(room.public()) == 2
    standing = [shown.id for shown in room.public()]
    await room.wait(1)

    assert "options:2" in screen.ids and [shown.id for shown in room.public()] == standing
    assert any("hand:2" in shown.ids for shown in room.public())
    assert "options:2" in (await room.bo.slash("hand")).ids
    assert room.pinged() == []


async def test_a_spectator_is_offered_the_next_deal(room):
    evening = await Evening.started(room, room.ann, room.bo)
    table = next(shown for shown in room.public() if "hand:1" in shown.ids)

    offer = await room.cy.tap(table, "My hand")
    assert offer.labels == ["I'm in"] and "60 seconds a turn" in offer.text
    evening.screens[room.cy] = await room.cy.tap(offer, "I'm in")
    assert "next deal" in evening.screens[room.cy].text
    await evening.play()
    await room.wait(PAUSE)

    assert evening.sizes == [3] and "options:2" in offer.ids


@pytest.mark.parametrize(("count", "rules", "sizes"), [(5, "eights", [2, 3]), (11, "party", [5, 6])])
async def test_more_than_a_tables_worth_are_split_evenly(room, count, rules, sizes):
    assert (await Evening.started(room, *room.crowd(count), rules=rules)).sizes == sizes


async def test_fifty_with_the_longest_names_fit_and_the_next_must_wait(room):
    host, *guests, last = [room.person(f"{number:02}{'*@_' * 10}") for number in range(51)]
    evening = await Evening.gathered(room, host, *guests)
    assert "full" in (await last.tap(evening.message, "I'm in")).text

    await evening.tap(host, "Start")

    assert evening.sizes == [10] * 5 and "50 in · 5 tables" in evening.message.text


async def test_nobody_waits_long_for_a_slow_table(room):
    evening = await Evening.started(room, *room.crowd(5), rules="eights")
    quick, slow = sorted(evening.tables, key=lambda table_id: len(evening.tables[table_id]))
    pair = evening.at(quick)
    await evening.play(pair)

    await room.wait(MOST_WAIT - 1)
    assert [*evening.tables] == [slow]
    await room.wait(1)

    assert evening.at(max(evening.tables)) == pair and slow in evening.tables


async def test_two_time_outs_in_a_row_sit_someone_out_and_one_tap_brings_them_back(room):
    evening = await Evening.started(room, room.ann, room.bo, room.cy)
    for _ in range(2):
        assert "💤" not in evening.message.text
        await evening.play([room.ann, room.bo])
        await room.wait(MINUTE)
    assert "**Cy** 💤" in evening.message.text
    assert "stand-in" in (await room.cy.slash("games")).text

    await evening.play([room.ann, room.bo])
    assert "ran out of time twice" in evening.screens[room.cy].text
    await room.wait(PAUSE)
    assert evening.sizes == [2]
    await room.cy.tap(evening.screens[room.cy], "I'm in")
    await evening.play()
    await room.wait(PAUSE)
    assert evening.sizes == [3]


async def test_a_move_between_two_time_outs_keeps_someone_in(room):
    evening = await Evening.started(room, room.ann, room.bo, rules="eights")
    for _ in range(2):
        await evening.play([room.ann])
        await room.wait(MINUTE)
        await evening.play([room.ann])
        await evening.play([room.bo])

    assert room.rows("SELECT count(*) FROM events WHERE what = 'timed-out'") == [(2,)]
    assert "💤" not in evening.message.text


async def test_a_leaver_who_comes_in_again_has_their_seat_back(room):
    evening = await Evening.started(room, room.ann, room.bo, room.cy)
    options = await room.cy.tap(evening.screens[room.cy], "Options")
    assert not {"Call off", "Move table here"} & {*options.labels}
    for old in ("off-now:1", "here:1", "rematch:1"):
        assert "evening's table" in (await room.cy.press(options, old))[0].text
    await leave(evening, room.cy)
    assert "**Cy** 💤" in evening.message.text

    hand = await evening.tap(room.cy, "I'm in")

    assert "options:1" in hand.ids and "stand-in playing" not in hand.text
    assert "💤" not in evening.message.text


async def test_an_evening_that_everyone_walks_away_from_ends_by_itself(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.play()
    await room.wait(5 * MINUTE)
    assert "Too few are in" in evening.message.text and not evening.tables

    await room.restart(down=HOUR)
    assert "Too few are in" in evening.message.text
    await room.wait(10 * MINUTE)

    assert worked_out(room, [1]) == {room.bo.id: 10, room.ann.id: 0}
    assert "**Bo** wins the evening" in evening.message.text
    assert len(room.public()) - len(room.pings()) == 1


async def test_a_sign_up_that_nobody_starts_closes(room):
    evening = await Evening.gathered(room, room.ann)
    message = evening.message
    assert "takes two" in (await room.ann.tap(message, "Start")).text
    assert "first" in (await room.bo.tap(message, "Start")).text
    old = message.id_of("I'm in")

    await room.wait(6 * HOUR)

    assert "no hand to count" in message.text and message.ids == []
    assert "no more hands" in (await room.bo.press(message, old))[0].text


async def test_only_the_host_or_a_moderator_ends_it_and_an_erased_host_gives_way(room):
    evening = await Evening.gathered(room, room.ann, room.bo, room.cy)
    assert "Only the evening's host" in (await room.bo.tap(evening.message, "End the evening")).text
    assert "End the evening" in (await room.mod.tap(evening.message, "End the evening")).labels
    data = await room.ann.tap(await room.ann.slash("preferences"), "Download my data")
    (server,) = json.loads((await data.files())["my-data.json"])["servers"]
    assert [each["host"] for each in server["evenings"]] == [1]

    await erase(room.ann)

    assert "Ann" not in evening.message.text and "Bo (host)" in evening.message.text
    assert "is over" in (await evening.end(room.bo)).text


async def test_an_evening_ends_though_all_who_played_have_erased_themselves(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.play()
    await evening.come(room.cy)
    await erase(room.ann)
    await erase(room.bo)

    await evening.end(room.mod)

    assert "The evening is over." in evening.message.text
    assert not evening.message.labels


async def test_two_starts_at_once_deal_once(room):
    evening = await Evening.gathered(room, room.ann, room.bo)
    message = evening.message
    start = message.id_of("Start")

    await room.ann.press(message, start, others=[(room.bo, message, start)])

    assert evening.sizes == [2] and len(room.public()) == 2


async def test_it_is_out_of_reach_from_another_server_and_from_a_strangers_direct_message(room):
    evening = await Evening.gathered(room, room.ann)
    (far,) = room.elsewhere(room.bo)
    come_in = evening.message.id_of("I'm in")

    assert "no such table" in (await far.press(await far.slash("rules"), come_in))[0].text
    direct = room.bo.in_dm()
    assert "only in a server" in (await direct.press(await direct.slash("rules"), come_in))[0].text


async def test_a_channel_holds_one_evening_and_a_host_hosts_one(room):
    evening = await Evening.gathered(room, room.ann)
    old = evening.message.id

    offer = await room.bo.slash("evening", rules="french")

    assert evening.message.id > old and "Party Eights" in offer.text and offer.labels == ["I'm in"]
    other = room.guild.create_text_channel("other")
    assert "already hosting" in (await room.ann.slash("evening", channel=other)).text


async def test_in_a_thread_it_leaves_the_channel_empty(room):
    answer = await room.ann.slash("evening", thread=True)
    (thread,) = room.channel.threads
    evening = Evening(room, thread)
    await evening.come(room.bo)
    await evening.tap(room.bo, "Start")

    assert f"<#{thread.id}>" in answer.text and room.public() == [] and len(room.public(thread)) == 2


async def test_its_message_comes_back_when_deleted_and_outlasts_discords_failures(room):
    evening = await Evening.gathered(room, room.ann)
    asked = await room.bo.slash("evening")
    with room.env.time_context():
        await room.bot.http.delete_message(room.channel.id, evening.message.id)
        await room.env.settle()
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=2)

    await room.bo.tap(asked, "I'm in")
    await room.restart(killed=True)
    await room.wait(10)

    assert "Ann (host), Bo" in evening.message.text


async def test_a_voided_hand_leaves_the_score(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.play()
    assert sum(evening.shown_score.values()) == 10
    result = next(shown for shown in room.public() if "Review" in shown.labels)

    asked = await room.mod.tap(await room.mod.tap(result, "Review"), "void")
    await room.mod.tap(asked, "void-now")

    assert evening.shown_score == {"Ann": 0, "Bo": 0}
    await evening.end(room.ann)
    await room.wait(2 * MINUTE)
    ping = next(each for each in room.pings() if f"<@{room.ann.id}> Mod voided" in each.text)
    assert "oided" in (await room.ann.tap(ping, "next")).text
    assert ping.id not in [each.id for each in room.pings()]


async def test_a_host_whose_evening_has_lost_its_channel_can_open_another(room):
    other = room.guild.create_text_channel("other")
    await room.ann.slash("evening")
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(1)

    await room.ann.slash("evening", other)

    assert "Ann (host)" in Evening(room, other).message.text


async def test_someone_barred_during_an_evening_finishes_their_hand_and_is_dealt_no_more(room):
    role = room.guild.create_role("Benched")
    eve = Person(room, room.guild.add_member(room.env.create_user("Eve"), roles=[role]), room.channel)
    evening = await Evening.started(room, room.ann, room.bo, eve)
    await bar(room, role)

    await evening.play()
    await room.wait(PAUSE)

    assert evening.sizes == [2] and not evening.table_of(eve)
    assert BARRED in (await eve.tap(evening.screens[eve], "I'm in")).text


async def test_the_limits_on_tables_hold(room, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_FOR_A_USER", 1)
    monkeypatch.setattr(limits, "TABLES_FOR_A_SERVER", 2)
    evening = await Evening.gathered(room, room.ann, room.bo, room.cy)
    await room.di.slash("eights")
    assert "which is the limit" in (await room.di.tap(evening.message, "I'm in")).text
    lobby = await room.mod.slash("eights")
    await room.cy.tap(lobby, "Join")

    await evening.tap(room.ann, "Start")
    assert not evening.table_of(room.ann)
    await room.cy.tap(lobby, "Leave")
    await cancel(room.mod, lobby)
    await room.wait(MINUTE)

    assert evening.table_of(room.ann) and not evening.table_of(room.cy)


async def test_a_barred_member_cannot_come_and_an_unseated_one_cannot_come_back(room):
    role = room.guild.create_role("Benched")
    eve = Person(room, room.guild.add_member(room.env.create_user("Eve"), roles=[role]), room.channel)
    await bar(room, role)
    assert BARRED in (await eve.slash("evening")).text
    evening = await Evening.started(room, room.ann, room.bo, room.cy)
    assert BARRED in (await eve.tap(evening.message, "I'm in")).text

    await unseat(room, next(shown for shown in room.public() if "hand:1" in shown.ids), room.cy)

    assert "taken you out" in (await room.cy.tap(evening.message, "I'm in")).text
    await evening.play([room.ann, room.bo])
    await room.wait(PAUSE)
    assert evening.sizes == [2]


async def test_a_hand_that_is_called_off_is_dealt_again_and_a_time_out_in_it_still_counts(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.play([room.ann])
    await room.wait(MINUTE)
    table = next(shown for shown in room.public() if "hand:1" in shown.ids)
    await room.mod.tap(await room.mod.tap(await room.mod.tap(table, "Options"), "Call off"), "Call off")
    assert "in the next deal" in evening.screens[room.bo].text

    await room.wait(PAUSE)
    await evening.play([room.ann])
    await room.wait(MINUTE)

    assert "**Bo** 💤" in evening.message.text and room.rows("SELECT * FROM results") == []


async def test_a_tables_message_that_has_grown_old_is_replaced_at_the_next_deal(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await evening.play()
    (old,) = [shown.id for shown in room.public() if shown.id != evening.message.id]

    await room.restart(down=HOUR)
    await room.wait(PAUSE)
    for person in (room.ann, room.bo):
        await evening.tap(person, "I'm in")
    await room.wait(PAUSE)

    (table,) = [shown for shown in room.public() if "hand:2" in shown.ids and "options:2" in shown.ids]
    assert table.id > old and old not in [shown.id for shown in room.public()]


async def test_the_stand_in_finishes_a_hand_that_everyone_leaves(room):
    evening = await Evening.started(room, room.ann, room.bo)
    await leave(evening, room.ann)
    question = await room.bo.tap(await room.bo.tap(await evening.tap(room.bo, "My hand"), "Options"), "Leave")
    assert "the stand-in finishes it now" in question.text

    await room.bo.tap(question, "Leave the match")

    assert room.status == "finished"
