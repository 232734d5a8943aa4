"""What the tests of the standings share."""

import re
from collections import defaultdict

from bot.standings.audit import standings_faults
from tests.rules.positions import stacked


def ranked(shown):
    return re.findall(r"^(\d+)\. (.+?) ·", shown.alts, re.MULTILINE)


def figures(shown, pattern):
    return {name: int(it) for name, it in re.findall(rf"^\d+\. (.+?) · {pattern}", shown.alts, re.MULTILINE)}


async def ratings(person, **options):
    return figures(await person.slash("leaderboard", by="rating", **options), r"rating (\d+)")


async def points(person, **options):
    return figures(await person.slash("leaderboard", **options), r"(\d+) season")


async def more(person, command="leaderboard", **options):
    return await person.tap(await person.slash(command, **options), "More")


def listed(history):
    return list(map(int, history.options("match-menu"))) if history.ids else []


def pictured_ratings(result):
    found = re.findall(r"(\w+) \d+ · rating (\d+)", result.alts)
    return {name: int(rating) for name, rating in found}


def expected(*duels):
    """Elo's ratings after matches, each a winner's name, a loser's and a weight."""
    skills = defaultdict(lambda: 1000)
    for winner, loser, weight in duels:
        gain = weight * 32 / (1 + 10 ** ((skills[winner] - skills[loser]) / 400))
        skills[winner] += gain
        skills[loser] -= gain
    return {name: round(skill) for name, skill in skills.items()}


async def one_card_match(room, winner, *losers):
    hands = ["2H", *(f"{rank}S" for rank in "K9"[: len(losers)])]
    settings = {"length": "rounds-1", "cards": "1"}
    await room.start(winner, *losers, decks=[stacked(hands, "5H")], settings=settings)
    await winner.play("2H")


async def account_of(person):
    ledger = await person.slash("ledger")
    return await person.choose(ledger, "account-menu", next(iter(ledger.options("account-menu"))))


async def assert_equal_to_a_rebuild(room):
    assert await standings_faults(room.bot.database) == []
