"""One person cannot pester another with invitations."""

from tests.accounts.test_privacy import my_data
from tests.room import DAY, HOUR, MINUTE
from tests.steps import erase


async def invite(host, guest):
    """Returns whether the guest was pinged. They decline."""
    room = host.room
    await room.wait(HOUR)
    before = room.pinged().count(guest.id)
    await host.slash("eights", invite=guest)
    pinged = room.pinged().count(guest.id) > before
    if pinged:
        ping = next(each for each in room.pings(host.channel) if "Decline" in each.labels)
        guest.answer_to_decline = await guest.tap(ping, "Decline")
    return pinged


async def test_three_that_come_to_nothing_are_the_most_in_a_week_in_any_server(room):
    ann, bo = room.ann, room.bo

    assert [await invite(ann, bo) for _ in range(5)] == [True, True, True, False, False]
    told = await ann.slash("eights", invite=bo)

    assert "**Bo**: several recent invitations came to nothing" in told.text
    assert not await invite(*room.elsewhere(ann, bo))
    assert "invited" not in (await bo.slash("games")).text
    assert await invite(room.cy, bo)
    await room.wait(8 * DAY)
    assert await invite(ann, bo)


async def test_erasure_does_not_start_the_count_again_but_a_join_does(room):
    for _ in range(3):
        await invite(room.ann, room.bo)
    await erase(room.ann)
    assert not await invite(room.ann, room.bo)

    await room.bo.tap(room.table, "Join")
    await room.wait(HOUR)
    await room.bo.slash("games")

    assert await invite(room.ann, room.bo)


async def test_a_block_is_quiet_holds_everywhere_and_can_be_lifted(room):
    ann, bo = room.ann, room.bo
    await ann.slash("eights", invite=bo)
    await room.wait(1)
    await bo.slash("games")
    await invite(ann, bo)
    assert "invites you" in await room.news_for(bo)

    screen = await bo.tap(bo.answer_to_decline, "Block their invitations")

    assert "Blocked: **Ann**" in screen.text and "invites you" not in str([it.text for it in room.pings()])
    there, guest = room.elsewhere(ann, bo)
    assert not await invite(there, guest) and not there.last.followups
    assert (await my_data(bo))["servers"][0]["blocks"] == [{"name": "Ann"}]
    await room.wait(8 * DAY)
    await bo.choose(screen, "inviter:0", *screen.options("inviter:0"))
    assert await invite(ann, bo)


async def test_moving_a_lobby_to_and_fro_pings_its_guest_no_more(room):
    other = room.guild.create_text_channel("other")
    await room.ann.slash("eights", invite=room.bo)

    for channel in (other, room.channel, other):
        await room.ann.press(await room.ann.slash("games", channel), "here-now:1")
        await room.wait(3 * MINUTE)

    assert room.rows("SELECT channel_id FROM tables") == [(other.id,)]
    assert room.pinged().count(room.bo.id) == 1
