"""The daily deal: one try at the same cards, its result, streaks and boards."""

import pytest

from tests.daily.daily import SCORE, deal, finish, today
from tests.room import DAY, HOUR, QUICK, Person


def decks(room):
    return [row[0] for row in room.rows("SELECT deck FROM hands WHERE number = 1 ORDER BY table_id")]


def past_score(room, person, days_ago, score, streak=1):
    """A result of an earlier day, on a table that stands in for the one that it was played at."""
    day = today(room) - days_ago
    ((table_id,),) = room.rows("SELECT coalesce(min(table_id), 0) - 1 FROM daily_tries WHERE table_id < 1")
    for guild_id in (0, room.guild.id):
        room.rows(
            "INSERT OR IGNORE INTO players (user_id, guild_id, name, nickname) VALUES (?1, ?2, ?3, ?3)",
            *(person.id, guild_id, person.name),
        )
    direct, here = (
        row[0] for row in room.rows("SELECT id FROM players WHERE user_id = ? ORDER BY guild_id", person.id)
    )
    room.rows("INSERT INTO daily_tries VALUES (?, ?, ?, ?, ?, 0, 0)", direct, day, table_id, score, streak)
    room.rows("INSERT INTO daily_entries VALUES (?, ?, ?, ?)", room.guild.id, day, here, table_id)


async def test_it_opens_on_my_hand_and_has_no_hint_clock_ping_or_public_table(room):
    await deal(room)
    hand = await room.ann.slash("daily")
    assert hand.private and hand.moves and "Hint" not in hand.labels
    assert "your try ends" in hand.text and "clock" not in hand.text
    await room.ann.play_something()
    before = room.moves

    await room.wait(12 * HOUR)
    await room.restart(down=2 * HOUR)
    await room.wait(9 * HOUR)

    assert (room.moves, room.public(), room.pinged()) == (before, [], [])
    assert room.rows("SELECT count(*) FROM messages") == [(0,)]
    assert "hand:1" not in (await room.ann.in_dm().slash("games")).ids
    assert (await room.ann.slash("daily")).moves == hand.moves
    assert (await room.ann.tap(room.ann.hand, "Options")).labels == ["Scores", "How to play"]
    count = len(before[0].split())
    for control in (f"hint:1:1:{count}", "quit-now:1:goes-on", "off-now:1", "here:1"):
        await room.ann.press(await room.ann.slash("rules"), control)
    assert (room.status, room.moves, room.public()) == ("playing", before, [])
    assert "no help" in (await room.ann.press(hand, f"hint:1:1:{count}"))[0].text


async def test_everyone_gets_the_same_cards_and_replies_and_other_cards_tomorrow(room):
    people = [room.ann, room.bo.in_dm(), *room.elsewhere(room.cy)]
    for person in people:
        await person.slash("daily")
        await room.play_out(person, taps=4)

    assert len(room.rows("SELECT DISTINCT deck, moves FROM hands WHERE number = 1")) == 1
    await room.wait(2 * DAY)
    await room.ann.slash("daily")
    assert len(set(decks(room))) == 2


async def test_one_try_is_shared_by_servers_and_dms_even_when_begun_twice_at_once(room):
    await deal(room)
    (there,) = room.elsewhere(room.ann)
    screen = await room.ann.slash("daily", board="day")
    await room.ann.press(screen, "daily", "daily")
    first = room.ann.hand
    await room.ann.play_something()

    for place in (there, room.ann.in_dm()):
        assert (await place.slash("daily")).moves == room.ann.hand.moves
    stale = next(iter(there.hand.moves.values()))
    await room.ann.play_something()
    moves = room.moves
    await there.press(there.hand, stale)
    assert room.moves == moves

    await room.play_out(room.ann)
    assert f"🟥🟩🟨 **{SCORE}**" in first.text
    assert f"🟥🟩🟨 **{SCORE}**" in (await there.slash("daily")).text
    assert f"**Ann** ◂ · {SCORE}" in (await there.slash("daily", board="day")).text
    assert room.rows("SELECT count(*) FROM tables") == [(1,)]
    assert "one try" in (await room.ann.press(first, "rematch:1"))[0].text
    assert "No finished match" in (await room.bo.slash("history")).text


async def test_the_result_has_the_experts_score_which_is_played_once_a_day(room):
    await deal(room, expert=(None, None))

    await finish(room.ann)
    result = await room.ann.slash("daily")

    ((points, against),) = room.rows("SELECT expert_points, expert_against FROM daily_deals")
    assert f"The expert scored {max(100 + against - points, 0)}." in result.text
    assert "100 + their 19 − your 26" in result.text
    room.bot.thinker.close()
    assert (await room.ann.slash("daily")).text == result.text
    assert room.public() == room.pinged() == []


async def test_a_lesser_player_is_not_passed_off_as_the_expert(room):
    await deal(room, expert=(None, None))
    room.bot.thinker.close()

    assert "The expert has yet to finish" in (await finish(room.ann)).text
    assert room.rows("SELECT expert_points FROM daily_deals") == [(None,)]


async def test_share_posts_a_line_whose_button_deals_to_whoever_taps_it(room):
    result = await finish(room.ann)

    await room.ann.press(result, "daily-share:1", "daily-share:1")

    (line,) = room.public()
    assert line.text == f"### Daily deal · January 1\n🟥🟩🟨 **{SCORE}** · **Ann**\n-# The expert scored 140."
    hand = await room.bo.tap(line, "Today's deal")
    assert hand.private and all(each.startswith("move:2:1:") for each in hand.moves.values())
    assert "no such table" in (await room.bo.press(hand, "daily-share:1"))[0].text
    direct = room.ann.in_dm()
    in_dm = await direct.slash("daily")
    assert "Board" not in in_dm.labels
    assert (await direct.tap(in_dm, "Share")).text == line.text
    assert room.pinged() == []


async def test_a_streak_grows_by_finished_days_and_an_unfinished_one_scores_nothing(room):
    await finish(room.ann)
    await room.wait(DAY)
    assert "1 day in a row" in (await room.ann.slash("stats")).said
    assert "🔥\xa02" in (await finish(room.ann)).text
    await room.wait(DAY)
    await deal(room)
    hand = await room.ann.slash("daily")
    await room.ann.play_something()
    move, moves = next(iter(hand.moves.values())), room.moves

    await room.wait(DAY + 12 * HOUR)

    assert "Time ran out before you finished" in (await room.ann.press(hand, move))[0].text
    assert (room.status, room.moves, room.public(), room.pinged()) == ("expired", moves, [], [])
    assert f"**Ann** ◂ · {2 * SCORE} · 2 days" in (await room.ann.slash("daily", board="week")).text
    stats = (await room.ann.in_dm().slash("stats")).said
    assert "in a row" not in stats and "best streak 2" in stats
    assert "🔥" not in (await finish(room.ann)).text


async def test_a_barred_member_gets_onto_no_board(room):
    role = room.guild.create_role("Benched")
    await room.mod.slash("rules")
    barred = Person(room, room.guild.add_member(room.env.create_user("Zed"), roles=[role]), room.channel)
    room.rows("REPLACE INTO servers (guild_id, barred_role) VALUES (?, ?)", room.guild.id, role.id)

    assert not (await barred.slash("daily")).moves
    assert (await finish(barred.in_dm())).private
    assert "Share" not in (await barred.slash("daily")).labels
    assert room.rows("SELECT * FROM daily_entries") == []


async def test_boards_add_up_days_and_rank_only_those_who_played_here(room):
    await room.wait(6 * DAY)  # Wednesday 7 January
    result = await finish(room.ann)
    await finish(room.cy.in_dm())
    await room.di.slash("daily")
    for days_ago, score in ((0, SCORE), (2, 20), (3, 150), (7, 70)):
        past_score(room, room.bo, days_ago, score)

    def ranking(shown):
        return [line for line in shown.text.splitlines() if line.startswith(("#", "`"))]

    board = await room.ann.tap(result, "Board")
    assert ranking(board) == ["### Daily deal · January 7", "`1` **Ann** ◂ · 93", "`1` **Bo** · 93"]
    assert "Later" not in board.labels
    board = await room.ann.choose(board, "daily-span", "week")
    assert ranking(board)[1:] == ["`1` **Bo** · 113 · 2 days", "`2` **Ann** ◂ · 93 · 1 day"]
    assert "A missed or unfinished day scores 0" in board.text
    board = await room.ann.choose(board, "daily-span", "month")
    assert ranking(board)[:2] == ["### Daily deal · January 2026", "`1` **Bo** · 263 · 3 days"]
    board = await room.ann.tap(board, "Earlier")
    assert ranking(board) == ["### Daily deal · December 2025", "`1` **Bo** · 70 · 1 day"]
    assert "Earlier" not in board.labels
    assert "Nobody here" in (await room.elsewhere(room.ann)[0].slash("daily", board="month")).text
    assert "server" in (await room.cy.in_dm().slash("daily", board="day")).text
    assert "January 7" in (await room.ann.press(board, f"daily-board:day:{2**62}"))[0].text


async def test_a_long_board_shows_the_leaders_and_me_but_nobody_hidden_or_erased(room):
    await finish(room.ann)
    for place, person in enumerate(room.crowd(14)[1:]):
        past_score(room, person, 0, 200 - place)
    room.rows("INSERT INTO hidden SELECT guild_id, id FROM players WHERE name = 'Bo' AND guild_id")
    await room.cy.press(await room.cy.slash("preferences"), "erase-now")

    text = (await room.ann.slash("daily", board="day")).text

    assert "`1` **Di** · 198" in text and "`12` **Ann** ◂ · 93" in text and "`11`" not in text
    assert "Players in all: 12" in text


async def test_hand_finds_a_try_in_progress_unless_a_table_is_waiting(room):
    await deal(room)
    dealt = (await room.ann.slash("daily")).moves
    for place in (room.ann, room.ann.in_dm()):
        assert (await place.slash("hand")).moves == dealt

    await room.start(room.bo, room.ann, decks=[QUICK])
    assert (await room.ann.slash("hand")).moves == dealt
    await room.bo.play("2H")
    assert "AH" in (await room.ann.slash("hand")).moves


async def test_a_finished_try_is_no_hand_and_no_practice_and_its_old_options_give_the_whole_result(room):
    await deal(room)
    options = await room.ann.tap(await room.ann.slash("daily"), "Options")
    result = await finish(room.ann)

    for answer in await room.ann.press(options, "options:1"):
        assert "The expert scored" in answer.text and answer.text == result.text
    assert "not at any table" in (await room.ann.slash("hand")).text
    history = await room.ann.in_dm().slash("history")
    assert "Daily deal" in history.text and "practice" not in history.text.lower()
    match = await room.ann.in_dm().choose(history, history.ids[0], "1")
    assert "practice" not in match.text.lower()


@pytest.mark.parametrize(
    ("hours", "streak"),
    [
        pytest.param([22, 29], 2, id="Monday afternoon and Tuesday evening in Los Angeles"),
        pytest.param([3, 14, 36], 2, id="two of their days on one deal"),
        pytest.param([22, 48], 1, id="a day missed"),
    ],
)
async def test_a_streak_is_kept_by_playing_every_day_anywhere(room, hours, streak):
    for wait in hours:
        await room.wait(wait * HOUR)
        result = await finish(room.ann)

    assert ("🔥\xa02" in result.text) == (streak == 2)
    assert f"🔥 {streak} day" in (await room.ann.slash("stats")).text


async def test_an_outage_over_midnight_breaks_no_streak(room):
    await finish(room.ann)
    await room.wait(2 * DAY - HOUR)
    await room.restart(down=2 * HOUR)
    await room.wait(20 * HOUR)

    assert "1 day in a row" in (await room.ann.slash("stats")).said
    assert "🔥\xa02" in (await finish(room.ann)).text


async def test_a_try_can_be_finished_after_its_day_and_after_the_next_one(room):
    await deal(room)
    await room.wait(DAY - HOUR)
    first = await room.ann.slash("daily")
    await room.wait(2 * HOUR)
    assert (await room.ann.slash("daily")).moves == first.moves
    await deal(room)
    await room.ann.tap(await room.ann.slash("daily", board="day"), "Today's deal")
    await room.play_out(room.ann)
    assert "January 2" in room.ann.hand.text

    assert "January 1" in (await finish(room.ann)).text
    assert "2 days in a row" in (await room.ann.slash("stats")).said
    assert f"{2 * SCORE} · 2 days" in (await room.ann.slash("daily", board="week")).text


async def test_a_streak_stands_while_the_try_that_would_add_to_it_is_under_way(room):
    await finish(room.ann)
    await room.wait(2 * DAY - HOUR)
    await room.ann.slash("daily")
    await room.wait(3 * HOUR)

    assert "1 day in a row" in (await room.ann.slash("stats")).said
