"""A plain match for two over days, with every screen that its players meet, and what those may cost them."""

import re
from random import Random

from bot.rules import Card, RuleSet
from tests.bench.days import looks
from tests.emojis import EMOJI
from tests.room import DAY, HOUR, MINUTE

MOST_WORDS = {"lobby": 45, "table": 35, "hand": 55, "hand_in_a_visit": 55, "result": 35}
MOST_WORDS_OF_STANDINGS = {"leaderboard": 40, "stats": 40, "daily": 45}
MEAN_WORDS_OF_A_HAND = 35
MOST_PX = {"lobby": 400, "table": 430, "hand": 560, "hand_in_a_visit": 560, "result": 440}

MOST_PX |= {"leaderboard": 480, "stats": 480, "history": 520, "daily": 420}

_SHOWN_AS = {"d": "1/2/2026", "t": "9:05 AM", "R": "in 24 hours", "D": "January 2, 2026"}


def words(shown):
    """All that has a letter or a digit in it: numbers, times and buttons too. An emoji is a picture."""
    text = " ".join([EMOJI.sub("", shown.markup), *shown.labels])
    text = re.sub(r"<t:\d+:(\w)>", lambda stamp: _SHOWN_AS[stamp[1]], text)
    return sum(any(map(str.isalnum, word)) for word in text.split())


def plain_choice(moves):
    """The dearest plain card; or else a wild, or a draw."""
    value = RuleSet.named("eights").value
    cards = sorted((move for move in moves if len(move) == 2), key=lambda move: value(Card(move)) % 50)
    return cards[-1] if cards else next(iter(moves))


async def play_over_days(room, seed, see):
    """`see` gets each screen's kind, its message and who is looking. A `hand` is one on coming back."""
    rng, people = Random(seed), (room.ann, room.bo)
    room.rng = Random(seed)
    await room.wait(DAY + 9 * HOUR - room.env.now().timestamp() % DAY)
    lobby = await room.ann.slash("eights", **({"invite": room.bo} if seed % 2 else {}))
    await see("lobby", lobby, room.ann)
    await room.bo.tap(lobby, "join")
    if room.status == "lobby":
        await see("lobby", lobby, room.ann)
        await room.ann.tap(lobby, "start")
    for moment, seat in looks((0, 1), int(room.env.now().timestamp()), rng):
        await room.wait(max(moment - room.env.now().timestamp(), 3 * MINUTE))
        if room.status == "finished":
            break
        await _visit(room, people[seat], rng, see)
    await see("result", room.table, room.ann)
    for person in people:
        await see("result", await _my_result(room, person), person)


async def _my_result(room, person):
    (match_id,) = room.rows("SELECT max(id) FROM tables")[0]
    return (await person.press(await person.slash("rules"), f"look:{match_id}:1"))[0]


async def _visit(room, person, rng, see):
    await see("table", room.table, person)
    for ping in room.pings():
        if f"<@{person.id}>" in ping.text:
            await see("ping", ping, person)
    hand = await (person.look() if rng.random() < 0.7 else person.slash("hand"))
    await see("hand", hand, person)
    moved = bool(hand.moves)
    while hand.moves:
        await person.play(plain_choice(hand.moves))
        await see("hand_in_a_visit" if room.status == "playing" else "result", hand, person)
        if room.status == "playing":
            await see("table", room.table, person)
    if (
        moved
        and rng.random() < 0.3
        and (reactions := [each for each in hand.ids if each.startswith("react")])
    ):
        await person.tap(hand, rng.choice(reactions))
