"""A database that was left in full swing goes on to every end.

`released/busy/schema-18.sql` was written by `2c6d4e8`, through taps. Its tables are:

1.    Ann and Bo, for a stake, with five hands at once.
2.    French, for Ann, Bo, Cy and Di.
3.    Di's daily deal, in its second hand.
4-6.  A league of three guests. The first match is over.
7, 8. An evening of three more guests. The first hand is over.
"""

from tests.audits import book_faults, table_faults
from tests.daily.daily import SCORE
from tests.evening.evening import Evening, worked_out
from tests.league.season import Season
from tests.store.test_released import RELEASED, unpack, upgrade


async def test_tables_an_evening_a_league_and_a_daily_deal_all_go_on_to_their_ends(room, tmp_path):
    ann, bo, cy, di, *guests = room.crowd(10)
    season, evening = Season(room, guests[:3]), Evening(room)
    await room.wait(30)
    await upgrade(room, unpack(room, RELEASED / "busy" / "schema-18.sql", tmp_path / "old.db"))
    await room.wait(1)

    for person in guests[3:]:
        await evening.tap(person, "My hand")
    await evening.play()
    await evening.end(guests[3])
    await season.play_all(*guests[:3])
    di.hand = await di.slash("daily")
    await room.play_out(di)
    daily = di.hand.text
    for table_id, people in ((1, (ann, bo)), (2, (ann, bo, cy, di))):
        for person in people:
            await person.tap(await person.slash("games"), f"hand:{table_id}")
        await room.play_out(*people)

    assert room.rows("SELECT status, count(*) FROM tables GROUP BY 1") == [("finished", 8)]
    points = worked_out(room, {7, 8})
    assert "🏆" in evening.message.text
    assert evening.shown_score == {person.name: points[person.id] for person in guests[3:]}
    assert sum(season.points.values()) == 6 and "🏆" in season.board.text
    assert str(SCORE) in daily
    assert room.rows("SELECT count(*) FROM settlements WHERE match_id = 1") == [(1,)]
    assert await table_faults(room, range(1, 9)) + await book_faults(room) == []
