"""A user's own data, erasure, and keeping the cards of a match in play secret."""

import json
import re

import pytest

from tests.room import DAY, QUICK
from tests.rules.positions import stacked
from tests.steps import leave_match

NAME = "Zénobie-Unique"


def on_disk(room):
    return b"".join(file.read_bytes() for file in room.path.parent.iterdir())


def traces(room, person):
    forms = (person.name.encode(), str(person.id).encode(), person.id.to_bytes(8, "big"))
    return [form for form in forms if form in on_disk(room)]


async def erase(person):
    screen = await person.tap(await person.slash("preferences"), "Erase me")
    return await person.tap(screen, "Erase me for good")


async def test_my_data_holds_my_tables_entries_and_preferences(room):
    await room.quick_match(room.ann, room.bo)
    preferences = await room.ann.slash("preferences", timezone="paris")

    data = json.loads((await (await room.ann.tap(preferences, "my-data")).files())["my-data.json"])

    (server,) = data["servers"]
    assert (data["user_id"], data["preferences"]["zone"]) == (str(room.ann.id), "Europe/Paris")
    assert [(table["total"], table["won"]) for table in server["tables"]] == [(0, 1)]
    assert [(entry["other"], entry["chips"]) for entry in server["ledger"]] == [("Bo", 25)]


async def my_data(person):
    download = await person.tap(await person.slash("preferences"), "my-data")
    return json.loads((await download.files())["my-data.json"])


async def test_my_data_holds_the_cards_and_moves_of_ended_matches_only_and_when_i_tapped(room):
    await room.quick_match(room.ann, room.bo)
    await room.start(room.ann, room.bo, decks=[QUICK])
    await room.ann.play("2H")
    await room.wait(DAY / 2)

    (server,) = (await my_data(room.bo))["servers"]

    ended, in_play = server["tables"]
    assert [(hand["deck"], hand["moves"][:8]) for hand in ended["hands"]] == [(" ".join(QUICK), "2H AH 3H")]
    assert in_play["hands"] == []
    assert (in_play["channel_id"], in_play["last_tap_utc"]) == (str(room.channel.id), "2026-01-01 00:00:00")
    assert server["ping"]["message_id"] == str(room.pings()[0].id)

    room.rows("UPDATE tables SET deck_secret = 'shared with other tables' WHERE id = 1")
    assert (await my_data(room.bo))["servers"][0]["tables"][0]["hands"] == []


async def test_my_data_holds_my_plan_and_nobody_elses(room):
    await room.start(room.ann, room.bo, decks=[QUICK])
    await room.bo.tap(await room.bo.tap(room.bo.hand, "Plan ahead"), "K♥")

    plans = [(await my_data(person))["servers"][0]["tables"][0]["plans"] for person in (room.ann, room.bo)]

    assert plans == [[], [{"hand": 1, "cards": ["KH"]}]]


async def test_a_moderator_who_never_played_can_download_and_erase_what_they_did(room):
    table = await room.start(room.ann, room.bo)
    zenobie = room.person(NAME, manage_messages=True)
    await zenobie.press(table, "off-now:1")

    (server,) = (await my_data(zenobie))["servers"]
    assert (server["name"], server["tables"]) == (NAME, [])
    assert [(event["what"], event["by_me"]) for event in server["events"]] == [("called-off", 1)]

    await erase(zenobie)
    assert traces(room, zenobie) == []
    assert (await my_data(zenobie))["servers"] == []


async def test_erasure_leaves_no_byte_of_the_id_or_name_and_others_totals_right(room):
    ann, zenobie = room.ann, room.person(NAME)
    await room.quick_match(ann, zenobie)
    await zenobie.slash("preferences", timezone="paris")
    await zenobie.in_dm().slash("eights")
    lobby = await room.lobby(zenobie, room.bo)
    table = await room.start(ann, zenobie, decks=[QUICK])
    await ann.play("2H")
    await room.wait(DAY / 2)
    await ann.look(table)
    assert len(traces(room, zenobie)) == 2

    assert "You have been erased" in (await erase(zenobie)).text

    assert traces(room, zenobie) == []
    assert "**Former player 2** owes you 25 units" in (await ann.slash("ledger")).text
    assert "1 win in 1 match · +25 units" in (await ann.slash("stats")).said
    assert "**Bo** (host)" in lobby.text
    assert NAME not in lobby.text + table.text + table.alts
    assert "**Former player** · left; stand-in playing" in table.text
    assert (
        "> **Former player** played"
        in (await ann.press(table, table.id_of("hand").replace("hand", "played") + ":1"))[0].text
    )
    await room.play_out(ann)
    assert room.status == "finished"
    assert room.rows("SELECT count(DISTINCT user_id) FROM results WHERE user_id < 0") == [(1,)]
    assert traces(room, zenobie) == []
    assert "No finished match" in (await zenobie.slash("stats")).said


async def test_a_server_is_erased_30_days_after_the_bot_is_removed_unless_it_returns(room):
    zenobie = room.person(NAME)
    await room.quick_match(room.ann, zenobie)
    await room.start(room.ann, zenobie)
    here, there = room.elsewhere(room.ann, room.bo)
    other = await room.lobby(here, there)
    await here.tap(other, "Start")
    guild = room.bot.get_guild(room.guild.id)

    await room.dispatch("guild_remove", guild)
    await room.wait(20 * DAY)
    await room.dispatch("guild_join", guild)
    await room.wait(20 * DAY)
    await room.dispatch("guild_remove", guild)
    await room.wait(29 * DAY)
    assert room.rows("SELECT count(*) FROM ledger WHERE guild_id = ?", guild.id) == [(4,)]
    await room.wait(2 * DAY)

    assert traces(room, zenobie) == []
    assert room.rows("SELECT id FROM tables") == [(3,)]
    for (name,) in room.rows("SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%guild_id%'"):
        assert room.rows(f"SELECT * FROM {name} WHERE guild_id = ?", guild.id) == []


@pytest.mark.parametrize("viewer", ["ann", "cy", "mod"])
async def test_no_screen_or_file_gives_out_a_deck_or_a_held_card_of_a_match_in_play(room, viewer):
    """In each of three hands at once, Bo holds the low spades and nobody has seen them."""
    held, person = ["2H 3H 4H 5H 6H 7H 9H", "AS 2S 3S 4S 5S 6S 7S"], getattr(room, viewer)
    decks = [stacked(order, "2C") for order in (held, held[::-1], held)]
    table = await room.start(room.ann, room.bo, at_once=3, decks=decks)
    commands = ("hand", "games", "leaderboard", "ledger", "stats", "history", "rules", "preferences")
    ids = (
        *("hand:1", "look:1:1", "look:1:2", "look:1:3", "scores:1", "options:1", "lobby:1", "rules:1"),
        *("match:1:0", "record:1", "step:1:1:0:in", "step:1:2:0:in", "void-now:1:0", "my-data", "export"),
        *("hint:1:1:0", "hint:1:2:0", "move:1:2:0:2S", "move:1:2:0:8S", "wait-for-me:1:2", "return:1"),
        *("played:1:1", "played:1:2", "plan:1:2", "next:table:1:0", "react:1:clap:0"),
    )

    seen = [await person.slash(command) for command in commands]
    seen += [(await person.press(table, each))[0] for each in ids]
    seen += room.public()

    texts = [json.dumps(shown.stored.components, ensure_ascii=False) for shown in seen]
    for shown in seen:
        texts += [data.decode() for name, data in (await shown.files()).items() if not name.endswith(".png")]
    secret = re.compile(r"[A2-7](?:S\b|♠)|(?:ace|[2-7]) of spades")
    assert secret.search(json.dumps(room.bo.hand.stored.components, ensure_ascii=False))
    assert [text for text in texts if secret.search(text)] == []


async def test_a_match_that_was_called_off_has_no_record(room):
    table = await room.start(room.ann, room.bo)
    await room.mod.press(table, "off-now:1")

    (answer,) = await room.ann.press(room.ann.hand, "record:1")

    assert answer.text == "There is no such table here."


async def test_my_data_does_not_say_which_of_an_opponents_moves_were_planned(room):
    await room.start(
        room.ann,
        room.bo,
        decks=[stacked(["2H 3H", "KH QH"], "5H")],
        settings={"cards": "2", "length": "rounds-1"},
    )
    await room.bo.tap(await room.bo.tap(room.bo.hand, "Plan ahead"), "K♥")
    await room.ann.play("2H", "3H")

    hands = [(await my_data(each))["servers"][0]["tables"][0]["hands"] for each in (room.ann, room.bo)]
    assert [hand["movers"] for (hand,) in hands] == ["ppp", "plp"]


async def test_my_data_holds_no_card_of_a_paused_match(room):
    table = await room.start(room.ann, room.bo)
    for person in (room.ann, room.bo):
        await leave_match(person, table)
    assert room.status == "paused"

    (server,) = (await my_data(room.ann))["servers"]

    assert [(each["status"], each["hands"]) for each in server["tables"]] == [("paused", [])]


async def test_a_weekly_evenings_zone_is_in_its_hosts_data_and_goes_with_them(room):
    await room.ann.slash("preferences", timezone="Pacific/Chatham")
    await room.ann.slash("evening", when="Friday 8pm", weekly=True)
    await room.wait(8 * DAY)
    starts = room.rows("SELECT starts_at FROM evenings")
    (server,) = (await my_data(room.ann))["servers"]
    assert [each["time_zone"] for each in server["evenings"]] == ["Pacific/Chatham"] * 2

    await erase(room.ann)
    await room.wait(7 * DAY)

    assert not [file for file in room.path.parent.iterdir() if b"Chatham" in file.read_bytes()]
    assert room.rows("SELECT starts_at FROM evenings") == [*starts, (starts[-1][0] + 7 * DAY,)]
