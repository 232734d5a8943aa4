"""Who may sit down at a lobby, who can be put out of it, and when it starts by itself."""

import json

import pytest

from tests.room import HOUR, MINUTE
from tests.steps import cancel, join_from_dm, open_door, players_of

CLOSED = "by invitation only"


def events(room, *kinds):
    found = room.rows(
        "SELECT what, a.name, b.name FROM events LEFT JOIN players a ON a.id = about"
        " LEFT JOIN players b ON b.id = actor ORDER BY events.id"
    )
    return [event for event in found if event[0] in kinds]


async def test_a_stranger_cannot_join_a_table_with_invitations_until_the_host_opens_it(room):
    lobby = await room.ann.slash("eights", invite=room.bo)
    await room.restart()

    assert CLOSED in (await room.cy.tap(lobby, "Join")).text
    assert "**Ann** (host) · by invitation" in lobby.text
    players = await players_of(room.ann, lobby)
    await room.ann.press(players, players.id_of("door"), players.id_of("door"))
    await room.cy.tap(lobby, "Join")

    assert "**Ann** (host), **Cy** · 1 seat free" in lobby.text
    assert "by invitation" not in lobby.text
    assert events(room, "door-opened") == [("door-opened", None, "Ann")]


async def test_closing_the_door_keeps_those_who_are_in_even_when_they_are_asked_again(room):
    lobby = await room.lobby(room.ann, room.bo)
    await room.ann.tap(await players_of(room.ann, lobby), "On")
    await room.ann.fill_in(await room.ann.tap(lobby, "Settings"), "Stake", "5")

    await room.bo.tap(lobby, "Join")

    assert "**Ann** (host), **Bo** · by invitation" in lobby.text
    assert "to accept" not in lobby.text
    assert CLOSED in (await room.cy.tap(lobby, "Join")).text
    assert room.status == "lobby"
    assert events(room, "door-closed") == [("door-closed", None, "Ann")]


async def test_a_rematch_is_closed_and_starts_when_all_have_asked_for_it(room):
    result = await room.quick_match(room.ann, room.bo)
    await room.ann.tap(result, "Rematch")

    assert CLOSED in (await room.cy.tap(room.table, "Join")).text
    hand = await room.bo.tap(result, "Rematch")

    assert room.status == "playing"
    assert hand is room.bo.hand


async def test_the_last_guest_to_join_starts_the_match_and_is_shown_their_hand(room):
    lobby = await room.ann.slash("eights", invite=room.bo, invite2=room.cy)
    await join_from_dm(room.bo)
    await room.wait(5 * HOUR)
    assert f"Starts when <@{room.cy.id}> joins." in lobby.text

    hand = await room.cy.tap(lobby, "Join")

    assert hand is room.cy.hand
    assert "My hand" in lobby.labels


async def test_it_does_not_start_until_each_has_accepted_the_present_terms(room):
    lobby = await room.lobby(room.ann, room.bo, invite=room.bo, invite2=room.cy)
    await room.ann.fill_in(await room.ann.tap(lobby, "Settings"), "Stake", "500")

    await room.cy.tap(lobby, "Join")
    assert room.status == "lobby"
    await room.bo.tap(lobby, "Join")
    assert room.status == "playing"


@pytest.mark.parametrize(("late", "status"), [(10 * MINUTE, "playing"), (11 * MINUTE, "lobby")])
async def test_a_live_match_starts_by_itself_only_while_everyone_is_around(room, late, status):
    lobby = await room.ann.slash("eights", invite=room.bo, pace="live")
    await room.wait(late)

    await room.bo.tap(lobby, "Join")
    await room.ann.tap(lobby, "Settings" if status == "lobby" else "My hand")

    assert room.status == status
    assert ("Anyone seated can start" in lobby.text) == (status == "lobby")


async def test_it_does_not_start_without_a_guest_who_declined_and_they_may_still_come(room):
    lobby = await room.ann.slash("eights", invite=room.bo, invite2=room.cy)
    await room.bo.tap(lobby, "Leave")

    await room.cy.tap(lobby, "Join")
    assert "Anyone seated can start" in lobby.text
    await room.bo.tap(lobby, "Join")
    assert "**Ann** (host), **Bo**, **Cy**" in lobby.text


async def test_a_freed_seat_is_no_longer_waited_for_and_bars_nobody(room):
    lobby = await room.ann.slash("eights", invite=room.bo)

    await room.ann.tap(await players_of(room.ann, lobby), "Uninvite Bo")

    assert "Nobody else is expected" in lobby.text
    assert CLOSED in (await room.bo.tap(lobby, "Join")).text
    await open_door(room.ann, lobby)
    await room.bo.tap(lobby, "Join")
    assert lobby.text.endswith("**Ann** (host), **Bo** · 2 seats free")
    assert events(room, "seat-freed") == [("seat-freed", "Bo", "Ann")]


async def test_someone_removed_cannot_join_again(room):
    lobby = await room.lobby(room.ann, room.bo, room.cy)
    players = await players_of(room.ann, lobby)

    await room.ann.press(players, players.id_of("Remove Bo"), players.id_of("Remove Bo"))
    await room.restart()

    assert "**Ann** (host), **Cy** · 2 seats free" in lobby.text
    assert "You were removed" in (await room.bo.tap(lobby, "Join")).text
    assert "removed" in (await room.bo.tap(await room.bo.slash("games"), "Open")).text
    assert "Table 1" not in (await room.bo.slash("games")).text
    assert events(room, "removed") == [("removed", "Bo", "Ann")]


async def test_an_old_offer_to_free_a_seat_does_not_remove_one_who_has_since_come(room):
    lobby = await room.ann.slash("eights", invite=room.bo, invite2=room.cy)
    players = await players_of(room.ann, lobby)
    await room.bo.tap(lobby, "Join")

    await room.ann.tap(players, "Uninvite Bo")

    assert "out of date" in players.text
    assert players.labels == ["Off", "Remove Bo", "Uninvite Cy", "Back"]
    assert "**Ann** (host), **Bo** · by invitation" in lobby.text


async def test_a_moderator_can_remove_the_host_whose_screens_then_do_nothing(room):
    lobby = await room.lobby(room.ann, room.bo)
    hosts = await players_of(room.ann, lobby)

    players = await room.mod.tap(lobby, "Settings")
    await room.mod.tap(players, "Remove Ann")

    assert "**Bo** (host)" in lobby.text
    for label in ("Remove Bo", "On"):
        assert "host or a moderator" in (await room.ann.tap(hosts, label)).text
    assert "was cancelled" in (await room.mod.tap(players, "Remove Bo")).text


async def test_nobody_is_removed_once_the_match_has_started(room):
    lobby = await room.lobby(room.ann, room.bo)
    players = await players_of(room.ann, lobby)
    await room.bo.tap(lobby, "Start")

    assert "already started" in (await room.ann.tap(players, "Remove Bo")).text
    assert "**Bo** to play" in lobby.text


async def test_cancel_asks_first_only_if_others_have_joined(room):
    await cancel(room.ann, await room.ann.slash("eights", invite=room.bo))
    assert room.status == "cancelled"
    lobby = await room.lobby(room.ann, room.bo)

    question = await cancel(room.ann, lobby)

    assert (question.private, room.status) == (True, "lobby")
    assert "**Bo** has joined" in question.text
    await room.ann.tap(question, "Cancel the table")
    assert "was cancelled" in room.table.text


async def test_an_old_question_cannot_cancel_a_match(room):
    lobby = await room.lobby(room.ann, room.bo)
    question = await cancel(room.ann, lobby)
    await room.bo.tap(lobby, "Start")

    assert "already started" in (await room.ann.tap(question, "Cancel the table")).text
    assert room.status == "playing"


async def test_a_removal_is_in_my_data_and_goes_with_the_lobby(room):
    lobby = await room.lobby(room.ann, room.bo)
    await room.ann.tap(await players_of(room.ann, lobby), "Remove Bo")

    download = await room.bo.tap(await room.bo.slash("preferences"), "Download my data")
    (data,) = (await download.files()).values()
    assert json.loads(data)["servers"][0]["doors"] == [{"table_id": 1, "removed": 1}]
    await cancel(room.ann, lobby)
    assert room.rows("SELECT * FROM doors") == []


async def test_a_guest_who_is_erased_is_not_waited_for(room):
    lobby = await room.ann.slash("eights", invite=room.bo, invite2=room.cy)
    question = await room.bo.tap(await room.bo.slash("preferences"), "Erase me")
    await room.bo.tap(question, "Erase me for good")

    await room.cy.tap(lobby, "Join")

    assert room.status == "playing"


async def test_being_erased_is_no_way_back_into_a_lobby(room):
    ann, bo, cy, _ = room.people
    lobby = await room.lobby(ann, bo)
    await ann.tap(await players_of(ann, lobby), "Remove Bo")

    await bo.tap(await bo.tap(await bo.slash("preferences"), "erase"), "erase-now")

    await cy.tap(lobby, "Join")
    assert "**Cy**" in lobby.text
    await ann.tap(await players_of(ann, lobby), "Remove Cy")
    assert "You were removed" in (await bo.tap(lobby, "Join")).text
    assert "Lobby" not in (await bo.slash("games")).labels
