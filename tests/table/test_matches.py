"""Whole matches, played by taps alone."""

import json

import pytest

from bot.rules import read_record
from tests.rules.positions import STANDARD_TABLES


@pytest.mark.parametrize(("rules", "seats"), [*STANDARD_TABLES, ("party", 2), ("party", 10)])
async def test_a_match_is_played_through_restarts_and_stored_as_it_replays(room, rules, seats):
    people = room.crowd(seats)
    await room.start(*people, rules=rules, stake=3)
    while await room.play_out(*people, taps=90) == 90 and room.status == "playing":
        await room.restart()
        for person in people:
            await person.look()

    assert room.status == "finished"
    download = await room.ann.tap(await room.ann.tap(room.table, "Review"), "Record")
    record = (await download.files())["match-1.json"]
    match = read_record(record)
    score, ids = match.score, [person.id for person in people]
    assert json.loads(record)["players"] == [person.name for person in people]
    assert score.finished
    assert room.rows("SELECT * FROM results ORDER BY seat") == [
        (1, seat, ids[seat], score.totals[seat], seat in score.winners) for seat in range(seats)
    ]
    assert sorted(room.rows("SELECT * FROM settlements")) == sorted(
        (1, ids[payer], ids[payee], units) for payer, payee, units in score.payments
    )
    assert room.rows("SELECT points, collected FROM scores ORDER BY hand, seat") == [
        (points, (0 if points or hand.ending != "out" else sum(hand.points)) if rules == "french" else None)
        for hand in score.hands
        for points in hand.points
    ]
    assert [shown.labels for shown in room.public()] == [["Rematch", "Review", "👏", "😂", "😈", "😭"]]
    assert all(f"**{people[seat].name}**" in room.table.text.splitlines()[0] for seat in score.winners)
