"""Scenarios among the standings and the ledger."""

from tests.monkey.scenarios import go
from tests.monkey.wandering import follow


async def show_the_books(world):
    """After `rarities._a_long_account`, in which Bo came to owe Ann."""
    ann, mod = world.room.ann, world.room.mod
    await go(world, ann, await world.slash(ann, "ledger"), "account-menu", "Mark as settled", "Undo")
    await go(world, mod, await world.slash(mod, "history"), "match-menu", "void")
    await go(world, mod, await world.slash(mod, "leaderboard"), "More", "Moderate")
    await go(world, mod, await world.slash(mod, "leaderboard"), "Records")
    dossier = await go(world, mod, await world.slash(mod, "stats", player=ann), "More", "Moderate")
    (all_time,) = [value for value, label in dossier.options("void-period").items() if label == "All time"]
    await go(world, mod, dossier, ("void-period", all_time))


async def keep_the_books(world, taps):
    """The moderator goes after a player, or a player after a debt."""
    if world.rng.random() < 0.5:
        person, command, way = world.room.mod, "leaderboard", ("More", "Moderate", "dossier-menu")
    else:
        person, command, way = world.rng.choice(world.regulars), "ledger", ("account-menu",)
    await follow(world, person, await go(world, person, await world.slash(person, command), *way), taps)
