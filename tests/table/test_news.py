"""News is told once, and a win is the player's own."""

import pytest

from bot.computer.plain import obvious_move
from bot.rules import Hand, RuleSet
from bot.rules.view import view
from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.rules.positions import stacked
from tests.steps import leave_match, prefer

SHORT = stacked(["5H 8S", "6H KD"], "5C")


@pytest.mark.parametrize(
    ("mine", "theirs", "move"),
    [
        ("5H 2D", "3S 4S", "5H"),
        ("5H 8D", "3S 4S", "5H"),
        ("2H 2D", "3S 4S", "draw"),
        ("2H", "3S", "draw"),
        ("5H 2C", "3S 4S", None),
        ("8H 2D", "3S 4S", None),
        ("5H", "3S", None),
    ],
)
def test_what_is_obvious(mine, theirs, move):
    rules = RuleSet.named("eights", cards=len(mine.split()))
    hand = Hand.deal(rules, 2, 1, stacked([mine, theirs], "5C"))

    assert obvious_move(view(hand, 0)) == move


async def test_no_card_is_played_for_me_while_an_opponent_is_on_their_last(room):
    await room.start(room.ann, room.bo, decks=[SHORT], settings={"cards": "2"})

    await room.wait(3 * MINUTE)

    assert room.moves == ["5H"]


async def test_obvious_moves_are_made_only_while_all_at_the_table_allow_them(room):
    await prefer(room.bo, obvious=True)
    await room.start(room.ann, room.bo, decks=[QUICK])
    await room.wait(3 * MINUTE)
    assert room.moves == [""]

    await prefer(room.bo, obvious=True)

    assert room.moves == ["2H"]


async def short_hand(room):
    table = await room.start(room.ann, room.bo, decks=[SHORT, QUICK], settings={"cards": "2", "at_once": "1"})
    await room.ann.play("5H")
    await room.bo.play("6H")
    return table


async def test_a_hands_end_stays_until_my_next_tap_and_is_not_told_again(room):
    await short_hand(room)
    await room.ann.play("8S")
    await room.wait(5)

    await room.bo.play_something()

    assert "You went out" in room.ann.hand.text and "went out" not in room.bo.hand.text
    assert "went out" not in (await room.ann.slash("hand")).text


async def test_neither_a_double_tap_nor_one_that_was_on_its_way_takes_a_hands_end_away(room):
    await short_hand(room)
    winning = room.ann.hand.moves["8S"]

    await room.ann.press(room.ann.hand, winning, winning)
    await room.bo.play_something()

    assert "You went out" in room.ann.hand.text and "**Ann** went out" in room.bo.hand.text


async def test_a_result_tells_what_the_hands_before_it_cost_someone_who_was_away(room):
    decks = [stacked(["5H", "8C"], "5C"), stacked(["5H", "8C"], "5C"), stacked(["5H", "8C"], "5C")]
    table = await room.start(room.ann, room.bo, decks=decks, at_once=3, settings={"cards": "1"})
    await room.restart()
    await room.ann.play("5H", "5H")

    (result,) = await room.bo.press(await room.bo.slash("rules"), table.id_of("hand"))

    assert "**Ann** wins, 0 to 100" in result.text and "Before that: **You**\xa0+50" in result.text


async def test_a_hands_end_that_a_stale_message_never_showed_is_told_at_the_next_look(room):
    await short_hand(room)
    await room.restart()
    await room.ann.play("8S")

    assert "**Ann** went out with `8♠`" in (await room.bo.slash("hand")).text
    assert "went out" not in (await room.bo.slash("hand")).text


async def test_whoever_comes_back_is_told_what_ended_meanwhile_and_the_table_goes_on_telling_moves(room):
    table = await short_hand(room)
    await leave_match(room.bo, table)
    await room.ann.play("8S")
    assert "**Ann** won a hand." in table.text

    await room.ann.play("draw")
    await room.wait(MINUTE)

    assert "won a hand" not in table.text and "played" in table.text
    assert "**Ann** went out with `8♠`" in (await room.bo.tap(table, "I'm back")).text


async def test_a_plan_that_lapses_is_told_once_and_its_screen_waits_for_a_tap(room):
    await room.start(
        room.ann, room.bo, decks=[stacked(["5H 2D 3D", "6H 7H KD"], "5C")], settings={"cards": "3"}
    )
    plan = await room.bo.tap(await room.bo.tap(room.bo.hand, "Plan ahead"), "K♦")

    await room.ann.play("5H")

    assert (plan.text, plan.labels) == ("Your turn has come.", ["My hand"])
    assert "A plan lapsed" in (await room.bo.tap(plan, "My hand")).text
    assert "lapsed" not in (await room.bo.slash("hand")).text


async def test_a_reaction_rides_on_no_reminder_and_outlasts_no_time_out(room):
    await room.start(room.ann, room.bo, decks=[QUICK], settings={"at_once": "1"})
    await room.ann.tap(await room.ann.play("2H"), "😂")
    assert "😂" in await room.news_for(room.bo)

    await room.wait(21 * HOUR)
    assert "😂" not in await room.news_for(room.bo)
    await room.wait(DAY / 6)

    assert "😂" not in await room.news_for(room.bo) + (await room.bo.slash("hand")).text


async def test_the_public_table_rests_while_all_have_their_hands_but_not_at_a_hands_end(room):
    table = await room.start(room.ann, room.bo, decks=[SHORT], settings={"cards": "2"})
    await room.ann.play("5H")
    edits = room.table_edits()

    await room.bo.play("6H")
    assert room.table_edits() == edits
    await room.wait(10)
    assert room.table_edits() == edits + 1 and "**Bo** played `6♥`" in table.text

    await room.ann.play("8S")
    assert "**Ann** won a hand." in table.text


async def test_the_first_computer_is_easy_and_the_next_level_is_offered_only_after_a_win(room):
    ann, settings = room.ann, {"cards": "1", "length": "rounds-1"}
    for hands, offered in ((["KD", "5H"], False), (["5H", "KD"], True)):
        lobby = await room.lobby(ann, settings=settings)
        await ann.tap(lobby, "Add computer")
        assert "(easy)" in lobby.text
        room.stack(2, stacked(hands, "5C 5D"))
        await ann.tap(lobby, "Start")
        await room.play_out(ann)
        assert any("normal" in label for label in ann.hand.labels) == offered


async def test_totals_can_be_told_from_names_that_end_in_a_number(room):
    lobby = await room.lobby(room.ann, computer="easy")
    await room.ann.tap(lobby, "Add computer")
    await room.ann.tap(lobby, "Start")

    assert "**You**: 0 · **Computer 1**: 0 · **Computer 2**: 0" in room.ann.hand.text
