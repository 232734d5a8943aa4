"""All that a plain `/eights` and its first hand show. Whatever is added here costs every player attention."""

import re

from tests.room import QUICK

TERMS = [
    "## Eights",
    "Match the suit or the rank; eights are wild. To 100 points (about 6 days); the lowest score wins.",
    "Stake: 1 play chip a unit",
    "Daily: 24 hours a turn",
    "-# If a turn waits, obvious moves are made and five hands are played at once.",
]


def lines_of(shown):
    return [line for line in re.sub("<t:.*?>", "…", shown.text).splitlines() if line]


async def test_a_plain_lobby(room):
    lobby = await room.ann.slash("eights")
    host = "1. **Ann** · host"

    assert lobby.labels == ["Join", "Start", "Add computer", "Leave", "Settings", "How to play"]
    assert lines_of(lobby) == [
        *TERMS,
        "**Players** (1 of 4) · Table 1",
        host,
        "-# On your own? Add a computer.",
    ]
    await room.bo.tap(lobby, "Join")
    assert lines_of(lobby) == [*TERMS, "**Players** (2 of 4) · Table 1", host, "2. **Bo**"]
    assert lines_of(await room.ann.tap(lobby, "Settings"))[-1] == "-# Table 1 · closes …"


async def test_the_table_and_the_first_hand(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    state = ["Top card `2♣` · clubs · stock 37", "▸ **Ann** · 7 cards", "**Bo** · 7 cards"]

    assert table.labels == ["My hand", "Scores", "Options"]
    assert lines_of(table) == [
        "### Eights · Hand 1",
        "**Ann** to play · time is up …",
        *state,
        "-# The cut: **Ann** `A♣`, **Bo** `2♣`. **Bo** deals.",
        "-# Table 1 · To 100 points · Stake: 1 play chip a unit",
    ]
    assert room.ann.hand.labels == ["2♥", "Draw", "Played", "Options"]
    assert lines_of(room.ann.hand) == [
        "### Your turn",
        "Hand 1 · To 100 points · time is up …",
        *state,
        "Your cards: `2♥ 3♥ 4♥ 5♥ 6♥ 7♥ 9♥` = 36 points",
        "Tap a card to play it, or draw.",
        "-# Match suit or rank; eights are wild.",
    ]
