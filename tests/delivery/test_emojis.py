"""The cards' emojis: uploaded once, never another's touched, and never needed."""

import shutil
from contextlib import asynccontextmanager
from io import BytesIO

from PIL import Image
from simcord.backend.models import GuildEmoji

from bot.rules.cards import PACK
from bot.screens.emojis import drawings
from tests.emojis import IDS
from tests.room import HOUR, MINUTE, QUICK, opened
from tests.rules.positions import stacked


def writes(room):
    return [it.method for it in room.env.http_requests if "/emojis" in it.path and it.method != "GET"]


def names(room):
    return sorted(each.name for each in room.env.backend.application_emojis.values())


@asynccontextmanager
async def new_application(tmp_path, empty_database):
    async with opened(shutil.copy(empty_database, tmp_path / "eights.db"), emojis={}) as room:
        yield room


async def test_they_are_uploaded_once_and_a_hand_is_made_of_them(tmp_path, empty_database):
    async with new_application(tmp_path, empty_database) as room:
        await room.restart()
        await room.wait(HOUR)
        await room.start(room.ann, room.bo, decks=[QUICK])

        assert writes(room) == ["POST"] * len(IDS) and names(room) == sorted(IDS)
        assert "<:2_of_hearts:" in room.ann.hand.markup and "<:3_of_hearts_dim:" in room.ann.hand.markup
        assert await room.ann.hand.files() == {}


def test_each_is_one_that_discord_takes_and_no_two_are_alike():
    pictures = [each.png() for each in drawings()]

    assert {Image.open(BytesIO(each)).size for each in pictures} == {(128, 128)}
    assert max(len(each.name) for each in drawings()) < 32
    assert len({*pictures}) >= len(pictures) - 8  # The Russian king looks like the English one.


async def test_only_one_that_has_changed_is_uploaded_again(room):
    await room.wait(MINUTE)
    room.rows("UPDATE facts SET value = json_set(value, '$.card', 1) WHERE name = 'emojis'")

    await room.restart()
    await room.wait(MINUTE)

    assert writes(room) == ["DELETE", "POST"] and names(room) == sorted(IDS)


async def test_a_persons_emoji_of_the_same_name_is_left_alone(room):
    emojis = room.env.backend.application_emojis
    emojis[IDS["card"]] = theirs = GuildEmoji(IDS["card"], "card", room.ann.id)

    await room.restart()
    await room.start(room.ann, room.bo)

    assert writes(room) == ["POST"] and emojis[theirs.id] is theirs
    assert "<:card_:" in room.ann.hand.markup


async def test_cards_are_text_while_discord_refuses_them_and_the_channel_test_says_so(room):
    del room.env.backend.application_emojis[IDS["card"]]
    room.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=1)
    await room.restart()

    await room.quick_match(room.ann, room.bo)
    report = await room.mod.tap(await room.mod.slash("setup"), "Test this channel")

    assert "<:" not in room.table.markup and "went out with `9♥`" in room.table.text
    assert "❌ Cards as emojis · `30008" in report.text and "Tables will work here." in report.text
    await room.wait(HOUR)
    await room.start(room.ann, room.bo)
    assert "<:card:" in room.ann.hand.markup


async def test_one_that_is_deleted_in_mid_play_costs_no_tap_and_comes_back(room):
    await room.start(room.ann, room.bo, decks=[QUICK])
    await room.wait(HOUR)
    del room.env.backend.application_emojis[IDS["suit_hearts"]]
    room.env.inject_error("POST", "/interactions/*", status=400, code=50035, message="Invalid emoji", times=1)

    assert (await room.ann.slash("hand")).moves

    assert names(room) == sorted(IDS)


async def test_a_name_that_looks_like_a_card_stays_text(room):
    await room.start(room.ann, room.person("`▯` `2♥\ufe0e`"), decks=[QUICK])

    assert room.ann.hand.markup.count("<:2_of_hearts:") == room.ann.hand.markup.count("<:card:") == 1


async def test_a_hand_of_a_hundred_cards_with_marks_is_shown_whole(room):
    settings = {"packs": "2", "cards": "1", **dict.fromkeys("2345679TJQA", "skip")}
    await room.start(room.ann, room.bo, decks=[stacked(["AC", "AD"], "KH", packs=2)], settings=settings)

    await room.ann.play(*["draw"] * 100)

    assert len(room.ann.hand.cards) == 2 * len(PACK) - 3
