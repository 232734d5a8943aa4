"""The host is someone who is there, and a silent one holds nobody up."""

import pytest

from tests.room import HOUR, MINUTE
from tests.steps import open_door

WITHOUT = "Start without them"


async def with_a_stranger(room, **options):
    """Ann has invited Bo, who has not come, and opened the table to Cy."""
    lobby = await room.ann.slash("eights", invite=room.bo, **options)
    await open_door(room.ann, lobby)
    await room.cy.tap(lobby, "Join")
    return lobby


async def raise_stake(host, lobby):
    await host.fill_in(await host.tap(lobby, "Settings"), "Stake", "5")


async def test_the_host_passes_over_an_invitee_who_never_came(room):
    lobby = await with_a_stranger(room)
    await raise_stake(room.ann, lobby)

    await room.ann.tap(lobby, "Leave")

    assert "Uninvite Bo" in (await room.cy.tap(lobby, "Settings")).labels
    assert any(f"{cy} (host)" in lobby.text for cy in ("**Cy**", f"<@{room.cy.id}>"))


async def test_the_host_passes_to_one_who_has_joined_before_one_who_is_asked_again(room):
    lobby = await room.lobby(room.ann, room.bo, room.cy)
    await raise_stake(room.ann, lobby)
    await room.cy.tap(lobby, "Join")

    await room.ann.tap(lobby, "Leave")

    assert "**Cy** (host)" in lobby.text


async def test_a_guest_is_not_offered_what_only_the_host_may_do(room):
    lobby = await with_a_stranger(room)

    question = await room.cy.tap(lobby, "Start")

    assert "**Bo** has yet to tap **Join**" in question.text
    assert WITHOUT not in question.labels
    assert WITHOUT in (await room.ann.tap(lobby, "Start")).labels


@pytest.mark.parametrize(("pace", "silence"), [("daily", HOUR), ("live", 2 * MINUTE)])
async def test_a_guest_can_start_without_the_rest_once_the_host_has_fallen_silent(room, pace, silence):
    lobby = await with_a_stranger(room, pace=pace)
    await room.wait(silence - 1)
    early = await room.cy.tap(lobby, "Start")
    await room.wait(2)

    await room.cy.tap(await room.cy.tap(lobby, "Start"), WITHOUT)

    assert room.status == "playing"
    assert "Bo" not in lobby.text
    assert WITHOUT not in early.labels


@pytest.mark.parametrize("label", ["Start", "Settings"])
async def test_a_host_who_taps_again_is_waited_for_again(room, label):
    lobby = await with_a_stranger(room)
    await room.wait(2 * HOUR)
    question = await room.cy.tap(lobby, "Start")

    await room.ann.tap(lobby, label)

    await room.cy.tap(question, WITHOUT)
    assert room.status == "lobby"
    assert WITHOUT not in (await room.cy.tap(lobby, "Start")).labels
