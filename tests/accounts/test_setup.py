"""A server's setup, house rules, and languages."""

import json

import pytest

from bot.locales import LANGUAGES, Words
from tests.interactions import use
from tests.room import QUICK
from tests.rules.positions import stacked


async def test_setup_sets_the_defaults_and_the_channels(room):
    mod, other = room.mod, room.guild.create_text_channel("other")
    setup = await mod.slash("setup")

    await mod.choose(setup, "game", "switch")
    await mod.choose(setup, "pace", "live")
    await mod.fill_in(setup, "setup-stake", "7")
    await mod.choose(setup, "channels", other)

    assert other.mention in (await room.ann.slash("eights")).text
    lobby = await room.ann.slash("eights", channel=other)
    assert all(each in lobby.text for each in ("## Switch", "60 seconds", "7 play chips"))
    assert "0 play chips" in (await room.ann.slash("eights", channel=other, stake=0)).text
    await mod.tap(setup, "setup-threads")
    await room.ann.slash("eights", channel=other)
    assert "Join" in (await room.bo.slash("eights", channel=other.threads[0])).labels


@pytest.mark.parametrize(
    ("custom_id", "refusal"),
    [
        ("setup-show", "Manage Server"),
        ("setup-test", "Manage Server"),
        ("setup-threads:1", "Manage Server"),
        ("preset-delete:1", "Manage Server"),
        ("export", "Only a moderator"),
    ],
)
async def test_setup_is_for_managers_only_and_its_export_for_moderators(room, custom_id, refusal):
    (answer,) = await room.ann.press(await room.ann.slash("rules"), custom_id)

    assert refusal in answer.text
    assert room.rows("SELECT * FROM servers") == []


async def test_house_rules_are_listed_explained_played_recorded_and_ranked_apart(room):
    ann, bo = room.ann, room.bo
    settings = {
        "length": "rounds-1",
        "cards": "3",
        "2": "draw2",
        "stacking": "True",
        "drawing": "one",
        "Q": "skip",
    }
    lobby = await room.lobby(ann, bo, settings=settings)

    assert (
        "House rules:\n• 3 cards each\n• Draw one; play it or pass\n"
        "• `2` next draws 2\n• `Q` next misses a turn\n• Penalties stack" in lobby.text
    )
    assert "Queens" in (await room.cy.slash("rules")).text
    room.stack(2, stacked(["2H QD 5D", "2S 9C 9S"], "5H 3C 4C 6C 7C 9H 3D"))
    await ann.tap(lobby, "Start")
    await bo.look()
    await ann.play("2H")
    assert bo.hand.labels[:2] == ["2♠", "Take 2"]
    await bo.play("2S")
    await ann.play("draw")
    assert "You drew `3♣ 4♣ 6♣ 7♣`\nYou missed a turn" in ann.hand.text
    await bo.play("9S")
    await ann.play("draw")
    assert set(ann.hand.moves) == {"9H", "pass"}
    await ann.play("pass")
    await bo.play("9C")

    download = await ann.tap(await ann.tap(room.table, "Review"), "Record")
    record = json.loads((await download.files())["match-1.json"])
    assert record["hands"][0]["moves"] == "2H 2S draw 9S draw pass 9C"
    assert record["options"] == {
        "cards": 3,
        "target": None,
        "rounds": 1,
        "drawing": "one",
        "actions": "2:draw2 Q:skip",
        "stacking": True,
    }
    assert "Bo" in (await ann.slash("leaderboard", rules="house")).said
    assert "Nobody is on this board" in (await ann.slash("leaderboard", rules="eights")).said


async def test_a_drawn_card_that_does_not_fit_passes_at_once(room):
    await room.start(
        room.ann,
        room.bo,
        rules="party",
        decks=[stacked(["3C 4C 5C 6C 7C 9C TC", "3D 4D 5D 6D 7D 9D TD"], "KH 3S")],
    )

    await room.ann.play("draw")

    assert room.moves == ["draw pass"]
    assert "**Ann** `▯`×8 drew 1, passed" in room.bo.hand.text


async def test_rules_that_cannot_work_are_refused_with_the_reason(room):
    lobby = await room.lobby(*room.crowd(5), settings={"partners": "False"})
    before = lobby.text
    menus = await room.ann.tap(lobby, "Settings")

    await room.ann.tap(menus, "House rules")
    assert "seat at most 4, and this table has 5" in (await room.ann.choose(menus, "partners", "True")).text
    assert "dealing 10 each to 5 players" in (await room.ann.choose(menus, "cards", "10")).text
    assert lobby.text == before
    room.ann.answer(await use(room.ann, menus, menus.id_of("cards"), ["8"]))  # As in a stored lobby.
    assert "full: these rules seat 5" in (await room.mod.tap(lobby, "Join")).text


async def test_rules_are_fixed_at_the_start(room):
    lobby = await room.ann.slash("eights", computer="easy")
    menus = await room.ann.tap(lobby, "Settings")
    await room.ann.tap(lobby, "Start")

    assert "already started" in (await room.ann.choose(menus, "length", "rounds-1")).text


async def test_a_server_saves_named_presets(room):
    mod = room.mod
    setup = await mod.slash("setup")
    await mod.fill_in(setup, "New preset", "**Friday** @here")
    assert "\\*\\*Friday" in setup.text
    await mod.choose(setup, "packs", "2")
    await mod.tap(setup, "Back")

    lobby = await room.ann.slash("eights")
    menus = await room.ann.tap(lobby, "Settings")
    assert menus.options("game")["preset-1"] == "**Friday** @here"
    await room.ann.choose(menus, "game", "preset-1")
    assert "**Ann** (host) · 9 seats free" in lobby.text

    await mod.choose(setup, "game", "preset-1")
    assert "Two packs" in (await room.bo.slash("eights")).text
    await mod.choose(setup, "preset", "1")
    await mod.tap(await mod.tap(setup, "Delete"), "Back")
    assert "Friday" in setup.text
    assert "Delete the preset" in (await mod.tap(setup, "Delete")).text
    assert room.rows("SELECT count(*) FROM presets") == [(1,)]
    await mod.tap(setup, "Delete")
    assert "Two packs" in lobby.text
    assert "Two packs" not in (await room.bo.slash("eights")).text
    assert "out of date" in (await room.ann.choose(menus, "game", "preset-1")).text


async def test_private_screens_follow_the_player_and_public_ones_the_server(room):
    french, russian = Words("fr"), Words("ru")
    with room.in_locale("fr"):
        table = await room.start(room.ann, room.bo, decks=[QUICK])
    assert french("hand-your-turn") in room.ann.hand.text
    assert french("button-my-hand") in table.labels

    await room.bo.choose(await room.bo.slash("preferences"), "language", "ru")
    await room.bo.look()
    await room.mod.choose(await room.mod.slash("setup"), "language", "en")
    await room.ann.play("2H")

    assert russian("hand-your-turn") in room.bo.hand.text
    assert "My hand" in table.labels


async def test_commands_are_localised_and_synced_only_when_they_changed(room):
    await room.restart()

    (sync,) = [request.json for request in room.env.http_requests if request.method == "PUT"]
    assert {command["name"] for command in sync} == {
        *("eights", "hand", "games", "leaderboard", "ledger"),
        *("stats", "help", "history", "rules", "preferences", "setup"),
        *("evening", "league", "daily", "Challenge"),
    }
    others = {*LANGUAGES, "es-ES", "es-419"} - {"en", "es"}
    (challenge,) = [command for command in sync if command["type"] == 2]
    assert set(challenge["name_localizations"]) == others and challenge["contexts"] == [0]
    sync = [command for command in sync if command != challenge]
    for siblings in (sync, *(command["options"] for command in sync)):
        for locale in others:
            # Discord also refuses a localised name that is a sibling's default one.
            names = [name for it in siblings for name in {it["name"], it["name_localizations"][locale]}]
            assert len(names) == len(set(names)), locale
    for command in sync:
        parts = [command, *command["options"]]
        parts += [choice for option in command["options"] for choice in option.get("choices", ())]
        longest = (
            max(map(len, [it[key], *it[f"{key}_localizations"].values()]))
            for it in parts
            for key in ("name", "description")
            if key in it
        )
        assert sum(longest) <= 8000
    for part in (*sync, *(option for command in sync for option in command["options"])):
        assert set(part["name_localizations"]) == set(part["description_localizations"]) == others
