"""When an evening deals, to whom, and what a hand earns."""

import pytest

from bot.model.evening.scores import Finish, points
from tests.evening.evening import MOST_WAIT, PAUSE, Evening
from tests.room import MINUTE
from tests.rules.positions import stacked


async def test_someone_who_has_waited_long_is_dealt_in_once_another_has_read_their_result(room):
    *early, late = room.crowd(6)
    evening = await Evening.started(room, *early, rules="eights")
    quick, slow = sorted(evening.tables, key=lambda table_id: len(evening.tables[table_id]))
    pair = evening.at(quick)
    await evening.come(late)
    await room.wait(MOST_WAIT + 5)  # So that no time-out at the slow table wakes the evening for the deal.
    await evening.play(pair)

    await room.wait(PAUSE - 1)
    assert [*evening.tables] == [slow]
    await room.wait(1)

    assert {*evening.at(max(evening.tables))} == {*pair, late} and slow in evening.tables


def test_going_out_beats_a_hand_worth_nothing_halves_go_up_and_the_stand_in_earns_nothing():
    def earned(*finishes):
        return [*points(dict(enumerate(Finish(*each) for each in finishes))).values()]

    assert earned((0, True, False), (0, False, False), (5, False, False)) == [10, 5, 0]
    assert earned(*((total, not total, False) for total in range(5))) == [10, 8, 5, 3, 0]
    assert earned((0, True, True), (9, False, False), (20, False, False)) == [0, 10, 5]
    assert earned((0, True, True), (9, False, True)) == [0, 0]


async def test_in_101_whoever_goes_out_wins_the_hand_from_someone_holding_nines(room):
    evening = await Evening.gathered(room, room.ann, room.bo, rules="101")
    room.rows("UPDATE evenings SET rules = json_set(rules, '$.cards', 1)")
    room.stack(2, stacked(["TH", "9S"], "KH"))
    await evening.tap(room.ann, "Start")

    await evening.play()

    assert room.rows("SELECT total FROM results") == [(0,), (0,)]
    assert [*evening.shown_score.values()] == [10, 0]


@pytest.mark.parametrize("lost_by", ["waiting", "a restart"])
async def test_someone_who_cannot_be_shown_their_cards_is_asked_and_not_dealt_in(room, lost_by):
    ann, bo, cy, di = room.people
    evening = await Evening.gathered(room, ann, bo, cy, di)
    await (room.wait(20 * MINUTE) if lost_by == "waiting" else room.restart(down=MINUTE))
    await evening.come(bo)

    await evening.tap(ann, "Start")

    assert evening.tables == {} and sorted(room.pinged()) == sorted([cy.id, di.id])
    evening.screens[cy] = await cy.tap(next(it for it in room.pings() if f"<@{cy.id}>" in it.text), "I'm in")
    await room.wait(45)
    assert [sorted(users) for users in evening.tables.values()] == [[ann.id, bo.id, cy.id]]
    assert all(evening.screens[person].is_hand for person in (ann, bo, cy))
    assert "Expected: Di" in evening.message.text


async def test_a_host_gets_their_cards_when_someone_else_starts(room):
    evening = await Evening.gathered(room, room.ann, room.bo)

    await evening.tap(room.bo, "Start")

    assert evening.screens[room.ann].is_hand


async def test_the_first_table_takes_the_sign_ups_place_above_the_hands_and_a_short_score_follows(room):
    evening = await Evening.gathered(room, *room.people)
    sign_up = evening.message.id

    await evening.tap(room.ann, "Start")

    table, score = room.public()
    assert table.id == sign_up and "hand:1" in table.ids
    assert score.text.splitlines()[1:] == ["4 in · 1 table playing", "**Ann**, **Bo**, **Cy**, **Di**"]


async def test_a_message_that_promised_a_hand_points_to_the_newer_one_that_has_it(room):
    evening = await Evening.gathered(room, room.ann, room.bo)
    waiting = evening.screens[room.ann]

    hand = await evening.tap(room.ann, "Start")

    assert "below" in waiting.text and hand.id > waiting.id and "Options" in hand.labels
