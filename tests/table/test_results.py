"""What the result of a match tells."""

import re

from tests.rules.positions import stacked

RATING = r"(\w+) \d+ · rating (\d+)\? \(([+−±]\d+)\)"
STANDING = "[Rr]ating|Head to head|leads|draws level"


def ratings(shown):
    found = re.findall(RATING, shown.alts)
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
        assert f"{name} · rating {rating}?" in (await room.cy.slash("leaderboard", by="rating")).said
    assert len(ratings(result)) == 2
    assert "**Ann** still leads **Bo** 2–1." in result.text
    assert "Head to head: **Bo** 1–2 **Ann**" in (await room.cy.tap(result, "Review")).text
    review = await ann.tap(ann.hand, "Review")
    assert "Head to head: **Ann** 2–1 **Bo**" in review.text
    for name, (rating, change) in ratings(result).items():
        assert f"**{name}** {rating}? ({change:+})".replace("-", "−") in review.text


async def test_the_deciding_hand_is_shown_though_an_earlier_one_was_unfinished(room):
    ann, bo = room.ann, room.bo
    first, second = stacked(["5H 6H", "7D KD"], "5C 7H"), stacked(["5H 6H", "7H 8D"], "5C")
    await room.start(
        ann, bo, decks=[first, second], at_once=2, settings={"cards": "2", "length": "target-30"}
    )

    await bo.play("5H")
    await ann.play("5H", "7H")
    await bo.play("draw", "7H", "6H")

    assert room.status == "finished"
    deciding = "**Hand 2:** **Bo** went out.\n**Ann** `8♦` = 50"
    for person, shown in ((room.cy, room.table), (ann, ann.hand), (bo, bo.hand)):
        assert "**Bo** wins, 0 to 50" in shown.text and "1 unfinished hand dropped." in shown.text
        assert "Record! Shutout" in shown.text and "`8♦`" not in shown.text  # No room, but Review has it.
        assert "Ann caught with an eight!" in shown.alts
        review = await person.tap(shown, "Review")
        assert deciding in review.text and "Hand 1" not in review.text


async def test_partners_have_a_score_against_each_opponent_and_none_against_each_other(room):
    await room.start(*room.people, settings={"length": "rounds-1"})
    await room.play_out(*room.people)

    def pairs(shown):
        return re.findall(r"\*\*(\w+)\*\* [01]–[01] \*\*(\w+)", shown.text)

    assert pairs(await room.mod.tap(room.table, "Review")) == [
        ("Ann", "Bo"),
        ("Ann", "Di"),
        ("Bo", "Cy"),
        ("Cy", "Di"),
    ]
    assert pairs(await room.bo.tap(room.bo.hand, "Review")) == [("Bo", "Ann"), ("Bo", "Cy")]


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
    review = await room.ann.tap(room.ann.hand, "Review")
    assert review.text.count("–") == 4
    assert " pays " in review.text


async def test_a_practice_match_has_no_ratings(room):
    await room.start(room.ann, computer="easy", settings={"length": "rounds-1"})
    while room.status == "playing":
        await room.play_out(room.ann)
        await room.wait(5)

    assert "Practice" in room.table.text
    for shown in (room.table, room.ann.hand, await room.ann.tap(room.table, "Review")):
        assert not re.search(STANDING, shown.text + shown.alts)


async def test_a_voided_result_says_so_in_place_of_its_payments_and_ratings(room):
    result = await room.quick_match(room.ann, room.bo)
    await room.mod.tap(await room.mod.tap(await room.mod.tap(result, "Review"), "void"), "void-now")

    (shown,) = await room.ann.press(result, "hand:1")

    assert "A moderator voided this match" in shown.text
    assert not re.search(f"pays|{STANDING}", shown.text + shown.alts)
