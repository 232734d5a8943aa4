"""Matches with a computer in them."""

import re

import pytest

from tests.room import QUICK


async def test_a_dm_starts_a_match_against_the_computer_that_counts_only_in_history(room):
    ann = room.ann.in_dm()

    await ann.slash("eights", rules="party", computer="easy")
    await room.play_out(ann)

    assert room.status == "finished"
    assert "practice" in (await ann.slash("history")).text
    assert "No finished matches" in (await room.bo.in_dm().slash("history")).text
    assert (
        "no such table"
        in (await room.bo.in_dm().press(await room.bo.in_dm().slash("rules"), "match:1:0"))[0].text
    )
    await ann.tap(ann.hand, "Rematch")
    assert room.rows("SELECT id, level FROM tables JOIN seats ON table_id = id AND seat = 1") == [
        (1, "easy"),
        (2, "easy"),
    ]
    assert room.status != "lobby"


async def test_three_friends_get_a_fourth_and_nothing_is_settled(room):
    friends = room.people[:3]
    lobby = await room.lobby(*friends, settings={"length": "target-30"})

    levels = await room.ann.tap(lobby, "Add computer")
    assert "**Computer** (easy)" in lobby.text
    await room.ann.choose(levels, "level", "remove")
    await room.ann.choose(await room.ann.tap(lobby, "Add computer"), "level", "easy")
    assert "**Bo** and **Computer**" in lobby.text
    assert "Practice" in lobby.text
    for friend in friends[1:]:
        await friend.tap(lobby, "Join")
    await room.ann.tap(lobby, "Start")
    for friend in friends:
        await friend.look()
    await room.play_out(*friends)

    assert room.rows("SELECT user_id FROM results ORDER BY seat") == [
        *((each.id,) for each in friends),
        (None,),
    ]
    assert room.rows("SELECT * FROM settlements") == room.rows("SELECT * FROM ledger") == []
    assert "No finished match counts" in (await room.ann.slash("leaderboard")).said
    assert "practice" in (await room.ann.slash("history")).text


async def test_a_run_of_computers_moves_is_one_update_told_in_words(room):
    lobby = await room.ann.slash("eights", rules="french")
    for _ in range(4):
        await room.ann.tap(lobby, "Add computer")
    room.stack(5)
    await room.ann.tap(lobby, "Start")
    room.env.http_requests.clear()

    while "c" not in room.rows("SELECT movers FROM hands")[0][0]:
        await room.ann.play_something()

    assert room.table_edits() == 1
    story = await room.ann.tap(room.ann.hand, "Cards seen")
    assert re.findall(r"^> \*\*Computer (\d)\*\* ", story.text, re.M) == ["1", "2", "3", "4"]
    for shown, latest in ((lobby, ["4"]), (room.ann.hand, ["3", "4"])):
        assert re.findall(r"^\*\*Computer (\d)\*\* (?:played|drew) ", shown.text, re.M) == latest


async def test_a_computers_turn_survives_a_restart(room):
    await room.start(room.ann, computer="normal", decks=[QUICK])
    room.rows(
        "CREATE TRIGGER failing BEFORE INSERT ON hands WHEN new.movers LIKE '%c'"
        " BEGIN SELECT abs(-9223372036854775808); END"
    )
    await room.ann.play("2H")
    assert room.moves == ["2H"]
    assert "**Computer** is thinking" in room.ann.hand.text

    room.rows("DROP TRIGGER failing")
    await room.restart(killed=True)

    assert "Your turn" in (await room.ann.look()).text
    assert "**Ann** to play" in room.table.text


@pytest.mark.parametrize("rules", ["eights", "party"])
async def test_a_hint_gives_the_experts_move_and_a_reason_and_the_expert_replies(room, rules):
    await room.start(room.ann, computer="expert", rules=rules, decks=[QUICK])

    await room.ann.tap(room.ann.hand, "Hint")

    hint = next(line for line in room.ann.hand.text.splitlines() if line.startswith("💡"))
    assert hint.startswith(("💡 `2♥`: ", "💡 **Draw**: "))
    assert hint.endswith(("drawing only adds to your hand.", "level with **Draw**.", "level with `2♥`."))
    assert room.moves == [""]
    await room.ann.play("2H")
    assert "c" in room.rows("SELECT movers FROM hands")[0][0]


async def test_there_is_no_hint_between_people(room):
    await room.start(room.ann, room.bo)

    assert "Hint" not in room.ann.hand.labels
    assert "only for practice" in (await room.ann.press(room.ann.hand, "hint:1:1:0"))[0].text
