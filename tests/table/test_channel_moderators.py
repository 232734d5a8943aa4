"""Someone who has Manage Messages in one channel only moderates what is played there."""

import discord
import pytest

from tests.room import Person
from tests.standings.boards import more
from tests.steps import players_of


@pytest.fixture
def usher(room):
    member = room.person("Usher").actor
    overwrites = {member: discord.PermissionOverwrite(manage_messages=True)}
    return Person(room, member, room.guild.create_text_channel("theirs", overwrites=overwrites))


async def test_a_lobby_found_through_games_is_not_theirs_to_keep(room, usher):
    lobby = await room.lobby(room.ann, room.bo)
    copy = await usher.tap(await usher.slash("games"), "Lobby")

    assert "Settings" not in copy.labels
    players = await players_of(room.ann, lobby)
    for control in (
        lobby.id_of("Settings"),
        "cancel-now:1",
        players.id_of("door"),
        players.id_of("Remove Bo"),
    ):
        assert "host or a moderator" in (await usher.press(copy, control))[0].text
    assert room.status == "lobby" and "**Bo**" in lobby.text


async def test_a_role_that_manages_messages_moderates_every_channel(room, usher):
    lobby = await room.lobby(room.ann, room.bo)
    steward = Person(room, room.person("Steward", manage_messages=True).actor, usher.channel)
    copy = await steward.tap(await steward.slash("games"), "Lobby")

    await steward.tap(await steward.tap(copy, "edit"), "Remove Bo")

    assert "**Bo**" not in lobby.text


@pytest.mark.parametrize("thread", [False, True])
async def test_they_keep_the_lobbies_of_their_own_channel_and_its_threads(room, usher, thread):
    await room.ann.slash("eights", usher.channel, thread=thread)
    copy = await usher.tap(await usher.slash("games"), "Lobby")

    assert "Remove Ann" in (await usher.tap(copy, "edit")).labels


async def test_a_match_an_evening_and_a_league_elsewhere_are_not_theirs_to_end(room, usher):
    await room.start(room.ann, room.bo)
    await room.ann.slash("evening")
    evening, league = room.table, await room.ann.slash("league")
    ending = (await room.ann.tap(evening, "End the evening")).id_of("End the evening")
    controls = ("off-now:1", f"unseat-now:1:{room.bo.id}:goes-on", ending, league.id_of("Cancel"))

    for control in controls:
        await usher.press(await usher.slash("rules"), control)

    assert room.rows("SELECT status, max(unseated) FROM tables, seats") == [("playing", 0)]
    assert room.rows("SELECT open FROM competitions") == [(1,), (1,)]


async def test_the_servers_standings_are_not_theirs_to_change(room, usher):
    review = await room.mod.tap(await room.quick_match(room.ann, room.bo), "match")
    voiding = (await room.mod.tap(review, "void")).id_of("void-now")

    board = await more(usher)

    assert "Moderate" not in board.labels
    assert "Only a moderator" in (await usher.press(board, voiding))[0].text
