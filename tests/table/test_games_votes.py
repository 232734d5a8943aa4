"""`/games` marks a table where a vote waits for the reader."""

MARK = "A vote is open"


async def marked(*people):
    return [person for person in people if MARK in (await person.slash("games")).text]


async def test_a_vote_to_call_off_waits_for_those_who_have_not_agreed(room):
    ann, bo, cy, di = room.people
    table = await room.start(ann, bo, cy, di, rules="french")
    await di.tap(await di.tap(await di.tap(table, "Options"), "Leave"), "Leave the match")
    assert await marked(ann, bo, cy, di) == []

    options = await ann.tap(await ann.tap(await ann.tap(table, "Options"), "Call off"), "Call off")
    assert await marked(ann, bo, cy, di) == [bo, cy, di]
    assert "1 waiting for you" in (await cy.slash("games")).text

    await ann.tap(options, "Play on after all")
    assert await marked(ann, bo, cy, di) == []


async def test_a_vote_to_offer_a_seat_waits_for_those_who_are_playing(room):
    ann, bo, cy = room.people[:3]
    table = await room.start(ann, bo, cy, friendly=True)
    await cy.tap(await cy.tap(await cy.tap(table, "Options"), "Leave"), "Leave the match")

    await ann.tap(await ann.tap(await ann.tap(table, "Options"), "Offer a seat"), "offer")
    assert await marked(ann, bo, cy) == [bo]
    await bo.tap(await bo.tap(await bo.tap(table, "Options"), "Offer a seat"), "offer")
    assert await marked(ann, bo, cy) == []
