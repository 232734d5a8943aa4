"""Clocks, pings and the stand-in, in simulated time."""

import re

import pytest

from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.rules.positions import stacked
from tests.steps import prefer, vote_off

CHOICES = stacked(["8S 5H 5D KC QC JC TC", "2D 3D 4D 6D 7D 9D AC"], "5C 2S 3S 4H")


def time_left(room, shown):
    return int(re.search(r"(?:play by|time is up) <t:(\d+):", shown.text)[1]) - room.env.now().timestamp()


async def start(room, *people, at_once=1, **options):
    """One hand at a time and no obvious moves, so that only the clocks act."""
    for person in people:
        await prefer(person, obvious=True)
    return await room.start(*people, at_once=at_once, **options)


async def test_a_turn_brings_one_ping_then_one_reminder_and_a_move_clears_it(room):
    ann, bo = room.ann, room.bo
    await start(room, ann, bo, decks=[CHOICES])
    await room.wait(MINUTE)
    await ann.look()
    await room.wait(MINUTE + 30)
    await ann.play("5D")
    await room.wait(29)
    assert room.pinged() == []
    await room.wait(1)

    (ping,) = room.pings()
    assert room.pinged() == [bo.id]
    assert ping.labels == ["My hand"]
    assert time_left(room, ping) == DAY - 30
    assert ping.text.splitlines()[0] == f"<@{bo.id}> Ann played 5♦. You 0 · Ann 0. Your turn."
    assert re.findall("[♣♦♥♠]", ping.text) == ["♦"]

    await room.wait(20 * HOUR)
    (reminder,) = room.pings()
    assert "Still your turn" in reminder.text
    await room.wait(3 * HOUR)
    await room.restart()
    assert room.pinged() == [bo.id, bo.id]

    await bo.look(reminder)
    await bo.play("2D")
    assert room.pings() == []
    await room.wait(30)
    assert [f"<@{ann.id}>" in shown.text for shown in room.pings()] == [True]
    assert len(room.public()) == 2


async def test_live_play_pings_nobody_until_they_fall_silent_and_the_result_tells_the_others(room):
    await start(room, room.ann, room.bo, decks=[QUICK])
    await room.wait(2 * MINUTE - 1)
    assert room.pinged() == []
    await room.wait(1)
    assert room.pinged() == [room.ann.id]

    await room.bo.look()
    await room.finish_quickly(room.ann, room.bo)

    await room.wait(2 * MINUTE)
    assert room.pinged() == [room.ann.id, room.bo.id]
    assert [shown.labels for shown in room.public()] == [
        ["Rematch", "Review", "👏", "😂", "😈", "😭"],
        ["Open"],
    ]


async def test_pings_go_by_dm_and_the_hand_can_be_played_there(room):
    await prefer(room.ann, pings="dm")
    await start(room, room.ann, room.bo, decks=[CHOICES])
    await room.wait(HOUR)

    ann, dm = room.ann.in_dm(), room.ann.actor.user.dm_channel
    assert room.pings() == []
    await ann.look(room.pings(dm)[0])
    await ann.play("5D")

    assert room.moves == ["5D"]
    assert room.pings(dm) == []


async def test_closed_dms_fall_back_to_the_channel_and_none_means_none(room):
    await prefer(room.ann, pings="dm")
    await prefer(room.bo, pings="none")
    dm = room.ann.actor.user.dm_channel
    room.env.inject_error("POST", f"/channels/{dm.id}/messages", status=403, code=50007, times=None)
    await start(room, room.ann, room.bo, decks=[CHOICES])

    await room.wait(HOUR)
    assert len(room.pings()) == 1
    await room.ann.play("5D")
    await room.wait(23 * HOUR)

    assert room.pings() == []
    assert room.bo.id not in room.pinged()


async def test_pings_wait_for_the_end_of_quiet_hours_in_the_players_zone(room):
    assert "Europe/Paris" in (await room.ann.slash("preferences", timezone="PARIS")).text
    await start(room, room.ann, room.bo)  # One in the morning in Paris.

    await room.wait(7 * HOUR - MINUTE)
    assert room.pinged() == []
    await room.wait(MINUTE)
    assert room.pinged() == [room.ann.id]


async def test_a_reminder_that_would_come_in_the_night_comes_before_bed(room):
    await prefer(room.ann, quiet=True)
    await room.wait(7 * HOUR)
    await start(room, room.ann, room.bo)

    await room.wait(14 * HOUR + 30 * MINUTE)

    assert "Still your turn" in room.pings()[0].text
    await room.wait(9 * HOUR)
    assert room.pinged() == [room.ann.id] * 2


@pytest.mark.parametrize(("pace", "allowed"), [("live", MINUTE), ("daily", DAY), ("slow", 3 * DAY)])
async def test_the_stand_in_plays_the_dearest_plain_card_and_drawing_resets_no_clock(room, pace, allowed):
    table = await start(
        room,
        room.ann,
        room.bo,
        pace=pace,
        decks=[stacked(["8S 5H 9C 2D 3D 4D 6D", "AS KS QS JS TS 9S 7S"], "5C 2S")],
    )

    await room.wait(allowed - 1)
    await room.ann.play("draw", "8S")
    await room.wait(1)

    assert room.moves == ["draw 9C"]
    assert "**Ann** played `9♣`\n-# **Ann** · ran out of time; the stand-in moved" in table.text
    seen = await room.bo.tap(room.bo.hand, "Cards seen")
    assert "**Ann** drew 1, played `9♣` *(stand-in)*" in seen.text
    assert "out of date" in (await room.ann.press(room.ann.hand, "move:1:1:1:8S:D"))[0].text
    assert room.moves == ["draw 9C"]


async def test_a_tap_racing_the_time_out_makes_one_move(room):
    """A tap is good until the time-out has been saved."""
    await start(room, room.ann, room.bo, pace="live", decks=[CHOICES])
    await room.wait(59)

    room.env.backend.advance_clock(1)
    await room.ann.press(room.ann.hand, "move:1:1:0:5D")

    assert room.moves == ["5D"]
    assert "out of date" not in room.ann.hand.text


async def test_after_three_time_outs_the_stand_in_keeps_the_seat_until_one_tap(room):
    ann, bo = room.ann, room.bo
    table = await start(room, ann, bo, decks=[QUICK])
    for card in ("AH", "TH", "JH"):
        await room.wait(DAY)
        await bo.look()
        await bo.play(card)

    assert room.moves == ["2H AH 9H TH 7H JH 6H"]
    assert "stand-in playing" in table.text
    await ann.tap(table, "I'm back")
    await bo.play("QH")
    assert "Your turn" in ann.hand.text
    assert "stand-in playing" not in table.text


async def test_a_leaver_keeps_the_loss(room):
    ann, bo = room.ann, room.bo
    table = await start(room, ann, bo, room.cy, rules="french")
    options = await ann.tap(table, "Options")

    assert "result is still yours" in (await ann.tap(options, "Leave")).text
    assert room.moves == [""]
    await ann.tap(options, "Leave the match")
    await room.play_out(bo, room.cy)

    assert room.status == "finished"
    assert room.rows("SELECT user_id FROM results ORDER BY seat") == [(ann.id,), (bo.id,), (room.cy.id,)]


async def test_a_table_of_sleepers_pauses_and_the_stand_in_finishes_after_14_days(room):
    table = await start(room, room.ann, room.bo, decks=[QUICK])

    await room.wait(6 * DAY)
    assert "Paused" in table.text
    assert ["paused" in ping.text for ping in room.pings()] == [True, True]
    moves = room.moves
    await room.wait(14 * DAY - 1)
    assert (room.status, room.moves) == ("paused", moves)
    await room.wait(1)

    assert "The stand-in finished for **Ann** and **Bo**" in room.table.text
    assert len(room.rows("SELECT * FROM settlements")) == 1


async def test_computers_do_not_play_on_with_no_person_left(room):
    table = await start(room, room.ann, computer="easy", decks=[QUICK])
    options = await room.ann.tap(table, "Options")
    await room.ann.tap(options, "Leave")
    await room.ann.tap(options, "Leave the match")

    await room.wait(13 * DAY)
    assert (room.status, room.moves) == ("paused", [""])
    await room.ann.tap(table, "I'm back")
    await room.wait(DAY - 1)
    assert (room.status, room.moves) == ("playing", [""])


async def test_all_players_together_call_a_match_off(room):
    table = await start(room, room.ann, room.mod, room.cy)
    await room.wait(HOUR)

    await vote_off(room.mod, table)
    changed_mind = await vote_off(room.ann, table)
    await room.ann.tap(changed_mind, "Play on after all")
    await vote_off(room.cy, table)
    await room.wait(MINUTE)  # Edits of an old message are spaced out.
    assert "2 of 3" in table.text
    assert room.status == "playing"
    await vote_off(room.ann, table)

    assert "called off" in room.table.text
    assert len(room.public()) == 1
    assert room.rows("SELECT * FROM results") == []


async def test_a_moderator_with_no_seat_calls_a_match_off_and_a_bystander_cannot(room):
    table = await start(room, room.ann, room.bo)

    assert "Call off" not in (await room.cy.tap(table, "Options")).labels
    await room.cy.press(table, "off-now:1")
    assert room.status == "playing"
    await vote_off(room.mod, table)

    assert room.status == "called-off"
    assert "called off" in room.ann.hand.text


async def test_away_stops_the_clock_for_14_days_a_match(room):
    table = await start(room, room.ann, room.bo, decks=[CHOICES])
    await room.wait(10 * HOUR)

    await prefer(room.ann, away=True)
    assert "away" in table.text
    assert room.pings() == []
    await room.wait(10 * DAY)
    await prefer(room.ann, away=True)
    assert time_left(room, table) == 14 * HOUR
    await prefer(room.ann, away=True)
    await room.wait(4 * DAY + 14 * HOUR - 1)
    assert room.moves == [""]
    await room.wait(1)

    assert room.moves == ["JC"]


async def test_away_does_nothing_at_a_live_table(room):
    await prefer(room.ann, away=True)
    await start(room, room.ann, room.bo, pace="live", decks=[CHOICES])

    await room.wait(MINUTE)

    assert room.moves == ["JC"]


@pytest.mark.parametrize("killed", [False, True])
async def test_time_that_the_bot_was_down_is_given_back(room, killed):
    table = await start(room, room.ann, room.bo, decks=[CHOICES])
    await room.wait(10 * HOUR + 30 * MINUTE)

    await room.restart(down=5 * DAY, killed=killed)

    assert room.moves == [""]
    left = time_left(room, table)
    assert 13.5 * HOUR <= left <= 13.5 * HOUR + killed * HOUR
    assert time_left(room, room.pings()[0]) == left
    await room.wait(left)
    assert room.moves == ["JC"]


async def test_a_kill_gives_a_live_turn_no_more_than_a_whole_turn(room):
    await room.wait(50 * MINUTE)
    table = await start(room, room.ann, room.bo, pace="live")

    await room.restart(down=HOUR, killed=True)

    assert time_left(room, table) == MINUTE


async def test_time_without_a_connection_is_given_back(room):
    table = await start(room, room.ann, room.bo, decks=[CHOICES])
    await room.wait(20 * HOUR)

    with room.env._bot_scope():
        room.bot.dispatch("disconnect")
    await room.wait(2 * DAY)
    with room.env._bot_scope():
        room.bot.dispatch("resumed")
    await room.env.settle()

    assert room.moves == [""]
    assert time_left(room, table) == 4 * HOUR


async def test_a_damaged_table_stops_neither_the_scheduler_nor_the_others(room):
    damaged = await start(room, room.ann, room.bo, decks=[CHOICES])
    await start(room, room.ann, room.cy, decks=[CHOICES])
    room.rows("UPDATE hands SET deck = substr(deck, 4) WHERE table_id = 1")

    await room.wait(DAY)

    assert room.moves == ["JC"]
    assert {record.getMessage()[:7] for record in room.errors} == {"Table 1"}
    assert not any("8S" in record.getMessage() or record.exc_info for record in room.errors)
    room.errors_expected = True
    assert "damaged" in (await room.ann.tap(damaged, "My hand")).text
    assert len((await room.ann.slash("games")).ids) == 2
    await prefer(room.ann, away=True)
    await vote_off(room.mod, damaged)
    assert room.rows("SELECT status FROM tables") == [("called-off",), ("playing",)]


@pytest.mark.parametrize("damaged", [4, 5])
async def test_overdue_tables_are_each_charged_once_though_one_among_them_is_damaged(room, damaged):
    for _ in range(8):
        await start(room, room.ann, room.bo, decks=[CHOICES])
    past = int(room.env.now().timestamp()) - MINUTE
    room.rows("UPDATE hands SET deck = substr(deck, 4) WHERE table_id = ?", damaged)
    room.rows("UPDATE seats SET deadline = ? WHERE deadline", past)
    room.rows("UPDATE tables SET due_at = ?", past)
    room.errors_expected = True

    await room.wait(2 * MINUTE)

    charged = room.rows("SELECT table_id, timeouts FROM seats WHERE timeouts ORDER BY table_id")
    assert charged == [(table_id, 1) for table_id in range(1, 9) if table_id != damaged]
    assert [record.getMessage()[:7] for record in room.errors] == [f"Table {damaged}"]


async def test_a_match_over_weeks_with_a_sleeper_a_leaver_and_downtime_ends(room):
    ann, bo, cy, di = room.people
    await prefer(di, pings="dm")
    room.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    table = await start(room, *room.people, rules="french", at_once=5)
    options = await cy.tap(table, "Options")
    await cy.tap(options, "Leave")
    await cy.tap(options, "Leave the match")

    for day in range(60):
        await (room.restart(down=2 * DAY, killed=True) if day == 3 else room.wait(19 * HOUR))
        for person in (ann, di):
            if room.status == "playing":
                mentioned = [ping.text.split()[0] for ping in room.pings()]
                assert len(set(mentioned)) == len(mentioned)
                await person.look()
                await room.play_out(person)
        if room.status != "playing":
            break

    assert room.status == "finished"
    await room.wait(2 * DAY)
    assert len(room.public()) == 1
    first_turn, reminders = 1, 3
    assert room.pinged().count(bo.id) == first_turn + reminders
    assert room.pinged().count(cy.id) == 1
    assert room.pinged().count(di.id) > 1
