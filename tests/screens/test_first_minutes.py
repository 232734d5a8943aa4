"""All that a plain `/eights` and its first hand show. Whatever is added here costs every player attention."""

import re

from tests.room import QUICK

TERMS = [
    "### Eights",
    "Get rid of your cards. Leftovers are penalty points: 100 loses.",
    "-# About 10 minutes if all stay, else a few days.",
    "-# 24 hours a turn · play-money stakes",
]


def lines_of(shown):
    return [line for line in re.sub("<[t/].*?>", "…", shown.text).splitlines() if line]


async def test_a_plain_lobby(room):
    lobby = await room.ann.slash("eights")

    assert lobby.labels == [
        "Join",
        "Start",
        "Leave",
        "Add computer",
        "Settings",
        "How to play",
        "Find players",
    ]
    assert lines_of(lobby) == [*TERMS, "**Ann** (host) · 3 seats free"]
    await room.bo.tap(lobby, "Join")
    await room.cy.tap(lobby, "Join")
    assert lines_of(lobby) == [*TERMS, "**Ann** (host), **Bo**, **Cy** · 1 seat free"]
    assert "up to five hands are played at once" in (await room.di.tap(lobby, "How to play")).text
    assert lines_of(await room.ann.tap(lobby, "Settings"))[-1] == "-# Table 1 · closes …"


async def test_the_table_and_the_first_hand(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    pictured = [
        "Top card 2 of clubs · stock 37",
        "Ann to play · 7 cards · 0 penalty points",
        "Bo · 7 cards · 0 penalty points",
        "100 loses",
    ]

    assert table.labels == ["My hand", "Options"]
    assert lines_of(table) == [
        "### **Ann** to play",
        "**Ann** 0 · **Bo** 0 · 100 loses",
        "-# play by … …",
    ]
    assert table.alts.splitlines() == pictured
    assert room.ann.hand.labels == ["2♥", "Draw", "Cards seen", "Options"]
    assert lines_of(room.ann.hand) == [
        "### Your turn",
        "**You** 0 · **Bo** 0 · 100 loses",
        "**Bo** `▯`×7",
        "# `2♣`",
        "# `2♥ (3♥) (4♥) (5♥) (6♥) (7♥) (9♥)`",
        "Match suit or rank; eights are wild.",
    ]
    assert lines_of(await room.ann.tap(table, "Options")) == [
        "### Eights · Table 1",
        "-# To 100 points · 24 hours a turn",
        "-# play by … …",
        "-# Stake: 1 play chip a unit",
        "-# The cut: **Ann** `A♣`, **Bo** `2♣`. **Bo** deals.",
    ]


async def test_a_result(room):
    result = await room.quick_match(room.ann, room.bo)

    assert result.labels == ["Rematch", "Review", "👏", "😂", "😈", "😭"]
    assert lines_of(result) == [
        "### 🏆 **Ann** wins, 0 to 150",
        "🏅 Record! Shutout, 0–150",
        "**Ann** went out with `9♥`",
        "**Bo** pays **Ann** 25 units.",
    ]
    assert "Bo caught with an eight!" in result.alts
    review = await room.ann.tap(room.ann.hand, "Review")
    assert "150 − 0 = 150, rounded to 150. With 100 for winning, that is 250 points" in review.text
    assert "Rematch" in room.ann.hand.labels


async def test_a_host_is_offered_few_lengths_and_deals_but_keeps_a_stored_one(room):
    lobby = await room.lobby(room.ann, settings={"length": "target-75", "cards": "9"})
    settings = await room.ann.tap(lobby, "Settings")

    assert list(settings.options("at_once").values()) == ["Up to 5 hands at once", "One hand at a time"]
    assert list(settings.options("length")) == [
        *(f"rounds-{rounds}" for rounds in (1, 3, 5)),
        *(f"target-{target}" for target in (50, 75, 100, 200)),
    ]
    assert list((await room.ann.tap(settings, "House rules")).options("cards")) == [
        "None",
        "5",
        "7",
        "9",
        "10",
    ]
