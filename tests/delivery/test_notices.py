"""Who is told what, where and when."""

import re
from collections import Counter

import pytest

from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.steps import cancel, erase, leave_match, prefer, vote_off

TERMS = "To 100 points · 24 hours a turn · play-money stakes"
FIRST_TURN = "You play first. You 0 · Bo 0. Your turn."


class Phones:
    """What is pushed: each new message that notifies someone, without its small print."""

    def __init__(self, room):
        self._room, self._read = room, 0

    def __call__(self):
        """Since last asked, as `(person, text)`."""
        requests = self._room.env.http_requests
        new, self._read = requests[self._read :], len(requests)
        people = {person.id: person for person in (*self._room.people, self._room.mod)}
        return [
            (people[int(user)], re.sub(r"<@\d+> |\n-# .*", "", request.json["content"]))
            for request in new
            if request.method == "POST" and request.path.endswith("/messages")
            for user in (request.json.get("allowed_mentions") or {}).get("users", ())
        ]


@pytest.fixture
def pushed(room):
    return Phones(room)


def dms(room, person):
    return [shown.text for shown in room.pings(person.actor.user.dm_channel)]


async def start(room, *people, **options):
    """One hand at a time and no obvious moves, so that only the clocks act."""
    for person in people:
        await prefer(person, obvious=True)
    return await room.start(*people, at_once=1, decks=[QUICK] * (len(people) == 2), **options)


async def test_an_invitation_is_plain_text_below_the_lobby_and_goes_when_it_is_answered(room, pushed):
    lobby = await room.ann.slash("eights", invite=room.bo, invite2=room.cy)

    text = f"Ann invites you to play Eights.\n{TERMS}\nAnn, Bo and Cy"
    assert Counter(pushed()) == {(room.bo, text): 1, (room.cy, text): 1}
    first, *pings = room.public()
    for_bo, for_cy = sorted(pings, key=lambda ping: str(room.cy.id) in ping.text)
    assert first.id == lobby.id
    assert for_bo.labels == ["Join", "Decline"]
    await room.bo.tap(for_bo, "Join")
    assert [shown.id for shown in room.public()] == [lobby.id, for_cy.id]


async def test_an_invitation_waits_for_the_morning_through_a_restart_and_comes_by_dm(room, pushed):
    await prefer(room.bo, quiet=True, pings="dm")
    await room.ann.slash("eights", invite=room.bo)  # At midnight.

    await room.wait(4 * HOUR)
    await room.restart(killed=True)
    await room.wait(4 * HOUR - MINUTE)
    assert pushed() == []
    await room.wait(MINUTE)

    assert pushed() == [(room.bo, f"Ann invites you to play Eights.\n{TERMS}")]
    assert room.pings() == []
    assert room.channel.mention in dms(room, room.bo)[0]


async def test_an_invitation_that_is_withdrawn_in_the_night_is_never_heard_of(room, pushed):
    await prefer(room.bo, quiet=True)
    lobby = await room.ann.slash("eights", invite=room.bo)
    await cancel(room.ann, lobby)

    await room.wait(DAY)

    assert pushed() == []


async def test_a_result_and_its_rematch_wait_for_the_morning(room, pushed):
    await prefer(room.bo, quiet=True)
    result = await room.quick_match(room.ann, room.bo)
    await room.ann.tap(result, "Rematch")
    assert pushed() == []

    await room.wait(8 * HOUR)

    assert pushed() == [(room.bo, f"Ann asks you for a rematch at Eights.\n{TERMS}\nAlso for you: 1 result.")]


async def test_a_result_is_pushed_as_text_and_leaves_one_message(room, pushed):
    result = await room.quick_match(room.ann, room.bo)
    await room.wait(2 * MINUTE)

    assert pushed() == [(room.bo, "🏆 Ann wins at Eights. Ann 0 · Bo 150.")]
    assert "**Ann** wins" in (await room.bo.tap(room.pings()[0], "Open")).text
    assert [shown.id for shown in room.public()] == [result.id]
    assert "Rematch" in result.labels
    assert room.rows("SELECT due_at FROM tables") == [(None,)]


async def test_a_result_by_dm_is_left_there_for_two_days(room, pushed):
    await prefer(room.bo, pings="dm")
    await room.quick_match(room.ann, room.bo)

    await room.wait(2 * DAY - 1)
    assert "Ann wins" in dms(room, room.bo)[0]
    await room.wait(1)

    assert [person for person, _ in pushed()] == [room.bo]
    assert dms(room, room.bo) == []
    assert "The result is in" in (await room.bo.slash("games")).text


async def test_a_host_hears_once_of_all_who_came_and_went(room, pushed):
    ann, bo, cy, di = room.people
    lobby = await ann.slash("eights", invite=bo, invite2=cy, invite3=di)
    pushed()
    await bo.tap(lobby, "Join")
    await cy.tap(lobby, "Leave")
    assert pushed() == []

    await room.wait(2 * MINUTE)
    assert pushed() == [(ann, "Bo has joined your table.\nCy has declined.")]
    await room.wait(HOUR)
    await bo.tap(lobby, "Leave")

    assert "Cy has declined.\nBo has left your table." in await room.news_for(ann)
    assert pushed() == []


async def test_joining_and_leaving_over_and_over_does_not_pester_the_host(room, pushed):
    lobby = await room.ann.slash("eights")
    await room.wait(5 * MINUTE)

    for label in ["Join", "Leave"] * 3 + ["Join"]:
        await room.bo.tap(lobby, label)

    assert "Bo has joined your table." in await room.news_for(room.ann)
    assert pushed() == [(room.ann, "Bo has joined your table.")]


async def test_a_host_is_warned_a_day_before_the_lobby_closes_and_all_hear_when_it_does(room, pushed):
    await room.lobby(room.ann, room.bo)
    await room.wait(6 * DAY - 1)
    assert pushed() == [(room.ann, "Bo has joined your table.")]
    assert room.pings() == []

    await room.wait(1)
    assert pushed() == [(room.ann, "Your table will close soon unless its match starts.")]
    await room.wait(DAY)

    closed = "Nobody started the table within a week, so it has closed."
    assert pushed() == [(room.bo, closed)]
    assert closed in await room.news_for(room.ann)


async def test_new_terms_are_told_once_however_many_the_host_changes(room, pushed):
    lobby = await room.lobby(room.ann, room.bo)
    menus = await room.ann.tap(lobby, "edit")
    await room.wait(5 * MINUTE)
    pushed()

    await room.ann.choose(menus, "pace", "slow")
    await room.wait(5 * MINUTE)
    await room.ann.choose(menus, "pace", "live")

    assert pushed() == [(room.bo, "The terms have changed. Join again if you accept them.")]
    await room.bo.tap(lobby, "Join")
    assert room.pings() == []


async def test_a_new_host_and_someone_left_out_are_told(room, pushed):
    ann, bo, cy, di = room.people
    lobby = await ann.slash("eights", invite=bo, invite2=cy, invite3=di)
    await bo.tap(lobby, "Join")
    await cy.tap(lobby, "Join")
    await room.wait(HOUR)
    pushed()

    await ann.tap(lobby, "Leave")
    assert pushed() == [(bo, "Ann has left your table.\nYou are now this table's host.")]
    room.stack(2, QUICK)
    await bo.tap(await bo.tap(lobby, "Start"), "Start without them")
    await room.wait(2 * MINUTE)

    told = pushed()
    assert "The match has started without you." in await room.news_for(di)
    assert (cy, "Your match with Bo has started.") in told


async def test_a_vote_and_a_turn_share_a_ping_and_a_withdrawn_vote_leaves_it(room, pushed):
    table = await start(room, room.ann, room.bo)
    await room.wait(HOUR)
    pushed()

    options = await vote_off(room.bo, table)
    (ping,) = room.pings()
    assert ping.text.removeprefix(f"<@{room.ann.id}> ").splitlines()[:2] == [
        "Bo would like to call the match off. To agree, tap My hand, then Options. You 0 · Bo 0. Your turn.",
        "You play first.",
    ]
    await room.bo.tap(options, "Play on after all")

    assert pushed() == []
    assert ping.text.startswith(f"<@{room.ann.id}> {FIRST_TURN}\n-# ")
    edit = next(each for each in reversed(room.env.http_requests) if each.path.endswith(str(ping.id)))
    assert list(map(int, edit.json["allowed_mentions"]["users"])) == [room.ann.id]


async def test_a_match_that_is_called_off_says_by_whom_and_the_score(room, pushed):
    table = await start(room, room.ann, room.bo)

    await vote_off(room.mod, table)

    await room.wait(2 * MINUTE)

    text = "Mod called the match off. Ann 0 · Bo 0."
    assert pushed() == [(room.ann, text), (room.bo, text)]


async def test_a_voided_match_is_told_to_its_players_and_the_ping_goes_when_it_is_seen(room, pushed):
    result = await room.quick_match(room.ann, room.bo)
    pushed()

    await room.mod.press(result, "void-now:1:0")

    await room.wait(2 * MINUTE)

    text = "Mod voided your match, so it no longer counts. Ann 0 · Bo 150."
    assert pushed() == [(room.ann, text), (room.bo, text)]
    await room.ann.tap(room.pings()[0], "Open")
    assert len(room.pings()) == 1
    await room.wait(2 * DAY)
    assert room.pings() == []


async def test_three_weeks_of_two_sleepers(room, pushed):
    ann, bo = room.ann, room.bo
    await start(room, ann, bo)
    kinds = {
        "turn": "Your turn.",
        "still": "⏰ Still your turn, and time is short.",
        "paused": "Nobody is playing, so the match is paused.",
        "over": "wins at Eights.",
        "seated": "You ran out of time three times",
        "moved": "⏰ Your time ran out, so the stand-in moved for you.",
    }
    heard = []
    for hour in range(4, 21 * 24, 4):
        await room.wait(4 * HOUR)
        for person, text in pushed():
            heard.append((hour, person, next(kind for kind, words in kinds.items() if words in text)))

    assert heard == [
        *((4, ann, "turn"), (20, ann, "still"), (24, bo, "turn"), (44, bo, "still")),
        *((68, ann, "still"), (92, bo, "still"), (116, ann, "still"), (140, bo, "still")),
        *((456, ann, "paused"), (456, bo, "paused")),
    ]
    assert ["wins at Eights" in ping.text for ping in room.pings()] == [True, True]


async def test_a_reminder_does_not_lead_with_the_time_out_of_an_earlier_turn(room, pushed):
    await start(room, room.ann, room.bo)
    await room.wait(64 * HOUR)
    pushed()

    await room.wait(4 * HOUR)

    assert [(person, text.splitlines()[0]) for person, text in pushed()] == [
        (room.ann, "⏰ Still your turn, and time is short. You 0 · Bo 0.")
    ]


async def test_days_away_that_are_running_out_are_counted(room, pushed):
    await start(room, room.ann, room.bo)
    await prefer(room.ann, away=True)

    await room.wait(12 * DAY - 1)
    assert pushed() == []
    await room.wait(1)
    assert pushed() == [(room.ann, "You have 2 days away left at this table. Then your clock runs again.")]
    await room.wait(2 * DAY)

    assert FIRST_TURN in await room.news_for(room.ann)


@pytest.mark.parametrize("quiet", [False, True])
async def test_a_live_player_is_warned_once_before_a_time_out(room, pushed, quiet):
    if quiet:
        await prefer(room.ann, quiet=True)
    await start(room, room.ann, room.bo, pace="live")

    await room.wait(39)
    assert pushed() == []
    await room.wait(1)
    await room.ann.play("draw")
    await room.wait(19)

    assert [(person, text[0]) for person, text in pushed()] == [(room.ann, "⏰")]


async def test_a_thread_that_is_gone_falls_back_to_its_channel(room, pushed):
    await prefer(room.ann, obvious=True)
    await room.ann.slash("eights", thread=True)
    (thread,) = room.channel.threads
    (lobby,) = room.public(thread)
    await room.bo.tap(lobby, "Join")
    room.stack(2, QUICK)
    await room.ann.tap(lobby, "Start")
    await room.bo.look(lobby)
    room.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=50001, times=None)

    await room.wait(5 * MINUTE)
    (ping,) = room.pings()
    assert FIRST_TURN in ping.text and thread.mention in ping.text
    await room.finish_quickly(room.ann, room.bo)

    assert "🏆 Ann wins" in await room.news_for(room.bo)


async def test_a_name_in_a_ping_stays_text(room):
    host = room.person("@everyone **<@1>")

    await host.slash("eights", invite=room.bo)

    assert re.findall(r"<@\d+>|@everyone|\*\*", room.pings()[0].text) == [f"<@{room.bo.id}>"]


async def test_someone_who_is_erased_or_wants_no_pings_has_theirs_taken_down(room, pushed):
    result = await room.quick_match(room.ann, room.bo)
    await room.mod.press(result, "void-now:1:0")

    await room.wait(2 * MINUTE)
    assert len(room.pings()) == 2

    await erase(room.ann)
    await prefer(room.bo, pings="none")

    assert room.pings() == []
    assert room.rows("SELECT count(DISTINCT player_id) FROM notices") == [(1,)]


async def test_someone_who_has_left_a_practice_match_hears_only_the_end(room, pushed):
    table = await start(room, room.ann, room.bo, room.cy, computer="easy")
    await leave_match(room.cy, table)

    await vote_off(room.ann, table)
    await room.wait(HOUR)
    await vote_off(room.bo, table)

    assert [text.split(".")[0] for person, text in pushed() if person == room.cy] == [
        "The players agreed to call the match off"
    ]


async def test_a_ping_follows_the_game_that_it_names_without_a_second_push(room, pushed):
    lobby = await room.ann.slash("eights", invite=room.bo)
    (ping,) = room.pings()
    pushed()

    await room.ann.choose(await room.ann.tap(lobby, "Settings"), "game", "party")

    assert "Ann invites you to play Party Eights." in ping.text
    assert pushed() == []


async def test_a_ping_stops_naming_someone_who_is_erased(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    await prefer(cy, pings="none")
    await cy.tap(await ann.slash("eights", invite=bo, invite2=cy), "Join")
    (ping,) = room.pings()

    await erase(ann)

    assert "invites you" in ping.text and "Ann" not in ping.text
