"""The daily deal among friends: a result's place, and a channel's one message of shares."""

from tests.daily.daily import SCORE, finish
from tests.daily.test_daily import past_score
from tests.room import DAY
from tests.steps import erase


async def share(person):
    return await person.tap(await finish(person), "Share")


async def test_a_result_leads_with_my_place_among_the_friends_here(room):
    assert "Nobody else here has finished" in (await finish(room.ann)).text
    for person, score in ((room.bo, 120), (room.cy, 40)):
        past_score(room, person, 0, score)

    lines = (await room.ann.slash("daily")).text.splitlines()

    assert lines[:4] == ["### 🥈 2nd of 3", "-# Daily deal · January 1", f"🟥🟩🟨 **{SCORE}**", "**Bo** 120"]
    assert "2nd" not in (await room.ann.in_dm().slash("daily")).text


async def test_any_number_of_friends_join_one_silent_message_even_at_the_same_moment(room):
    first, *others = room.crowd(7)
    results = [await finish(person) for person in others]
    result = await finish(first)

    taps = [(person, it, it.id_of("Share")) for person, it in zip(others, results, strict=True)]
    answers = await first.press(result, result.id_of("Share"), others=taps)

    (message,) = room.public()
    assert message.text.count(f"🟥🟩🟨 **{SCORE}**") == 7 and room.pinged() == []
    assert all(f"/{room.channel.id}/{message.id})" in answer.text for answer in answers)


async def test_each_day_and_each_channel_has_its_own_and_old_results_make_none(room):
    old = await finish(room.bo)
    await share(room.ann)
    den = room.guild.create_text_channel("den")
    await room.ann.tap(await room.ann.slash("daily", channel=den), "Share")
    await room.wait(DAY)
    await room.restart()
    await share(room.cy)
    await room.bo.tap(old, "Share")

    assert [it.text.count("🟥🟩🟨") for it in (*room.public(), *room.public(den))] == [2, 1, 1]
    old = await finish(room.di)
    await room.wait(2 * DAY)
    assert "yesterday's" in (await room.di.tap(old, "Share")).text


async def test_a_failed_share_can_be_tried_again_and_a_deleted_message_comes_back_with_the_next(room):
    result = await finish(room.ann)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=403, code=50013)
    assert "would not let me post" in (await room.ann.tap(result, "Share")).text
    await room.ann.tap(result, "Share")
    await share(room.cy)
    await erase(room.cy)
    with room.env.time_context():
        await room.bot.http.delete_message(room.channel.id, room.public()[0].id)

    assert "already posted" in (await room.ann.tap(result, "Share")).text
    await share(room.bo)

    (message,) = room.public()
    assert "**Ann**" in message.text and "**Bo**" in message.text and message.text.count("🟥🟩🟨") == 2
