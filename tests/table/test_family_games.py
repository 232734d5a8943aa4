"""Mau-Mau, huit américain and 101 at a table, and the house rules that make their relatives."""

import csv
import io
import json

import pytest

from bot.rules import RuleSet, read_record
from tests.room import DAY, HOUR
from tests.rules.positions import stacked

NAMES = {"maumau": "Mau-Mau", "huit": "Huit américain", "101": "101"}


def deck(game, held, following):
    return list(RuleSet.named(game).in_pack(stacked(held, following)))


def rules_of(room):
    return json.loads(room.rows("SELECT rules FROM tables ORDER BY id DESC")[0][0])


@pytest.mark.parametrize("game", NAMES)
async def test_each_game_is_played_to_its_result_and_has_its_own_board(room, game):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, rules=game, pace="live")

    await room.play_out(ann, bo)

    assert room.status == "finished"
    download = await ann.tap(await ann.tap(room.table, "Review"), "Record")
    assert read_record((await download.files())["match-1.json"].decode()).rules == RuleSet.named(game)
    assert NAMES[game] in (await ann.slash("history")).text
    await room.quick_match(room.cy, room.di)
    for board, ranked in ((game, True), ("all", True), (None, True), ("standard", False), ("house", False)):
        shown = await ann.slash("leaderboard", **{"rules": board} if board else {})
        assert ("Bo" in shown.alts) == ranked


async def test_pesten_is_set_up_in_about_a_dozen_choices(room):
    settings = {"wild": "J", "2": "draw2", "stacking": "True", "7": "again", "K": "again", "8": "skip"}
    lobby = await room.lobby(room.ann, settings=settings | {"A": "reverse"})

    assert (
        "House rules:\n• Jacks are wild\n• `2` next draws 2\n• `7 K` play again\n• `8` next misses a turn\n"
        "• `A` reverses the order\n• Penalties stack\n" in lobby.text
    )
    assert rules_of(room)["actions"] == "2:draw2 7:again 8:skip K:again A:reverse"
    assert sum("/callback" in each.path for each in room.env.http_requests) == 1 + 14


async def test_prsi_is_saved_as_a_preset_whose_name_shows_wherever_the_games_would(room):
    ann, bo, mod = room.ann, room.bo, room.mod
    editor = await mod.fill_in(await mod.slash("setup"), "New preset", "Prší")
    for field, value in {"game": "maumau", "wild": "Q", "8": "none", "A": "skip"}.items():
        editor = await mod.set(editor, field, value)
    assert "`7` next draws 2 · `A` next misses a turn" in editor.text

    await room.start(ann, bo, settings={"game": "preset-1"})
    assert {"pack": 32, "wild": "Q", "stacking": True}.items() <= rules_of(room).items()
    await room.wait(HOUR)
    assert "Prší" in room.pings()[-1].text
    assert "Prší" in (await ann.slash("games")).text
    await ann.look()
    await bo.look()
    await mod.tap(await mod.tap(editor, "Delete"), "Delete")
    await room.play_out(ann, bo)
    assert "Prší" in room.table.text
    assert "Prší" in (await ann.slash("history")).text


@pytest.mark.parametrize("name", ["Switch", "sWITCH", "Сто одно"])
async def test_a_preset_cannot_pass_for_a_game(room, name):
    editor = await room.mod.fill_in(await room.mod.slash("setup"), "New preset", name)
    await room.mod.set(editor, "2", "draw5")

    lobby = await room.lobby(room.ann, settings={"game": "preset-1"})

    assert "preset" in lobby.text.splitlines()[0].lower()


async def test_an_invisible_name_is_refused(room):
    told = await room.mod.fill_in(await room.mod.slash("setup"), "New preset", "\u2800")

    assert told.text == "A name takes 1 to 40 characters."


async def test_every_preset_can_be_chosen_when_there_are_more_than_a_menu_holds(room):
    for number in range(20):
        editor = await room.mod.fill_in(await room.mod.slash("setup"), "New preset", f"Game {number}")
    await room.mod.set(editor, "wild", "K")

    lobby = await room.lobby(room.ann, settings={"preset": "preset-20"})

    assert lobby.text.startswith("### Game 19\n")
    assert len((await room.mod.slash("setup")).parts) <= 40


async def test_a_pack_without_the_wild_is_refused_with_the_cause(room):
    lobby = await room.lobby(room.ann, settings={"wild": "2"})
    menus = await room.ann.tap(await room.ann.tap(lobby, "Settings"), "House rules")

    told = await room.ann.choose(menus, "pack", "32")

    assert "no twos" in told.text
    assert rules_of(room)["pack"] == 52


async def test_a_card_that_acts_says_so_on_the_hand_and_the_table_says_what_it_did(room):
    ann, bo = room.ann, room.bo
    cards = deck("101", ["9S KS 6S AS 8D", "7C 8C TC JC KC"], "TS")
    table = await room.start(ann, bo, rules="101", pace="live", decks=[cards])
    assert "`9` play again" in ann.hand.text and "`K♠` next draws 4" in ann.hand.text
    assert "K♠ +4" in ann.hand.text
    assert "draws 4" not in bo.hand.text

    await ann.play("9S")
    await room.wait(10)
    assert "earned another turn" in table.text
    await ann.play("KS")
    await room.wait(10)
    assert "**Bo** took 4" in table.text
    assert ann.hand.moves


async def test_going_out_on_the_queen_of_spades_reads_as_minus_40_everywhere(room):
    ann, bo = room.ann, room.bo
    cards = deck("101", ["QS", "AC"], "TH")
    await room.start(ann, bo, rules="101", settings={"cards": "1", "length": "rounds-1"}, decks=[cards])

    await ann.play("QS")

    assert "**Ann** wins" in room.table.text and "−40" in room.table.text
    assert "−40" in (await ann.tap(room.table, "Review")).text
    assert room.rows("SELECT total, won FROM results ORDER BY seat") == [(-40, 1), (11, 0)]
    export = await room.mod.tap(await room.mod.slash("setup"), "export")
    sheets = [data.decode("utf-8-sig") for name, data in (await export.files()).items() if ".csv" in name]
    assert any("-40" in line for sheet in sheets for line in csv.reader(io.StringIO(sheet)))


async def test_a_total_of_exactly_the_target_goes_back_to_0_and_is_told(room):
    ann, bo = room.ann, room.bo
    settings = {"cards": "1", "length": "target-20"}
    table = await room.start(ann, bo, rules="101", settings=settings, decks=[deck("101", ["8H", "QC"], "TH")])

    await ann.play("8H")

    assert room.status == "playing"
    assert "**Bo** 0" in table.text
    assert "back to 0" in table.text and "back to 0" in bo.hand.text


@pytest.mark.parametrize("effect", ["draw1", "draw5", "skip", "reverse", "again"])
async def test_obvious_moves_and_the_stand_in_finish_a_match_with_each_effect(room, effect):
    settings = {
        "pack": "32",
        "length": "rounds-3",
        "9": effect,
        "T": effect,
        "KS": "draw3",
        "stacking": "True",
    }
    await room.start(room.ann, room.bo, room.cy, settings=settings)

    for _ in range(4):
        await room.wait(10 * DAY)

    assert room.status == "finished"


async def test_a_table_that_the_packs_cannot_stretch_to_is_full(room):
    *nine, tenth = room.crowd(10)
    lobby = await room.lobby(*nine, rules="maumau")

    assert "full: these rules seat 9" in (await tenth.tap(lobby, "Join")).text


async def test_an_effect_for_all_kings_covers_the_spade_and_the_lobby_lists_what_still_acts(room):
    lobby = await room.lobby(room.ann, room.bo, rules="101")
    menus = await room.ann.tap(await room.ann.tap(lobby, "Settings"), "House rules")

    await room.ann.set(menus, "K", "none")

    assert rules_of(room)["actions"] == "6:draw1 7:draw2 9:again A:skip"
    assert "**Changed:** The action cards" in lobby.text and lobby.text.count("`6`") == 1
    assert "101 (house rules)" in (await room.ann.slash("games")).text


@pytest.mark.parametrize("owner", ["lobby", "preset"])
async def test_another_game_asks_before_it_replaces_action_cards_of_ones_own(room, owner):
    host = room.mod
    if owner == "lobby":
        lobby = await room.lobby(host, settings={"4": "draw3"})
        menus = await host.tap(lobby, "Settings")
    else:
        menus = await host.fill_in(await host.slash("setup"), "New preset", "Ours")
        menus = await host.set(menus, "4", "draw3")
    stored = f"SELECT json_extract(rules, '$.actions') FROM {'tables' if owner == 'lobby' else 'presets'}"

    question = await host.choose(await host.choose(menus, "game", "switch"), "game", "maumau")
    assert "would replace your own action cards" in question.text and "next draws 3" in question.text
    menus = await host.tap(question, "Back")
    assert room.rows(stored) == [("4:draw3",)]

    await host.tap(await host.choose(menus, "game", "maumau"), "Change game")
    assert room.rows(stored) == [("7:draw2 8:skip",)]
