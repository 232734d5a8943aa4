"""The tour's walk through the daily deal, and a result against the computer."""

from tests.daily.daily import finish
from tests.rules.positions import stacked


async def walk_alone(tour):
    room, host = tour.room, tour.host
    await finish(host)
    await tour.through(host, await host.slash("daily"), "daily-board", "daily-span", "daily", "daily-share")
    await host.in_dm().slash("stats")
    settings = {"length": "rounds-1", "cards": "1"}
    await room.start(
        host, computer="easy", thread=False, settings=settings, decks=[stacked(["2H", "KS"], "5H")]
    )
    await tour.through(host, await host.play("2H"), "level-up")
