import discord
import pytest

from bot.tables import limits
from tests.room import DAY
from tests.steps import cancel, open_door


async def test_a_plain_eights_seats_the_caller_and_shows_the_terms(room):
    lobby = await room.ann.slash("eights")

    assert not lobby.private
    assert "**Ann** (host) · 3 seats free" in lobby.text
    assert "Get rid of your cards. Leftovers are penalty points: 100 loses." in lobby.text
    assert "24 hours a turn · play-money stakes" in lobby.text
    assert {"Join", "Leave", "Start", "Find players", "Add computer", "Settings", "How to play"} == set(
        lobby.labels
    )
    assert [shown.id for shown in room.public()] == [lobby.id]
    assert "Stake: 1 play chip a unit" in (await room.ann.tap(lobby, "Settings")).text


async def test_joining_twice_or_starting_alone_is_explained(room):
    lobby = await room.ann.slash("eights")

    assert "already at this table" in (await room.ann.tap(lobby, "Join")).text
    assert "It takes two" in (await room.ann.tap(lobby, "Start")).text
    assert room.status == "lobby"


@pytest.mark.parametrize("label", ["Start", "Leave", "Settings", "Add computer"])
async def test_a_bystander_changes_nothing(room, label):
    lobby = await room.lobby(room.ann, room.bo)
    before = lobby.text

    answer = await room.cy.tap(lobby, label)

    assert answer.private
    assert (room.status, lobby.text) == ("lobby", before)


async def test_the_host_or_a_moderator_cancels_but_not_a_guest(room):
    for number, canceller in enumerate((room.ann, room.mod), 1):
        lobby = await room.lobby(room.ann, room.bo)
        assert (
            "Only the table's host or a moderator" in (await room.bo.press(lobby, f"cancel:{number}"))[0].text
        )
        await canceller.tap(await cancel(canceller, lobby), "Cancel the table")
        assert "cancelled" in room.table.text
        assert room.table.labels == []


async def test_the_host_passes_on_and_the_last_to_leave_closes_the_lobby(room):
    lobby = await room.lobby(room.ann, room.bo, computer="easy")

    await room.ann.tap(lobby, "Leave")
    assert "**Bo** (host)" in lobby.text
    await room.bo.tap(lobby, "Leave")
    assert room.status == "cancelled"


async def test_a_fifth_is_told_which_rules_seat_more(room):
    lobby = await room.lobby(*room.people)

    answer = await room.mod.tap(lobby, "Join")

    assert answer.private
    assert "French seats up to seven" in answer.text
    assert "Mod" not in lobby.text


async def test_two_who_reach_for_the_last_seat_together_do_not_both_get_it(room):
    lobby = await room.lobby(room.ann, room.bo, room.cy)

    await room.di.press(lobby, "join:1:0", others=[(room.mod, lobby, "join:1:0")])

    assert room.rows("SELECT count(*) FROM seats") == [(4,)]


async def test_four_choose_their_partners(room):
    lobby = await room.lobby(*room.people)
    assert "**Ann** and **Cy** against **Bo** and **Di**" in lobby.text

    assert "one of the other three" in (await room.di.choose(lobby, "partner", "3")).text
    await room.di.choose(lobby, "partner", "0")
    assert "**Changed:** The partnerships" in lobby.text and "**Ann** (host)" in lobby.text
    assert "the others have yet to accept" in (await room.di.tap(lobby, "Start")).text
    for person in room.people[:3]:
        await person.tap(lobby, "Join")
    await room.ann.tap(lobby, "Start")

    assert "**Bo** & **Cy** · **Ann** & **Di**" in lobby.text
    for person in room.people:
        await person.look(lobby)
    assert "Bo and Cy against Ann and Di" in lobby.alts


async def test_a_changed_stake_asks_everyone_again(room):
    lobby = await room.lobby(room.ann, room.bo, room.cy)
    old_join = lobby.id_of("Join")
    menus = await room.ann.tap(lobby, "Settings")

    for bad in ("1001", "-1", "lots", "1.5"):
        assert "whole number from 0 to 1,000" in (await room.ann.fill_in(menus, "Stake", bad)).text
    await room.ann.fill_in(menus, "Stake", " 1,000 ")

    assert "1,000 play chips" in lobby.text
    assert f"<@{room.bo.id}> and <@{room.cy.id}>, tap **Join** to accept" in lobby.text
    assert "terms have just changed" in (await room.bo.press(lobby, old_join))[0].text
    await room.bo.tap(lobby, "Join")
    question = await room.bo.tap(lobby, "Start")
    assert "**Cy** has yet to tap **Join**" in question.text
    assert question.labels == []
    assert "Only the table's host" in (await room.bo.press(question, "start-without:1:1"))[0].text
    await room.ann.tap(await room.ann.tap(lobby, "Start"), "Start without them")
    assert room.status == "playing"
    assert "Cy" not in lobby.text


async def test_invited_friends_are_pinged_and_their_seats_held(room):
    lobby = await room.ann.slash("eights", invite=room.bo, invite2=room.cy, invite3=room.di)

    assert sorted(room.pinged()) == [room.bo.id, room.cy.id, room.di.id]
    await open_door(room.ann, lobby)
    assert "full" in (await room.mod.tap(lobby, "Join")).text
    assert "It takes two" in (await room.ann.tap(lobby, "Start")).text
    await room.di.tap(lobby, "Leave")
    await room.mod.tap(lobby, "Join")
    private_lobby = await room.bo.tap(await room.bo.slash("games"), "Lobby")
    await room.bo.tap(private_lobby, "Join")
    for shown in (lobby, private_lobby):
        assert f"<@{room.cy.id}>, tap **Join** to accept." in shown.text.splitlines()


async def test_a_table_can_have_its_own_thread(room):
    answer = await room.ann.slash("eights", thread=True, invite=room.bo)

    (thread,) = room.channel.threads
    lobby, _invitation = room.public(thread)
    assert thread.mention in answer.text
    assert room.pinged() == [room.bo.id]
    await room.bo.tap(lobby, "Join")
    assert "My hand" in lobby.labels
    assert "Join" in (await room.cy.slash("eights", channel=thread)).labels


async def test_a_thread_that_cannot_be_made_leaves_the_table_in_the_channel(room):
    room.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)

    await room.ann.slash("eights", thread=True)

    assert "Join" in room.table.labels


async def test_missing_permissions_are_named_before_a_table_opens(room):
    denied = discord.PermissionOverwrite(send_messages=False, attach_files=False)
    channel = room.guild.create_text_channel("quiet", overwrites={room.bot.user: denied})

    answer = await room.ann.slash("eights", channel=channel)

    assert answer.private
    assert "**Send Messages**, **Attach Files**" in answer.text
    assert room.rows("SELECT * FROM tables") == []


async def test_a_lobby_lasts_a_week(room):
    await room.lobby(room.ann, room.bo)

    await room.wait(7 * DAY - 1)
    assert room.status == "lobby"
    await room.wait(1)
    assert "within a week" in room.table.text
    assert "within a week" in (await room.ann.tap(await room.ann.slash("games"), "Open")).text
    assert "not at any table" in (await room.ann.slash("games")).text


async def test_a_rematch_is_one_lobby_that_each_player_must_accept(room):
    result = await room.quick_match(room.ann, room.bo, stake=5, pace="slow")

    assert "not playing at this table" in (await room.cy.tap(result, "Rematch")).text
    await room.bo.press(result, "rematch:1", "rematch:1")

    lobby = room.table
    assert room.rows("SELECT id, stake, pace FROM tables") == [(1, 5, "slow"), (2, 5, "slow")]
    assert "It takes two" in (await room.bo.tap(lobby, "Start")).text
    await room.ann.tap(result, "Rematch")
    assert room.status == "playing"


async def test_open_tables_are_limited_for_each_user_and_server(room, monkeypatch):
    for _ in range(limits.TABLES_FOR_A_USER):
        await room.ann.slash("eights")
    assert "You are at 50 tables" in (await room.ann.slash("eights")).text
    assert "You are at 50 tables" in (await room.ann.tap(await room.bo.slash("eights"), "Join")).text

    games = await room.ann.slash("games")
    assert "Table 8" in (await room.ann.tap(games, "Next")).text

    monkeypatch.setattr(limits, "TABLES_FOR_A_SERVER", 51)
    assert "51 open tables" in (await room.cy.slash("eights")).text


async def test_hostile_names_stay_text_and_ping_nobody(room):
    names = ["@everyone **x**", f"<@{room.cy.id}>", "[a](https://b.c) ```"]
    first, second, third = (room.person(name) for name in names)

    table = await room.start(first, second, third)
    sheet = await first.tap(await first.tap(table, "Options"), "Scores")

    for shown in (table, first.hand, sheet, await second.slash("games")):
        assert not any(
            live in shown.text for live in ("@everyone", "**x**", "<@1", "https://", "[a](", "```")
        )
    for shown in (table, sheet):
        assert "@\u200beveryone \\*\\*x\\*\\*" in shown.text
    sent = [
        request.json.get("data", request.json)
        for request in room.env.http_requests
        if isinstance(request.json, dict)
    ]
    assert all(body["allowed_mentions"]["parse"] == [] for body in sent if "components" in body)
    assert room.pinged() == []
