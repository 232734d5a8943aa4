"""A moderator handing a seat to the stand-in, and a server barring a role."""

import pytest

from tests.room import QUICK, Person
from tests.steps import join_from_dm

UNSEATED = "A moderator has handed your seat"
BARRED = "barred from playing"


async def ask_to_unseat(room, table, person):
    return await room.mod.choose(await room.mod.tap(table, "Options"), "unseat", str(person.id))


async def unseat(room, table, person):
    return await room.mod.tap(await ask_to_unseat(room, table, person), "Hand the seat over")


async def test_a_spoilers_seat_goes_to_the_stand_in_after_a_question_and_for_good(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    question = await ask_to_unseat(room, table, room.ann)
    assert "seat of **Ann**" in question.text
    assert room.moves == [""]

    await room.mod.tap(question, "Hand the seat over")

    assert "The stand-in plays for **Ann**" in question.text
    assert "removed; stand-in playing" in table.text
    assert "**Bo** to play" in table.text
    assert UNSEATED in room.ann.hand.text
    await room.restart()
    assert "I'm back" not in table.labels
    for old in ("return:1", "here-now:1"):
        assert UNSEATED in (await room.ann.press(table, old))[0].text
    assert (await room.ann.look(table)).labels == ["Options"]
    assert room.rows("SELECT count(*) FROM events WHERE what = 'unseated'") == [(1,)]
    await room.bo.look(table)
    await room.play_out(room.bo, taps=3)
    assert len(room.moves[0].split()) > 3


async def test_an_old_card_does_not_take_the_seat_back_while_the_match_is_paused(room):
    table = await room.start(room.ann, room.bo, decks=[QUICK])
    card = room.ann.hand.moves["2H"]
    question = await room.bo.tap(await room.bo.tap(table, "Options"), "Leave")
    await room.bo.tap(question, "Leave the match")
    await unseat(room, table, room.ann)

    assert UNSEATED in (await room.ann.press(room.ann.hand, card))[0].text
    assert (room.status, room.moves) == ("paused", [""])
    await room.bo.tap(table, "I'm back")
    assert room.status == "playing"


async def test_only_a_moderator_with_no_seat_can_hand_one_over(room):
    table = await room.start(room.mod, room.ann, room.bo)

    for person, refusal in ((room.mod, "another moderator"), (room.ann, "Only a moderator")):
        options = await person.tap(table, "Options")
        assert "unseat:1" not in options.ids
        assert refusal in (await person.press(options, f"unseat-now:1:{room.bo.id}:goes-on"))[0].text
    assert "stand-in" not in table.text


async def test_the_last_player_cannot_be_unseated_and_the_stand_in_finishes_a_match_with_none(room):
    table = await room.start(room.ann, room.bo)
    second = await ask_to_unseat(room, table, room.bo)
    await unseat(room, table, room.ann)

    assert "Nobody would be left" in (await room.mod.tap(second, "Hand the seat over")).text
    await room.bo.tap(await room.bo.tap(await room.bo.slash("preferences"), "Erase me"), "Erase me for good")
    assert room.status == "finished"


@pytest.fixture
def role(room):
    return room.guild.create_role("Benched")


@pytest.fixture
def eve(room, role):
    return Person(room, room.guild.add_member(room.env.create_user("Eve"), roles=[role]), room.channel)


async def bar(room, *roles):
    return await room.mod.choose(await room.mod.slash("setup"), "setup-bar", *roles)


async def test_a_barred_role_can_open_join_and_be_invited_to_nothing_until_it_is_lifted(room, role, eve):
    result = await room.quick_match(eve, room.ann)
    lobby = await room.ann.slash("eights")
    await bar(room, role)
    await room.restart()

    assert BARRED in (await eve.slash("eights")).text
    assert BARRED in (await eve.tap(lobby, "Join")).text
    assert BARRED in (await eve.tap(result, "Rematch")).text
    assert "**Eve** cannot be invited" in (await room.ann.slash("eights", invite=eve)).text
    assert room.rows("SELECT count(*) FROM tables") == [(2,)]
    await bar(room)
    await eve.tap(lobby, "Join")
    assert "**Ann** (host), **Eve** · " in lobby.text


async def test_the_bar_holds_for_a_tap_from_a_direct_message(room, role, eve):
    lobby = await room.ann.slash("eights", invite=eve, invite2=room.bo, invite3=room.cy)
    await bar(room, role)

    async def answer_to_join(person):
        direct = person.in_dm()
        return (await direct.tap(await direct.tap(await direct.slash("games"), "Lobby"), "Join")).text

    assert BARRED in await answer_to_join(eve)
    room.guild.remove_member(room.cy.actor)
    assert "no longer in that server" in await answer_to_join(room.cy)
    room.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "did not tell me your roles" in await answer_to_join(room.bo)
    assert f"Starts when <@{eve.id}>, <@{room.bo.id}> and <@{room.cy.id}> join." in lobby.text
    await join_from_dm(room.bo)
    assert f"Starts when <@{eve.id}> and <@{room.cy.id}> join." in lobby.text


async def test_someone_barred_finishes_their_match_and_can_practise_in_a_direct_message(room, role, eve):
    await room.start(eve, room.ann, decks=[QUICK])
    await bar(room, role)

    await room.finish_quickly(eve, room.ann)

    assert room.status == "finished"
    await eve.in_dm().slash("eights")
    assert room.status == "playing"


async def test_everyone_cannot_be_barred(room):
    assert "bar everyone" in (await bar(room, room.guild.default_role)).text
    assert room.rows("SELECT * FROM servers WHERE barred_role") == []
