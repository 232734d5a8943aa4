"""Nobody plays for a stake that they did not accept, and nobody is asked again for nothing."""

import pytest

from tests.steps import open_door, players_of

ASKED = "tap **Join** to accept"
HOST_ONLY = "Only the table's host can do that"


async def computers_screen(host, lobby):
    return await host.tap(await host.tap(lobby, "Settings"), "Computers")


async def test_taking_the_last_computer_away_asks_a_guest_who_joined_for_practice(room):
    ann, bo = room.ann, room.bo
    lobby = await room.lobby(ann, bo, stake=1000, computer="easy")
    practice_join = lobby.id_of("Join")
    assert "Practice" in lobby.text

    await ann.choose(await computers_screen(ann, lobby), "level", "remove")

    assert "1,000 play chips" in lobby.text
    assert f"<@{bo.id}>, {ASKED}" in lobby.text
    assert "terms have just changed" in (await bo.press(lobby, practice_join))[0].text
    await ann.tap(lobby, "Start")
    assert room.status == "lobby"
    await bo.tap(lobby, "Join")
    await ann.tap(lobby, "Start")
    assert room.status == "playing"


async def test_the_host_is_told_the_stake_that_the_computers_hide(room):
    lobby = await room.lobby(room.ann, stake=1000, computer="easy")

    assert "1,000 play chips" in (await computers_screen(room.ann, lobby)).text


async def test_the_first_computer_asks_everyone_again_and_later_ones_ask_nobody(room):
    ann, bo = room.ann, room.bo
    lobby = await room.lobby(ann, bo)
    rated_join = lobby.id_of("Join")

    await ann.tap(lobby, "Add computer")

    assert lobby.text.count(ASKED) == 1
    assert "terms have just changed" in (await bo.press(lobby, rated_join))[0].text
    await bo.tap(lobby, "Join")
    computers = await ann.tap(lobby, "Add computer")
    await ann.choose(computers, "level", "expert")
    await ann.choose(computers, "level", "remove")
    assert "**Ann** (host), **Bo**, **Computer** (easy) · 1 seat free" in lobby.text
    assert ASKED not in lobby.text


async def test_a_guest_cannot_make_a_rated_match_practice(room):
    lobby = await room.lobby(room.ann, room.bo)
    before = lobby.text

    assert HOST_ONLY in (await room.bo.tap(lobby, "Add computer")).text
    assert lobby.text == before


@pytest.mark.parametrize("choice", ["expert", "remove"])
async def test_a_former_host_cannot_change_the_computers(room, choice):
    lobby = await room.lobby(room.ann, room.bo)
    await room.ann.tap(lobby, "Add computer")
    computers = await room.ann.tap(lobby, "Add computer")
    await room.bo.tap(lobby, "Join")
    await room.ann.tap(lobby, "Leave")
    await room.ann.tap(lobby, "Join")
    before = lobby.text

    assert HOST_ONLY in (await room.ann.choose(computers, "level", choice)).text
    assert lobby.text == before


@pytest.mark.parametrize(
    "unpaid",
    [{"rules": "party"}, {"settings": {"length": "rounds-1"}}, {"computer": "easy"}],
    ids=["party", "one hand only", "practice"],
)
async def test_a_stake_that_is_never_paid_asks_nobody(room, unpaid):
    lobby = await room.lobby(room.ann, room.bo, **unpaid)
    join = lobby.id_of("Join")

    await room.ann.fill_in(await room.ann.tap(lobby, "Settings"), "Stake", "500")

    assert ASKED not in lobby.text
    await room.cy.press(lobby, join)
    assert "**Cy**" in lobby.text
    assert room.rows("SELECT stake FROM tables") == [(500,)]


async def test_an_old_rematch_only_shows_a_lobby_that_has_since_been_opened_to_others(room):
    ann, bo, cy, di = room.people
    result = await room.quick_match(ann, bo, stake=5)
    await ann.tap(result, "Rematch")
    lobby = room.table
    await open_door(ann, lobby)
    for person in (cy, di):
        await person.tap(lobby, "Join")

    shown = await bo.tap(result, "Rematch")

    assert room.status == "lobby"
    assert "no longer the same table" in shown.text and "**Ann** and **Cy** against" in shown.text
    await bo.tap(shown, "Join")
    assert room.status == "playing"


async def test_a_strangers_join_starts_nothing_and_guests_are_asked_before_they_have_partners(room):
    ann, bo, cy, di = room.people
    lobby = await ann.slash("eights", invite=bo, invite2=cy)
    await bo.tap(lobby, "Join")
    await ann.tap(await players_of(ann, lobby), "Uninvite Cy")
    await open_door(ann, lobby)

    await di.tap(lobby, "Join")
    assert room.status == "lobby"
    await room.mod.tap(lobby, "Join")

    assert f"Starts when <@{bo.id}> joins" in lobby.text and "**Changed:** The partnerships" in lobby.text


async def test_start_without_them_leaves_out_only_those_whom_it_named(room):
    ann, bo, cy, di = room.people
    lobby = await ann.slash("eights", rules="party", invite=bo, invite2=cy, invite3=di)
    for person in (bo, cy):
        await person.tap(lobby, "Join")
    question = await ann.tap(lobby, "Start")
    await ann.choose(await ann.tap(lobby, "Settings"), "pace", "slow")
    await bo.tap(lobby, "Join")

    await ann.tap(question, "Start without them")

    assert room.status == "lobby" and "**Cy** and **Di** have yet" in question.text
    await ann.tap(question, "Start without them")
    assert room.status == "playing"


async def test_a_guest_is_asked_again_even_if_the_fourth_to_come_is_no_stranger(room):
    ann, bo, cy, di = room.people
    lobby = await ann.slash("eights", invite=bo, invite2=cy)
    await bo.tap(lobby, "Join")
    await cy.tap(lobby, "Leave")
    await open_door(ann, lobby)
    for person in (di, cy):
        await person.tap(lobby, "Join")

    assert "**Bo** has yet to tap **Join**" in (await ann.tap(lobby, "Start")).text
