"""Standings in public: Post to channel, and the month's podium."""

import re

import discord
import pytest

from tests.club import play_matches
from tests.room import DAY, HOUR, MINUTE
from tests.standings.boards import more, one_card_match, ranked


def posted(room, channel=None):
    return [shown for shown in room.public(channel) if not shown.ids]


async def post(person, command="leaderboard", **options):
    shown = await person.slash(command, **options)
    return await person.tap(shown if command == "stats" else await person.tap(shown, "More"), "Post")


def attempts(room, channel):
    path = f"/channels/{channel.id}/messages"
    return sum((each.method, each.path) == ("POST", path) for each in room.env.http_requests)


async def test_a_board_is_posted_once_with_no_controls_in_the_servers_language(room):
    await room.quick_match(room.ann, room.bo)
    await room.mod.choose(await room.mod.slash("setup"), "language", "fr")
    board, pinged = await more(room.bo), room.pinged()
    tap = board.id_of("Post")

    await room.bo.press(board, tap, tap)
    await room.restart()

    assert (await room.bo.press(board, tap))[0].text == "That is already posted."
    (shown,) = posted(room)
    assert "1. Ann · 10 points de saison" in shown.alts and list(await shown.files()) == ["board.png"]
    assert "Publié par **Bo**" in shown.text
    assert room.pinged() == pinged


async def test_stats_are_posted_as_their_card(room):
    await room.quick_match(room.ann, room.bo)

    assert (await post(room.cy, "stats", player=room.ann)).text == "Posted to the channel."

    (shown,) = posted(room)
    assert "**Ann**" in shown.text and "1 win in 1 match · +25 units" in shown.alts
    assert list(await shown.files()) == ["card.png"]


async def test_nobody_posts_what_or_where_they_could_not_themselves(room):
    await room.quick_match(room.ann, room.bo)
    board = await more(room.ann)
    await forbid(room, room.channel, room.ann.id, send_messages=True)
    await forbid(room, room.channel, room.bo.id, attach_files=True)

    assert "You cannot write in this channel" in (await room.ann.tap(board, "Post")).text
    await post(room.bo, "stats")

    (shown,) = posted(room)
    assert await shown.files() == {} and "0 wins in 1 match" in shown.text


async def forbid(room, channel, user_id, kind=1, **permissions):
    deny = str(discord.Permissions(**permissions).value)
    with room.env.time_context():
        await room.bot.http.edit_channel_permissions(channel.id, user_id, "0", deny, kind)
    await room.env.settle()


async def test_a_channel_takes_five_posts_an_hour_and_keeps_its_slow_mode(room):
    await room.quick_match(room.ann, room.bo)
    for person in (*room.people, room.ann):
        await post(person)

    assert "posted here lately" in (await post(room.bo)).text
    await post(room.mod)
    assert len(posted(room)) == 6

    with room.env.time_context():
        await room.bot.http.edit_channel(room.channel.id, rate_limit_per_user=2 * HOUR)
    await room.wait(HOUR + MINUTE)
    assert "posted here lately" in (await post(room.bo)).text
    await room.wait(HOUR)
    await post(room.bo)
    assert len(posted(room)) == 7


async def test_members_post_only_in_the_servers_channels_for_tables(room):
    await room.quick_match(room.ann, room.bo)
    general = room.guild.create_text_channel("general")
    await room.mod.choose(await room.mod.slash("setup"), "channels", room.channel)

    assert f"<#{room.channel.id}>" in (await post(room.ann, channel=general)).text
    await post(room.mod, channel=general)

    assert len(posted(room, general)) == 1


async def test_a_post_that_discord_refused_can_be_tried_again(room):
    await room.quick_match(room.ann, room.bo)
    board = await more(room.ann)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=403, code=50001)

    assert "would not let me post" in (await room.ann.tap(board, "Post")).text
    await room.ann.tap(board, "Post")

    assert len(posted(room)) == 1


@pytest.fixture
async def hall(room):
    channel = room.guild.create_text_channel("hall")
    await room.mod.choose(await room.mod.slash("setup"), "setup-podium", channel)
    return channel


def months(room, channel):
    return [
        found[1]
        for shown in room.public(channel)
        if (found := re.search(r"👑.* (\w+)$", shown.text, re.MULTILINE))
    ]


async def test_the_podium_is_posted_once_for_each_month_with_matches_since_the_channel_was_named(room):
    ann, bo, cy, di = room.people
    hall = room.guild.create_text_channel("hall")
    await room.quick_match(di, cy)
    await room.wait(35 * DAY)
    for winner, loser in ((ann, bo), (ann, cy), (bo, di)):
        await room.quick_match(winner, loser)
    await room.mod.choose(await room.mod.slash("setup"), "setup-podium", hall)
    await room.wait(20 * DAY)
    assert months(room, hall) == []

    await room.wait(5 * DAY)
    await room.restart(killed=True)
    await room.wait(35 * DAY)

    assert months(room, hall) == ["February"]
    (podium,) = room.public(hall)
    assert ranked(podium) == [("1", "Ann"), ("2", "Bo")]
    assert "👑 **Ann** wins February" in podium.text and "Shutout, 0–150 · **Ann**" in podium.text

    await one_card_match(room, ann, bo)
    await room.restart(down=70 * DAY)
    await room.wait(HOUR)
    assert months(room, hall) == ["February", "April"]


async def test_a_podium_outlasts_discords_failures(room, hall):
    await one_card_match(room, room.ann, room.bo)
    room.env.inject_error("POST", f"/channels/{hall.id}/messages", status=503, times=3)

    await room.wait(32 * DAY)

    assert months(room, hall) == ["January"]
    assert attempts(room, hall) == 4


async def test_a_podium_that_was_sent_but_not_recorded_is_not_sent_again(room, hall):
    await one_card_match(room, room.ann, room.bo)
    (before,) = room.rows("SELECT podium_month, podium_due_at FROM servers")
    await room.wait(32 * DAY)

    room.rows("UPDATE servers SET podium_month = ?, podium_due_at = ?", *before)
    await room.restart(down=DAY, killed=True)
    await room.wait(HOUR)

    assert attempts(room, hall) == 1
    assert room.rows("SELECT podium_month FROM servers") == [(None,)]


async def test_a_closed_channel_is_tried_once_and_setup_says_so(room, hall):
    await one_card_match(room, room.ann, room.bo)
    await forbid(room, hall, room.bot.user.id, send_messages=True)

    await room.wait(45 * DAY)

    assert attempts(room, hall) == 2  # With its picture, and without.
    setup = await room.mod.slash("setup")
    assert "last podium could not be posted" in setup.text
    assert "I cannot write in" in (await room.mod.choose(setup, "setup-podium", hall)).text
    assert "could not" not in (await room.mod.choose(setup, "setup-podium", room.channel)).text


async def test_only_a_manager_names_the_channel_or_turns_the_podium_off(room, hall):
    await one_card_match(room, room.ann, room.bo)
    assert "Manage Server" in (await room.ann.press(await room.ann.slash("rules"), "setup-podium"))[0].text

    assert (
        "Manage Server" in (await room.ann.press(await room.ann.slash("rules"), "setup-podium-on:0"))[0].text
    )
    await room.mod.tap(await room.mod.slash("setup"), "setup-podium-on")
    await room.wait(35 * DAY)

    assert attempts(room, hall) == 0


@pytest.mark.parametrize(("matches", "wanted"), [(4, []), (5, ["January"])])
async def test_with_no_setup_a_busy_month_ends_with_one_silent_post_where_most_was_played(
    room, matches, wanted
):
    den = room.guild.create_text_channel("den")
    await play_matches(room, (room.cy, room.di), 1, target=10)
    lobby, room.channel = room.channel, den
    await play_matches(room, (room.ann, room.bo), matches - 1, target=10)

    await room.wait(70 * DAY)

    assert (months(room, lobby), months(room, den)) == ([], wanted)
    for podium in room.public(den)[-1:] * len(wanted):
        (sent,) = [
            it.json for it in room.env.http_requests if it.method == "POST" and "👑 **" in str(it.json)
        ]
        assert discord.MessageFlags._from_value(sent["flags"]).suppress_notifications
        board = await room.di.tap(podium, "The new season")
        assert board.private and "March" in board.text and ranked(board)[0] == ranked(podium)[0]


async def test_the_podium_goes_to_the_next_busiest_channel_if_the_first_is_closed(room):
    await play_matches(room, (room.ann, room.bo), 4, target=10)
    closed, room.channel = room.channel, room.guild.create_text_channel("den")
    await play_matches(room, (room.ann, room.bo), 1, target=10)
    await forbid(room, closed, room.bot.user.id, send_messages=True)

    await room.wait(32 * DAY)

    assert (months(room, closed), months(room, room.channel)) == ([], ["January"])
