"""The table's message is kept standing and current, whatever happens to it."""

import pytest

from tests.room import MINUTE, QUICK
from tests.steps import prefer
from tests.table.test_days import start


async def test_a_deleted_lobby_is_found_by_its_players_and_posted_again_at_its_next_change(room):
    lobby = await room.lobby(room.ann, room.bo)
    await room.mod.actor.delete(lobby.handle)

    await room.ann.tap(await room.ann.tap(await room.ann.slash("hand"), "Lobby"), "Start")

    assert [shown.labels[0] for shown in room.public()] == ["My hand"]


async def test_the_bot_asks_for_nobodys_messages(room):
    assert [name for name, wanted in room.bot.intents if wanted] == ["guilds"]


async def test_a_deleted_table_is_posted_again_at_the_next_move(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    del room.env.backend.messages[room.channel.id][table.id]

    await room.ann.play("2H")

    assert "**Bo** to play" in room.table.text


async def test_an_archived_thread_is_reopened(room):
    await room.ann.slash("eights", thread=True)
    (thread,) = room.channel.threads
    (lobby,) = room.public(thread)
    for route in ("webhooks", "channels"):
        room.env.inject_error("PATCH", f"/{route}/*/messages/*", status=400, code=50083)

    await room.bo.tap(lobby, "Join")

    assert "**Bo**" in lobby.text
    reopened = [each.json for each in room.env.http_requests if each.path == f"/channels/{thread.id}"]
    assert reopened == [None, {"archived": False}]  # It is fetched, and then edited.


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001)])
async def test_with_the_channel_lost_games_still_plays_and_moves_the_table(room, status, code):
    ann = room.ann
    await room.start(ann, room.bo, decks=[QUICK])
    other = room.guild.create_text_channel("other")
    room.close_channel(status, code)

    await ann.tap(await ann.slash("games", channel=other), "My hand")
    await ann.play("2H")
    await room.wait(10 * MINUTE)
    room.env.http_requests.clear()
    await room.wait(30 * MINUTE)
    assert room.env.http_requests == []

    games = await ann.slash("games", channel=other)
    assert "cannot post" in games.text
    await ann.tap(await ann.tap(games, "Move table 1 here"), "Move table here")

    assert sorted(shown.labels for shown in room.public(other)) == [["My hand"], ["My hand", "Options"]]
    assert "cannot post" not in (await ann.slash("games", channel=other)).text


async def test_a_match_that_ends_in_a_closed_channel_shows_its_result_through_its_token(room):
    table = await room.start(room.ann, room.bo, pace="live", decks=[QUICK])
    room.close_channel()

    await room.finish_quickly(room.ann, room.bo)

    assert "wins" in table.text


async def test_a_result_that_the_channel_refused_is_posted_at_a_tap_and_settled_once(room):
    table = await room.start(room.ann, room.bo, pace="live", decks=[QUICK])
    await room.restart()
    await room.ann.slash("hand")
    await room.bo.slash("hand")
    room.close_channel()
    await room.finish_quickly(room.ann, room.bo)
    settled = room.rows("SELECT * FROM results")
    assert "wins" not in table.text
    room.env.backend.faults.clear()

    told = await room.bo.tap(table, "Options")

    assert "trying again" in told.text and "move the table" not in told.text
    assert "wins" in room.table.text
    assert settled and room.rows("SELECT * FROM results") == settled


async def test_a_ping_that_gets_through_shows_that_the_channel_is_open_again(room):
    await start(room, room.ann, room.bo, decks=[QUICK])
    room.close_channel()
    await room.ann.play("2H")
    await room.wait(3 * MINUTE)
    assert "cannot post" in (await room.ann.slash("games")).text
    room.env.backend.faults.clear()

    await room.bo.slash("hand")
    await room.bo.play("AH")
    await room.wait(3 * MINUTE)

    assert "cannot post" not in (await room.ann.slash("games")).text


async def test_moving_a_table_takes_its_old_message_down(room):
    await room.start(room.ann, room.bo)
    other = room.guild.create_text_channel("other")

    hand = await room.bo.slash("hand", channel=other)
    question = await room.bo.tap(await room.bo.tap(hand, "Options"), "Move table here")
    await room.bo.tap(question, "Move table here")

    assert (len(room.public()), len(room.public(other))) == (0, 1)


async def test_updates_that_fail_merge_and_are_tried_again(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    await room.restart()  # Which leaves no token to edit the table with.
    await room.bo.slash("hand")
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=3)

    await room.ann.play("2H")
    await room.bo.play("AH")
    await room.ann.play("3H")
    assert "Top card 2 of clubs" in table.alts
    await room.wait(MINUTE)

    assert "Top card 3 of hearts" in table.alts


async def test_what_was_not_published_before_a_restart_is_published_after(room):
    await prefer(room.ann, obvious=True)
    await room.start(room.ann, room.bo, decks=[QUICK])
    await room.wait(5 * MINUTE)
    room.env.inject_error("*", "/channels/*", status=503, times=None)
    await room.bo.look()
    await room.finish_quickly(room.ann, room.bo)

    room.env.backend.faults.clear()
    await room.restart(killed=True)

    assert [shown.labels for shown in room.public()] == [["Rematch", "Review", "👏", "😂", "😈", "😭"]]


async def test_a_lobby_whose_answer_was_lost_is_posted_anyway(room):
    room.env.inject_error("POST", "/interactions/*", status=503)

    await room.ann.slash("eights")
    await room.wait(10)

    assert "Join" in room.table.labels


async def test_games_lists_those_waiting_first_and_only_this_servers(room):
    ann, bo = room.ann, room.bo
    await room.start(bo, ann)
    await room.start(ann, bo)
    there, _ = room.elsewhere(ann, bo)
    elsewhere = await there.slash("eights")

    assert (await ann.slash("games")).ids == ["hand:2", "hand:1"]
    assert (await ann.in_dm().slash("games")).ids == ["hand:2", "hand:1", "lobby:3"]
    for custom_id in ("hand:1", "scores:1", "here:1", "join:1:0"):
        assert "no such table" in (await there.press(elsewhere, custom_id))[0].text
