"""A family's own rules, saved from a lobby and played by name."""

import re

import pytest

HOUSE = {"4": "skip", "length": "target-50"}


async def save(room, person, name, settings=HOUSE):
    lobby = await room.lobby(person, settings=settings)
    return lobby, await person.fill_in(await person.tap(lobby, "Settings"), "Save these rules", name)


async def test_anyone_saves_a_lobbys_rules_and_the_lobby_keeps_the_name_and_its_guests(room):
    lobby = await room.lobby(room.ann, room.bo, settings=HOUSE)
    settings = await room.ann.tap(lobby, "Settings")

    await room.ann.fill_in(settings, "Save these rules", " Mamie's  Eights ")

    assert "Mamie's Eights" in settings.text and "Save these rules" not in settings.labels
    assert "Mamie's Eights" in lobby.text
    await room.ann.tap(lobby, "Start")
    assert room.rows("SELECT status, preset_name FROM tables") == [("playing", "Mamie's Eights")]


@pytest.mark.parametrize("command", ["eights", "evening", "league", "rules"])
async def test_the_name_works_in_every_command_typed_or_chosen(room, command):
    await save(room, room.ann, "Mamie Zoé")
    (chosen,) = await room.bo.actor.autocomplete(room.channel, command, "rules", "zoe")

    for person, rules in ((room.bo, "MAMIE zoe"), (room.cy, chosen["value"])):
        channel = room.guild.create_text_channel(person.name)
        answer = await person.slash(command, channel, rules=rules)
        shown = answer if command == "rules" else room.public(channel)[0]
        assert "Mamie Zoé" in shown.text and re.search("[Ff]our|4", shown.text)
    assert "no rules called **Papy**" in (await room.di.slash(command, rules="Papy")).text
    assert "no rules called" in (await room.elsewhere(room.di)[0].slash(command, rules="Mamie Zoé")).text


async def test_a_games_own_name_is_read_as_typed_or_as_the_list_shows_it(room):
    for typed in ("maumau", "Mau-Mau", "MAU-MAU: German, 2–9"):
        assert (await room.ann.slash("rules", rules=typed)).text.startswith("## Mau-Mau")
    assert len(await room.ann.actor.autocomplete(room.channel, "eights", "rules", "")) == 7


async def test_a_name_is_not_taken_over_and_one_person_saves_three_until_a_manager_removes_one(room):
    await save(room, room.bo, "Ours")
    for name in ("ours", "Party", "preset-1"):
        assert "Other rules here have that name" in (await save(room, room.ann, name, {"5": "skip"}))[1].text
    told = [(await save(room, room.ann, f"No. {rank}", {rank: "skip"}))[1].text for rank in "3456"]
    assert ["Saved." in text for text in told] == [True, True, True, False] and "the limit" in told[-1]

    preset = await room.mod.choose(await room.mod.slash("setup"), "preset", "2")
    await room.mod.tap(await room.mod.tap(preset, "Delete"), "Delete")

    assert "Saved." in (await save(room, room.ann, "No. 6", {"6": "skip"}))[1].text
    assert "host" in (await room.cy.press(await room.cy.slash("rules"), "edit:1:main"))[0].text
