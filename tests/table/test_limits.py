"""The limits on tables and taps have no way round."""

from tests.room import QUICK
from tests.rules.positions import stacked
from tests.steps import cancel, erase, leave_match

AT_THE_LIMIT = "You are at 50 tables"


async def open_lobbies(person, count):
    for _ in range(count):
        assert "Join" in (await person.slash("eights")).labels


async def test_a_table_left_paused_still_counts_and_can_be_returned_to(room):
    ann, direct = room.ann, room.ann.in_dm()
    left = await leave_match(ann, await room.start(ann, computer="easy", decks=[QUICK]))
    room.stack(2, QUICK)
    await leave_match(direct, await direct.slash("eights"))
    await open_lobbies(ann, 48)

    assert AT_THE_LIMIT in (await ann.slash("eights")).text
    assert AT_THE_LIMIT in (await direct.slash("eights")).text
    assert "Your turn" in (await ann.tap(left, "I'm back")).text


async def test_coming_back_to_a_match_that_went_on_needs_a_free_place(room):
    ann = room.ann
    left = await leave_match(ann, await room.start(ann, room.bo))
    await open_lobbies(ann, 50)

    assert AT_THE_LIMIT in (await ann.tap(left, "I'm back")).text

    await cancel(ann, room.table)
    await ann.tap(left, "I'm back")
    assert room.rows("SELECT presence FROM seats WHERE table_id = 1") == [("present",)] * 2


async def test_a_lobby_that_asks_me_again_counts_and_an_invitation_does_not(room):
    ann, bo = room.ann, room.bo
    lobby = await room.lobby(bo, ann)
    await bo.fill_in(await bo.tap(lobby, "Settings"), "Stake", "5")
    await room.cy.slash("eights", invite=ann)
    await open_lobbies(ann, 49)

    assert AT_THE_LIMIT in (await ann.slash("eights")).text

    await ann.tap(lobby, "Join")
    assert "to accept" not in lobby.text


async def test_a_match_ends_at_once_when_all_its_people_have_erased_themselves(room):
    table = await room.start(room.ann, room.bo, computer="easy")

    await erase(room.ann)
    assert room.status == "playing"
    await erase(room.bo)

    assert room.status == "abandoned"
    assert "Nothing is settled" in table.text


async def test_opening_a_wilds_suits_does_not_reset_the_tap_limit(room):
    ann = room.ann
    deck = stacked(["8S 5H 5D KC QC JC TC", "2D 3D 4D 6D 7D 9D AC"], "5C")
    table = await room.start(ann, room.bo, decks=[deck])
    for _ in range(190):
        await ann.tap(table, "Options")

    await ann.play("8S")

    assert "too many taps" in (await ann.press(table, *["options:1"] * 15))[-1].text
