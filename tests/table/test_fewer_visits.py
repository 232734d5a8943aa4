import pytest

from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.rules.positions import stacked

CHOICES = stacked(["8S 5H 5D KC QC JC TC", "2D 3D 4D 6D 7D 9D AC"], "5C 2S 3S 4H")
FOLLOWS = "obvious moves are made for whoever is away, and up to five hands are played at once"


async def test_a_visit_goes_through_every_hand_that_waits_on_one_clock(room):
    ann, bo = room.ann, room.bo
    for person in (ann, bo):
        await person.tap(await person.slash("preferences"), "obvious")
    table = await room.start(ann, bo, at_once=5, decks=[CHOICES] * 5)

    assert ann.hand.moves and ann.hand.number == 1
    assert bo.hand.moves and bo.hand.number == 2
    await ann.play("5D")
    assert ann.hand.moves and ann.hand.number == 3
    assert "You played `5♦`. Next hand:" in ann.hand.text
    assert bo.hand.moves and bo.hand.number == 2
    assert "Cards left: 6–7 7–7 **[7–7]** 7–7 7–7" in ann.hand.text
    assert table.text.startswith("### **Ann** and **Bo** to play\n")

    await room.wait(DAY)

    assert [len(moves.split()) for moves in room.moves] == [2, 1, 1, 1, 1]
    assert room.rows("SELECT timeouts FROM seats") == [(1,), (1,)]


async def test_hands_count_in_the_order_that_they_end_and_those_still_in_play_are_dropped(room):
    ann, bo = room.ann, room.bo
    decks = [stacked(["KD", "8S"], "5C 5D"), stacked(["5H", "KS"], "5C"), stacked(["5H", "8S"], "5C")]
    await room.start(ann, bo, at_once=3, settings={"length": "target-50", "cards": "1"}, decks=decks)

    await ann.press(ann.hand, "move:1:3:0:5H")
    assert room.moves == ["", "", ""]
    await ann.play("draw", "5D")
    assert room.rows("SELECT * FROM scores") == []
    await ann.play("5H")

    assert room.moves == ["draw 5D", "", "5H"]
    assert room.rows("SELECT total, won FROM results") == [(0, 1), (50, 0)]
    assert "2 unfinished hands dropped." in room.table.text
    assert "That table is over" in (await bo.press(bo.hand, "move:1:2:0:5H"))[0].text


async def test_a_table_goes_to_five_hands_once_a_turn_has_waited_ten_minutes(room):
    rules = await room.cy.tap(await room.cy.slash("eights"), "How to play")
    assert FOLLOWS in rules.text
    table = await room.start(room.ann, room.bo, decks=[CHOICES])
    await room.wait(9 * MINUTE)
    await room.ann.play("5D")

    await room.wait(10 * MINUTE - 1)
    assert len(room.moves) == 1
    await room.wait(1)

    assert len(room.moves) == 5
    assert table.labels == ["My hand", "Options"]


async def test_the_host_can_fix_the_number_of_hands_and_free_it_again(room):
    lobby = await room.lobby(room.ann, room.bo, settings={"at_once": "1"})
    assert "One hand at a time" in lobby.text
    assert "Obvious moves are made for whoever is not here." in (await room.bo.tap(lobby, "How to play")).text
    await room.ann.choose(await room.ann.tap(lobby, "Settings"), "at_once", "auto")
    assert "**Changed:** Up to 5 hands at once" in lobby.text and "tap **Join** to accept" in lobby.text
    assert "One hand at a time" not in lobby.text
    assert FOLLOWS in (await room.bo.tap(lobby, "How to play")).text

    await room.start(room.ann, room.bo, settings={"at_once": "1"}, decks=[CHOICES])
    await room.wait(HOUR)

    assert len(room.moves) == 1


async def test_a_live_table_neither_estimates_days_nor_follows(room):
    lobby = await room.ann.slash("eights", pace="live")
    rules = await room.ann.tap(lobby, "How to play")

    assert "-# About 10 minutes." in lobby.text.splitlines()
    assert not any(words in (lobby.text + rules.text).lower() for words in ("days", "obvious", "at once"))


ONE_FITS = stacked(["5H 9H 9S 2D KC QC JC", "6H 2C 3C 4C 7C AD KD"], "5C 3S 9D 4S 8H")


async def test_obvious_moves_wait_while_a_player_is_there_are_private_and_stop_at_a_choice(room):
    ann, bo = room.ann, room.bo
    table = await room.start(ann, bo, decks=[ONE_FITS])
    await ann.play("5H")
    await room.wait(2 * MINUTE - 1)
    assert room.moves == ["5H"]
    await ann.look()
    await room.wait(1)

    await ann.play("9H")

    assert room.moves == ["5H 6H 9H draw draw 9D"]
    assert "Played for you: `6♥ 9♦`" in bo.hand.text
    anns = await ann.tap(ann.hand, "Cards seen")
    assert "**Bo** drew 2, played `9♦`" in anns.text
    assert not any("for you" in shown.text for shown in (table, ann.hand, anns))
    await ann.play("2D")
    assert set(bo.hand.moves) == {"2C", "AD", "KD", "draw"}
    bos = await bo.tap(bo.hand, "Cards seen")
    assert "**Bo** played `6♥` *(played for you)*" in bos.text
    assert "**Bo** drew `3♠ 9♦`, played `9♦` *(played for you)*" in bos.text


async def test_the_first_obvious_move_is_shown_with_an_offer_that_is_made_once(room):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, decks=[ONE_FITS])
    assert "Always wait for me" not in bo.hand.labels
    await room.wait(3 * MINUTE)
    await ann.play("5H", "9H", "2D")

    assert "Played for you: `6♥ 9♦`" in (await bo.look()).text
    assert "Obvious moves are made while you're away." in bo.hand.text
    assert "Always wait for me" in bo.hand.labels
    await bo.play("KD")

    assert "Always wait for me" not in bo.hand.labels
    assert (await bo.slash("preferences")).labels[0] == "On"


async def test_always_wait_for_me_covers_every_table_and_its_switch_is_in_preferences(room):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, decks=[ONE_FITS])
    await room.wait(3 * MINUTE)
    await ann.play("5H")

    assert "</preferences:" in (await bo.tap(bo.hand, "Always wait for me")).text
    await room.start(ann, bo, decks=[ONE_FITS])
    await room.wait(3 * MINUTE)
    await ann.play("5H")

    assert room.moves == ["5H"]
    preferences = await bo.slash("preferences")
    assert "only while all its players do" in preferences.text
    await bo.tap(preferences, "obvious")
    assert room.moves == ["5H 6H"]


async def test_obvious_moves_stop_at_a_drawn_wild(room):
    deck = stacked(["5H 9H 9S 2D KC QC JC", "6D 2C 3C 4C 7C AD KD"], "5C 3S 8D")
    await room.start(room.ann, room.bo, decks=[deck])
    await room.wait(3 * MINUTE)

    await room.ann.play("5H")

    assert room.moves == ["5H draw draw"]
    assert set(room.bo.hand.moves) == {"8D", "draw"}


async def test_what_was_played_for_me_in_a_hand_that_ended_is_shown_afterwards(room):
    decks = [stacked(["5H 6C 3C", "6H 2C 2S"], "5C"), stacked(["5H 5D 3D", "6H 2S 3S"], "5C")]
    await room.start(room.ann, room.bo, settings={"cards": "3"}, decks=decks)
    await room.wait(3 * MINUTE)

    await room.ann.play("5H", "6C")
    await room.bo.press(room.table, "move:1:1:3:2C")
    await room.ann.play("3C")

    hand = await room.bo.look()
    assert "**Ann** went out with `3♣`\nYou get **2** penalty points" in hand.text
    scores = await room.bo.tap(await room.bo.tap(hand, "Cards seen"), "Scores")
    again = await room.bo.choose(scores, scores.ids[0], "1")
    assert "**Bo** played `6♥` *(played for you)*" in again.text


async def test_one_hand_only_is_a_result_with_nothing_settled(room):
    lobby = await room.ann.slash("eights")
    long_match = lobby.text

    table = await room.start(room.ann, room.bo, settings={"length": "rounds-1"}, decks=[QUICK])
    await room.finish_quickly(room.ann, room.bo)

    assert "About 10 minutes if all stay, else a few days." in long_match
    assert table.id != room.table.id
    assert "**Ann** wins, 0 to 150" in room.table.text and "pays" not in room.table.text
    assert "Nothing is paid" in (await room.ann.tap(room.table, "Review")).text
    assert room.rows("SELECT total, won FROM results") == [(0, 1), (150, 0)]
    assert room.rows("SELECT * FROM settlements") == []


@pytest.mark.parametrize("label", ["Cards seen", "Scores", "Options"])
async def test_a_player_who_is_reading_is_still_at_the_table(room, label):
    await room.start(room.ann, room.bo, decks=[QUICK])
    options = await room.ann.tap(room.table, "Options")
    await room.wait(100)

    await room.ann.tap(options if label == "Scores" else room.ann.hand, label)

    await room.wait(119)
    assert room.moves == [""]
    await room.wait(1)
    assert room.moves == ["2H"]
