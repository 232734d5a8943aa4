"""What players find after a restore, with the buttons of the lost time still in their channels."""

import asyncio
import re
from pathlib import Path

import pytest

from tests.delivery.test_notices import Phones
from tests.league.season import Season
from tests.room import MINUTE, QUICK
from tests.steps import prefer

DATABASE = Path("eights.db")
FATES = {
    "kept": lambda: None,
    "lost": DATABASE.unlink,
    "unreadable": lambda: DATABASE.write_bytes(b"\xff" * 9000),
}


@pytest.fixture
def back_up(eights):
    async def back_up(name="copy.bak"):
        assert (await asyncio.to_thread(eights, "backup", name)).exit_code == 0

    return back_up


@pytest.fixture
def restore(room, eights):
    async def restore(fate="kept", name="copy.bak"):
        with room.env.time_context():
            await room.bot.close()
        FATES[fate]()
        assert (await asyncio.to_thread(eights, "restore", name)).exit_code == 0
        await room.env.restart_bot(room.new_bot())

    return restore


def without_times(text):
    return re.sub(r"<t:\d+", "", text)


def nonces(room):
    return [each.json["nonce"] for each in room.env.http_requests if "nonce" in (each.json or {})]


def seated(room):
    return [
        name
        for (name,) in room.rows(
            "SELECT name FROM seats JOIN players ON id = player_id WHERE presence = 'present' ORDER BY name"
        )
    ]


@pytest.mark.parametrize("fate", FATES)
async def test_join_on_a_lost_lobby_reaches_no_new_table_however_often_it_is_restored(
    room, back_up, restore, fate
):
    await back_up()
    lost = [await room.lobby(room.ann, stake=0)]

    for _ in range(2):
        await restore(fate)
        new = await room.lobby(room.cy, stake=1000)
        for lobby in lost:
            assert "no such table" in (await room.bo.tap(lobby, "Join")).text
        assert seated(room) == ["Cy"]
        lost.append(new)


async def test_no_lost_player_or_preset_passes_its_id_on(room, back_up, restore):
    await back_up()
    taken = []

    for person in (room.ann, room.bo, room.cy):
        await room.lobby(person)
        await room.mod.fill_in(await room.mod.slash("setup"), "preset-new", person.name)
        taken.append(room.rows("SELECT players.id, presets.id FROM players, presets")[0])
        await restore("lost")

    players, presets = zip(*taken, strict=True)
    assert len(set(players)) == len(set(presets)) == 3


async def test_ids_are_not_used_again_when_the_clock_is_behind_the_backup(room, back_up, restore):
    await room.lobby(room.ann)
    room.rows("UPDATE sqlite_sequence SET seq = 1e11 WHERE name = 'tables'")
    await back_up()
    joins = set()

    for _ in range(3):
        joins.add((await room.lobby(room.bo)).id_of("Join"))
        await restore("lost")

    assert len(joins) == 3


async def test_an_old_join_accepts_no_other_terms_of_a_restored_lobby(room, back_up, restore):
    async def set_stake(stake):
        await room.ann.fill_in(await room.ann.tap(lobby, "edit"), "stake", stake)

    lobby = await room.lobby(room.ann, stake=5)
    await back_up()
    old_joins = []

    for _ in range(2):
        await set_stake("0")
        old_joins.append(lobby.id_of("Join"))
        await restore("lost")
    await set_stake("1000")

    for join in old_joins:
        (answer,) = await room.bo.press(lobby, join)
        assert "changed" in answer.text
    assert seated(room) == ["Ann"]
    await room.bo.tap(lobby, "Join")
    assert seated(room) == ["Ann", "Bo"]


async def test_a_restored_lobby_is_shown_in_place_of_the_match_that_it_became(room, back_up, restore):
    lobby = await room.lobby(room.ann, room.bo)
    before = lobby.text
    await back_up()
    await room.ann.tap(lobby, "Start")
    assert lobby.text != before

    await restore()

    assert [shown.text for shown in room.public()] == [before]


async def test_a_table_that_had_given_way_to_its_result_is_posted_anew_and_its_player_told(
    room, back_up, restore
):
    await prefer(room.ann, obvious=True)
    await room.start(room.ann, room.bo, decks=[QUICK], settings={"at_once": "1"})
    await room.wait(10 * MINUTE)
    before = without_times(room.table.text)
    await back_up()
    await room.finish_quickly(room.ann, room.bo)
    assert not room.pings()

    for _ in range(2):
        pinged = len(room.pinged())
        await restore()
        assert without_times(room.table.text) == before
        assert room.pinged()[pinged:] == [room.ann.id]

    # Discord answers a nonce that it has seen with the old message.
    assert len(set(nonces(room))) == len(nonces(room)) > 4
    await room.ann.look()
    await room.ann.play("2H")
    assert room.moves == ["2H"]


async def test_a_table_opened_after_one_restore_is_played_after_the_next(room, back_up, restore):
    await back_up()
    await restore()
    await prefer(room.ann, obvious=True)
    await room.start(room.ann, room.bo, decks=[QUICK], settings={"at_once": "1"})
    await back_up("second.bak")

    await restore(name="second.bak")
    await room.wait(10 * MINUTE)

    (ping,) = room.pings()
    await room.ann.look(ping)
    await room.bo.look()
    await room.finish_quickly(room.ann, room.bo)
    assert "owes you 25 units" in (await room.ann.slash("ledger")).text
    assert max(map(len, nonces(room))) <= 25


async def test_the_buttons_of_a_lost_evening_and_league_reach_no_new_ones(room, back_up, restore):
    await back_up()
    await room.ann.slash("evening")
    evening, league = room.table, await room.ann.slash("league")

    await restore("lost")
    await room.cy.slash("evening")
    await room.cy.slash("league", stake=1000)
    await room.bo.tap(evening, "I'm in")
    await room.bo.tap(league, "Join")

    assert room.rows("SELECT name FROM players") == [("Cy",)]


async def test_a_restored_league_and_daily_deal_go_on_from_the_backup(room, eights, back_up, restore):
    ann, bo, cy, di = room.people
    season = await Season.started(room, [ann, bo, cy])
    dealt = (await di.slash("daily")).moves
    await back_up()
    await di.play_something()
    await season.play_all(ann, bo, cy)

    await restore()
    assert season.points == {"Ann": 0, "Bo": 0, "Cy": 0}
    assert (await di.slash("daily")).moves == dealt
    await season.play_all(cy, bo, ann)

    with room.env.time_context():
        await room.bot.close()
    for command in ("rebuild", "doctor"):
        assert (await asyncio.to_thread(eights, command)).exit_code == 0
    await room.env.restart_bot(room.new_bot())
    assert [*season.points] == ["Cy", "Bo", "Ann"]
    assert "league" in (await cy.slash("stats")).said.lower()


async def test_a_restored_league_repeats_the_calls_that_still_ask_for_something(room, back_up, restore):
    ann, bo, cy, _ = room.people
    season = await Season.signed_up(room, [ann, bo, cy], pace="live")
    await room.wait(6 * MINUTE)
    await back_up()
    await room.mod.tap(season.board, "Start")

    before = len(room.pinged())
    await restore()
    assert room.pinged()[before:] == [room.mod.id]

    await room.mod.tap(season.board, "Start")
    await room.wait(7 * MINUTE)
    held = room.rows("SELECT user_id FROM league_entrants JOIN players ON id = player_id WHERE hold NOT NULL")
    await back_up("second.bak")
    pushed = Phones(room)
    pushed()
    await restore(name="second.bak")

    assert held and {(person.id,) for person, text in pushed() if "Come back to the league" in text} == {
        *held
    }
