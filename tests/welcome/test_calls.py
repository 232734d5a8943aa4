"""Asking to hear of open tables, and calling for players."""

import discord

from tests.room import HOUR


async def listen(*people):
    for person in people:
        await person.tap(await person.slash("help"), "Tell me of open tables")


async def call(host):
    lobby = await host.slash("eights")
    return lobby, await host.tap(lobby, "Find players")


async def test_only_those_who_asked_are_called_once_and_the_call_lapses_at_the_start(room):
    await listen(room.ann, room.bo)
    await room.cy.tap(await room.cy.slash("preferences"), "listen")
    lobby = await room.ann.slash("eights")
    button = lobby.id_of("Find players")
    assert "host" in (await room.di.tap(lobby, button)).text

    told, again = await room.ann.press(lobby, button, button)

    assert sorted(room.pinged()) == [room.bo.id, room.cy.id]
    assert "called 2 people" in told.text and "once a table" in again.text
    assert "Find players" not in lobby.labels
    assert "Ann is looking for players at Eights" in room.pings()[0].text
    await room.bo.tap(room.pings()[0], "Join")
    await room.ann.tap(lobby, "Start")
    assert not [ping for ping in room.pings() if "looking" in ping.text]


async def test_a_call_reaches_five_and_each_person_once_in_twelve_hours(room):
    host, *others = room.crowd(8)
    await listen(*others)

    counts = [(await call(host))[1].text for _ in range(2)]
    await others[0].tap(await others[0].slash("preferences"), "listen")
    await listen(others[0])
    lobby, nobody = await call(host)

    assert "called 5" in counts[0] and "called 2" in counts[1] and "nobody to call" in nobody.text
    assert sorted(room.pinged()) == sorted(person.id for person in others)
    await room.wait(12 * HOUR)
    assert "called 5" in (await host.tap(lobby, "Find players")).text


async def test_nobody_is_called_who_has_stopped_is_asleep_or_cannot_see_the_channel(room):
    await listen(room.bo, room.cy, room.di)
    await room.bo.tap(await room.bo.tap(await room.bo.slash("help"), "listen"), "Stop calling me")
    await room.cy.tap(await room.cy.slash("preferences"), "quiet")
    hidden = discord.PermissionOverwrite(view_channel=False)
    room.ann.channel = room.guild.create_text_channel("secret", overwrites={room.di.actor: hidden})

    lobby, told = await call(room.ann)

    assert "nobody to call" in told.text and room.pinged() == []
    assert lobby.id_of("Find players")


async def test_a_call_by_dm_names_the_channel_and_goes_when_the_lobby_does(room):
    await listen(room.bo)
    await room.bo.choose(await room.bo.slash("preferences"), "pings", "dm")
    lobby, _ = await call(room.ann)
    (ping,) = room.pings(room.bo.actor.user.dm_channel)
    assert f"<#{room.channel.id}>" in ping.text and ping.labels == ["Lobby"]

    await room.ann.tap(lobby, "Leave")

    assert room.pings(room.bo.actor.user.dm_channel) == []
