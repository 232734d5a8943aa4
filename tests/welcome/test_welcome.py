"""The first minute: the welcome, `/help`, and what keeps the bot from playing."""

from datetime import timedelta
from unittest.mock import patch

import pytest
import simcord.interactions

from tests.room import DAY, Shown
from tests.standings.test_posts import forbid


def deny(room, **permissions):
    return room.bot.get_channel(room.channel.id).set_permissions(
        room.bot.get_guild(room.guild.id).me, **permissions
    )


async def test_from_the_bot_joining_to_a_first_card_in_one_tap(room):
    await room.add_bot()
    (welcome,) = room.public()

    hand = await room.ann.tap(welcome, "Learn in one hand")

    assert hand.private and "KH" in hand.moves
    assert room.pinged() == []
    assert "/eights" in room.bot.activity.name


async def test_a_system_channel_that_is_closed_is_not_tried(room):
    await deny(room, send_messages=False)

    await room.add_bot()

    assert not [each for each in room.env.http_requests if each.path.endswith("/messages")]


async def test_help_is_private_and_only_a_manager_can_post_it(room):
    mine, theirs = await room.ann.slash("help"), await room.mod.slash("help")
    assert mine.private and "Post" not in mine.labels

    (refused,) = await room.ann.press(mine, theirs.id_of("Post"))
    await room.mod.tap(theirs, "Post")

    assert "Manage Server" in refused.text
    assert [(each.text, each.labels) for each in room.public()] == [(mine.text, mine.labels)]


async def test_the_welcome_and_the_rules_lead_to_a_table_and_the_daily_deal(room):
    await room.add_bot()
    welcome = room.table

    lobby = await room.ann.tap(welcome, "Play with friends")
    await room.bo.tap(lobby, "Join")
    other = await room.cy.tap(await room.cy.slash("rules", rules="maumau"), "Play with friends")

    assert "**Ann** (host), **Bo**" in lobby.text and not lobby.private
    assert other.text.startswith("### Mau-Mau")
    assert (await room.di.tap(welcome, "Today's deal")).private
    assert "Learn in one hand" in welcome.labels


async def test_in_a_dm_help_leads_to_the_computer(room):
    ann = room.ann.in_dm()

    assert (await ann.tap(await ann.slash("help"), "Play the computer")).moves


@pytest.mark.parametrize("command", ["eights", "daily", "help"])
async def test_commands_installed_without_the_bot_give_the_invite_link_and_store_nothing(room, command):
    original = simcord.interactions.base_payload

    def elsewhere(*args, **kwargs):
        record, payload = original(*args, **kwargs)
        return record, payload | {"guild_id": "4242", "app_permissions": "0"}

    with patch.object(simcord.interactions, "base_payload", elsewhere):
        told = await room.ann.slash(command)

    assert "but I was not" in told.text and "scope=bot" in told.text
    assert (
        room.rows("SELECT * FROM servers WHERE guild_id = 4242") == room.rows("SELECT * FROM players") == []
    )


async def shut_by_setup(room):
    await room.mod.choose(await room.mod.slash("setup"), "channels", room.guild.create_text_channel("other"))


async def shut_to_pictures(room):
    await deny(room, attach_files=False)


async def timed_out(room):
    until = (room.env.now() + timedelta(hours=1)).isoformat()
    room.env.backend.edit_member(room.guild.id, room.bot.user.id, {"timed_out_until": until})
    await room.restart()  # Unlike Discord, SimCord does not tell a bot of its own timeout.


@pytest.mark.parametrize(
    ("shut", "cause"),
    [(shut_by_setup, "go in"), (shut_to_pictures, "Attach Files"), (timed_out, "timed out")],
)
async def test_the_channel_test_refuses_whatever_eights_would(room, shut, cause):
    await shut(room)

    refusal = (await room.ann.slash("eights")).text
    await room.mod.tap(await room.mod.slash("setup"), "Test this channel")
    report = room.env.backend.messages[room.channel.id].values()

    assert cause in refusal
    (shown,) = [text for each in report if "Clean-up" in (text := Shown(room.env, each).text)]
    assert shown.endswith(refusal) and "will work" not in shown


async def test_there_is_one_welcome_for_each_time_that_the_bot_is_added(room):
    await room.add_bot()
    await room.dispatch("guild_available", room.bot.get_guild(room.guild.id))
    await room.restart()
    assert len(room.public()) == 1

    await room.dispatch("guild_remove", room.bot.get_guild(room.guild.id))
    await room.wait(DAY)
    await room.add_bot()

    assert len(room.public()) == 2


@pytest.mark.parametrize("event", ["guild_join", "guild_available"])
async def test_with_no_system_channel_it_goes_to_the_first_that_everyone_can_write_in(room, event):
    lounge = room.guild.create_text_channel("lounge")
    await forbid(room, room.channel, room.guild.id, kind=0, send_messages=True)

    await room.bot_arrives(event)

    (welcome,) = room.public(lounge)
    assert "evening" in welcome.text and room.public() == []


async def test_in_a_channel_hidden_from_the_bot_an_invitation_blames_the_bot_and_not_the_guest(room):
    for user_id in (room.bo.id, room.bot.user.id):
        await forbid(room, room.channel, user_id, view_channel=True)

    answer = await room.ann.slash("eights", invite=room.bo)

    assert "View Channel" in answer.text and "Bo" not in answer.text
