"""Offering a seat that the stand-in keeps, and taking it."""

import pytest

from bot.rules import read_record
from tests.accounts.test_barring import BARRED, bar, unseat
from tests.audits import book_faults
from tests.evening.evening import Evening
from tests.league.season import Season
from tests.room import HOUR, MINUTE, QUICK
from tests.rules.positions import stacked
from tests.steps import players_of
from tests.table.test_endings import through_options

FRIENDLY = "Friendly: not in the ledger"


async def leave(room, person):
    await through_options(person, room.table, "quit", "quit-now")


async def offer(room, *people):
    for person in people:
        shown = await through_options(person, room.table, "Offer a seat", "Offer it")
    return shown


async def take(room, person):
    return await person.tap(await person.tap(room.table, "Take this seat"), "Take this seat")


async def erase(person):
    await person.tap(await person.tap(await person.slash("preferences"), "erase"), "erase-now")


async def bos_seat_on_offer(room, *others, **options):
    await room.start(room.ann, room.bo, *others, friendly=True, **options)
    await leave(room, room.bo)
    await offer(room, room.ann, *others)


async def stake(room):
    """As an onlooker reads it, among the rest of Options."""
    return (await room.mod.tap(room.table, "Options")).text


def shows_cards(shown):
    return shown.is_hand


def player_id(room, person):
    return room.rows("SELECT id FROM players WHERE user_id = ?", person.id)[0][0]


async def test_a_newcomer_finishes_a_friendly_with_a_valid_record(room):
    ann, cy = room.ann, room.cy
    await bos_seat_on_offer(room, decks=[QUICK])
    assert "seat on offer" in room.table.text
    await room.restart()

    terms = await cy.tap(room.table, "Take this seat")
    assert "nothing is paid" in terms.text and "24 hours a turn" in terms.text and not shows_cards(terms)
    hand = await cy.tap(terms, "Take this seat")

    assert "10♥ J♥ Q♥ K♥" in hand.text
    assert FRIENDLY in await stake(room) and "Take this seat" not in room.table.labels
    taken = "**Cy** took the seat of **Bo**, from hand 1."
    assert all(taken in shown.text for shown in (room.table, hand, await ann.look()))
    await room.finish_quickly(ann, cy)
    assert taken in (await ann.tap(room.table, "Review")).text
    assert room.rows("SELECT user_id, total FROM results") == [(ann.id, 0), (cy.id, 150)]
    assert all(room.rows(f"SELECT * FROM {name}") == [] for name in ("settlements", "ledger", "tallies"))
    assert await book_faults(room) == []
    assert "-# Friendly" in room.table.text.splitlines() and "rating" not in room.table.text + room.table.alts
    (record,) = (await (await cy.tap(await cy.tap(room.table, "Review"), "record")).files()).values()
    match = read_record(record)
    assert (match.players, match.score.totals) == (("Ann", "Cy"), (0, 150))


async def test_every_player_must_agree_and_anyone_can_withdraw(room):
    ann, bo, cy, di = room.people
    await room.start(ann, bo, cy, friendly=True)
    assert "Offer a seat" not in (await through_options(ann, room.table)).labels
    await leave(room, bo)

    votes = await offer(room, ann)
    assert "Agreed: 1 of 2" in votes.text
    assert "vote to offer a seat" in room.table.text and "Take this seat" not in room.table.labels
    whose = player_id(room, bo)
    for person in (di, room.mod, bo):
        await person.press(room.table, f"offer:1:{whose}:1", f"take-now:1:{whose}")
    assert "Take this seat" not in room.table.labels

    await offer(room, cy)
    terms = await di.tap(room.table, "Take this seat")
    await ann.tap(votes, "Withdraw")
    assert "no longer on offer" in (await di.tap(terms, "Take this seat")).text


async def test_coming_back_keeps_the_seat_and_the_votes_lapse(room):
    await bos_seat_on_offer(room)
    terms = await room.cy.tap(room.table, "Take this seat")

    await room.bo.tap(room.table, "I'm back")
    assert "no longer on offer" in (await room.cy.tap(terms, "Take this seat")).text
    await leave(room, room.bo)

    assert "Take this seat" not in room.table.labels


async def test_the_one_who_left_sees_no_more_of_the_hand_and_cannot_play_it(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    await room.start(ann, bo, decks=[QUICK], friendly=True)
    await leave(room, bo)
    old = await bo.look()
    ids = old.ids
    await offer(room, ann)

    await take(room, cy)
    await ann.play("2H")

    assert old.text == "Someone has taken over your seat, so this hand is no longer yours."
    assert await old.files() == {}
    for answer in await bo.press(room.table, *ids, "hand:1", "look:1:1", "plan:1:1", cy.hand.moves["AH"]):
        assert not shows_cards(answer) and not answer.moves and not await answer.files()
    assert not shows_cards(await bo.slash("hand"))
    assert room.moves == ["2H"]


async def test_nobody_who_has_seen_cards_at_the_table_can_take_a_seat(room):
    ann, bo, cy, di = room.people
    await bos_seat_on_offer(room, cy)
    assert "already at this table" in (await cy.tap(room.table, "Take this seat")).text
    assert "already at this table" in (await bo.tap(room.table, "Take this seat")).text
    await take(room, di)
    await leave(room, cy)
    await offer(room, ann, di)

    for answer in await bo.press(room.table, "take:1", f"take-now:1:{player_id(room, cy)}"):
        assert "You have seen cards at this table" in answer.text
    await erase(bo)
    for answer in await bo.press(room.table, "take:1", f"take-now:1:{player_id(room, cy)}"):
        assert "You have seen cards at this table" in answer.text
    assert "seat on offer" in room.table.text


async def test_of_two_who_take_a_seat_at_once_one_gets_it(room):
    await bos_seat_on_offer(room)
    first, second = [await person.tap(room.table, "Take this seat") for person in (room.cy, room.di)]

    answers = await room.cy.press(first, *first.ids * 2, others=[(room.di, second, *second.ids)])

    assert room.rows("SELECT count(*) FROM events WHERE what = 'seat-taken'") == [(1,)]
    assert len({answer.id for answer in answers if shows_cards(answer)}) == 1


async def test_a_seat_is_taken_only_from_its_own_server(room):
    await bos_seat_on_offer(room)
    (cy,) = room.elsewhere(room.cy)

    for person in (cy, room.cy.in_dm()):
        await person.press(await person.slash("rules"), f"take-now:1:{player_id(room, room.bo)}")

    assert "seat on offer" in room.table.text


async def test_a_seat_lost_to_time_outs_can_be_offered(room):
    await room.start(room.ann, room.bo, pace="live", friendly=True)
    while "stand-in playing" not in room.table.text:
        await room.ann.look()
        await room.play_out(room.ann)
        await room.wait(MINUTE + 1)

    await offer(room, room.ann)
    await take(room, room.cy)

    assert "**Ann** 0 · **Cy** 0" in room.table.text and "stand-in playing" not in room.table.text


async def test_the_newcomer_does_not_learn_which_moves_were_made_for_the_one_who_left(room):
    deck = stacked(["5H 7H 9H 7C", "6H 2D 3D 4D"], "5C")
    await room.start(room.ann, room.bo, decks=[deck], settings={"cards": "4", "at_once": "1"}, friendly=True)
    await room.ann.play("5H")
    await room.wait(HOUR)
    assert "Played for you: `6♥`" in (await room.bo.look()).text
    await leave(room, room.bo)
    await offer(room, room.ann)

    hand = await take(room, room.cy)

    story = await room.cy.tap(hand, "Cards seen")
    assert "played `6♥` *(the seat's earlier player)*" in story.text
    assert "for you" not in hand.text + story.text


async def test_a_spoilers_seat_can_be_taken_but_not_by_someone_removed_or_barred(room):
    ann, bo, cy, di = room.people
    eve = room.person("Eve", add_reactions=True)
    lobby = await room.lobby(ann, cy, bo, friendly=True)
    await ann.tap(await players_of(ann, lobby), "Remove Cy")
    await ann.tap(lobby, "start")
    await bo.look(lobby)
    await unseat(room, lobby, bo)
    await offer(room, ann)
    terms = await eve.tap(room.table, "Take this seat")
    await bar(room, room.guild.roles["Eve"])

    assert BARRED in (await eve.tap(terms, "Take this seat")).text
    assert "You were removed" in (await cy.tap(room.table, "Take this seat")).text
    assert shows_cards(await take(room, di))


def told(room, person):
    return " ".join(ping.stored.content for ping in room.pings() if f"<@{person.id}>" in ping.stored.content)


async def test_each_is_told_of_the_vote_the_offer_and_the_taking(room):
    ann, bo, cy, di = room.people
    await room.start(ann, bo, cy, friendly=True)
    await leave(room, bo)

    await offer(room, ann)
    await room.wait(5 * MINUTE)
    assert "Ann would like to offer" in told(room, cy) and "offer" not in told(room, bo)
    await offer(room, cy)
    await room.wait(5 * MINUTE)
    assert "Your seat is on offer" in told(room, bo) and "offer" not in told(room, cy)
    await take(room, di)
    await room.wait(5 * MINUTE)
    assert "Di has taken your seat" in told(room, bo) and "on offer" not in told(room, bo)
    assert all("Di has taken over from the stand-in" in told(room, each) for each in (ann, cy))


@pytest.mark.parametrize("command", ["evening", "league"])
async def test_a_competitions_seat_is_never_offered(room, command):
    ann, bo, cy, _ = room.people
    if command == "evening":
        await Evening.started(room, ann, bo)
    else:
        await Season.started(room, [cy, ann, bo], short=False, pace="live")
    table = next(shown for shown in room.public() if "options:1" in shown.ids)
    options = await bo.tap(await bo.look(table), "Options")
    await bo.tap(await bo.tap(options, "Leave"), "Leave the match")

    options = await ann.tap(table, "Options")

    assert not [each for each in (*options.ids, *table.ids) if "offer" in each or "take" in each]


async def test_a_rated_match_offers_no_seat(room):
    table = await room.start(room.ann, room.bo)
    await leave(room, room.bo)

    for person in (room.ann, room.bo):
        assert "Offer a seat" not in (await person.tap(table, "Options")).labels
        await person.press(table, f"offer:1:{player_id(room, room.bo)}:1")

    assert "no longer on offer" in (await room.cy.press(table, "take-now:1:2"))[0].text


async def test_an_erased_players_seat_goes_to_a_newcomer_but_not_back_to_them(room):
    await room.start(room.ann, room.bo, friendly=True)
    await erase(room.bo)
    await offer(room, room.ann)

    assert "You have seen cards" in (await room.bo.tap(room.table, "Take this seat")).text
    assert "**Cy** took the seat of **Former player**" in (await take(room, room.cy)).text


async def test_a_vote_to_offer_lapses_with_a_move_but_an_agreed_offer_stands(room):
    ann, bo, cy, _ = room.people
    await room.start(ann, bo, cy, friendly=True)
    await leave(room, cy)
    await offer(room, ann)
    await ann.look()

    while ann.hand.moves:
        await ann.play_something()
    assert "Your vote has lapsed" in ann.hand.text
    assert "Agreed: 1 of 2" in (await offer(room, bo)).text
    await offer(room, ann)
    await bo.look()
    await bo.play_something()

    assert "Take this seat" in room.table.labels


async def test_whoever_lost_a_seat_is_no_longer_named_once_erased(room):
    await bos_seat_on_offer(room)
    await take(room, room.cy)

    await erase(room.bo)

    assert "**Cy** took the seat of **Former player**" in room.table.text
