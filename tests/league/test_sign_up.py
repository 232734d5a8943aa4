"""Opening a league, joining it and starting it."""

import pytest

from tests.accounts.test_barring import bar
from tests.league.season import Season, erase, short_matches
from tests.room import DAY, HOUR, MINUTE


async def test_the_organiser_needs_no_seat_and_matches_have_the_terms_shown(room):
    ann, bo, cy, di = room.people
    sign_up = await di.slash("league", rules="switch", pace="slow", stake=7)
    season = Season(room, room.people)
    for shown in ("League · Switch", "3 days a turn", "Stake: 7 play chips", "With 16 players, about"):
        assert shown in sign_up.text
    await room.mod.choose(await room.mod.slash("setup"), "pace", "live")
    for person in (ann, bo, cy):
        assert "Start" not in season.board.labels
        await person.tap(season.board, "Join")

    await room.wait(HOUR)
    assert room.pinged() == [di.id]
    assert "already joined" in (await ann.tap(season.board, "Join")).text
    assert "organiser" in (await ann.tap(season.board, "Start")).text
    board = season.board
    start, join = board.id_of("Start"), board.id_of("Join")
    _, second = await di.press(board, start, start)

    assert "already started" in second.text
    assert "already started" in (await di.press(board, join))[0].text
    assert len(season.tables()) == 3
    assert {ann.id, bo.id, cy.id} <= set(room.pinged())
    assert room.rows("SELECT DISTINCT json_extract(rules, '$.name'), pace, stake FROM tables") == [
        ("switch", "slow", 7)
    ]


async def test_it_takes_three_to_sixteen(room):
    *sixteen, late = room.crowd(17)
    season = await Season.signed_up(room, sixteen[:3])
    board = season.board
    start, join = board.id_of("Start"), board.id_of("Join")
    await sixteen[2].tap(board, "Leave")
    assert "at least 3" in (await room.mod.press(board, start))[0].text

    for person in sixteen[2:]:
        await person.tap(season.board, "Join")
    assert "full" in (await late.press(board, join))[0].text
    await room.mod.tap(board, "Start")
    assert len(season.tables()) == 16
    assert "0 of 120 matches" in season.board.text


async def test_a_live_league_gives_each_player_one_match_at_a_time(room):
    season = await Season.signed_up(room, room.people, pace="live")
    assert "minutes" in season.board.text
    await room.mod.tap(season.board, "Start")
    assert sorted(sum(season.tables().values(), ()), key=str) == room.people


@pytest.mark.parametrize("erased", [False, True])
async def test_the_players_can_start_without_an_organiser_who_has_gone(room, erased):
    season = await Season.signed_up(room, room.people)
    await (erase(room.mod) if erased else room.wait(3 * DAY + 1))

    assert sorted(room.pinged()[-4:]) == sorted(person.id for person in room.people)
    fixtures = await room.bo.tap(season.board, "Start")
    assert fixtures.labels.count("My hand") == 2


async def test_a_sign_up_that_never_starts_closes_and_says_so(room):
    season = await Season.signed_up(room, [room.ann, room.bo])
    board, join = season.board, season.board.id_of("Join")
    await room.wait(6 * DAY)
    await room.restart(down=2 * DAY)
    assert "Join" in season.board.labels
    await room.wait(DAY + HOUR)

    assert "has closed" in room.public()[-1].text
    assert set(room.pinged()) == {room.ann.id, room.bo.id, room.mod.id}
    assert "is over" in (await room.cy.press(board, join))[0].text


async def test_only_the_organiser_or_a_moderator_cancels_and_the_players_hear(room):
    sign_up = await room.ann.slash("league")
    await room.ann.tap(sign_up, "Join")
    await room.bo.tap(sign_up, "Join")
    assert "organiser" in (await room.bo.tap(sign_up, "Cancel")).text
    await room.ann.tap(sign_up, "Cancel")

    assert "cancelled" in room.public()[-1].text
    assert room.pinged() == [room.bo.id]


async def test_someone_erased_is_taken_off_the_sign_up(room):
    season = await Season.signed_up(room, [room.ann, room.bo])
    await erase(room.ann)
    assert "(1 of 16)" in season.board.text
    assert "Ann" not in season.board.text


async def test_the_command_finds_the_channels_league_and_a_thread_holds_another(room):
    season = await Season.started(room, room.people)
    found = await room.ann.slash("league")
    assert found.private
    assert "already has a league" in found.text
    assert "My fixtures" in found.labels

    told = await room.ann.slash("league", thread=True)
    (thread_id,) = room.rows("SELECT channel_id FROM competitions ORDER BY id DESC")[0]
    assert thread_id != room.channel.id
    assert f"<#{thread_id}>" in told.text
    for _ in range(2):
        await room.ann.slash("league", thread=True)
    assert "the limit" in (await room.ann.slash("league", thread=True)).text
    assert len(season.boards) == 1


async def test_a_league_is_not_found_from_another_server(room):
    season = await Season.signed_up(room, [room.ann])
    (stranger,) = room.elsewhere(room.bo)
    theirs = await stranger.slash("eights")
    await stranger.press(theirs, season.board.id_of("Join"))
    assert "(1 of 16)" in season.board.text


async def test_next_season_is_one_new_sign_up_that_nobody_is_in_yet(room):
    await short_matches(room)
    season = await Season.started(room, room.people[:3], short=False, pace="slow")
    await season.play_all(*room.people)
    final, before = season.board, len(room.pinged())

    assert "not playing" in (await room.di.tap(final, "Next season")).text
    await room.bo.tap(final, "Next season")
    again = await room.cy.tap(final, "Next season")

    assert len(season.boards) == 2
    for shown in ("Season 2", "(0 of 16)", "3 days a turn", "2 cards each", "**Bo** starts"):
        assert shown in season.board.text
    assert again.private
    assert "Season 2" in again.text
    await room.wait(2 * MINUTE)
    assert {room.ann.id, room.cy.id} <= {*room.pinged()[before:]}
    assert room.rows("SELECT count(*) FROM notices WHERE what = 'invited'") == [(2,)]
    assert "is champion" in final.text


async def test_the_barred_role_holds(room):
    barred = room.person("Barred", add_reactions=True)
    season = await Season.signed_up(room, [room.ann])
    room.rows("UPDATE servers SET barred_role = ?", room.guild.roles["Barred"].id)

    assert (await barred.tap(season.board, "Join")).private
    assert (await barred.slash("league", thread=True)).private
    assert "(1 of 16)" in season.board.text
    assert room.rows("SELECT count(*) FROM leagues") == [(1,)]


async def test_someone_barred_since_joining_is_withdrawn_by_their_next_move_and_finishes_that_match(room):
    eve = room.person("Eve", add_reactions=True)
    season = await Season.started(room, [*room.people[:3], eve])
    table_id, (first, second) = next(each for each in season.tables().items() if eve in each[1])
    await bar(room, room.guild.roles["Eve"])
    for person in (first, second):
        await person.look(season.message(table_id))

    if first is not eve:
        await first.play("KH")
    told = await eve.tap(eve.hand, eve.hand.moves["KH" if first is eve else "JH"])

    assert "you have been withdrawn from the league" in told.text
    assert "**Eve** · withdrawn" in season.board.text and "stand-in" not in season.message(table_id).text
    await room.play_out(first, second)
    await season.play_all(eve, *room.people)
    assert room.rows("SELECT count(*) FROM results WHERE user_id = ?", eve.id) == [(2,)]
    assert "**Ann** is champion" in season.board.text


async def test_the_organiser_removes_someone_who_is_told_and_cannot_join_again(room):
    ann, bo, _, di = room.people
    await ann.slash("league")
    season = Season(room, room.people)
    for person in room.people:
        await person.tap(season.board, "Join")
    mine, theirs = [await person.tap(season.board, "How it works") for person in (ann, bo)]
    menu, names = mine.id_of("league-remove"), mine.options("league-remove")
    assert [*names.values()] == ["Bo", "Cy", "Di"]
    assert menu not in (*theirs.ids, *season.board.ids, *(await bo.slash("league")).ids)
    stale = await room.mod.slash("league")

    await ann.choose(mine, "league-remove", [*names][-1])
    await room.mod.choose(stale, "league-remove", [*names][-1])

    assert "(3 of 16)" in mine.text and "(3 of 16)" in season.board.text
    assert room.pinged() == [di.id]
    await room.restart()
    assert "cannot join it again" in (await di.tap(season.board, "Join")).text
    await ann.tap(season.board, "Start")
    assert season.points.keys() == {"Ann", "Bo", "Cy"}
    assert "removed" not in season.board.text
