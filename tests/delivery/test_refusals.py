"""What Discord would refuse is not asked of it, and what it refuses anyway loses nothing."""

import json

from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.steps import erase
from tests.table.test_days import start


def requests(room, method, ending):
    return [each for each in room.env.http_requests if each.method == method and each.path.endswith(ending)]


async def test_commands_are_offered_only_where_the_bot_is(room):
    (sync,) = requests(room, "PUT", "/commands")
    in_servers, in_the_bots_dm = 0, 1

    assert {tuple(command["integration_types"] or ()) for command in sync.json} == {(in_servers,)}
    contexts = {command["name"]: command["contexts"] for command in sync.json}
    assert contexts.pop("setup") == [in_servers]
    assert contexts["hand"] == [in_servers, in_the_bots_dm]
    assert all(each in ([in_servers], [in_servers, in_the_bots_dm]) for each in contexts.values())


async def test_an_allowed_channel_that_was_deleted_is_not_offered(room):
    first, second = (room.guild.create_text_channel(name) for name in ("first", "second"))
    await room.mod.choose(await room.mod.slash("setup"), "channels", first, second)

    room.env.backend.delete_channel(first.id)
    told = await room.ann.slash("eights")
    assert second.mention in told.text
    assert str(first.id) not in told.text

    room.env.backend.delete_channel(second.id)
    told = await room.ann.slash("eights")
    assert "<#" not in told.text
    assert "/setup" in told.text

    await room.mod.slash("setup")
    assert "Join" in (await room.ann.slash("eights")).labels


async def test_a_ping_outlasts_dms_being_opened_too_fast_and_the_dm_is_opened_once(room):
    await room.ann.choose(await room.ann.slash("preferences"), "pings", "dm")
    room.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    await start(room, room.ann, room.bo, decks=[QUICK])

    await room.wait(10 * MINUTE)
    assert len(room.pings(room.ann.actor.user.dm_channel)) == 1

    await room.restart()
    room.env.http_requests.clear()
    await room.wait(DAY - 2 * HOUR)
    assert room.pinged() == [room.ann.id]
    assert requests(room, "POST", "/users/@me/channels") == []

    (file,) = (await (await room.ann.tap(await room.ann.slash("preferences"), "my-data")).files()).values()
    assert json.loads(file)["dm_channel_id"] == str(room.ann.actor.user.dm_channel.id)
    await erase(room.ann)
    assert room.rows("SELECT * FROM direct_channels") == []


async def test_a_ping_goes_to_the_channel_if_dms_can_never_be_opened(room):
    await room.ann.choose(await room.ann.slash("preferences"), "pings", "dm")
    room.env.inject_error("POST", "/users/@me/channels", status=403, code=40003, times=None)
    await start(room, room.ann, room.bo)

    await room.wait(3 * MINUTE)

    assert len(room.pings()) == 1


async def test_a_nonce_whose_message_was_deleted_gives_way_to_another(room):
    table = await start(room, room.ann, room.bo)

    async def move_at_a_deleted_table():
        await room.ann.look()
        await room.mod.actor.delete(table.handle)
        await room.ann.play(next(move for move in room.ann.hand.moves if move[0] not in "8d"))

    for cause in (move_at_a_deleted_table, lambda: room.wait(10 * MINUTE)):
        room.env.http_requests.clear()
        room.env.inject_error("POST", "/channels/*/messages", status=404, code=10008)
        await cause()
        await room.wait(10)
        assert len({each.json["nonce"] for each in requests(room, "POST", "/messages")}) == 2

    assert "My hand" in room.table.labels
    assert len(room.pings()) == 1


async def test_an_edited_ping_keeps_its_mention(room):
    await start(room, room.ann, room.bo)
    await room.wait(HOUR)
    (ping,) = room.pings()

    await room.restart(down=DAY)

    (edit,) = requests(room, "PATCH", f"/messages/{ping.id}")
    assert list(map(int, edit.json["allowed_mentions"].get("users", ()))) == [room.ann.id]


async def test_quick_changes_to_an_old_message_stay_within_three_edits_in_six_seconds(room):
    old = await room.lobby(room.ann)
    await room.wait(2 * HOUR)
    room.env.http_requests.clear()

    for label in ("Join", "Leave") * 2 + ("Join",):
        await room.bo.press(await room.bo.slash("rules"), old.id_of(label))
    assert len(requests(room, "PATCH", f"/messages/{old.id}")) == 3

    await room.wait(6)
    assert "**Bo**" in old.text


async def test_whoever_taps_a_table_that_cannot_be_reached_is_told_and_its_pings_come_once_it_can(room):
    table = await start(room, room.ann, room.bo)
    room.env.inject_error("*", f"/channels/{room.channel.id}*", status=403, code=50001, times=None)
    await room.wait(20 * MINUTE)

    told = await room.cy.tap(table, "Options")
    assert told.private
    assert "kept me from posting" in told.text
    assert "/games" in told.text

    room.env.backend.faults.clear()
    await room.cy.tap(table, "Options")
    assert len(room.pings()) == 1
    assert "kept me from posting" not in (await room.cy.tap(table, "Options")).text


async def test_an_update_that_failed_for_long_goes_out_as_soon_as_discord_is_back(room):
    table = await start(room, room.ann, room.bo, pace="live", decks=[QUICK])
    room.env.inject_error("PATCH", "*", status=503, times=None)
    await room.ann.play("2H")
    room.env.inject_error("*", "*", status=503, times=None)
    await room.wait(3 * MINUTE)

    room.env.backend.faults.clear()
    await room.wait(40)

    assert "**Bo** to play" in table.text
