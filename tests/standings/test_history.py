"""Past matches: reading them, voiding them, and exporting them."""

import csv
import re
from io import StringIO

from bot.rules import read_record
from tests.club import play_matches
from tests.daily.daily import SCORE, finish
from tests.rules.positions import stacked
from tests.standings.boards import listed, more, one_card_match


async def opened(person, match_id):
    return await person.choose(await person.slash("history"), "match-menu", str(match_id))


async def test_history_is_paged_newest_first_for_the_server_or_a_player(room):
    await play_matches(room, (room.ann, room.bo), 9, rounds=1)
    await room.quick_match(room.cy, room.ann)

    history = await room.di.slash("history")

    assert listed(history) == [10, 9, 8, 7, 6, 5]
    assert listed(await room.di.tap(history, "Older")) == [4, 3, 2, 1]
    assert listed(await room.di.tap(history, "Newer")) == [10, 9, 8, 7, 6, 5]
    assert "Newer" not in history.labels
    assert listed(await room.di.slash("history", player=room.cy)) == [10]
    assert listed(await room.di.slash("history", player=room.di)) == []


async def test_a_match_gives_its_sheet_its_moves_face_up_and_its_record(room):
    await room.quick_match(room.ann, room.bo, stake=2)
    cy = room.cy

    match = await opened(cy, 1)
    assert "Hand 1: **Bo** +150\n-# Penalty points in all\n**Ann** 0 · **Bo** 150" in match.text
    assert (
        "25 units (50 chips).\n-# 150 − 0 = 150, rounded to 150. With 100 for winning, that is 250 points"
        in match.text
    )
    assert "Every ten points make one unit." in match.text
    record = (await (await cy.tap(match, "Record")).files())["match-1.json"]
    assert read_record(record).score.payments == ((1, 0, 25),)

    step = await cy.tap(match, "Step through")
    assert "**Ann** `2♥ 3♥ 4♥ 5♥ 6♥ 7♥ 9♥`\n**Bo** `8♣ 8♦ A♥ 10♥ J♥ Q♥ K♥`" in step.text
    assert "**Ann** played `2♥`" in (await cy.tap(step, "Next")).text
    assert "**Bo** `8♣ 8♦ 8♠` = 150" in (await cy.tap(step, "Last")).text
    assert "move 14 of 15" in (await cy.tap(step, "Previous")).text


async def test_voiding_reverses_the_chips_and_rates_later_matches_again(room):
    ann, bo, mod = room.ann, room.bo, room.mod
    await room.quick_match(ann, bo)
    rating = re.search(r"rating \d+", (await ann.slash("stats")).said)[0]
    await room.quick_match(bo, ann, stake=4)

    match = await opened(mod, 1)
    await mod.tap(match, "Void match")
    await mod.press(match, *[match.id_of("Void match")] * 2)

    assert "voided this match" in match.text
    assert re.search(rf"{rating}\?.* 1st of all\n.*\n1 win in 1 match", (await bo.slash("stats")).alts)
    ledger = await ann.slash("ledger")
    account = await ann.choose(ledger, "account-menu", *ledger.options("account-menu"))
    assert "You owe **Bo** 100 chips" in account.text
    assert account.text.count("Table 1 voided · **−25 chips**") == 1
    assert "void" in (await ann.slash("history")).text


async def test_neither_a_bystander_nor_a_moderator_who_played_can_void(room):
    await room.quick_match(room.ann, room.mod)

    for person, why in ((room.mod, "You have had a seat"), (room.cy, "Only a moderator")):
        match = await opened(person, 1)
        assert "Void match" not in match.labels
        assert why in (await person.press(match, "void-now:1:0"))[0].text
    assert room.rows("SELECT voided_at FROM matches") == [(None,)]


async def test_the_export_keeps_accents_long_ids_and_formulas_as_text(room):
    winner, loser = room.person('Zoé, "Ж"'), room.person("=1+1")
    await room.quick_match(winner, loser, stake=2)

    files = await (await room.mod.tap(await room.mod.slash("setup"), "Export CSV")).files()

    assert all(data.startswith(b"\xef\xbb\xbf") for data in files.values())
    results, ledger = (
        list(csv.DictReader(StringIO(files[name].decode("utf-8-sig"))))
        for name in ("results.csv", "ledger.csv")
    )
    assert [(row["user_id"], row["name"], row["total"], row["units"]) for row in results] == [
        (f"'{winner.id}", 'Zoé, "Ж"', "0", "25"),
        (f"'{loser.id}", "'=1+1", "150", "-25"),
    ]
    assert [(row["other_name"], row["chips"]) for row in ledger] == [('Zoé, "Ж"', "-50"), ("'=1+1", "50")]


async def test_history_opened_from_stats_leads_back_from_any_page(room):
    for _ in range(9):
        await one_card_match(room, room.ann, room.bo)
    stats = await room.cy.slash("stats", player=room.bo)
    before = stats.text

    for name in ("History", "Older", "Newer", "Older", "Back"):
        await room.cy.tap(stats, name)

    assert stats.text == before
    assert "Back" not in (await room.cy.slash("history", player=room.bo)).labels


async def test_a_direct_message_has_my_matches_from_every_server_and_nobody_elses(room):
    await room.quick_match(room.ann, room.bo)
    await room.quick_match(room.cy, room.bo)
    direct = room.ann.in_dm()

    history = await direct.slash("history")

    assert list(history.options("match-menu")) == ["1"]
    assert "**Ann** wins" in (await direct.choose(history, "match-menu", "1")).text
    assert "only in a server" in (await direct.slash("history", player=room.bo.actor.user)).text


async def test_stepping_goes_on_into_the_next_hand_and_back(room):
    decks = [stacked(["2H", "3S"], "5H")] * 2
    await room.start(room.ann, room.bo, settings={"cards": "1", "length": "rounds-2"}, decks=decks)
    await room.play_out(room.ann, room.bo)
    step = await room.ann.tap(await room.ann.tap(room.table, "Review"), "Step through")

    headings = [
        (await room.ann.tap(step, label)).text.splitlines()[0] for label in ("Next", "Next", "Previous")
    ]

    assert headings[0] == headings[2] and "Round 1" in headings[0] and "Round 2" in headings[1]


async def test_a_menu_that_returns_to_a_value_is_a_new_menu_to_the_demo(room):
    await room.quick_match(room.ann, room.bo)
    board, numbers = await more(room.ann), []
    for order in ("wins", "rating", "wins"):
        menu = next(part for part in board.parts if order in str(part.get("options")) and part["type"] == 3)
        numbers.append(menu["id"])
        await room.ann.choose(board, menu["custom_id"], order)

    assert len(set(numbers)) == 3


async def test_a_line_says_who_beat_whom_and_what_it_did_to_me(room):
    await room.quick_match(room.ann, room.bo)
    await one_card_match(room, room.cy, room.bo, room.ann)

    history = await room.bo.slash("history")

    assert history.text.splitlines()[1:] == [
        "-# ▲▼ rating, for **Bo**",
        "**Cy** beat **Ann**, **Bo**",
        "-# Jan 1 · Eights · 3rd · ▼3",
        "**Ann** beat **Bo** 0–150",
        "-# Jan 1 · ▼16 · −25 units",
    ]
    assert [*history.options("match-menu").values()] == ["1. Cy beat Ann, Bo", "2. Ann beat Bo"]
    assert "▲16 · +25 units" in (await room.bo.slash("history", player=room.ann)).text
    assert "▲" not in (await room.di.slash("history")).text


async def test_my_daily_deal_is_in_a_servers_history_for_me_alone(room):
    await room.quick_match(room.ann, room.bo)
    await finish(room.ann)

    mine = await room.ann.slash("history")

    assert listed(mine) == listed(await room.ann.slash("history", player=room.ann)) == [2, 1]
    assert f"Daily deal: **{SCORE}**" in mine.text
    assert "face down" in (await opened(room.ann, 2)).text
    assert (
        listed(await room.bo.slash("history"))
        == listed(await room.bo.slash("history", player=room.ann))
        == [1]
    )
