"""What the result of a match tells."""

import re

from tests.rules.positions import stacked

RATING = r"\*\*(\w+)\*\* · rating (\d+)\? \(([+−±]\d+)\)"


def ratings(shown):
    found = re.findall(RATING, shown.text)
    return {name: (int(rating), int(change.replace("−", "-").lstrip("±"))) for name, rating, change in found}


async def test_a_result_gives_each_change_of_rating_and_the_head_to_head_score(room):
    ann, bo = room.ann, room.bo
    first = ratings(await room.quick_match(ann, bo))
    await room.quick_match(ann, bo)
    second = ratings(room.table)

    result = await room.quick_match(bo, ann)

    assert first["Ann"][0] == 1000 + first["Ann"][1] > first["Bo"][0]
    assert ratings(result) == ratings(ann.hand) == ratings(bo.hand)
    for name, (rating, change) in ratings(result).items():
        assert change == rating - second[name][0]
        assert f"**{name}** · rating {rating}?" in (await room.cy.slash("leaderboard")).text
    assert len(ratings(result)) == 2
    assert "Head to head: **Bo** 1–2 **Ann**" in result.text
    assert "Head to head: **Ann** 2–1 **Bo**" in ann.hand.text


async def test_the_deciding_hand_is_shown_though_another_ended_after_it(room):
    ann, bo = room.ann, room.bo
    first, second = stacked(["5H 6H", "7H KD"], "5C"), stacked(["5H 6H", "7H 8D"], "5C")
    settings = {"cards": "2", "at_once": "2", "length": "target-30"}
    await room.start(ann, bo, decks=[first, second], settings=settings)

    for number, (leader, other) in ((2, (bo, ann)), (1, (ann, bo))):
        for count, (person, card) in enumerate([(leader, "5H"), (other, "7H"), (leader, "6H")]):
            await person.press(person.hand, f"move:1:{number}:{count}:{card}")

    deciding = "> **Bo** plays `6♥`, goes out\n**Hand 2:** **Bo** goes out.\n**Ann** `8♦` = 50"
    assert all(deciding in shown.text for shown in (room.table, ann.hand, bo.hand))
    assert "Hand 1" not in room.table.text


async def test_partners_have_a_score_against_each_opponent_and_none_against_each_other(room):
    await room.start(*room.people, settings={"length": "rounds-1"})
    await room.play_out(*room.people)

    def pairs(shown):
        return re.findall(r"\*\*(\w+)\*\* [01]–[01] \*\*(\w+)", shown.text)

    assert pairs(room.table) == [("Ann", "Bo"), ("Ann", "Di"), ("Bo", "Cy"), ("Cy", "Di")]
    assert pairs(room.bo.hand) == [("Bo", "Ann"), ("Bo", "Cy")]


async def test_five_or_more_get_one_ranked_row_each_and_the_arithmetic_is_under_review(room):
    people = room.crowd(5)
    await room.start(*people, settings={"length": "target-30", "cards": "2", "packs": "2"})
    await room.play_out(*people)

    result = room.table
    rows = re.findall(r"^`(\d)` \*\*(\w+)\*\* · (\d+) · ([+−]?\d+) · \d+\? \(", result.text, re.M)
    assert "total · units · rating" in result.text
    totals = dict(room.rows("SELECT name, total FROM finishes JOIN players ON id = player_id"))
    assert [(name, int(total)) for _, name, total, _ in rows] == sorted(
        totals.items(), key=lambda each: each[1]
    )
    assert rows[0][0] == "1"
    ((won,),) = room.rows("SELECT sum(units) FROM settlements JOIN results ON user_id = payee_id WHERE won")
    assert rows[0][3] == f"+{won}"
    assert "```" not in result.text and " pays " not in result.text
    assert room.ann.hand.text.count("–") == 4
    assert " pays " in (await room.ann.tap(room.ann.hand, "Review")).text


async def test_a_practice_match_has_no_ratings(room):
    await room.start(room.ann, computer="easy", settings={"length": "rounds-1"})
    while room.status == "playing":
        await room.play_out(room.ann)
        await room.wait(5)

    assert "Practice" in room.table.text
    assert "rating" not in room.ann.hand.text and "Head to head" not in room.table.text


async def test_a_voided_result_says_so_in_place_of_its_payments_and_ratings(room):
    result = await room.quick_match(room.ann, room.bo)
    await room.mod.tap(await room.mod.tap(await room.mod.tap(result, "Review"), "void"), "void-now")

    (shown,) = await room.ann.press(result, "hand:1")

    assert "A moderator voided this match" in shown.text
    assert not re.search("pays|rating|Head to head", shown.text)
