"""One emoji after my turns, or on a result."""

from tests.room import MINUTE
from tests.steps import prefer
from tests.table.test_visits import first_line, ping_for, start


async def test_a_reaction_rides_on_the_next_ping_and_hand_and_pings_nobody(room):
    ann, bo = room.ann, room.bo
    table = await start(room, ann, bo)
    await room.wait(3 * MINUTE)
    before = len(room.pinged())
    await ann.play("2H")
    await room.wait(10)
    await ann.tap(ann.hand, "😈")
    assert "You sent 😈" in ann.hand.text and "😈" not in ann.hand.labels
    await room.wait(MINUTE)

    assert first_line(room, bo) == "Ann played 2♥. 😈 You 0 · Ann 0. Your turn."
    assert room.pinged()[before:] == [bo.id]
    assert "**Ann** 😈" in (await bo.look()).text
    assert "😈" not in (await bo.look()).text
    assert "😈" not in table.text
    assert "😈" not in (await bo.play("9H")).text


async def test_a_late_one_is_put_into_the_ping_that_stands_and_a_second_is_refused(room):
    ann, bo = room.ann, room.bo
    await start(room, ann, bo)
    await ann.play("2H")
    await room.wait(3 * MINUTE)
    pinged, laugh = room.pinged(), ann.hand.id_of("😂")

    await ann.tap(ann.hand, "👏")
    (again,) = await ann.press(ann.hand, laugh)

    assert "You can react once" in again.text
    assert "👏" in first_line(room, bo) and room.pinged() == pinged


async def test_whoever_has_muted_them_sees_none_and_is_offered_none(room):
    ann, bo = room.ann, room.bo
    await start(room, ann, bo)
    await ann.tap(await ann.play("2H"), "😈")
    await room.wait(3 * MINUTE)
    assert "😈" in ping_for(room, bo).text

    await bo.tap(await bo.tap(bo.hand, "Options"), "Mute reactions")

    assert "😈" not in ping_for(room, bo).text + (await bo.look()).text
    assert "😈" not in (await bo.play("9H")).labels


async def test_only_its_players_react_to_a_result_and_the_rematch_carries_it(room):
    ann, bo = room.ann, room.bo
    result = await room.quick_match(ann, bo)
    pinged = room.pinged()

    assert "not playing" in (await room.cy.tap(result, "😂")).text
    await bo.tap(result, "😭")
    assert "**Bo** 😭" in result.text and "**Bo** 😭" in ann.hand.text
    assert room.pinged() == pinged

    await bo.tap(result, "Rematch")
    await room.wait(2 * MINUTE)
    assert first_line(room, ann) == "Bo asks you for a rematch at Eights. 😭"


async def test_one_meant_for_a_move_does_not_land_on_the_result(room):
    await room.quick_match(room.ann, room.bo)

    await room.bo.press(room.bo.hand, "react:1:devil:0")

    assert room.rows("SELECT reactions FROM tables") == [(None,)]


async def test_a_result_offers_none_if_a_player_has_muted_them(room):
    await prefer(room.bo, reactions=True)

    assert (await room.quick_match(room.ann, room.bo)).labels == ["Rematch", "Review"]


async def test_a_deleted_result_is_not_posted_again_for_one(room):
    result = await room.quick_match(room.ann, room.bo)
    clap = room.table.id_of("👏")
    room.env.backend.delete_message(room.channel.id, result.id)
    await room.env.settle()

    await room.ann.press(room.ann.hand, clap)

    assert "**Ann** 👏" in room.bo.hand.text and room.public() == []


async def test_muting_takes_one_off_a_result(room):
    result = await room.quick_match(room.ann, room.bo)
    await room.ann.tap(result, "😈")

    await prefer(room.bo, reactions=True)

    assert "😈" not in result.text + room.bo.hand.text and result.labels == ["Rematch", "Review"]


async def test_one_on_a_result_does_not_cover_a_screen_that_has_taken_its_place(room):
    result = await room.quick_match(room.ann, room.bo)
    await room.ann.tap(result, "Rematch")
    hand = await room.bo.tap(room.bo.hand, "Rematch")

    await room.ann.tap(result, "😈")

    assert "Cards seen" in hand.labels
