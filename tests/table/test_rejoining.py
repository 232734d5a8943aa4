"""What a lobby says to those who must join again, and of the preset that it started from."""

import pytest

from tests.room import HOUR, MINUTE


async def change(host, lobby, field, value):
    menus = await host.tap(lobby, "Settings")
    if not any(field in each.split(":")[3:] for each in menus.ids):
        menus = await host.tap(menus, "House rules")
    return await host.set(menus, field, value)


async def preset(room, name, **rules):
    menus = await room.mod.fill_in(await room.mod.slash("setup"), "New preset", name)
    for field, value in rules.items():
        menus = await room.mod.choose(menus, field, value)
    return menus


def title(shown):
    return shown.text.splitlines()[0]


@pytest.mark.parametrize(
    ("field", "value", "told"),
    [
        ("pace", "live", "60 seconds a turn"),
        ("length", "target-50", "To 50 points"),
        ("game", "switch", "Switch"),
        ("2", "draw2", "The action cards"),
        ("at_once", "1", "One hand at a time"),
    ],
)
async def test_start_tells_someone_asked_again_what_changed(room, field, value, told):
    lobby = await room.lobby(room.ann, room.bo)
    await change(room.ann, lobby, field, value)
    await room.restart()

    answer = await room.bo.tap(lobby, "Start")

    assert answer.text.splitlines() == [
        f"**Changed:** {told}",
        "The terms have changed since you joined. To accept them, tap **Join**.",
    ]
    assert f"**Changed:** {told}" in lobby.text.splitlines()


async def test_changes_add_up_until_everyone_has_joined_again(room):
    ann, bo, cy = room.people[:3]
    lobby = await room.lobby(ann, bo, cy, settings={"2": "draw2"})
    assert "Changed" not in lobby.text

    await change(ann, lobby, "2", "none")
    await bo.tap(lobby, "Join")
    await ann.tap(lobby, "Add computer")
    told = await cy.choose(lobby, "partner", "0")
    assert title(told) == "**Changed:** No action cards · Practice: not in the ledger or on the leaderboard"

    await bo.tap(lobby, "Join")
    await cy.tap(lobby, "Join")
    assert "Changed" not in lobby.text
    await change(ann, lobby, "pace", "slow")
    assert title(await bo.tap(lobby, "Start")) == "**Changed:** 3 days a turn"


async def test_an_old_private_lobby_gets_its_join(room):
    lobby = await room.lobby(room.ann, room.bo)
    mine = await room.bo.tap(await room.bo.slash("games"), "Lobby")
    await change(room.ann, lobby, "pace", "slow")

    fresh = await room.bo.tap(mine, "Start")

    assert "**Changed:** 3 days a turn" in fresh.text
    assert "Start" in (await room.bo.tap(fresh, "Join")).labels


async def test_join_on_an_old_private_lobby_shows_the_new_terms_to_accept(room):
    lobby = await room.lobby(room.ann, room.bo)
    await change(room.ann, lobby, "pace", "slow")
    mine = await room.bo.tap(await room.bo.slash("games"), "Lobby")
    await change(room.ann, lobby, "pace", "live")

    fresh = await room.bo.tap(mine, "Join")

    assert "60 seconds a turn" in fresh.text and "⚠️" in fresh.text
    assert "Changed" in lobby.text
    await room.bo.tap(fresh, "Join")
    assert "Changed" not in lobby.text


async def test_a_partner_chosen_on_an_old_private_lobby_is_refused_with_the_lobby_as_it_stands(room):
    ann, bo, cy, di = room.people[:4]
    lobby = await room.lobby(ann, bo, cy, di)
    mine = await bo.tap(await bo.slash("games"), "Lobby")
    await cy.tap(lobby, "Leave")
    before = lobby.text

    fresh = await bo.choose(mine, "partner", "0")

    assert (
        fresh.id == mine.id
        and "⚠️" in fresh.text
        and "**Ann** (host), **Bo**, **Di** · 1 seat free" in fresh.text
    )
    assert lobby.text == before


async def test_settings_opened_from_a_pings_lobby_stay_when_the_lobby_changes(room):
    lobby = await room.lobby(room.ann, room.bo, room.cy)
    await change(room.ann, lobby, "pace", "slow")
    await room.ann.tap(lobby, "Leave")
    await room.wait(5 * MINUTE)
    ping = next(each for each in room.pings() if str(room.bo.actor.id) in each.text)
    mine = await room.bo.tap(await room.bo.tap(ping, ping.labels[0]), "Join")
    settings = await room.bo.tap(mine, "Settings")

    await room.cy.tap(lobby, "Join")

    house = await room.bo.tap(settings, "House rules")
    assert (await room.bo.tap(house, "Back")).id == settings.id
    assert "Start" in mine.labels


async def test_a_rematch_in_place_of_a_result_keeps_its_new_hand(room):
    ann = room.ann.in_dm()
    await ann.slash("eights", rules="party", computer="easy")
    await room.play_out(ann)

    hand = await ann.tap(ann.hand, "Rematch")
    await room.wait(5)

    assert hand.moves and "Rematch" not in hand.labels


async def test_a_preset_is_chosen_whole_and_house_rules_outlive_one_that_merely_matches(room):
    await preset(room, "Friday", wild="K")
    lobby = await room.lobby(room.ann, settings={"cards": "3"})
    await change(room.ann, lobby, "game", "preset-1")
    assert title(lobby) == "### Friday"

    lobby = await room.lobby(room.bo, settings={"length": "target-50"})
    await preset(room, "Short", length="target-50")
    await change(room.bo, lobby, "game", "switch")
    assert "50 loses" in lobby.text


async def test_six_who_must_join_again_are_not_offered_a_computer(room):
    host, *others = room.crowd(6)
    lobby = await room.lobby(host, *others, rules="party")
    await change(host, lobby, "pace", "slow")

    told = await host.tap(lobby, "Start")

    assert "the others have yet to accept the terms" in told.text
    assert "computer" not in (told.text + lobby.text).lower()


async def test_a_new_host_who_must_join_again_is_told_so_and_can_still_cancel(room):
    lobby = await room.lobby(room.ann, room.bo)
    await change(room.ann, lobby, "pace", "slow")
    await room.ann.tap(lobby, "Leave")
    assert "computer" not in lobby.text.lower()

    settings = await room.bo.tap(lobby, "Settings")
    assert "then tap **Join**" in settings.text
    await room.bo.tap(settings, "Cancel the table")
    assert room.status == "cancelled"


async def test_a_guest_or_an_onlooker_who_taps_start_is_told_the_way_in(room):
    lobby = await room.lobby(room.ann)
    assert "then tap **Join**" in (await room.bo.tap(lobby, "Start")).text

    lobby = await room.lobby(room.ann, invite=room.bo)
    assert (await room.bo.tap(lobby, "Start")).text.startswith("You have yet to accept")
    assert "by invitation only" in (await room.cy.tap(lobby, "Start")).text


async def test_a_presets_name_shows_while_the_rules_are_its_own(room):
    await preset(room, "Same rules", wild="K")
    await preset(room, "Friday", wild="K")
    lobby = await room.lobby(room.ann)
    games = {name: key for key, name in (await room.ann.tap(lobby, "Settings")).options("game").items()}
    await change(room.ann, lobby, "game", games["Friday"])
    assert lobby.text.startswith("### Friday\n-# Eights (house rules)\n")

    await change(room.ann, lobby, "cards", "5")
    assert title(lobby) == "### Eights (house rules)"
    await change(room.ann, lobby, "cards", "None")
    await change(room.ann, lobby, "pace", "slow")
    assert title(lobby) == "### Friday"
    await change(room.ann, lobby, "game", games["Same rules"])
    assert title(lobby) == "### Same rules"


async def test_a_presets_name_stays_through_its_match_and_stays_text(room):
    await preset(room, "**@everyone** <#1>", wild="K")
    await room.mod.choose(await room.mod.slash("setup"), "game", "preset-1")
    table = await room.start(room.ann, room.bo)
    await room.restart()
    await room.wait(HOUR)

    assert len(room.moves) == 5
    assert "-# \\*\\*@\u200beveryone\\*\\* <\u200b#1>" in table.text.splitlines()


async def test_a_lobby_loses_the_name_of_a_preset_that_is_changed_or_deleted(room):
    menus = await preset(room, "Friday")
    plain = await room.lobby(room.bo)
    lobby = await room.lobby(room.ann, settings={"game": "preset-1"})
    assert (title(plain), title(lobby)) == ("### Eights", "### Friday")

    menus = await room.mod.set(menus, "2", "draw2")
    assert title(lobby) == "### Eights"
    lobby = await room.lobby(room.cy, settings={"game": "preset-1"})
    assert title(lobby) == "### Friday"
    await room.mod.tap(await room.mod.tap(menus, "Delete"), "Delete")
    assert title(lobby) == "### Eights (house rules)"
