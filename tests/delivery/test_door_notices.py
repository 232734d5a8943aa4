"""Who hears of a removal, a changed door or a move."""

from tests.accounts.test_barring import unseat
from tests.room import HOUR, MINUTE
from tests.rules.positions import stacked
from tests.steps import open_door, players_of
from tests.table.test_places import ask_to_move

HANDS = ["2H 3H 4C 5C 6C 7C 9C", "2S 3S 4S 5S 6S 7S 9S", "2D 3D 4D 5D 6D 7D 9D"]
"""The first has a choice on a heart, so their turn waits for them."""


def told(room, person, channel=None):
    return "\n".join(ping.text for ping in room.pings(channel) if f"<@{person.id}>" in ping.text)


async def test_someone_removed_is_told_by_whom_even_across_a_restart(room):
    lobby = await room.lobby(room.ann, room.bo, room.cy)

    await room.ann.tap(await players_of(room.ann, lobby), "Remove Bo")
    await room.restart()
    await room.wait(5 * MINUTE)

    assert "Ann removed you from the table." in told(room, room.bo)
    assert room.pinged() == [room.bo.id]


async def test_a_host_hears_what_a_moderator_did_at_their_table(room):
    lobby = await room.lobby(room.ann, room.bo, invite=room.bo, invite2=room.cy)
    await room.wait(HOUR)
    players = await room.mod.tap(lobby, "Settings")

    for label in ("Remove Bo", "Uninvite Cy", "Off", "On"):
        await room.mod.tap(players, label)
    await room.wait(5 * MINUTE)

    assert "Mod removed you" in told(room, room.bo)
    assert "Mod withdrew your invitation" in told(room, room.cy)
    assert "invites you" not in told(room, room.cy)
    assert told(room, room.ann).split("\n-#")[0].splitlines() == [
        f"<@{room.ann.id}> Mod removed a player from your table.",
        "Mod withdrew an invitation to your table.",
        "Mod closed your table to newcomers.",
    ]


async def test_a_host_is_told_of_their_removal_though_it_closes_the_lobby(room):
    lobby = await room.ann.slash("eights")

    await room.mod.tap(await room.mod.tap(lobby, "Settings"), "Remove Ann")
    await room.wait(5 * MINUTE)

    assert "Mod removed you" in told(room, room.ann)


async def test_a_withdrawn_invitation_is_old_news_once_they_have_joined_anyway(room):
    lobby = await room.ann.slash("eights", invite=room.bo)
    await room.ann.tap(await players_of(room.ann, lobby), "Uninvite Bo")
    await room.wait(5 * MINUTE)
    assert "Ann withdrew your invitation" in told(room, room.bo)

    await open_door(room.ann, lobby)
    await room.bo.tap(lobby, "Join")

    assert told(room, room.bo) == ""


async def test_a_host_hears_that_their_match_has_started_by_itself(room):
    lobby = await room.ann.slash("eights", invite=room.bo)
    await room.wait(HOUR)

    await room.bo.tap(lobby, "Join")

    assert "Your match with Bo has started" in told(room, room.ann)


async def test_someone_unseated_is_told_in_place_of_their_turn(room):
    table = await room.start(room.ann, room.bo, decks=[stacked(HANDS[:2], "KH")])
    await room.wait(3 * MINUTE)
    assert "Your turn" in told(room, room.ann)

    await unseat(room, table, room.ann)
    await room.wait(3 * MINUTE)

    assert "Mod, as a moderator, handed your seat" in told(room, room.ann)
    assert "your turn" not in told(room, room.ann).lower()


async def test_a_move_is_told_in_the_new_channel_and_posting_afresh_is_not_told(room):
    await room.start(room.ann, room.bo, room.cy, decks=[stacked([hand[:14] for hand in HANDS], "KH")])
    other = room.guild.create_text_channel("other")
    await room.bo.tap(await ask_to_move(room.bo, room.channel), "Move table here")
    await room.wait(3 * MINUTE)
    assert told(room, room.cy) == ""

    await room.bo.tap(await ask_to_move(room.bo, other), "Move table here")
    await room.wait(3 * MINUTE)

    (standing,) = room.public()
    assert "Bo moved the table" in told(room, room.cy, other)
    assert "Your turn" in told(room, room.ann) and other.mention in standing.text
    assert told(room, room.bo, other) == ""
