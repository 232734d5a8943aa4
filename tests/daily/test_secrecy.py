"""A day's decks stay secret until it ends, and nobody plays them twice."""

import json

from bot.rules import read_record
from bot.standings.export import spreadsheets
from tests.accounts.test_privacy import erase, my_data, traces
from tests.daily.daily import SHORT, deal, finish
from tests.room import DAY, HOUR

FACE_UP = ("record:1", "step:1:1:0:in", "step:1:3:2:next", "costly-step:1:1:0")


async def finish_with_a_blunder(person):
    """They draw when they could go out."""
    await deal(person.room)
    hand = await person.slash("daily")
    while not (len(hand.cards) == 1 and hand.moves and "draw-until" not in hand.moves):
        await person.play_something()
    await person.play("draw")
    await person.room.play_out(person)
    return hand


async def test_no_route_gives_out_the_decks_until_the_day_ends(room):
    result = await finish_with_a_blunder(room.ann)
    decks = [deck for (deck,) in room.rows("SELECT deck FROM hands")]
    direct, (there,) = room.ann.in_dm(), room.elsewhere(room.ann)
    review = await room.ann.tap(await room.ann.tap(result, "Review"), "My costliest moves")
    assert "Better" in review.text and "Step through" not in review.labels
    await room.wait(DAY - 60)

    for person in (room.ann, direct, there):
        screen = await person.slash("rules")
        for control in FACE_UP:
            assert "stay face down" in (await person.press(screen, control))[0].text, control
    match = await direct.choose(await direct.slash("history"), "match-menu", "1")
    assert not {"Step through", "Record"} & {*match.labels} and "face down" in match.text
    data = await my_data(room.ann)
    assert [(each["streak"], each["hands"]) for each in data["daily_deals"]] == [(1, [])]
    files = json.dumps(data) + str(await spreadsheets(room.bot.database, [0, room.guild.id]))
    assert [text for text in (SHORT, '"deck"', *(deck[:8] for deck in decks)) if text in files] == []

    await room.wait(60)

    board = await room.ann.tap(await room.ann.slash("daily", board="day"), "Earlier")
    match = await room.ann.tap(await room.ann.tap(board, "My result"), "Review")
    (record,) = (await (await room.ann.tap(match, "record")).files()).values()
    assert read_record(record).score.finished and SHORT.encode() not in record
    assert [hand["deck"] for hand in (await my_data(room.ann))["daily_deals"][0]["hands"]] == decks
    assert "Step through" in (await room.ann.press(match, "costliest:1:0"))[0].labels


async def test_nobody_else_reaches_my_try_not_even_a_moderator(room):
    await deal(room)
    hand = await room.ann.slash("daily")
    controls = ["hand:1", "look:1:1", "played:1:1", "scores:1", "options:1", "lobby:1", "off-now:1"]
    controls += [*hand.moves.values()][:1]

    async def all_refused(controls):
        for person in (room.mod, room.bo.in_dm()):
            screen = await person.slash("rules")
            for control in controls:
                assert "no such table" in (await person.press(screen, control))[0].text, control

    await all_refused(controls)
    await room.play_out(room.ann)
    await room.wait(DAY)
    await all_refused([*FACE_UP, "match:1:0", "costliest:1:0", "void-now:1:0", "scores:1"])


async def test_no_deck_shows_until_the_last_try_has_ended_however_long_an_outage_makes_it(room):
    async def on_show():
        (match,) = await room.bo.press(result, "match:1:1")
        (step,) = await room.bo.press(result, "step:1:1:0:in")
        (tried,) = (await my_data(room.bo))["daily_deals"]
        return {"Step through" in match.labels, "face down" not in step.text, bool(tried["hands"])}

    result = await finish(room.bo)
    await room.ann.slash("daily")
    await room.wait(DAY + HOUR)
    assert await on_show() == {False}
    await room.restart(down=DAY)
    await room.wait(10 * HOUR)
    assert await on_show() == {False}

    await room.wait(HOUR)
    assert (room.status, await on_show()) == ("expired", {True})


async def test_being_erased_gives_no_second_try(room):
    await deal(room)
    zoe = room.person("Zoé-Unique")
    old = await zoe.slash("daily")
    move = next(iter(old.moves.values()))
    await room.wait(HOUR)
    await erase(zoe)

    for place in (zoe, zoe.in_dm()):
        assert "You have had today's try" in (await place.slash("daily")).text
    assert "no such table" in (await zoe.press(old, move))[0].text
    assert (await my_data(zoe))["erased_utc"]
    assert traces(room, zoe) == []
    assert (await room.bo.slash("daily")).moves

    await room.wait(DAY - HOUR)

    await zoe.slash("daily")
    assert room.status == "playing"
