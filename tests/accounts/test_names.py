"""Whatever a nickname holds, each player can be told from the others and stands beside their own numbers."""

import json
import re

import pytest

from tests.club import play_matches
from tests.room import QUICK
from tests.standings.boards import more
from tests.store.test_released import RELEASED, unpack, upgrade

MANY = {"cards": "5", "packs": "2"}
LONG = "Maximilian the Magnificent"


def nicknamed(room, *nicknames):
    people = room.crowd(len(nicknames))
    for person, nickname in zip(people, nicknames, strict=True):
        rename(person, nickname)
    return people


def rename(person, nickname):
    person.name = nickname
    person.room.env.backend.edit_member(person.room.guild.id, person.id, {"nick": nickname})


def seated(lobby):
    (line,) = [line for line in lobby.text.splitlines() if re.match(r"\*\*.*\*\* \(", line)]
    return re.findall(r"\*\*(.*?)\*\*", line)


async def erase(person):
    await person.tap(await person.tap(await person.slash("preferences"), "erase"), "erase-now")


@pytest.mark.parametrize(
    ("nicknames", "shown"),
    [
        (["Sam", "Sam", "sAM", "Sam (2)"], ["Sam", "Sam (2)", "sAM (3)", "Sam (2) (2)"]),
        (["Bo", "Во", "Ｂｏ", "B\u200bo\u2060"], ["Bo", "Во (2)", "Ｂｏ (3)", "Bo (4)"]),
        (["Ian", "lan", "Zoé", "Zoe\u0301"], ["Ian", "lan (2)", "Zoé", "Zoe\u0301 (2)"]),
        (["\u3164", "\u2800\u2800", "\u200d\ufe0f"], ["?", "? (2)", "? (3)"]),
        ([f"{LONG} A", f"{LONG} B"], ["Maximilian the Magnific…", "Maximilian the Magn… (2)"]),
        (["a" * 20 + "👩‍👩‍👧", "Z" + "\u0301" * 30], ["a" * 20 + "…", "Z" + "\u0301" * 3]),
        (["Ian", "Lan", "Zoe", "Zoé", "Marnie", "Mamie", "👩‍👩‍👧"], None),
    ],
)
async def test_names_that_look_alike_are_numbered_and_others_are_left_alone(room, nicknames, shown):
    assert seated(await room.lobby(*nicknamed(room, *nicknames), settings=MANY)) == (shown or nicknames)


async def test_a_namesake_has_the_same_number_on_every_screen(room):
    first, second, cy = nicknamed(room, "Sam", "Sam", "Cy")
    table = await room.start(first, second, decks=[QUICK])
    assert "You are **Sam (2)**." in second.hand.text and "**You** 0 · **Sam** 0" in second.hand.text
    assert "You are **Sam**." in first.hand.text and "**You** 0 · **Sam (2)** 0" in first.hand.text
    assert "**Sam** 0 · **Sam (2)** 0" in table.text and "You" not in table.text
    assert "\nSam (2) · 7 cards" in table.alts and "**Sam (2)** `▯`×7" in first.hand.text
    assert "Sam (2)" in (await first.slash("games")).text
    await room.finish_quickly(first, second)
    assert "**Sam (2)** pays **Sam** 25 units" in room.table.text
    record = await (await cy.tap(await cy.tap(room.table, "Review"), "Record")).files()
    await room.quick_match(cy, second)

    assert [json.loads(each)["players"] for each in record.values()] == [["Sam", "Sam (2)"]]
    ledger = await cy.slash("ledger")
    assert "**Sam (2)** owes you 25 units" in ledger.text
    assert list(ledger.options("account-menu").values()) == ["Sam (2)"]
    assert "**Sam** beat **Sam (2)** 0–150" in (await cy.slash("history")).text
    assert "3. Sam (2)" in (await cy.slash("leaderboard")).said
    assert "**Sam (2)**" in (await cy.slash("stats")).said


@pytest.mark.parametrize(
    ("locale", "nicknames", "shown"),
    [
        (
            "en",
            ["computer", "Former player"],
            ["computer (nickname)", "Former player (nickname)", "Computer"],
        ),
        ("fr", ["Ordinateur 2", "Computer"], ["Ordinateur 2 (pseudo)", "Computer", "Ordinateur"]),
        ("ru", ["Kомпьютер", "Бывший игрок"], ["Kомпьютер (ник)", "Бывший игрок (ник)", "Компьютер"]),
    ],
)
async def test_a_person_cannot_pass_for_a_computer_or_a_former_player(room, locale, nicknames, shown):
    await room.mod.choose(await room.mod.slash("setup"), "language", locale)

    host, guest = nicknamed(room, *nicknames)

    assert sorted(seated(await room.lobby(host, guest, computer="easy"))) == sorted(shown)


async def test_former_players_are_told_apart(room):
    ann, bo, cy, _ = room.people
    await room.quick_match(ann, bo)
    await room.quick_match(ann, cy)
    table = await room.start(ann, bo, cy)
    numbers = [
        str(row[0]) for row in room.rows("SELECT id FROM players WHERE user_id != ? ORDER BY id", ann.id)
    ]
    await erase(bo)
    await erase(cy)

    ledger = await ann.slash("ledger")
    standings = [await more(ann, "stats")]
    for shown in (
        table,
        ann.hand,
        ledger,
        await ann.tap(await ann.slash("ledger"), "Who owes whom"),
        *standings,
    ):
        assert set(re.findall(r"\*\*Former player ?(.*?)\*\*", shown.text)) == set(numbers)
    assert set(re.findall(r"\*\*Form.*?(\d+)\*\*", (await ann.slash("history")).text)) == set(numbers)
    assert list(ledger.options("account-menu").values()) == [f"Former player {each}" for each in numbers]


async def test_a_seat_is_drawn_as_a_number_where_a_name_would_not_do(room):
    people = nicknamed(
        room, f"{LONG[:18]} A", f"{LONG[:18]} B", "Alex", "Christine", "山田太郎", "🎲", "Женя", "#1"
    )
    table = await room.start(*people, settings=MANY)

    assert re.findall(r"`#(\d)`\s\*\*(.*?)\*\*", table.text) == [
        ("1", "Maximilian the Mag A"),
        ("2", "Maximilian the Mag B"),
        ("5", "山田太郎"),
        ("6", "🎲"),
        ("8", r"\#1"),
    ]
    sheet = await room.ann.tap(await room.ann.tap(table, "Options"), "Scores")
    assert re.findall(r"\*\*(.*?)\*\*: 0", sheet.text) == [each.name.replace("#", r"\#") for each in people]


async def test_a_right_to_left_name_cannot_reorder_its_line(room):
    sara, dana, cy, di = nicknamed(room, "سارة", "\u2069דנה\u202e", "Cy", "Di")
    lobby = await room.lobby(sara, dana, cy, di)
    assert list(lobby.options("partner").values()).count("\u200e\u2068דנה\u2069") == 1
    await play_matches(room, (sara, dana), 1, target=10)
    result = await room.quick_match(sara, dana)

    assert "**\u200e\u2068דנה\u2069** pays **\u200e\u2068سارة\u2069** 25 units" in result.text
    for shown in (result, *[await sara.slash(each) for each in ("games", "ledger", "history", "stats")]):
        outside, isolated = re.subn("\u200e\u2068[^\u2068\u2069\n]*\u2069", "", shown.text)
        assert isolated and not re.search("[\u0590-\u06ff\u202e\u2069]", outside)


async def test_a_new_nickname_reaches_every_open_table_with_the_next_command(room):
    ann, bo, cy, _ = room.people
    lobby = await room.lobby(cy, bo)
    table = await room.start(ann, bo, decks=[QUICK])

    rename(bo, "Ann")
    await bo.slash("rules")

    assert seated(lobby) == ["Cy", "Ann (2)"]
    assert "\nAnn (2) · 7 cards" in table.alts and "**Ann (2)** 0" in ann.hand.text
    rename(ann, "Annie")
    await ann.play("2H")
    await bo.play("AH")
    await room.wait(10)
    assert "**Annie** 0 · **Ann** 0" in table.text
    assert "Annie to play · 6 cards · 0 penalty points\nAnn · 6 cards" in table.alts
    rename(bo, "Robert")
    await cy.slash("eights", invite=bo)
    assert "**Robert** 0" in table.text and "\nRobert · 6 cards" in table.alts


async def test_a_nickname_belongs_to_its_server_and_an_onlookers_is_not_kept(room):
    ann, bo = nicknamed(room, "Queen", "King")
    table = await room.start(ann, bo)
    requests = len(room.env.http_requests)

    await room.elsewhere(ann)[0].slash("rules")
    await ann.in_dm().slash("games")
    await bo.slash("rules")
    await room.cy.slash("rules")

    assert "**Queen**" in table.text
    assert room.rows("SELECT name FROM players") == [("Queen",), ("King",)]
    assert not [each for each in room.env.http_requests[requests:] if each.method == "PATCH"]


async def test_namesakes_in_direct_messages_do_not_learn_of_each_other(room):
    hands = [await room.person("Sam").in_dm().slash("eights") for _ in range(2)]

    assert all(hand.moves and "(2)" not in hand.text and "You are" not in hand.text for hand in hands)


async def test_namesakes_stored_by_an_earlier_release_are_numbered(room, tmp_path):
    dump = tmp_path / "namesakes.sql"
    dump.write_text((RELEASED / "schema-2.sql").read_text("utf-8").replace("'Bo'", "'ANN'"), "utf-8")
    await upgrade(room, unpack(room, dump, tmp_path / "old.db"))

    assert "**ANN (2)**" in (await room.ann.slash("ledger")).text
