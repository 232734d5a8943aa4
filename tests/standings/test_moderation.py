"""A moderator voiding matches and hiding players."""

import json

import pytest

from tests.room import DAY, HOUR, QUICK
from tests.standings.boards import (
    account_of,
    assert_equal_to_a_rebuild,
    expected,
    more,
    one_card_match,
    ranked,
    ratings,
)
from tests.steps import erase


async def opened(person, match_id):
    return await person.choose(await person.slash("history"), "match-menu", str(match_id))


async def pick(person, shown, menu, label):
    (value,) = [value for value, text in shown.options(menu).items() if label in text]
    return await person.choose(shown, menu, value)


async def dossier(mod, name, menu="dossier-menu:0"):
    return await pick(mod, await mod.tap(await more(mod), "Moderate"), menu, name)


def voided(room):
    return [row[0] for row in room.rows("SELECT match_id FROM matches WHERE voided_at ORDER BY 1")]


async def test_voiding_a_match_gives_its_repeats_their_weight_back(room):
    ann, bo, mod = room.ann, room.bo, room.mod
    for winner, loser in ((ann, bo), (bo, ann), (ann, bo), (room.cy, ann)):
        await room.quick_match(winner, loser)

    await mod.tap(await mod.tap(await opened(mod, 2), "Void match"), "Void match")

    board = await ratings(ann)
    assert board == expected(("Ann", "Bo", 1), ("Ann", "Bo", 1 / 2), ("Cy", "Ann", 1))
    assert list(board.values()) == sorted(board.values(), reverse=True)
    await assert_equal_to_a_rebuild(room)


async def test_a_players_matches_over_a_period_are_voided_at_once(room):
    ann, bo, cy, mod = room.ann, room.bo, room.cy, room.mod
    await room.quick_match(cy, ann)
    await room.wait(2 * DAY)
    for winner, loser in ((cy, bo), (cy, bo), (cy, mod), (ann, bo)):
        await room.quick_match(winner, loser)

    asked = await pick(mod, await dossier(mod, "Cy"), "void-period", "24 hours")
    assert "That is 2 matches" in asked.text
    assert "another moderator, because you played: 1 match" in asked.text
    confirm = asked.id_of("Void them")
    assert "Only a moderator" in (await bo.press(await bo.slash("rules"), confirm))[0].text
    assert voided(room) == []
    await room.wait(HOUR // 6)
    await room.quick_match(cy, room.di)
    await mod.press(asked, confirm, confirm)

    assert voided(room) == [2, 3]
    assert await ratings(ann) == expected(
        ("Cy", "Ann", 1), ("Cy", "Mod", 1), ("Ann", "Bo", 1), ("Cy", "Di", 1)
    )
    assert f"+{3 * 25} units" in (await cy.slash("ledger")).text
    await assert_equal_to_a_rebuild(room)


async def test_each_player_hears_once_of_a_run_of_voided_matches(room):
    ann, bo, cy, mod = room.ann, room.bo, room.cy, room.mod
    for loser in (ann, bo, bo):
        await one_card_match(room, cy, loser)
    asked = await pick(mod, await dossier(mod, "Cy"), "void-period", "24 hours")
    before = len(room.pinged())

    await mod.tap(asked, "Void them")
    await room.wait(HOUR)

    assert sorted(room.pinged()[before:]) == sorted([ann.id, bo.id, cy.id])
    assert ["Mod voided several matches" in ping.text for ping in room.pings()] == [True] * 3


async def test_one_day_can_be_voided_and_a_match_finished_since_is_asked_about(room):
    mod = room.mod
    await one_card_match(room, room.cy, room.bo)
    await room.wait(DAY)
    await one_card_match(room, room.cy, room.bo)
    page = await mod.tap(await more(mod, "stats", player=room.cy), "Moderate")
    asked = await pick(mod, page, "void-period", "Jan 2 · 1 match")
    await one_card_match(room, room.cy, room.bo)

    assert "That is 2 matches" in (await mod.tap(asked, "Void them")).text
    assert voided(room) == []
    assert "Voided: 2 matches" in (await mod.tap(asked, "Void them")).text
    assert voided(room) == [2, 3]


async def test_voiding_warns_that_a_settled_debt_turns_round(room):
    ann, mod = room.ann, room.mod
    await room.quick_match(ann, room.bo, stake=2)
    asked = await mod.tap(await opened(mod, 1), "Void match")
    assert "settled" not in asked.text
    await ann.tap(await account_of(ann), "Mark as settled")

    await mod.tap(asked, "Void match")
    assert "**Ann** will owe **Bo** 50 chips" in asked.text
    assert voided(room) == []
    await mod.tap(asked, "Void match")

    assert "You owe **Bo** 50 chips" in (await ann.slash("ledger")).text


async def test_a_settlement_from_before_the_match_or_one_undone_gives_no_warning(room):
    ann, mod = room.ann, room.mod
    await room.quick_match(ann, room.bo)
    await ann.tap(await account_of(ann), "Mark as settled")
    await room.quick_match(ann, room.bo)
    await ann.tap(await ann.tap(await account_of(ann), "Mark as settled"), "Undo")

    assert "settled" not in (await mod.tap(await opened(mod, 2), "Void match")).text
    assert "will be square" in (await mod.tap(await opened(mod, 1), "Void match")).text


async def test_a_moderator_who_played_is_offered_no_void_and_erasing_themselves_does_not_help(room):
    mod, other = room.mod, room.person("Other", manage_messages=True)
    await room.quick_match(other, room.cy)
    await room.quick_match(room.ann, mod)
    assert "moderator" not in (await opened(mod, 2)).text

    await erase(mod)
    await erase(room.cy)

    for _ in ("with no seat since", "and with one"):
        match = await opened(mod, 2)
        assert "Void match" not in match.labels
        assert "another moderator must" in (await mod.press(match, "void-now:2:0"))[0].text
        assert (
            "Void them" not in (await pick(mod, await dossier(mod, "Ann"), "void-period", "All time")).labels
        )
        await mod.slash("eights")
    for person, match_id in ((mod, 1), (other, 2)):
        await person.tap(await person.tap(await opened(person, match_id), "Void match"), "Void match")
    assert voided(room) == [1, 2]


async def test_someone_who_has_left_is_hidden_and_shown_again(room):
    ann, bo, cy, mod = room.ann, room.bo, room.cy, room.mod
    await room.quick_match(ann, bo)
    await room.quick_match(ann, cy)
    before, rated = await more(bo), await ratings(bo)
    assert "Moderate" not in before.labels
    assert "Only a moderator" in (await bo.press(before, "hide:1:1"))[0].text
    (elsewhere,) = room.elsewhere(mod)
    await elsewhere.press(await elsewhere.slash("rules"), "hide:1:1")
    assert room.rows("SELECT * FROM hidden") == []

    await mod.tap(await dossier(mod, "Ann"), "Hide")

    board = await more(bo, by="rating")
    assert ranked(board) == [("1", "Cy"), ("2", "Bo")]
    assert (await ratings(bo)).items() < rated.items()
    assert "hidden by a moderator: 1" in board.text
    assert "2nd of all" in (await bo.slash("stats")).said
    await assert_equal_to_a_rebuild(room)
    await mod.tap(await dossier(mod, "Ann", "dossier-menu:1"), "Show again")
    assert ranked(await bo.slash("leaderboard", by="rating")) == [("1", "Ann"), ("2", "Cy"), ("3", "Bo")]


async def test_a_hidden_player_who_plays_again_is_shown(room):
    await room.quick_match(room.ann, room.bo)
    await room.mod.tap(await dossier(room.mod, "Ann"), "Hide")
    assert "· hidden" in (await room.ann.slash("stats")).said
    assert ranked(await room.ann.slash("leaderboard")) == [("1", "Bo")]

    await room.quick_match(room.ann, room.bo)

    assert ranked(await room.bo.slash("leaderboard")) == [("1", "Ann"), ("2", "Bo")]


async def test_my_data_says_whether_i_am_hidden(room):
    await one_card_match(room, room.ann, room.mod)
    await room.mod.tap(await dossier(room.mod, "Ann"), "Hide")

    for person, hidden in ((room.ann, True), (room.mod, False)):
        files = await (await person.tap(await person.slash("preferences"), "Download my data")).files()
        (server,) = json.loads(*files.values())["servers"]
        assert server["hidden"] is hidden


async def test_a_former_player_is_on_no_board(room):
    await room.quick_match(room.ann, room.bo)
    await room.mod.tap(await dossier(room.mod, "Ann"), "Hide")

    await erase(room.ann)

    board = await more(room.bo)
    assert ranked(board) == [("1", "Bo")] and "hidden" not in board.text
    assert "1st of all" in (await room.bo.slash("stats")).said


@pytest.mark.parametrize(
    ("options", "promise"),
    [({}, "paid is reversed"), ({"stake": 0}, "Nothing was paid"), ({"friendly": 1}, "only marked")],
)
async def test_voiding_promises_only_what_it_does_and_nobody_pays_afterwards(room, options, promise):
    await room.start(room.ann, room.bo, decks=[QUICK], stake=options.get("stake", 1))
    room.rows("UPDATE tables SET friendly = ?", options.get("friendly", 0))
    await room.finish_quickly(room.ann, room.bo)
    question = await room.mod.tap(await room.mod.tap(room.table, "Review"), "Void match")
    assert promise in question.text

    await room.mod.tap(question, "Void match")

    assert "pays" not in (await room.bo.tap(room.table, "Review")).text
