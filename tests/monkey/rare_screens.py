"""Bringing up the screens that chance would seldom reach, so that their controls are on offer."""

from tests.monkey.daily import show_playing_alone
from tests.monkey.evenings import a_whole_evening
from tests.monkey.leagues import a_whole_league
from tests.monkey.newcomers import arrive, plan_an_evening
from tests.monkey.offers import show_an_offer
from tests.monkey.scenarios import go, message_of, open_lobby
from tests.monkey.standings import show_the_books
from tests.room import HOUR
from tests.rules.positions import stacked


async def show_them_all(world):
    for show in RARE_SCREENS:
        await show(world)


async def _a_long_leaderboard(world):
    """Nine players, whom the two of `_a_long_account` push onto a second page."""
    room = world.room
    host, second, *rest = room.crowd(11)[2:]
    table = await open_lobby(world, host, [second, *rest], cards=1, length="rounds-2", rules="party")
    first_goes_out = stacked(["2H", *(f"{rank}S" for rank in "345679TJ")], "5H", packs=2)
    room.stack(9, first_goes_out, first_goes_out)
    public, _ = message_of(world, table)
    await go(world, host, public, "Start", "2H")
    await go(world, host, public, "Options", "Scores")
    for person in rest:
        await go(world, person, public, "My hand")
    await go(world, second, public, "My hand", "2H")
    await go(world, host, message_of(world, table)[0], "Review", "Step through")
    await world.slash(host, "stats")


async def _a_long_account(world):
    room = world.room
    table = await open_lobby(world, room.ann, [room.bo], cards=1, length="target-30")
    room.stack(2, stacked(["2H", "8S"], "5H"))
    await go(world, room.ann, message_of(world, table)[0], "Start")
    for _ in range(11):
        await go(world, room.bo, message_of(world, table)[0], "My hand")
        await go(world, room.ann, message_of(world, table)[0], "My hand", "2H")
        result, _ = message_of(world, table)
        room.stack(2, stacked(["2H", "8S"], "5H"))
        await go(world, room.ann, result, "Rematch")
        await go(world, room.bo, result, "Rematch")
        table = world.tables[max(world.tables)]
    await go(world, room.mod, result, "Review")
    await go(world, room.ann, await world.slash(room.ann, "ledger"), "account-menu")
    await go(world, room.ann, await world.slash(room.ann, "leaderboard"), "More")


async def _a_long_list_of_tables(world):
    """The last is a lobby of four, with a computer and two who have yet to join."""
    host, first, second = world.room.people[-3:]
    for _ in range(7):
        await world.slash(host, "eights")
    lobby = await world.slash(host, "eights", invite=first, invite2=second, computer="easy")
    await go(world, host, lobby, "Start")
    await go(world, host, lobby, "Settings")
    await world.slash(host, "games")


async def _a_hint(world):
    world.room.stack(2, stacked(["3C 4C 5C 6C 7C 9C TC", "3D 4D 5D 6D 7D 9D TD"], "KH"))
    await world.slash(world.room.di.in_dm(), "eights")


async def _a_costly_move(world):
    room = world.room
    table = await open_lobby(world, room.ann, [room.bo], cards=1, length="rounds-1")
    room.stack(2, stacked(["8S", "3H"], "9H 8C KC QC 2H"))
    public, _ = message_of(world, table)
    await go(world, room.ann, public, "Start", *["draw"] * 4, "2H")
    await go(world, room.bo, public, "My hand", "3H")
    await go(world, room.ann, message_of(world, table)[0], "Review", "My costliest moves", "Step through")


async def _a_preset(world):
    await go(world, world.room.mod, await world.slash(world.room.mod, "setup"), "New preset", "Back")


async def _a_slow_table(world):
    """A plan, a first obvious move, and then a second table that leads on to the first."""
    room = world.room
    table = await open_lobby(world, room.cy, [room.di], cards=3, pace="daily")
    room.stack(2, stacked(["2H 3C 4C", "JS QS KS"], "5H"))
    public, _ = message_of(world, table)
    await go(world, room.cy, public, "Start")
    await go(world, room.di, public, "My hand", "plan", "plan-card", "plan-rest", "plan-off")
    await world.wait(HOUR)
    await go(world, room.cy, public, "My hand")
    table = await open_lobby(world, room.di, [room.cy], cards=3, pace="daily")
    room.stack(2, stacked(["2H 3H 4C", "JS QS KS"], "5H"))
    public, _ = message_of(world, table)
    await go(world, room.di, public, "Start", "2H")
    await go(world, room.cy, public, "My hand", "draw-until")
    await world.slash(room.di, "eights", invite=room.bo)


async def _a_block(world):
    room = world.room
    guest = room.person("Eve")
    room.people.append(guest)
    await world.slash(room.bo, "eights", invite=guest)
    await go(world, guest, room.pings()[-1], "Decline", "block", "inviter")


async def _the_end_of_days_away(world):
    room = world.room
    await go(world, room.di, await world.slash(room.di, "preferences"), "away")
    await go(world, room.di, await world.slash(room.di, "hand"), "end-away")


async def _second_questions(world):
    room = world.room
    lobby, _ = message_of(world, await open_lobby(world, room.di, [room.bo, room.cy], cards=3))
    await go(world, room.di, lobby, "Settings", "cancel")
    await go(world, room.di, lobby, "Settings", "House rules", "card")
    await go(world, room.di, lobby, "Settings", "Players", "remove")
    await go(world, room.di, lobby, "Start", "Options", "Move table here")
    await go(world, room.mod, lobby, "Options", "unseat")
    await go(world, room.mod, lobby, "Options", "Call off")
    await go(world, room.di, lobby, "Options", "Call off")


async def _a_change_of_game(world):
    table = await open_lobby(world, world.room.cy, [], cards=3)
    way = "Settings", "House rules", ("card", "4"), ("effect", "skip"), "Back", ("game", "maumau")
    await go(world, world.room.cy, message_of(world, table)[0], *way)


RARE_SCREENS = (
    _a_change_of_game,
    _second_questions,
    _a_long_leaderboard,
    _a_long_account,
    show_the_books,
    _a_long_list_of_tables,
    _a_hint,
    _a_costly_move,
    show_playing_alone,
    _a_preset,
    _a_block,
    _a_slow_table,
    _the_end_of_days_away,
    a_whole_evening,
    show_an_offer,
    a_whole_league,
    arrive,
    plan_an_evening,
)
