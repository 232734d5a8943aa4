"""What the screens cost a player, in words and in height at 360 px: `python -m tests.bench.screens`.

It plays plain matches for two over days in each language, and has Chromium draw every lobby, table, hand and
result as the demo does; and then the standings of 2, 7 and 500 players, with short names and with long ones.
Words are counted in English, and heights in every language. It needs the `screens` extra and `chromium`.
"""

import asyncio
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from math import inf
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory, gettempdir
from typing import Annotated

import typer

from bot.locales import ENGLISH, LANGUAGES
from tests.room import opened
from tests.screens import other_tables, plain_match, standings
from tests.screens.camera import camera, contact_sheet
from tests.screens.plain_match import MOST_PX, MOST_WORDS, MOST_WORDS_OF_STANDINGS, words
from tests.speed import quick_simcord, quick_sqlite

SHEETS = Path(gettempdir(), "eights-screens")
ON_A_SHEET = 15
IN_LIGHT_TOO = 12
"""Every so many screens of a kind, one is also drawn in the light theme."""


@asynccontextmanager
async def room_in(language):
    with TemporaryDirectory() as folder, quick_simcord(), quick_sqlite():
        async with opened(Path(folder, "eights.db")) as room:
            await room.mod.choose(await room.mod.slash("setup"), "language", language)
            with room.in_locale(language):
                yield room


def write_sheets(folder, name, shots, theme="dark"):
    for page, start in enumerate(range(0, len(shots), ON_A_SHEET), 1):
        contact_sheet(shots[start : start + ON_A_SHEET], theme).save(folder / f"{name}-{theme}-{page}.png")


async def plain(language, seed, folder):
    """The words and the height of each screen, by kind."""
    figures, shots, light = defaultdict(list), defaultdict(list), []
    async with room_in(language) as room, camera(room, room.people) as taking:

        async def see(kind, shown, person):
            caption = f"{kind}, {words(shown)} words"
            image = await taking.shoot(shown, person)
            if not len(shots[kind]) % IN_LIGHT_TOO:
                light.append((caption, await taking.shoot(shown, person, "light")))
            shots[kind].append((caption, image))
            figures[kind].append((words(shown), image.height))

        await plain_match.play_over_days(room, seed, see)
    for kind, found in shots.items():
        write_sheets(folder, f"{language}-{seed}-{kind}", found)
    write_sheets(folder, f"{language}-{seed}", light, "light")
    return figures


async def others(language, folder):
    shots = []
    async with room_in(language) as room, camera(room, people := other_tables.crowd(room)) as taking:

        async def see(caption, shown, person):
            shots.append((caption, await taking.shoot(shown, person)))

        await other_tables.show_them(room, people, see)
    write_sheets(folder, f"{language}-others", shots)


async def standings_of(language, size, long_names, folder):
    figures, shots = defaultdict(list), []
    async with room_in(language) as room:
        people = standings.friends(room, size, long_names)
        async with camera(room, people[:7]) as taking:

            async def see(kind, shown, person):
                shots.append((f"{kind}, {words(shown)} words", image := await taking.shoot(shown, person)))
                figures[kind].append((words(shown), image.height))

            await standings.show_them(room, people, see)
    write_sheets(folder, f"{language}-standings-{size}-{'long' if long_names else 'short'}", shots)
    return figures


def run(work, *arguments):
    return asyncio.run(work(*arguments))


def main(
    matches: Annotated[int, typer.Option(min=0, help="Plain matches in each language.")] = 1,
    seed: Annotated[int, typer.Option(help="The same seed gives the same screens.")] = 1,
    language: Annotated[list[str], typer.Option(help="All of them by default.")] = LANGUAGES,
    sheets: Annotated[Path, typer.Option(help="For the contact sheets.")] = SHEETS,
):
    """Draw the screens, write contact sheets, and print words and heights as JSON."""
    sheets.mkdir(parents=True, exist_ok=True)
    counts, heights, too_tall = defaultdict(list), defaultdict(list), set()
    with ProcessPoolExecutor() as pool:
        runs = [
            (each, pool.submit(run, plain, each, number, sheets))
            for each in language
            for number in range(seed, seed + matches)
        ]
        runs += [
            (each, pool.submit(run, standings_of, each, size, long_names, sheets))
            for each in language
            for size, long_names in ((2, True), (7, False), (7, True), (500, False))
        ]
        for rest in [pool.submit(run, others, each, sheets) for each in language]:
            rest.result()
        for each, figures in runs:
            for kind, found in figures.result().items():
                counts[kind] += [count for count, _ in found if each == ENGLISH]
                heights[kind] += [height for _, height in found]
                too_tall |= {(kind, each, height) for _, height in found if height > MOST_PX.get(kind, inf)}
    figures = {
        kind: {"screens": len(found), "median_px": median(found), "worst_px": max(found)}
        | (
            {"mean_words": round(mean(counts[kind]), 1), "worst_words": max(counts[kind])}
            if counts[kind]
            else {}
        )
        for kind, found in heights.items()
    }
    print(f"The contact sheets are in {sheets}")
    for kind, each, height in sorted(too_tall):
        print(f"Over its budget of height: {kind} in {each}, {height} px")
    for kind in figures.keys() & MOST_PX.keys():
        most_words = (MOST_WORDS | MOST_WORDS_OF_STANDINGS).get(kind, inf)
        if figures[kind].get("worst_words", 0) > most_words:
            print(f"Over its budget of words: {kind}")
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
