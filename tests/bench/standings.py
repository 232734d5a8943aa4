"""Whether the standings slow down as a server ages: `python -m tests.bench.standings`.

Each screen is timed from its query to its finished payload, pictures included, on a server and on one with
ten times the matches, by turns. Then moves are timed on the larger while its longest jobs are running.
The leaderboards are also timed on a server and on one with ten times the players.
"""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.accounts import privacy
from bot.computer.plain import plain_move
from bot.locales import Words
from bot.model.standings.boards import Order, Ranking, season_of
from bot.model.standings.months import month_of
from bot.model.standings.results import EVERY
from bot.model.table.views.values import PlayView
from bot.screens.standings.boards import leaderboard_screen
from bot.screens.standings.card import card_screen
from bot.screens.standings.history import match_screen, step_screen
from bot.screens.standings.history_list import history_screen
from bot.screens.standings.ledger import account_screen, debts_screen, ledger_screen
from bot.screens.standings.records import records_screen
from bot.standings import boards, counting, debts, history, voiding
from bot.standings.export import spreadsheets
from bot.store.database.schema import copy
from bot.tables import play
from tests.bench.standings_seasons import PEOPLE, SPAN, crowd, grow, play_models
from tests.club import GUILD, club, member, sit_down

SAY = Words("en")
ME = PEOPLE[0]
MODERATOR = member(1000, moderator=True)
BETWEEN_MOVES = 0.025
MATCHES_A_PLAYER = 2


def screens(backend):
    """Each gives a fresh screen when it is awaited."""
    now, then = month_of(backend.clock.now() - 1), month_of(backend.clock.now() - SPAN // 2)

    def board(order, scope=EVERY, month=EVERY, page=0):
        return shown(leaderboard_screen, boards.leaderboard, Ranking(order, scope, month), page)

    async def other_boards():
        found = await boards.leaderboard(backend, ME, season_of(now))
        return leaderboard_screen(SAY, found, await boards.played(backend, GUILD))

    def shown(screen, use_case, *arguments, also=()):
        async def show():
            return screen(SAY, await use_case(backend, ME, *arguments), *also)

        return show

    async def sheet():
        return match_screen(SAY, await history.match(backend, ME, 1))

    return {
        **{f"leaderboard-{order}": board(order) for order in Order if order is not Order.POINTS},
        "leaderboard-season": board(Order.POINTS, month=now),
        "leaderboard-more": other_boards,
        "leaderboard-records": shown(records_screen, boards.server_records),
        "leaderboard-last-page": board(Order.RATING, page=9999),
        "leaderboard-newest-month": board(Order.RATING, month=now),
        "leaderboard-past-month-and-rules": board(Order.UNITS, "eights", then),
        "stats": shown(partial(card_screen, own=True), boards.stats, ME.user_id, also=[ME.user_id]),
        "ledger": shown(ledger_screen, debts.overview),
        "ledger-account": shown(account_screen, debts.account, 2),
        "ledger-debts": shown(debts_screen, debts.everyones),
        "history": shown(history_screen, history.page, None, also=[0]),
        "history-oldest": shown(history_screen, history.page, None, 20, also=[0]),
        "history-player": shown(history_screen, history.page, ME.user_id, also=[ME.user_id]),
        "history-sheet": sheet,
        "history-step": shown(step_screen, history.step, 1, 1, 5),
    }


async def seconds(show):
    start = perf_counter()
    (await show()).view.to_components()
    return perf_counter() - start


async def time_screens(backends, repeats, prefix=""):
    """The median milliseconds of each screen, on each backend."""
    every, figures = [screens(backend) for backend in backends], {}
    for name in (name for name in every[0] if name.startswith(prefix)):
        runs = [[await seconds(each[name]) for each in every] for _ in range(repeats)]
        figures[name] = [round(median(times) * 1000, 2) for times in zip(*runs, strict=True)]
    return figures


async def time_moves(backend, job):
    """Play a move every 25 ms until the job is done. A move's time starts when it was due."""
    people, times, seen = [member(2000), member(2001)], [], None
    running = asyncio.ensure_future(job)
    while not running.done() or len(times) < 2:
        if not isinstance(seen, PlayView):
            table_id = await sit_down(backend, people)
        for actor in people:
            if isinstance(seen := await play.open_hand(backend, actor, table_id), PlayView) and seen.waiting:
                number, view, *_ = seen.waiting[0]
                due = perf_counter() + BETWEEN_MOVES
                await asyncio.sleep(BETWEEN_MOVES)
                seen, _ = await play.move(backend, actor, table_id, number, view.moves, plain_move(view))
                times.append((perf_counter() - due) * 1000)
    await running
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    figures = {"median": median(times), "p99": p99, "longest": max(times)}
    return {"moves": len(times)} | {name: round(value, 2) for name, value in figures.items()}


def jobs(backend, repeats):
    async def recount():
        await voiding.void(backend, MODERATOR, 1, stamp=0)
        while await counting.Recounts().step(backend.database, 0) is not None:
            pass

    async def export():
        await spreadsheets(backend.database, [GUILD])
        await privacy.my_data(backend, ME.user_id)

    return {
        "idle": lambda: asyncio.sleep(repeats / 4),
        "screens": lambda: time_screens([backend], repeats),
        "export": export,
        "recount": recount,
    }


def slowdown(moves, figure):
    """Beside the work that slows moves most, over alone."""
    return round(max(each[figure] for each in moves.values()) / moves["idle"][figure], 2)


async def measure(folder, matches, players, models, repeats, bar):
    async with AsyncExitStack() as stack:
        async with club(folder / "models.db", Random(8)) as backend:
            bar.add_task("Playing the models", total=None)
            await play_models(backend, Random(8), models)
        backends = []
        for size in bar.track((matches // 10, matches), description="Copying and counting"):
            copy(folder / "models.db", folder / f"{size}.db")
            backends.append(await stack.enter_async_context(club(folder / f"{size}.db", Random(8))))
            await grow(backends[-1], Random(8), size)
        times = await time_screens(backends, repeats)
        moves = {
            name: await time_moves(backends[-1], job())
            for name, job in bar.track(jobs(backends[-1], repeats).items(), description="Timing moves")
        }
        crowds = []
        for size in bar.track((players // 10, players), description="Adding players"):
            copy(folder / "models.db", folder / f"crowd-{size}.db")
            crowds.append(await stack.enter_async_context(club(folder / f"crowd-{size}.db", Random(8))))
            await crowd(crowds[-1], size)
            await grow(crowds[-1], Random(8), models + MATCHES_A_PLAYER * size)
        boards_ms = await time_screens(crowds, repeats, "leaderboard")
    ratios = {name: round(large / small, 2) for name, (small, large) in times.items()}
    worst = max(ratios, key=ratios.get)
    return {
        "worst_ratio": ratios[worst],
        "worst_screen": worst,
        "move_slowdown": slowdown(moves, "median"),
        "move_slowdown_p99": slowdown(moves, "p99"),
        "players_ratio": max(round(large / small, 2) for small, large in boards_ms.values()),
        "players": [players // 10, players],
        "players_ms": boards_ms,
        "matches": [matches // 10, matches],
        "screen_ms": times,
        "move_ms": moves,
    }


def main(
    matches: Annotated[int, typer.Option(min=2000, help="Matches in the larger server.")] = 30_000,
    players: Annotated[int, typer.Option(min=600, help="Players in the more crowded server.")] = 5000,
    models: Annotated[int, typer.Option(min=20, max=200, help="How many are played, not copied.")] = 60,
    repeats: Annotated[int, typer.Option(min=1, help="Times that each screen is shown.")] = 40,
):
    """Time every standings screen at two sizes, and moves beside them, and print the figures as JSON."""
    bar = Progress(console=Console(stderr=True), refresh_per_second=1)
    with TemporaryDirectory(prefix="eights-standings-") as folder, bar:
        figures = asyncio.run(measure(Path(folder), matches, players, models, repeats, bar))
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
