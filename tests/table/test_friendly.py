"""A friendly table: among people, and for the history only."""

import csv
import re
from io import StringIO

from bot.standings.audit import table_fault
from tests.room import QUICK
from tests.standings.boards import assert_equal_to_a_rebuild, expected, ratings

ASKED = "tap **Join** to accept"


async def flip(host, lobby):
    return await host.tap(await host.tap(lobby, "Settings"), "friendly")


async def friendly_match(room, winner, loser):
    lobby = await room.lobby(winner, stake=3)
    await flip(winner, lobby)
    await loser.tap(lobby, "Join")
    room.stack(2, QUICK)
    await winner.tap(lobby, "Start")
    await loser.look(lobby)
    await room.finish_quickly(winner, loser)
    return room.table


async def test_a_friendly_is_in_the_history_and_nowhere_else(room):
    ann, bo = room.ann, room.bo
    result = await friendly_match(room, bo, ann)
    assert "-# Friendly" in result.text.splitlines()
    for shown in (result, ann.hand, bo.hand, await ann.tap(result, "Review")):
        assert not re.search("pay|units|[Rr]ating", shown.text + shown.alts)

    await room.quick_match(ann, bo)

    assert await ratings(ann, rules="all") == expected(("Ann", "Bo", 1))
    assert "**Bo** owes you 25 units" in (await ann.slash("ledger")).text
    assert (await ann.slash("history")).text.count("friendly") == 1
    assert room.rows("SELECT match_id, units FROM settlements") == [(2, 25)]
    files = await (await room.mod.tap(await room.mod.slash("setup"), "Export CSV")).files()
    rows = csv.DictReader(StringIO(files["results.csv"].decode("utf-8-sig")))
    assert [(row["friendly"], row["units"]) for row in rows] == [
        ("1", "0"),
        ("1", "0"),
        ("0", "25"),
        ("0", "-25"),
    ]
    async with room.bot.database.reading() as sql:
        assert await table_fault(sql, 1) is None
    await assert_equal_to_a_rebuild(room)


async def test_marking_a_table_friendly_or_rated_asks_everyone_again(room):
    ann, bo = room.ann, room.bo
    lobby = await room.lobby(ann, bo, stake=1000)

    for line in ("Friendly: not in the ledger", "1,000 play chips"):
        old_join = lobby.id_of("Join")
        await flip(ann, lobby)
        await room.restart()

        assert line in lobby.text
        assert f"<@{bo.id}>, {ASKED}" in lobby.text
        assert "terms have just changed" in (await bo.press(lobby, old_join))[0].text
        await ann.tap(lobby, "Start")
        assert room.status == "lobby"
        await bo.tap(lobby, "Join")


async def test_a_second_tap_or_an_idle_stake_asks_nobody_again(room):
    ann, bo = room.ann, room.bo
    lobby = await room.lobby(ann)
    settings = await ann.tap(lobby, "Settings")
    tap = settings.id_of("friendly")
    await ann.press(settings, tap)
    await bo.tap(lobby, "Join")

    await ann.press(settings, tap)
    await ann.fill_in(settings, "Stake", "50")

    assert "Friendly" in lobby.text
    assert ASKED not in lobby.text


async def test_only_the_host_marks_a_table_and_only_before_it_starts(room):
    ann, bo = room.ann, room.bo
    lobby = await room.lobby(ann, bo)
    settings = await ann.tap(lobby, "Settings")
    tap = settings.id_of("friendly")

    assert "Only the table's host" in (await bo.press(lobby, tap))[0].text
    await ann.tap(lobby, "Start")
    await ann.press(settings, tap)

    assert room.rows("SELECT status, friendly FROM tables") == [("playing", 0)]


async def test_a_friendlys_rematch_is_friendly_and_voiding_one_moves_no_chips(room):
    mod = room.mod
    result = await friendly_match(room, room.ann, room.bo)

    await room.ann.tap(result, "Rematch")
    await mod.tap(await mod.tap(await mod.tap(result, "Review"), "Void match"), "Void match")

    assert "Friendly" in room.table.text
    assert room.rows("SELECT count(voided_at) FROM matches") == [(1,)]
    assert room.rows("SELECT * FROM ledger") == []
    await assert_equal_to_a_rebuild(room)


async def test_a_computer_makes_a_friendly_practice_until_it_goes(room):
    ann = room.ann
    lobby = await room.lobby(ann)
    await flip(ann, lobby)

    computers = await ann.tap(lobby, "Add computer")

    assert "Practice" in lobby.text
    assert "the match is a friendly" in computers.text
    assert "Make it" not in " ".join((await ann.tap(lobby, "Settings")).labels)
    await ann.choose(computers, "level", "remove")
    assert "Friendly" in lobby.text
