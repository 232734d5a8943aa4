"""A person is one player in a server, wherever they tap from."""

import pytest

from tests.room import QUICK, Person
from tests.steps import join_from_dm


@pytest.fixture
def bobby(room):
    """Robert, as his direct messages name him, goes by Bobby in the server."""
    return Person(room, room.guild.add_member(room.env.create_user("Robert"), nick="Bobby"), room.channel)


async def test_an_invitation_accepted_in_a_dm_is_listed_in_the_server_under_the_nickname(room, bobby):
    lobby = await room.ann.slash("eights", invite=bobby)

    await join_from_dm(bobby)

    assert "Table 1" in (await bobby.slash("games")).text
    assert "**Ann** · **Bobby**" in lobby.text
    assert "to accept" not in lobby.text


async def test_a_rematch_accepted_in_a_dm_adds_to_the_same_debt_and_standing(room, bobby):
    ann = room.ann
    await ann.tap(await room.quick_match(ann, bobby), "Rematch")
    room.stack(2, QUICK)
    await join_from_dm(bobby)
    await ann.look()
    await bobby.look()

    await room.finish_quickly(ann, bobby)

    assert "You owe **Ann** 50 units" in (await bobby.slash("ledger")).text
    board = (await ann.slash("leaderboard", by="wins")).said
    assert (board.count("Bobby"), board.count("Robert")) == (1, 0)
    assert "0 wins in 2 matches" in board


async def test_someone_who_declines_in_a_dm_is_sent_to_the_channel_to_change_their_mind(room):
    lobby = await room.ann.slash("eights", invite=room.bo)
    direct = room.bo.in_dm()

    answer = await direct.tap(await direct.tap(await direct.slash("games"), "Lobby"), "Leave")

    assert answer.labels == []
    assert room.channel.mention in answer.text
    await room.bo.tap(lobby, "Join")
    assert "**Ann** (host), **Bo**" in lobby.text
