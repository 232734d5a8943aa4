"""How an evening and a league ping: with a text, where each player prefers, and once."""

from bot.tables import limits
from tests.delivery.test_notices import Phones, dms
from tests.evening.evening import Evening
from tests.league.season import Season
from tests.room import MINUTE
from tests.steps import cancel, prefer


def make_it_quiet(room, person):
    hour = room.env.now().hour
    room.rows(
        "INSERT INTO preferences (user_id, obvious, pings, zone, quiet_from, quiet_until, away, quiet)"
        " VALUES (?, 3, 'channel', 'UTC', ?, ?, 0, 1)",
        *(person.id, (hour - 1) % 24, (hour + 5) % 24),
    )


def about(word, pushed):
    return {person: text for person, text in pushed() if word in text}


async def test_a_leagues_pings_have_a_text_and_go_where_each_player_prefers(room):
    ann, bo, cy, di = room.people
    await prefer(bo, pings="dm", language="fr")
    await prefer(cy, pings="dm")
    await prefer(di, pings="none")
    room.env.inject_error(
        "POST", f"/channels/{cy.actor.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    season = await Season.started(room, room.people)
    await season.play_all(ann, bo, cy, di)

    for person in (ann, cy):
        assert "🏆 Ann is champion" in await room.news_for(person)
    (direct,) = dms(room, bo)
    assert "Ligue · 🏆 Ann" in direct and f"<#{room.channel.id}>" in direct
    assert di.id not in room.pinged()
    assert "**Ann** is champion" in season.board.text


async def test_an_evening_calls_each_guest_once_as_they_prefer_and_wakes_nobody(room):
    ann, bo, cy, di = room.people
    await prefer(bo, pings="dm")
    make_it_quiet(room, cy)
    pushed = Phones(room)
    evening = await Evening.gathered(room, ann, bo, cy)
    await room.wait(4 * MINUTE)
    await evening.tap(ann, "Start")
    assert [(person, text.splitlines()[0]) for person, text in pushed()] == [
        (bo, "The evening is under way.")
    ]
    assert "The evening is under way." in dms(room, bo)[0]

    await di.slash("evening")
    assert about("under way", pushed) == {}

    await evening.tap(bo, "My hand")
    await evening.tap(cy, "My hand")
    await evening.play()
    await evening.end(ann)
    await room.wait(2 * MINUTE)
    assert about("podium", pushed).keys() == {ann, bo}


async def test_a_guest_sat_out_at_their_limit_of_tables_is_told_once(room, monkeypatch):
    ann, bo, cy, di = room.people
    monkeypatch.setattr(limits, "TABLES_FOR_A_USER", 1)
    await prefer(di, pings="dm")
    pushed = Phones(room)
    evening = await Evening.gathered(room, ann, bo, cy, di)
    lobby = await cy.slash("eights")

    await room.wait(3 * MINUTE)
    await evening.tap(ann, "Start")
    assert about("too many tables", pushed)[cy].endswith("and come in again.")
    assert "too many tables" in (await cy.tap(evening.message, "My hand")).text

    await evening.play()
    await di.slash("eights")
    await room.wait(2 * MINUTE)
    assert about("too many tables", pushed).keys() == {di}
    assert any("too many tables" in text for text in dms(room, di))
    await room.mod.slash("evening")
    assert about("too many tables", pushed) == {}

    await cancel(cy, lobby)
    assert "next deal" in (await evening.tap(cy, "I'm in")).text
