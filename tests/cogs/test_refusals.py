"""What Discord would refuse is not asked of it, and what it refuses anyway loses nothing."""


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
