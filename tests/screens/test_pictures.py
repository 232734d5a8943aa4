"""What the table's picture shows, and that nothing is only there."""

from io import BytesIO

import pytest
from PIL import Image

from tests.room import HOUR, QUICK


@pytest.mark.parametrize(("seats", "height"), [(2, 408), (7, 408), (10, 473)])
async def test_a_picture_grows_only_for_a_crowd_and_its_alt_text_has_every_seat(room, seats, height):
    people = room.crowd(seats)
    table = await room.start(*people, rules="party")

    picture = Image.open(BytesIO((await table.files())["table.png"]))
    assert (picture.mode, picture.size) == ("P", (640, height))
    assert [line.split()[0] for line in table.alts.splitlines()[1:]] == [each.name for each in people]


@pytest.mark.parametrize(
    ("names", "key"),
    [
        (["Дмитрий", "Chloé"], None),
        (["Ann 2", "美咲"], "-# `#2`\xa0**美咲**"),
        (["#2", "Bo 🎲"], "-# `#1`\xa0**\\#2** · `#2`\xa0**Bo 🎲**"),
        (
            ["Maximiliana One", "Maximiliana Two"],
            "-# `#1`\xa0**Maximiliana One** · `#2`\xa0**Maximiliana Two**",
        ),
    ],
)
async def test_a_name_that_cannot_be_drawn_or_told_apart_is_a_number_that_the_text_explains(room, names, key):
    people = list(map(room.person, names))
    table = await room.start(*people)

    assert next((line for line in table.text.splitlines() if "`#" in line), None) == key


async def test_a_refused_picture_gives_way_to_text_for_an_hour_and_names_stay_text(room):
    star = room.person("*@everyone*")
    table = await room.start(star, room.bo, decks=[QUICK])
    await room.restart()
    room.env.inject_error("PATCH", "/channels/*", status=400, code=400001, times=1)

    await star.play("2H")
    await room.wait(10)
    assert "Top card 2 of hearts · stock 37\n\\*@\u200beveryone\\* · 6 cards" in table.text

    await room.bo.press(table, "move:1:1:1:AH")
    await room.wait(10)
    assert "Top card ace of hearts" in table.text
    await room.wait(HOUR)
    await star.tap(await star.slash("hand"), "draw")
    await room.wait(10)
    assert "Top card" in table.alts
