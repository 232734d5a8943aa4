"""The one rule for undoing a result: each way out that a sore loser might try, and the rule's other side."""

import re

import pytest

from tests.accounts.test_barring import ask_to_unseat
from tests.audits import book_faults, table_faults
from tests.delivery.test_notices import Phones
from tests.room import DAY, MINUTE, QUICK
from tests.rules.positions import stacked
from tests.steps import erase, leave_match, prefer, vote_off
from tests.table.test_endings import through_options


async def friendly(room, *people):
    lobby = await room.lobby(*people[:1])
    await people[0].tap(await people[0].tap(lobby, "Settings"), "Make it friendly")
    for person in people[1:]:
        await person.tap(lobby, "Join")
    await people[0].tap(lobby, "Start")
    return lobby


@pytest.mark.parametrize("vote_first", [False, True])
async def test_a_loser_cannot_call_off_a_match_that_its_leader_has_left(room, vote_first):
    table = await room.start(room.ann, room.bo)
    for step in [(leave_match, room.ann), (vote_off, room.bo)][:: -1 if vote_first else 1]:
        await step[0](step[1], table)
    assert "Votes to call the match off: 1 of 2" in table.text
    await room.wait(3 * MINUTE)
    # Whoever taps the table after a vote has seen it there.
    assert any(f"<@{room.ann.id}> Bo would like" in ping.text for ping in room.pings()) != vote_first

    question = await through_options(room.ann, table, "Call off")
    assert "it ends now" in question.text
    await room.ann.tap(question, "Call off")

    assert "called off by **Ann** and **Bo**" in room.table.text


async def test_the_stand_in_finishes_a_match_that_everyone_has_left_and_it_shows(room):
    table = await room.start(room.ann, room.bo)
    await leave_match(room.ann, table)
    question = await through_options(room.bo, table, "Leave")
    assert f"the stand-in finishes it <t:{int(room.env.now().timestamp()) + 14 * DAY}:R>" in question.text
    await room.bo.tap(question, "Leave the match")
    assert "The stand-in finishes the match" in table.text

    await room.wait(14 * DAY)

    assert len(room.rows("SELECT * FROM settlements")) == 1
    match = await room.cy.tap(room.table, "Review")
    assert all("The stand-in finished for **Ann** and **Bo**" in each.text for each in (room.table, match))
    assert (await room.cy.slash("history")).text.count("(stand-in)") == 2
    assert "(stand-in)" in (await room.cy.tap(await room.cy.tap(match, "Step through"), "Last")).text


@pytest.mark.parametrize("place", ["server", "dm"])
async def test_a_losing_moderator_gains_nothing_by_erasure(room, place):
    table = await room.start(room.ann, room.mod)
    await vote_off(room.ann, table)

    await erase(room.mod if place == "server" else room.mod.in_dm())

    assert "Votes" not in table.text
    assert "only a moderator can" in (await room.ann.tap(table, "Options")).text
    assert "Call off" not in (await room.mod.tap(table, "Options")).labels
    for control in ("off-now:1", f"unseat-now:1:{room.ann.id}:paused"):
        assert "another moderator must" in (await room.mod.press(table, control))[0].text
    assert room.status == "playing"


async def test_any_moderator_can_call_off_a_match_with_a_former_player_who_was_none(room):
    table = await room.start(room.ann, room.bo)
    await erase(room.bo.in_dm())

    await vote_off(room.mod, table)

    assert room.status == "called-off"


async def test_with_nothing_at_stake_those_who_play_decide_and_leaving_says_what_it_will_do(room):
    table = await friendly(room, room.ann, room.bo)
    question = await through_options(room.bo, table, "Leave")
    assert "the others can decide without you" in question.text
    await vote_off(room.ann, table)

    await room.bo.tap(question, "Leave the match")
    assert room.status == "playing"
    assert "nothing was done" in question.text and "it ends now with no result" in question.text

    await room.bo.tap(question, "Leave the match")
    assert "called off by **Ann**." in room.table.text


async def test_a_last_vote_that_is_no_longer_the_last_is_asked_again(room):
    table = await room.start(room.ann, room.bo)
    options = await vote_off(room.ann, table)
    question = await through_options(room.bo, table, "Call off")
    await room.ann.tap(options, "Play on after all")

    await room.bo.tap(question, "Call off")

    assert "Vote to call this match off?" in question.text and "Votes" not in table.text


async def unopened(room, **options):
    """Ann has started it and played. Bo joined days ago, and has not looked since."""
    table = await room.lobby(room.ann, room.bo, **options)
    await room.wait(5 * DAY)
    room.stack(2, QUICK)
    await room.ann.tap(table, "Start")
    await room.ann.play("2H")
    return table


async def test_a_match_is_void_when_the_clock_of_someone_who_never_looked_runs_out(room):
    table = await unopened(room, stake=10)
    await room.bo.tap(table, "Options")
    pushed = Phones(room)

    await room.wait(DAY)

    why = "Bo never opened their hand, so the match is void. Nothing is settled."
    assert [why in ping.text for ping in room.pings()] == [True, True]
    assert {person for person, _ in pushed()} == {room.ann, room.bo}
    assert "**Bo** never opened their hand" in room.table.text
    assert "a hand was never opened" in (await room.cy.slash("history")).text
    assert room.rows("SELECT * FROM results") == room.rows("SELECT * FROM ledger") == []


async def test_one_look_is_enough_for_it_to_count(room):
    await room.bo.look(await unopened(room))

    await room.wait(DAY)

    assert room.status == "playing"


@pytest.mark.parametrize("how", ["leaves", "is unseated", "is erased"])
async def test_nobody_is_charged_who_is_gone_before_seeing_their_cards(room, how):
    table = await unopened(room)

    if how == "is erased":
        await erase(room.bo)
    else:
        person = room.bo if how == "leaves" else room.mod
        question = await (
            through_options(person, table, "Leave")
            if how == "leaves"
            else ask_to_unseat(room, table, room.bo)
        )
        assert "is void" in question.text and "result is still" not in question.text
        await person.tap(question, question.ids[0])

    assert room.status == "unopened"


async def test_leaving_again_and_again_does_not_put_off_the_result(room):
    table = await room.start(room.ann, room.bo)
    await erase(room.ann)
    await leave_match(room.bo, table)
    await room.wait(13 * DAY)
    await leave_match(room.bo, await room.bo.tap(table, "I'm back"))

    await room.wait(DAY)

    assert room.status == "finished"


async def test_votes_ping_someone_who_has_left_once_a_day_at_most(room):
    table = await room.start(room.ann, room.bo, pace="slow")
    await leave_match(room.bo, table)
    for _ in range(4):
        options = await vote_off(room.ann, table)
        await room.wait(3 * MINUTE)
        await room.ann.tap(options, "Play on after all")
    await vote_off(room.ann, table)
    assert room.pinged().count(room.bo.id) == 1

    await room.wait(DAY)

    assert room.pinged().count(room.bo.id) == 2


async def test_it_is_void_and_sound_even_if_the_stand_ins_one_move_would_have_won_it(room):
    lobby = await room.lobby(room.ann, room.bo, settings={"length": "target-50", "cards": "1"}, pace="live")
    room.stack(2, stacked(["2H", "8S"], "5H"))
    await room.bo.tap(lobby, "Start")

    await room.wait(2 * MINUTE)

    assert (room.moves, room.status) == (["2H"], "unopened")
    assert await table_faults(room, [1]) + await book_faults(room) == []


async def test_an_erased_moderator_stops_no_other_from_voiding_their_match(room):
    result = await room.quick_match(room.ann, room.mod)
    await erase(room.mod)
    newer = room.person("Newer", manage_guild=True)

    assert "Void match" not in (await room.mod.tap(result, "Review")).labels
    await newer.tap(await newer.tap(await newer.tap(result, "Review"), "Void match"), "Void match")

    assert room.rows("SELECT sum(chips) FROM ledger WHERE player_id = 1") == [(0,)]
    assert room.rows("SELECT * FROM settlements") == room.rows("SELECT * FROM results") == []


async def test_a_vote_lapses_when_its_voter_moves_so_a_leaver_cannot_wait_for_the_last_card(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    await leave_match(room.bo, table)
    await vote_off(room.ann, table)
    await room.wait(5 * MINUTE)
    assert "1 of 2, with yours" in (await room.ann.look()).text

    assert "Your vote has lapsed" in (await room.ann.play("2H")).text
    assert "Votes" not in table.text
    await vote_off(room.bo, table)

    assert room.status == "playing"
    await room.ann.play_something()
    assert "lapsed" not in room.ann.hand.text
    assert "Your vote has lapsed" in (await room.bo.tap(table, "Options")).text


async def test_a_vote_outlasts_anothers_move_and_obvious_moves_but_not_a_hands_end(room):
    deck = stacked(["2H 3H", "3D 4H"], "5H 9C 9S")
    table = await room.start(room.ann, room.bo, decks=[deck], settings={"cards": "2", "at_once": "1"})
    await prefer(room.ann, obvious=True)
    await vote_off(room.bo, table)
    await room.ann.play("2H")
    await room.wait(5 * MINUTE)
    assert room.moves == ["2H"] and "1 of 2" in table.text

    await room.bo.look()
    await room.bo.play("4H")
    await vote_off(room.bo, table)
    await room.ann.look()
    await room.ann.play("3H")

    assert "Votes" not in table.text and "Your vote has lapsed" in (await room.bo.look()).text


@pytest.mark.parametrize("hours", [23, 25])
async def test_leaving_and_coming_back_holds_no_rated_match_beyond_its_pause(room, hours):
    table = await room.start(room.ann, room.bo, settings={"length": "target-200", "at_once": "1"})
    await prefer(room.ann, obvious=True)
    await leave_match(room.bo, table)
    waited = 0

    while room.status == "playing":
        await room.wait(hours * 60 * MINUTE)
        waited += hours
        assert waited <= 16 * 24
        question = await through_options(room.ann, table, "Leave")
        asked = question.text
        await room.ann.tap(question, "Leave the match")
        if room.status == "paused":
            await room.ann.tap(table, "I'm back")

    assert "finishes it now" in asked
    assert len(room.rows("SELECT * FROM settlements")) == 1


async def test_a_move_stops_the_pause_from_running_on(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK], pace="slow")
    for person in (room.bo, room.ann):
        await leave_match(person, table)
    await room.wait(4 * DAY)
    await room.ann.tap(table, "I'm back")
    await room.ann.play("2H")
    await room.wait(2 * DAY)

    question = await through_options(room.ann, table, "Leave")

    assert f"<t:{int(room.env.now().timestamp()) + 10 * DAY}:R>" in question.text


async def test_nothing_tells_how_the_cards_lie_until_everyone_has_opened_their_hand(room):
    ann, bo, cy, _ = room.people
    table = await room.lobby(ann, bo)
    room.stack(2, QUICK)
    await ann.tap(table, "Start")
    await ann.play("2H")
    await room.wait(5 * MINUTE)

    readable = [table, *room.pings(), await bo.slash("games")]
    for person in (bo, cy):
        options = await person.tap(table, "Options")
        readable += [options, await person.tap(options, "Scores")]
    readable += await cy.press(table, "played:1:1", "ended:1")
    told = "\n".join(
        line for it in readable for line in (it.text + it.alts).splitlines() if "cut" not in line
    )
    assert f"<@{bo.id}>" in told and "face down" in table.text
    assert not re.search(r"[♣♦♥♠]|hearts|\d cards|stock|played|drew", told)
    assert not await table.files()

    await bo.look()
    assert "Top card 2 of hearts" in table.alts and "face down" not in table.text
