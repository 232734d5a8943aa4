"""A league that was stored with schema 18 keeps its message, and each call is made exactly once."""

import sqlite3
from contextlib import closing

from tests.delivery.test_notices import Phones
from tests.store.test_released import RELEASED, unpack, upgrade

SIGN_UP = """
    INSERT INTO competitions (id, kind, guild_id, channel_id, language, due_at, version, published_version,
        held_until, message_posting, message_channel_id, message_id)
    VALUES (1, 'league', {guild}, {channel}, 'en', 1, 2, 2, 0, 1, {channel}, {message});
    INSERT INTO leagues SELECT 1, rules, 'daily', 1, 2, 1, 'sign-up', {closes}, NULL, 0, 0, NULL, 0, NULL
    FROM tables WHERE id = 1;
    INSERT INTO league_calls SELECT 1, id, id, 'invited', {closes} - 86400, iif(name = 'Bo', 2, NULL)
    FROM players WHERE name IN ('Bo', 'Cy');
"""


async def test_a_call_that_went_out_is_not_repeated_and_one_that_had_not_is_made(room, tmp_path):
    message = await room.mod.slash("league")
    old = unpack(room, RELEASED / "schema-18.sql", tmp_path / "old.db")
    closes = int(room.env.now().timestamp()) + 86400
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(
            SIGN_UP.format(guild=room.guild.id, channel=room.channel.id, message=message.id, closes=closes)
        )
    pushed = Phones(room)
    pushed()

    await upgrade(room, old)
    await room.wait(1)

    assert [person for person, text in pushed() if "nouvelle saison" in text] == [
        room.cy
    ]  # She chose French.
    (board,) = [shown for shown in room.public() if "league-join:1" in shown.ids]
    assert board.id == message.id and "Season 2" in board.text
