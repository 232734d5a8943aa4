"""A control that has outlived the state it was drawn from."""

import pytest

from tests.room import QUICK
from tests.rules.positions import stacked
from tests.steps import leave_match, vote_off

WAYS = {
    "Options": ["Options"],
    "Leave": ["Options", "Leave"],
    "Leave the match": ["Options", "Leave", "Leave the match"],
    "Call off": ["Options", "Call off"],
    "Call off, confirmed": ["Options", "Call off", "Call off"],
    "Back": ["Options", "Leave", "Back"],
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("ending", ["**Ann** wins", "This match was called off"])
async def test_the_options_of_a_match_that_has_ended_show_how_it_did(room, way, ending):
    ann, bo = room.ann, room.bo
    table = await room.start(ann, bo, decks=[QUICK])
    *before, last = WAYS[way]
    shown = bo.hand
    for label in before:
        shown = await bo.tap(shown, label)
    button = shown.id_of(last)
    await (room.finish_quickly(ann, bo) if "wins" in ending else vote_off(room.mod, table))

    (answer,) = await bo.press(shown, button)

    assert ending in answer.text
    assert not {"Leave the match", "Call off", "I'm back"} & set(answer.labels)


async def test_leaving_so_that_the_stand_in_finishes_shows_the_result(room):
    one_card = {"cards": "1", "length": "rounds-1"}
    table = await room.start(room.ann, room.bo, decks=[stacked(["2H", "KS"], "5H")], settings=one_card)

    answer = await leave_match(room.ann, table)

    assert "**Ann** wins" in answer.text
    assert "I'm back" not in answer.labels


def levels(room):
    return [level for (level,) in room.rows("SELECT level FROM seats WHERE level IS NOT NULL ORDER BY seat")]


async def test_a_computers_menu_acts_on_the_computer_it_named_after_a_person_leaves(room):
    lobby = await room.lobby(room.ann, room.bo)
    await room.ann.choose(await room.ann.tap(lobby, "Add computer"), "level", "normal")
    computers = await room.ann.tap(lobby, "Add computer")
    assert levels(room) == ["normal", "easy"]
    await room.bo.tap(lobby, "Leave")

    await room.ann.choose(computers, "level", "remove")

    assert levels(room) == ["easy"]


async def test_a_computers_menu_changes_nothing_once_the_computers_have_changed(room):
    ann = room.ann
    lobby = await room.lobby(ann, computer="normal")
    older = await ann.tap(lobby, "Add computer")
    await ann.choose(await ann.tap(await ann.tap(lobby, "Settings"), "Computers"), "level", "remove")

    fresh = await ann.choose(older, "level", "remove")

    assert levels(room) == ["easy"]
    assert "out of date" in fresh.text
    await ann.choose(fresh, "level", "expert")
    assert levels(room) == ["expert"]


async def test_giving_one_card_an_effect_leaves_those_of_a_game_chosen_since(room):
    ann = room.ann
    lobby = await room.lobby(ann)
    older = await ann.tap(await ann.tap(lobby, "Settings"), "House rules")
    await ann.choose(await ann.tap(lobby, "Settings"), "game", "party")

    await ann.set(older, "Q", "skip")

    assert "## Party Eights\n" in lobby.text
    assert "`A` reverses the order" in lobby.text


async def test_taking_away_one_effect_does_not_bring_back_those_of_the_game_before(room):
    ann = room.ann
    lobby = await room.lobby(ann, rules="party")
    older = await ann.tap(await ann.tap(lobby, "Settings"), "House rules")
    await ann.choose(await ann.tap(lobby, "Settings"), "game", "eights")

    await ann.set(older, "A", "none")

    assert "## Eights\n" in lobby.text
    assert "misses" not in lobby.text


@pytest.mark.parametrize(
    "custom_id",
    ["five:1", "void-now:1", "settle:2:25", "rematch:1:1", "erase-now:1", "set:table:1:switches"],
)
async def test_an_id_of_an_unknown_kind_or_with_other_fields_is_not_read_as_another(room, custom_id):
    result = await room.quick_match(room.ann, room.bo)
    everything = "SELECT * FROM tables, matches, players, ledger"
    before = room.rows(everything)

    for person in (room.ann, room.mod):
        (answer,) = await person.press(result, custom_id)
        assert answer.private and "no longer works" in answer.text

    assert room.rows(everything) == before
