"""A month of matches in a server of some size, and every screen of its standings."""

from itertools import cycle
from random import Random
from types import SimpleNamespace

from tests.club import play_matches
from tests.daily.daily import finish
from tests.room import DAY

SIZES = (2, 7, 500)
SHORT = ("Eve", "Fay", "Gus")
LONG = (
    "Maximiliana Wolfgang-Hammerschmi",
    "Александра Константинопольская",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "山田太郎",
    "**Jean-François** de la Rochefou",
    "xX_card_shark_2009_Xx",
)
TABLES = (
    ("eights", 2),
    ("eights", 2),
    ("french", 4),
    ("eights", 2),
    ("eights", 4),
    ("switch", 2),
    ("eights", 3),
)


def friends(room, size, long_names):
    """The first seven are in the server. Any more exist only in the standings."""
    people = [room.ann, *map(room.person, LONG)] if long_names else [*room.people, *map(room.person, SHORT)]
    return people[:size] + [SimpleNamespace(id=number, name=f"Player{number}") for number in range(7, size)]


async def play_a_month(room, people, days, seed=1):
    """A match a day among the first seven, after a short one for each pair of the others."""
    rng, strangers = Random(seed), people[7:]
    for pair in zip(strangers[::2], strangers[1::2], strict=False):
        await play_matches(room, pair, 1, target=10)
    for _, (rules, seats) in zip(range(days), cycle(TABLES), strict=False):
        await play_matches(room, rng.sample(people[:7], min(seats, len(people))), 1, rules)
        await room.wait(DAY)


async def show_them(room, people, see):
    """`see` gets each screen's kind, its message and who is looking.

    Only those with short names look, since the demo's own header wraps a long one.
    """
    regulars = people[:7]
    await play_a_month(room, people, 31)
    await see("podium", room.public()[-1], regulars[0])
    await see("leaderboard", await regulars[0].slash("leaderboard"), regulars[0])
    await play_a_month(room, people, 21, seed=2)
    viewers = [person for person in regulars if person.name not in LONG]
    for me, other in zip(cycle(viewers), regulars[:-4:-1], strict=False):
        await see("leaderboard", board := await me.slash("leaderboard"), me)
        await see("leaderboard", await me.tap(board, "board"), me)
        await see("stats", await me.slash("stats"), me)
        await see("stats", await me.slash("stats", player=other), me)
        await see("history", await me.slash("history"), me)
    for name in ("boards", "records"):
        await see(name, await me.tap(await me.slash("leaderboard"), name), me)
    await see("stats_more", await me.tap(await me.slash("stats"), "stats-more"), me)
    await see(
        "review",
        await me.choose(page := await me.slash("history"), "match-menu", *[*page.options("match-menu")][:1]),
        me,
    )
    for me in regulars[::-1]:
        result = await finish(me)
        if me in viewers:
            await see("daily", result, me)
        await me.tap(result, "daily-share")
    await see("shares", room.public()[-1], me)
