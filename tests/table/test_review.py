"""My costliest moves, by taps."""

import asyncio
import json
import os
import re
import signal

import pytest

from bot.tables import reviews
from tests.loopback.host import children
from tests.room import MINUTE, Shown
from tests.rules.positions import stacked
from tests.steps import erase

BUTTON = "My costliest moves"
KEPT_EIGHT = stacked(["8S", "3H"], "9H 8C KC QC 2H")


async def short_match(room, *people, deck=KEPT_EIGHT, cards=1, length="rounds-1", **options):
    settings = {"length": length, "cards": str(cards)}
    return await room.start(*people, decks=[deck], settings=settings, **options)


async def needless_draws(room):
    """Ann draws on and on with eights in hand, while Bo has one card left."""
    await short_match(room, room.ann, room.bo)
    await room.ann.play("draw", "draw", "draw", "draw", "2H")
    await room.bo.play("3H")
    return room.table


async def review_of(person, result):
    return await person.tap(await person.tap(result, "Review"), BUTTON)


def percentages(room):
    bodies = [json.dumps(request.json) for request in room.env.http_requests]
    return [int(found[1]) for body in bodies if (found := re.search(r"` (\d+)%", body))]


async def test_a_mistake_is_shown_as_its_player_saw_it_and_leads_into_step_through(room):
    await needless_draws(room)

    review = await review_of(room.ann, room.ann.hand)

    assert review.private
    assert re.search(r"Hand 1 · cost about \d+ points", review.text)
    for line in ("Top card `9♥`", "**Bo** · 1 card", "You held `8♣ K♣ 8♠`", "You chose **Draw**"):
        assert line in review.text
    assert "Better was `8♣` → `♣` clubs: your opponent has one card left, so shed the eight." in review.text
    assert "5 choices of yours were judged" in review.text
    assert not re.search("[23]♥|Q♣", review.text)
    step = await room.ann.tap(review, "Step through")
    assert "move 2 of 6" in step.text
    assert "3♥" in step.text
    assert review.labels == ["Step through"]


async def test_the_three_costliest_of_a_long_match_are_shown_and_the_costliest_first(room):
    """Whenever she is first to play, Ann keeps two eights against Bo's last card."""
    ann_first, bo_first = stacked(["8S", "3H"], "9H 8C 2H"), stacked(["3H", "2H"], "9H")
    await room.start(
        room.ann, room.bo, decks=[ann_first, bo_first] * 4, settings={"length": "rounds-7", "cards": "1"}
    )
    for number in range(1, 8):
        if number % 2:
            await room.ann.play("draw", "draw", "2H")
        await room.bo.play("3H")

    review = await review_of(room.ann, room.table)

    costs = list(map(int, re.findall(r"cost about (\d+)", review.text)))
    assert len(costs) == review.labels.count("Step through") == 3
    assert costs == sorted(costs, reverse=True)
    assert set(re.findall(r"Round (\d)", review.text)) < set("1357")


async def test_a_player_who_made_no_clear_mistake_is_told_so(room):
    review = await review_of(room.bo, await needless_draws(room))

    assert "I found no clear mistake." in review.text
    assert review.labels == []


async def test_the_stand_ins_moves_are_not_the_players(room):
    await short_match(room, room.ann, room.bo, deck=stacked(["2H 3H", "4H 5H"], "9H"), cards=2, pace="live")
    await room.wait(MINUTE + 5)
    await room.bo.play("5H")
    await room.wait(MINUTE + 5)

    review = await review_of(room.ann, room.table)

    assert "nothing to judge" in review.text


async def test_progress_is_shown_and_the_result_is_kept_over_a_restart(room):
    result = await needless_draws(room)
    first = (await review_of(room.ann, result)).text
    shown = percentages(room)
    assert len(shown) > 2
    assert shown == sorted(shown)

    await room.restart()
    workers = set(children(os.getpid()))

    assert (await review_of(room.ann, result)).text == first
    assert percentages(room) == shown
    assert set(children(os.getpid())) <= workers


async def test_it_is_for_the_players_of_a_finished_match(room):
    result = await needless_draws(room)
    playing = await short_match(room, room.ann, room.bo)
    (ann_elsewhere,) = room.elsewhere(room.ann)
    theirs = await ann_elsewhere.slash("rules")

    assert BUTTON not in (await room.cy.tap(result, "Review")).labels
    refused = [
        *await room.cy.press(result, "costliest:1:0"),
        *await room.ann.press(playing, "costliest:2:0", "costly-step:2:1:0", "costliest:99:0"),
        *await ann_elsewhere.press(theirs, "costliest:1:0"),
    ]

    assert all(each.private and not each.ids and not re.search("[♣♦♥♠]", each.text) for each in refused)
    assert room.rows("SELECT * FROM reviews") == []


async def test_two_taps_at_once_make_one_review_and_both_get_it(room):
    result = await needless_draws(room)

    first, second = await room.ann.press(result, "costliest:1:0", "costliest:1:0")

    assert first.text == second.text
    assert "Better was" in first.text
    assert len(room.rows("SELECT * FROM mistakes")) == 1


async def test_a_player_has_one_review_under_way_at_a_time(room):
    await needless_draws(room)
    result = await needless_draws(room)

    first, second = await room.ann.press(result, "costliest:1:0", "costliest:2:0")

    assert "Better was" in first.text
    assert "still going through another match" in second.text
    assert "Better was" in (await review_of(room.ann, result)).text


@pytest.mark.parametrize("limit", ["MOST_AT_ONCE", "MOST_IN_A_SERVER"])
async def test_a_full_queue_refuses_until_there_is_room(room, monkeypatch, limit):
    monkeypatch.setattr(reviews, limit, 1)
    result = await needless_draws(room)

    _, refused = await room.ann.press(result, "costliest:1:0", others=[(room.bo, result, "costliest:1:0")])

    assert "Too many reviews" in refused.text
    assert "no clear mistake" in (await review_of(room.bo, result)).text


async def test_a_review_whose_worker_dies_says_so_keeps_nothing_and_can_be_started_again(room):
    result = await needless_draws(room)
    match = await room.ann.tap(result, "Review")
    room.errors_expected = True
    before = set(children(os.getpid()))

    async def kill_the_worker():
        while not (started := set(children(os.getpid())) - before):
            await asyncio.sleep(0)
        os.kill(started.pop(), signal.SIGKILL)

    told, _ = await asyncio.gather(room.ann.tap(match, BUTTON), kill_the_worker())

    assert "The review was interrupted" in told.text
    assert room.rows("SELECT * FROM reviews") == []
    waiting = Shown(room.env, room.env.backend.get_message(room.channel.id, room.ann.last.response.id))
    await room.ann.tap(waiting, "Refresh")
    assert "Better was" in waiting.text


async def test_a_review_is_finished_and_kept_though_its_message_is_dismissed(room):
    match = await room.ann.tap(await needless_draws(room), "Review")
    room.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008, times=None)

    await room.ann.tap(match, BUTTON)

    assert room.ann.last.followups == []
    assert "Better was" in (await room.ann.tap(match, BUTTON)).text


async def test_a_review_is_in_its_players_download_and_is_erased_with_them(room):
    result = await needless_draws(room)
    for person in (room.ann, room.bo):
        await review_of(person, result)

    files = await (await room.ann.tap(await room.ann.slash("preferences"), "my-data")).files()
    await erase(room.ann)

    (review,) = json.loads(files["my-data.json"])["servers"][0]["reviews"]
    assert [(each["played"], each["better"]) for each in review["mistakes"]] == [("draw", "8C:C")]
    assert room.rows("SELECT decisions FROM reviews") == [(1,)]
    assert room.rows("SELECT * FROM mistakes") == []


async def test_nothing_is_kept_of_a_player_who_is_erased_during_their_review(room):
    result = await needless_draws(room)
    question = await room.ann.tap(await room.ann.slash("preferences"), "Erase me")

    await room.ann.press(result, "costliest:1:0", others=[(room.ann, question, question.id_of("erase-now"))])

    assert room.rows("SELECT * FROM reviews") == []
