"""A sentence names a command by its mention, which can be tapped whatever the reader's language."""

import pytest

from bot.locales import LANGUAGES


def mention(room, name):
    known = {each["name"]: each["id"] for each in room.env.backend.commands[None].values()}
    return f"</{name}:{known[name]}>"


def syncs(room):
    return sum(each.method == "PUT" and each.path.endswith("/commands") for each in room.env.http_requests)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_mention_has_discords_id_and_the_english_name(room, language):
    with room.in_locale(language):
        assert mention(room, "eights") in (await room.ann.slash("hand")).text
        assert mention(room, "history") in (await room.ann.slash("stats")).said


async def test_a_start_that_syncs_nothing_takes_the_ids_that_discord_has_now(room):
    before = mention(room, "eights")
    assert before in (await room.ann.slash("hand")).text
    for command in room.env.backend.commands[None].values():
        command["id"] = str(room.env.backend.snowflake())

    await room.restart()

    assert syncs(room) == 1
    assert before != mention(room, "eights")
    assert mention(room, "eights") in (await room.ann.slash("hand")).text
