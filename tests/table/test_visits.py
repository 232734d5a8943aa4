"""A visit from its ping to the next table."""

from tests.league.season import Season
from tests.room import DAY, HOUR, MINUTE
from tests.rules.positions import stacked
from tests.steps import leave_match, prefer

CHOICES = stacked(["2H 3H 4H", "9H TH JH"], "5H")
ONE_HAND = {"at_once": "1", "cards": "3"}


async def start(room, *people, **options):
    return await room.start(*people, decks=[CHOICES] * 2, settings=ONE_HAND, **options)


def ping_for(room, person):
    (ping,) = [each for each in room.pings() if each.text.startswith(f"<@{person.id}>")]
    return ping


def first_line(room, person):
    return ping_for(room, person).text.splitlines()[0].partition(" ")[2]


async def test_a_ping_gives_the_move_a_last_card_a_hand_won_and_the_score(room):
    ann, bo = room.ann, room.bo
    for person in (ann, bo):
        await prefer(person, obvious=True)
    await start(room, ann, bo)
    told = []
    for hers, his in (("2H", "9H"), ("3H", "TH"), ("4H", None)):
        await ann.play(hers)
        await room.wait(3 * MINUTE)
        told.append(first_line(room, bo))
        await bo.tap(ping_for(room, bo), "My hand")
        if his:
            await bo.play(his)
            await ann.look()

    assert told == [
        "Ann played 2♥. You 0 · Ann 0. Your turn.",
        "Ann played 3♥: last card! You 0 · Ann 0. Your turn.",
        "Ann won a hand. You 10 · Ann 0. Your turn.",
    ]


async def test_a_ping_names_no_card_that_was_drawn(room):
    await room.start(
        room.ann, room.bo, decks=[stacked(["2C 3C 4C", "9H TH JH"], "5H KS 6H")], settings=ONE_HAND
    )
    await room.ann.play("draw-until", "6H")
    await room.wait(3 * MINUTE)

    assert first_line(room, room.bo) == "Ann played 6♥. You 0 · Ann 0. Your turn."


async def test_a_standing_ping_keeps_the_true_score_and_notifies_once(room):
    ann, bo = room.ann, room.bo
    decks = [stacked(["2H", left], "5H") for left in ("4C", "KC", "3C", "6C")]
    await prefer(bo, obvious=True)
    await prefer(ann, obvious=True)
    await room.start(ann, bo, at_once=2, decks=decks, settings={"cards": "1"})
    await room.wait(3 * MINUTE)
    await ann.play("2H")

    assert first_line(room, bo) == "Ann won a hand. You 4 · Ann 0. Your turn."
    assert room.pinged().count(bo.id) == 1


async def test_an_invitation_gives_its_terms_and_is_answered_from_the_ping(room):
    ann, bo, cy, _ = room.people
    lobby = await ann.slash("eights", invite=bo, invite2=cy, stake=5)
    invitation = ping_for(room, bo)
    assert invitation.labels == ["Join", "Decline"]
    assert "To 100 points · 24 hours a turn · Stake: 5 play chips a unit\nAnn, Bo and Cy" in invitation.text
    assert "No invitation" in (await ann.tap(invitation, "Decline")).text

    as_first_read = invitation.id_of("Join")
    await ann.fill_in(await ann.tap(lobby, "Settings"), "Stake", "900")
    assert "Stake: 900" in invitation.text
    await room.wait(5)
    assert "The terms have just changed" in (await bo.press(invitation, as_first_read))[0].text

    assert "**Ann** (host), **Bo**" in (await bo.tap(invitation, "Join")).text
    assert (await cy.tap(ping_for(room, cy), "Decline")).text == "You have declined the invitation."
    assert room.rows("SELECT presence FROM seats") == [("present",), ("present",)]


async def test_i_am_told_when_the_stand_in_moves_and_can_come_back_from_its_ping(room):
    ann, bo = room.ann, room.bo
    await prefer(ann, obvious=True)
    await room.start(
        ann,
        bo,
        decks=[stacked(["2H 3H 4H 6H 7H", "9H TH JH QH KH"], "5H")],
        settings=ONE_HAND | {"cards": "5"},
    )
    await room.wait(DAY + HOUR)
    assert first_line(room, ann) == "⏰ Your time ran out, so the stand-in moved for you. You 0 · Bo 0."
    assert "⏰ The stand-in played for you: `7♥`" in (await ann.look()).text

    for _ in range(2):
        await bo.look()
        await bo.play_something()
        await room.wait(DAY + MINUTE)
        await bo.look()
    ping = ping_for(room, ann)
    assert ping.labels == ["I'm back"]
    await ann.tap(ping, "I'm back")

    assert room.rows("SELECT presence FROM seats") == [("present",), ("present",)]


async def test_i_am_told_when_an_opponent_leaves_until_they_return(room):
    table = await start(room, room.ann, room.bo)
    await room.wait(3 * MINUTE)
    left = await leave_match(room.bo, table)
    await room.wait(3 * MINUTE)
    assert "Bo left the match, and the stand-in plays on." in ping_for(room, room.ann).text

    await room.bo.tap(left, "I'm back")
    assert "left" not in ping_for(room, room.ann).text


async def test_a_leagues_ping_names_the_league_and_the_opponent(room):
    bo = room.bo
    await prefer(bo, pings="dm")
    season = await Season.started(room, room.people)
    met = [other for pair in season.tables().values() if bo in pair for other in pair if other is not bo]
    await room.wait(2 * MINUTE)
    (first,) = room.pings(bo.actor.user.dm_channel)
    assert f"Your league match with {met[0]} has started. Your turn.\nAlso for you: 1 update." in first.text


async def test_next_table_takes_the_place_of_a_hand_that_is_done_with(room):
    ann, bo, cy, di = room.people
    for other in (bo, cy, di):
        await room.wait(10)
        await start(room, ann, other)
    assert not {"Next table", "Plan ahead", "👏"} & set(ann.hand.labels)

    hand = await ann.play("2H")
    assert "Next: **Bo** · 2 tables wait" in hand.text
    assert (await ann.tap(hand, "Next table")).id == hand.id
    await di.play("9H")
    assert "**You** 0 · **Bo** 0" in hand.text

    await ann.tap(await ann.play("2H"), "Next table")
    await ann.tap(await ann.play("2H"), "Next table")
    await ann.play("3H")
    assert "✅ All done" in hand.text and "Next table" not in hand.labels


async def test_all_done_is_not_said_while_another_server_waits(room):
    await start(room, *room.elsewhere(room.ann, room.cy))
    await start(room, room.ann, room.bo)

    hand = await room.ann.play("2H")

    assert "All done here. 1 table waits elsewhere." in hand.text and "Next table" not in hand.labels


async def test_next_table_leaves_a_result_standing(room):
    await start(room, room.ann, room.cy)
    await room.quick_match(room.ann, room.bo)
    result = room.ann.hand

    assert "**Cy** 0" in (await room.ann.tap(result, "Next table")).text
    assert "**Ann** wins" in result.text


async def test_a_plan_gives_way_once_it_is_played_and_its_buttons_start_no_other(room):
    ann, bo = room.ann, room.bo
    await start(room, ann, bo)
    plan = await bo.tap(await bo.tap(bo.hand, "Plan ahead"), "J♥")
    old = plan.id_of("10♥")

    await ann.play("2H")
    assert (plan.text, plan.labels) == ("The table has moved on.", ["My hand"])
    await bo.press(plan, old)

    assert "out of date" in plan.text
    assert room.rows("SELECT plans FROM seats") == [(None,), (None,)]


async def test_each_hand_can_be_planned_in_turn(room):
    await room.start(room.ann, room.bo, at_once=2, decks=[CHOICES] * 2, settings={"cards": "3"})
    plan = await room.ann.tap(await room.ann.play("2H"), "Plan ahead")
    for step in ("Add all, dearest first", "Next hand", "Add all, dearest first", "Done"):
        await room.ann.tap(plan, step)

    await room.bo.play("2H")

    assert room.moves == ["2H", "2H TH"]


async def test_all_done_gives_way_when_another_table_begins_to_wait(room):
    ann, bo, cy, _ = room.people
    for other in (cy, bo):
        await start(room, ann, other)
        await ann.play("2H")
    assert "All done" in ann.hand.text

    await cy.play("9H")

    assert "Next: **Cy** · 1 table waits" in ann.hand.text and "Next table" in ann.hand.labels
