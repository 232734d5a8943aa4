"""Draws the manual's pictures, as `tests.bench.screens` draws its own: `python -m tests.screens.manual`."""

import asyncio

from PIL import Image

from tests.bench.screens import room_in
from tests.loopback.host import ROOT
from tests.room import HOUR
from tests.screens.camera import GROUNDS, WIDTH, camera
from tests.screens.other_tables import play_on
from tests.screens.standings import friends, play_a_month


def save(name, *shots):
    sheet = Image.new("RGB", (WIDTH * len(shots), max(shot.height for shot in shots)), GROUNDS["dark"])
    for place, shot in enumerate(shots):
        sheet.paste(shot, (WIDTH * place, 0))
    sheet.quantize(dither=Image.Dither.NONE).save(ROOT / "docs" / f"{name}.png", optimize=True)


def _has_a_choice_late_on(room):
    cards = [move for move in room.ann.hand.moves if move != "draw"]
    return len(room.moves) > 1 and len(room.moves[-1].split()) > 2 and len(cards) > 1 and ":" not in cards[0]


async def draw():
    async with room_in("en") as room, camera(room, room.people) as taking:
        ann, bo = room.ann, room.bo
        room.rng.seed(5)
        await room.wait(HOUR)
        await room.add_bot()
        welcome = await taking.shoot(room.table, ann)
        lobby = await ann.slash("eights")
        save("start", welcome, await taking.shoot(lobby, ann))

        await bo.tap(lobby, "Join")
        await ann.tap(lobby, "Start")
        await bo.look(lobby)
        while not _has_a_choice_late_on(room):
            assert await room.play_out(ann, bo, taps=1), "the match ended first"
        await room.wait(10)
        turn = [await taking.shoot(lobby, ann), await taking.shoot(ann.hand, ann)]
        save("turn", *turn)

        await play_on([ann, bo])
        result = await taking.shoot(room.table, ann)
        save("screens", *turn, result)
        save("result", result)

    async with room_in("en") as room, camera(room, [room.ann]) as taking:
        await play_a_month(room, friends(room, 7, long_names=False), 52)
        shown = [await room.ann.slash(command) for command in ("leaderboard", "stats", "leaderboard")]
        await room.ann.tap(shown[-1], "Records")
        save("standings", *[await taking.shoot(each, room.ann) for each in shown])


if __name__ == "__main__":
    asyncio.run(draw())
