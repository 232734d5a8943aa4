from tests.room import DAY, HOUR, QUICK
from tests.rules.positions import stacked

CHOICES = stacked(["8S 5H 5D KC QC JC TC", "2D 3D 4D 6D 7D 9D AC"], "5C 2S 3S 4H")


async def test_a_visit_goes_through_every_hand_that_waits_on_one_clock(room):
    ann, bo = room.ann, room.bo
    table = await room.start(ann, bo, settings={"at_once": "5"}, decks=[CHOICES] * 5)

    assert "Hand 1, 2 more waiting" in ann.hand.text
    assert "Hand 2, 1 more waiting" in bo.hand.text
    assert "Hand 2" in (await ann.tap(ann.hand, "Next hand")).text
    assert ann.hand.moves == {}
    await ann.look()
    await ann.play("5D")
    assert "Hand 3, 1 more waiting" in ann.hand.text
    assert "Hand 2, 2 more waiting" in bo.hand.text
    assert all(f"Hand {number}" in table.text for number in range(1, 6))

    await room.wait(DAY)

    assert [len(moves.split()) for moves in room.moves] == [2, 1, 1, 1, 1]
    assert room.rows("SELECT timeouts FROM seats") == [(1,), (1,)]


async def test_hands_are_scored_in_order_and_those_beyond_the_deciding_one_are_void(room):
    ann, bo = room.ann, room.bo
    decks = [stacked(["5H", "8S"], "5C"), stacked(["5H", "KS"], "5C"), stacked(["5H", "8S"], "5C")]
    await room.start(ann, bo, settings={"at_once": "3", "length": "target-50", "cards": "1"}, decks=decks)

    await ann.press(ann.hand, "move:1:3:0:5H")
    assert len(room.moves) == 3
    assert room.rows("SELECT * FROM scores") == []
    await ann.play("5H")

    assert room.moves == ["5H", "", "5H"]
    assert room.rows("SELECT total, won FROM results") == [(0, 1), (50, 0)]
    assert "That table is over" in (await bo.press(bo.hand, "move:1:2:0:5H"))[0].text


async def test_five_at_once_is_offered_after_an_hour_and_needs_everyone(room):
    table = await room.start(room.ann, room.bo)
    await room.wait(HOUR - 1)
    assert "Five hands at once" not in table.labels
    await room.wait(1)
    assert {"Five hands at once", "Obvious moves"} <= set(table.labels)

    await room.ann.tap(table, "Five hands at once")
    await room.cy.tap(table, "Five hands at once")
    assert "(1 of 2)" in table.text
    assert len(room.moves) == 1
    await room.bo.tap(await room.bo.look(), "Five hands at once")

    assert len(room.moves) == 5
    assert "Five hands at once" not in table.labels


async def test_obvious_moves_are_made_shown_to_their_player_alone_and_stop_at_a_choice(room):
    ann, bo = room.ann, room.bo
    deck = stacked(["5H 9H 9S 2D KC QC JC", "6H 2C 3C 4C 7C AD KD"], "5C 3S 9D 4S 8H")
    table = await room.start(ann, bo, decks=[deck])
    assert "when you have no choice. An instant move can hint at that." in bo.hand.text
    await bo.tap(bo.hand, "Obvious moves: off")

    await ann.play("5H", "9H")
    assert room.moves == ["5H 6H 9H draw draw 9D"]
    assert "**Bo** plays `6♥` *(played for you)*" in bo.hand.text
    assert "**Bo** draws `3♠ 9♦`, plays `9♦` *(played for you)*" in bo.hand.text
    assert not any("for you)" in shown.text for shown in (table, ann.hand))

    await ann.play("2D")
    assert set(bo.hand.moves) == {"2C", "AD", "KD", "draw"}


async def test_obvious_moves_stop_at_a_drawn_wild(room):
    await room.bo.tap(await room.bo.slash("preferences"), "obvious")
    await room.start(
        room.ann, room.bo, decks=[stacked(["5H 9H 9S 2D KC QC JC", "6D 2C 3C 4C 7C AD KD"], "5C 3S 8D")]
    )

    await room.ann.play("5H")

    assert room.moves == ["5H draw draw"]
    assert set(room.bo.hand.moves) == {"8D", "draw"}


async def test_what_was_played_for_me_in_a_hand_that_ended_is_shown_afterwards(room):
    await room.bo.tap(await room.bo.slash("preferences"), "obvious")
    decks = [stacked(["5H 6C", "6H 2S"], "5C"), stacked(["5H 5D", "6H 2S"], "5C")]
    await room.start(room.ann, room.bo, settings={"cards": "2"}, decks=decks)

    await room.ann.play("5H", "6C")

    assert "**Bo** plays `6♥` *(played for you)*\n**Hand 1:** **Ann** goes out" in (await room.bo.look()).text


async def test_one_hand_only_is_a_result_with_nothing_settled(room):
    lobby = await room.ann.slash("eights")
    long_match = lobby.text

    table = await room.start(room.ann, room.bo, settings={"length": "rounds-1"}, decks=[QUICK])
    await room.finish_quickly(room.ann, room.bo)

    assert "About 190 visits" in long_match
    assert table.id != room.table.id
    assert "Nothing is paid" in room.table.text
    assert room.rows("SELECT total, won FROM results") == [(0, 1), (150, 0)]
    assert room.rows("SELECT * FROM settlements") == []
