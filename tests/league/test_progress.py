"""What a league makes of everything that can happen to its matches and its players."""

import json
import re
from itertools import combinations
from unittest.mock import patch

import pytest

from bot.model.league.schedule import round_robin
from tests.league.season import Season, erase, short_matches
from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.steps import cancel


@pytest.mark.parametrize("count", range(3, 17))
def test_everyone_meets_everyone_once(count):
    players = range(1, count + 1)
    assert sorted(tuple(sorted(each.players)) for each in round_robin(players)) == [*combinations(players, 2)]


async def test_a_match_starts_as_soon_as_two_players_are_free(room):
    ann, bo, cy, di = room.people
    season = await Season.started(room, room.people)
    await season.beat(ann, di)
    assert len(season.tables()) == 3
    await season.beat(bo, cy)

    assert {frozenset(pair) for pair in season.tables().values()} == {
        frozenset(pair) for pair in [(ann, cy), (bo, di), (ann, bo), (cy, di)]
    }
    fixtures = await season.fixtures(ann)
    assert "**Di** · ✅ won 0–20" in fixtures.text
    assert (await ann.tap(fixtures, "My hand")).moves


async def test_a_league_match_is_rated_and_paid_and_leads_back_to_the_standings(room):
    ann, bo, cy, _ = room.people
    season = await Season.signed_up(room, [bo, ann, cy], pace="live", stake=3)
    room.stack(2, QUICK)
    await room.mod.tap(season.board, "Start")
    for person in (ann, cy):
        await person.look(season.message(1))
    assert "League" in season.message(1).text
    await room.finish_quickly(ann, cy)

    assert room.rows("SELECT payer_id, payee_id, units FROM settlements") == [(cy.id, ann.id, 25)]
    assert "75" in (await ann.slash("ledger")).text
    assert "Ann" in (await bo.slash("leaderboard")).said
    result = season.message(1)
    assert "Rematch" not in result.labels
    assert "`1` **Ann** · 2 pts · 1/2 · +150" in (await bo.tap(result, "Standings")).text


async def test_head_to_head_comes_before_margin(room):
    ann, bo, cy, di = room.people
    season = await Season.started(room, room.people)
    for winner, loser, draws in [
        (di, ann, 1),
        (bo, cy, 5),
        (ann, cy, 1),
        (bo, di, 5),
        (ann, bo, 1),
        (cy, di, 1),
    ]:
        await season.beat(winner, loser, draws)

    assert [(line[0], line[1], line[2]) for line in season.standings] == [
        (1, "Ann", 4),
        (2, "Bo", 4),
        (3, "Cy", 2),
        (4, "Di", 2),
    ]
    assert season.standings[0][-1] < season.standings[1][-1]


async def test_draws_score_one_and_those_whom_nothing_separates_share_the_title(room):
    await short_matches(room, rounds=2)
    season = await Season.started(room, room.people[:3], short=False, pace="live")
    while tables := season.tables():
        table_id, pair = tables.popitem()
        for person in pair:
            await person.look(season.message(table_id))
        # Each leads a hand in turn, and goes out first.
        await room.play_out(*pair)

    assert season.standings == [(1, name, 2, 2, 2, 0) for name in ("Ann", "Bo", "Cy")]
    assert "**Ann**, **Bo** and **Cy** share the title" in season.board.text


async def test_a_called_off_match_is_replayed_once(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy])
    await season.call_off(ann, bo)
    assert "in play · replay" in (await season.fixtures(ann)).text
    await season.call_off(ann, bo)
    assert "**Bo** · counts for neither" in (await season.fixtures(ann)).text

    await season.play_all(ann, cy, bo)
    assert season.points == {"Ann": 2, "Cy": 2, "Bo": 0}
    assert "**Ann** is champion" in season.board.text


async def test_leaving_a_match_forfeits_it_even_if_the_stand_in_wins_or_it_is_called_off(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy])
    first, second = season.table_of(ann, bo), season.table_of(ann, cy)
    assert "forfeit" in (await season.through_options(ann, first, "quit")).text
    for table_id in (first, second):
        await season.through_options(ann, table_id, "quit", "quit-now")
    await season.play_alone(bo, first)
    for person in (cy, ann):
        await season.through_options(person, second, "off", "Call off")

    assert room.rows("SELECT user_id FROM results WHERE won") == [(ann.id,)]
    assert season.points == {"Ann": 0, "Bo": 2, "Cy": 2}
    result = season.message(first).text
    assert "**Bo** wins by forfeit" in result and "**Ann** wins" not in result
    assert "The stand-in played for **Ann**" in result


async def test_the_command_just_after_a_season_shows_its_table_and_leads_to_the_next(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy])
    await season.play_all(ann, bo, cy)

    shown = await bo.slash("league")
    assert shown.private and "**Ann** is champion" in shown.text and "Next season" in shown.labels

    await room.wait(8 * DAY)
    assert "Join" in (await bo.slash("league")).labels


async def test_a_match_that_both_leave_is_lost_by_both_and_holds_nothing_up(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy], short=False)
    table_id = season.table_of(ann, bo)
    for person in (ann, bo):
        await season.through_options(person, table_id, "quit", "quit-now")
    await season.call_off(ann, cy)
    await season.call_off(ann, cy)
    await season.call_off(bo, cy)
    await season.call_off(bo, cy)
    assert "paused; lost by both" in (await season.fixtures(ann)).text
    await room.wait(3 * DAY + 1)

    assert "no champion" in season.board.text
    assert "**Bo** · lost by forfeit" in (await season.fixtures(ann)).text


async def test_those_who_fall_silent_are_told_and_one_tap_takes_their_seats_back(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy], short=False, opened=True, pace="live")
    await room.wait(7 * MINUTE)
    assert list(season.tables("paused").values()) == [(bo, cy)]
    assert "you will be withdrawn" in season.board.text
    assert "not waiting for you" in (await ann.tap(season.board, "I'm back")).text

    await room.restart(down=HOUR)
    await bo.tap(season.board, "I'm back")
    await room.wait(10)  # Edits of old messages are spaced.
    assert list(season.tables().values()) == [(bo, cy)]
    await room.wait(10)  # Edits of an old message are spaced out.
    assert f"<@{bo.id}>" not in season.board.text
    assert f"<@{cy.id}>" in season.board.text


async def test_the_call_to_come_back_waits_for_the_end_of_quiet_hours(room):
    ann, _, _, di = room.people
    season = await Season.started(room, room.people, opened=True)
    hour = room.env.now().hour
    room.rows(
        "INSERT INTO preferences (user_id, obvious, pings, zone, quiet_from, quiet_until, away, quiet)"
        " VALUES (?, 3, 'channel', 'UTC', ?, ?, 0, 1)",
        *(ann.id, (hour - 1) % 24, (hour + 5) % 24),
    )
    table_id = season.table_of(ann, di)
    await season.outwait(di, table_id)
    (until,) = room.rows("SELECT held_until FROM league_entrants WHERE place = 0")[0]

    assert until > room.env.now().timestamp() + 3 * DAY + 3 * HOUR
    assert "Come back to the league" in await room.news_for(ann)
    await room.wait(until - room.env.now().timestamp() - HOUR)
    posts = [each.json for each in room.env.http_requests if each.method == "POST" and each.json]
    calls = [each for each in posts if "Come back to the league" in json.dumps(each)]
    assert [int(user) for user in calls[0]["allowed_mentions"]["users"]] == [ann.id]


async def test_withdrawing_escapes_no_match_in_play_and_the_opponents_hear(room):
    ann, _, cy, di = room.people
    season = await Season.started(room, room.people, opened=True)
    table_id = season.table_of(ann, di)
    await season.withdraw(ann)

    assert "**Ann** · withdrawn; no result counts" in season.board.text
    assert "Ann left the match" in await room.news_for(cy)
    assert "opponent has withdrawn" in (await cy.tap(await cy.slash("games"), "Open")).text
    await season.play_alone(di, table_id)
    assert room.rows("SELECT count(*) FROM results WHERE match_id = ?", table_id) == [(2,)]
    assert season.points == {"Bo": 0, "Cy": 0, "Di": 0}


async def test_a_withdrawal_that_would_now_do_something_else_is_asked_again(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy])
    question = await ann.tap(await season.fixtures(ann), "withdraw")
    assert "none of them will count" in question.text
    await season.beat(ann, bo)
    await ann.tap(question, "withdraw-now")

    assert "Your results stand" in question.text
    await ann.tap(question, "withdraw-now")
    assert season.points == {"Cy": 2, "Bo": 0}


async def test_a_voided_match_is_replayed_and_after_the_end_the_title_is_corrected(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy])
    first = season.table_of(ann, bo)
    await season.beat(bo, ann)
    await season.void(first)
    assert season.points == {"Ann": 0, "Bo": 0, "Cy": 0}

    replay, other = season.table_of(ann, bo), season.table_of(ann, cy)
    await season.play_all(ann, bo, cy)
    assert "League champion" in (await cy.slash("stats", player=ann)).said
    await season.void(other)
    assert "**Ann** is champion" in season.board.text
    assert room.rows("SELECT * FROM notices WHERE what = 'corrected'") == []

    await season.void(replay)
    assert "**Bo** is champion" in season.board.text
    assert "Corrected" in season.board.text
    assert "Bo is champion" in await room.news_for(bo)
    assert "League champion" in (await bo.slash("stats")).said
    assert "League champion" not in (await ann.slash("stats")).said
    assert len(season.boards) == 1


async def test_someone_erased_with_nothing_left_to_play_keeps_their_place_unnamed(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy])
    await season.beat(ann, bo)
    await season.beat(ann, cy)
    data = json.loads(*(await (await ann.tap(await ann.slash("preferences"), "my-data")).files()).values())
    (league,) = data["servers"][0]["leagues"]
    assert [each["points"] for each in league["fixtures"]] == [2, 2]

    await erase(ann)
    assert season.points == {"Former player": 4, "Bo": 0, "Cy": 0}


async def test_a_player_with_too_many_tables_is_told_and_the_match_waits_for_room(room):
    ann, bo, cy, _ = room.people
    season = await Season.signed_up(room, [ann, bo, cy])
    lobby = await ann.slash("eights")
    with patch("bot.competitions.league.runner.TABLES_FOR_A_USER", 1):
        await room.mod.tap(season.board, "Start")
        assert list(season.tables().values()) == [(bo, cy)]
        assert "too many tables" in season.board.text
        await season.call_off(bo, cy)
        await season.call_off(bo, cy)
        await cancel(ann, lobby)
        await room.wait(4 * HOUR)

    assert [ann in pair for pair in season.tables().values()] == [True]
    assert "too many tables" not in season.board.text


async def test_a_full_server_delays_matches_and_says_so(room):
    season = await Season.signed_up(room, room.people)
    with patch("bot.competitions.league.runner.TABLES_FOR_A_SERVER", 1):
        await room.mod.tap(season.board, "Start")
    assert len(season.tables()) == 1
    assert "limit of open tables" in season.board.text

    await room.wait(4 * HOUR)
    assert len(season.tables()) == 4
    assert "limit of open tables" not in season.board.text


async def test_only_someone_in_charge_who_is_not_playing_calls_a_league_off(room):
    ann, bo, cy, _ = room.people
    sign_up = await ann.slash("league")
    season = Season(room, [ann, bo, cy])
    for person in season.people:
        await person.tap(season.board, "Join")
    await ann.tap(season.board, "Start")
    assert "Call off the league" not in (await season.fixtures(ann)).labels

    question = await room.mod.tap(await season.fixtures(room.mod), "Call off the league")
    await ann.press(sign_up, question.id_of("Call off the league"))
    assert "called off" not in season.board.text
    await room.mod.tap(question, "Call off the league")
    assert "called off" in season.board.text
    await season.call_off(ann, bo)
    assert len(season.tables()) == 2


async def test_a_league_whose_channel_is_gone_withdraws_nobody_and_can_be_moved(room):
    season = await Season.started(room, room.people)
    other = season.channel = room.guild.create_text_channel("other")
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(6 * DAY)
    opened = len(room.rows("SELECT * FROM tables"))

    found = await room.ann.slash("league", other)
    assert "cannot reach" in found.text
    await room.ann.tap(found, "Move league here")
    assert len(season.standings) == 4
    assert "you will be withdrawn" in season.board.text
    for person in room.people:
        await person.tap(season.board, "I'm back")
    assert room.rows("SELECT DISTINCT channel_id FROM tables WHERE id > ?", opened) == [(other.id,)]


async def test_a_moderator_who_unseats_a_player_takes_them_out_of_the_league(room):
    ann, _, _, di = room.people
    season = await Season.started(room, room.people)
    options = await season.through_options(room.mod, season.table_of(ann, di))
    question = await room.mod.choose(options, "unseat", str(ann.id))
    assert "league" in question.text
    await room.mod.tap(question, "unseat-now")

    assert "**Ann** · withdrawn" in season.board.text


async def test_a_match_that_someone_never_opened_is_void_and_their_forfeit(room):
    ann, bo, cy, _ = room.people
    season = await Season.started(room, [ann, bo, cy])
    await season.open_hands(bo, cy)

    await room.wait(2 * DAY + 1)

    assert [ann in pair for pair in season.tables("unopened").values()] == [True, True]
    assert room.rows("SELECT * FROM results WHERE user_id = ?", ann.id) == []
    assert (
        room.rows("SELECT how FROM league_fixtures JOIN tables ON id = table_id WHERE status = 'unopened'")
        == [("forfeit",)] * 2
    )
    assert "never opened" in await room.news_for(ann) and season.points["Ann"] == 0


async def test_a_moderator_who_is_losing_cannot_erase_their_way_to_calling_it_off(room):
    season = await Season.started(room, [room.ann, room.bo, room.mod], opened=True)
    table_id = season.table_of(room.ann, room.mod)

    await erase(room.mod)

    for control in (f"off-now:{table_id}", "league-off-now:1"):
        assert re.search(
            "another moderator must|organiser", (await room.mod.press(season.board, control))[0].text
        )
    assert table_id in season.tables()


async def test_a_move_at_any_table_of_the_server_is_a_return_to_its_league(room):
    ann, _, _, di = room.people
    season = await Season.started(room, room.people, opened=True)
    table_id = season.table_of(ann, di)
    await season.outwait(di, table_id)
    held = "SELECT held_until IS NOT NULL FROM league_entrants WHERE place = 0"
    assert room.rows(held) == [(1,)]

    await room.wait(MINUTE)
    await room.start(ann, room.mod, decks=[QUICK], rules="eights")
    await ann.play("2H")

    assert room.rows(held) == [(0,)]
