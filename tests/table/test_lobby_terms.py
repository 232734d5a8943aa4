"""The lobby says all that the table will do, and changes no more than was asked."""

import pytest

CHOSEN = {"length": "target-50", "at_once": "1", "2": "draw2"}
SAID = ("# Switch", "50 loses", "One hand at a time", "`2` next draws 2")


async def test_a_house_rule_does_not_hide_the_action_cards(room):
    lobby = await room.lobby(room.ann, rules="party", settings={"cards": "6"})

    for line in (
        "6 cards each",
        "`2` next draws 2",
        "`Q` next misses a turn",
        "`A` reverses",
        "Penalties stack",
    ):
        assert lobby.text.count(line) == 1


async def test_party_with_nine_cards_waits_at_five_for_the_sixth_who_brings_a_second_pack(room):
    *five, sixth = room.crowd(6)
    lobby = await room.lobby(*five, rules="party", settings={"cards": "9"})

    assert "**Di**, **Guest4** · 4 seats free" in lobby.text
    assert "With 6, there is a second" in lobby.text
    assert "dealing 9 each to 5 players" in (await room.ann.tap(lobby, "Start")).text
    await sixth.tap(lobby, "Join")
    assert "second pack" not in lobby.text
    await room.ann.tap(lobby, "Start")
    assert room.status == "playing"


async def test_choosing_another_game_keeps_what_the_host_had_set(room):
    lobby = await room.lobby(room.ann, settings=CHOSEN)

    await room.ann.choose(await room.ann.tap(lobby, "Settings"), "game", "switch")

    assert [line for line in SAID if line not in lobby.text] == []


async def test_choosing_another_game_for_a_preset_keeps_what_was_set(room):
    mod = room.mod
    editor = await mod.fill_in(await mod.slash("setup"), "New preset", "Friday")
    for field, value in CHOSEN.items():
        await mod.set(editor, field, value)

    await mod.choose(editor, "game", "switch")

    lobby = await room.lobby(room.ann, settings={"game": "preset-1"})
    assert lobby.text.startswith("### Friday\n")
    assert [line for line in SAID if line not in lobby.text] == []


@pytest.mark.parametrize("name", ["Bo", "Mod"])
async def test_whoever_joins_takes_the_vacated_place_so_the_other_partnership_stays(room, name):
    lobby = await room.lobby(*room.people)
    sides = f"**Ann** and **Cy** against **{name}** and **Di**"

    await room.bo.tap(lobby, "Leave")
    await (room.bo if name == "Bo" else room.mod).tap(lobby, "Join")

    assert sides in lobby.text
    await room.ann.tap(lobby, "Start")
    assert f"**Ann** & **Cy** · **{name}** & **Di**" in lobby.text


@pytest.mark.parametrize("leavers", [(1, 2), (2, 3)])
async def test_two_who_leave_and_come_back_in_the_other_order_keep_their_partners(room, leavers):
    lobby = await room.lobby(*room.people)
    for place in leavers:
        await room.people[place].tap(lobby, "Leave")
    await room.restart()

    for place in reversed(leavers):
        await room.people[place].tap(lobby, "Join")

    assert "**Ann** and **Cy** against **Bo** and **Di**" in lobby.text
