"""What the table's picture shows, and that nothing is only there."""

from io import BytesIO

import pytest
from PIL import Image

from tests.room import QUICK


async def test_the_table_and_every_hand_have_the_same_picture_and_only_the_fan_is_private(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    dealt = (await table.files())["table.png"]
    await room.ann.play("2H")

    public, anns, bos = [await each.files() for each in (table, room.ann.hand, room.bo.hand)]
    assert list(public) == ["table.png"]
    assert dealt != public["table.png"] == anns["table.png"] == bos["table.png"]
    assert anns["hand.png"] != bos["hand.png"]


@pytest.mark.parametrize(("seats", "height"), [(2, 264), (5, 287), (7, 380), (10, 473)])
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

    for shown in (table, people[0].hand):
        assert next((line for line in shown.text.splitlines() if "`#" in line), None) == key


async def test_a_refused_picture_gives_way_to_text_in_which_names_stay_text(room):
    star = room.person("*@everyone*")
    table = await room.start(star, room.bo, decks=[QUICK])
    room.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=1)

    hand = await room.bo.slash("hand")

    assert table.alts and not hand.alts
    assert "Top card 2 of clubs · stock 37\n\\*@\u200beveryone\\* to play · 7 cards" in hand.text
