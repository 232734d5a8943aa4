"""What the tests of the standings share."""

import re
from math import exp, sqrt

from bot.standings.audit import standings_faults
from tests.rules.positions import stacked

NEWCOMER = (25, 25 / 3)


def ranked(shown):
    return re.findall(r"^`(\d+)` \*\*(.+?)\*\*", shown.text, re.MULTILINE)


def ratings(shown):
    return {name: int(rating) for name, rating in re.findall(r"\*\*(\w+)\*\*.* rating (\d+)", shown.text)}


def pictured_ratings(result):
    found = re.findall(r"(\w+) \d+ · rating (\d+)", result.alts)
    return {name: int(rating) for name, rating in found}


def duel(winner, loser, weight=1):
    """Weng and Lin's update for two players, each a mean and a deviation, taken so far."""
    variances = [sigma**2 + (25 / 300) ** 2 for _, sigma in (winner, loser)]
    spread = sqrt(sum(variances) + 2 * (25 / 6) ** 2)
    upset = 1 / (1 + exp((winner[0] - loser[0]) / spread))
    return [
        (
            mu + weight * sign * variance / spread * upset,
            sigma + weight * (sqrt(variance * (1 - variance**1.5 / spread**3 * upset * (1 - upset))) - sigma),
        )
        for (mu, sigma), variance, sign in zip((winner, loser), variances, (1, -1), strict=True)
    ]


def expected(*duels):
    """The ratings after matches, each a winner's name, a loser's and a weight."""
    skills = {}
    for winner, loser, weight in duels:
        skills[winner], skills[loser] = duel(
            skills.get(winner, NEWCOMER), skills.get(loser, NEWCOMER), weight
        )
    return {name: round(1000 + 20 * (mu - 3 * sigma)) for name, (mu, sigma) in skills.items()}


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
