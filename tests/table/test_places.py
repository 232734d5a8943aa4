"""What `/games` lists, and where a table may move: both go by who can see a channel."""

import discord

from tests.room import DAY, MINUTE

HIDDEN = discord.PermissionOverwrite(view_channel=False)


def hidden_from(room, *people):
    return room.guild.create_text_channel("back-room", overwrites={each.actor: HIDDEN for each in people})


async def private_thread(room, *people):
    backend = room.env.backend
    thread = backend.create_thread(room.channel.id, "secret", backend.bot_user.id, type=12)
    for person in people:
        backend.add_thread_member(thread.id, person.id)
    await room.env.settle()
    return next(each for each in room.channel.threads if each.id == thread.id)


async def ask_to_move(person, channel):
    options = await person.tap(await person.slash("hand", channel=channel), "Options")
    return await person.tap(options, "Move table here")


async def test_games_lists_the_lobbies_that_i_can_see_and_join(room):
    ann, bo = room.ann, room.bo
    await ann.slash("eights", channel=room.guild.create_text_channel("other"))
    await ann.slash("eights", channel=hidden_from(room, bo))
    await ann.slash("eights", channel=await private_thread(room, ann))
    await ann.slash("eights", invite=room.cy)
    await room.lobby(ann, room.cy, room.di, room.mod)
    await room.elsewhere(ann)[0].slash("eights")
    await ann.slash("eights", thread=True)

    games = await bo.slash("games")

    assert games.ids == ["lobby:7", "lobby:1"]
    assert games.text.startswith("### Open to join")
    assert "not at any table" in (await bo.in_dm().slash("games")).text
    await bo.tap(await bo.tap(games, "Lobby"), "Join")
    assert (await bo.slash("games")).text.startswith("### Your tables\nNot started\nAnn\n-# Eights")


async def test_games_marks_invitations_and_new_terms_and_puts_them_first(room):
    await room.bo.slash("eights")
    await room.ann.slash("eights", invite=room.bo)
    lobby = await room.lobby(room.cy, room.bo)
    await room.cy.fill_in(await room.cy.tap(lobby, "Settings"), "Stake", "5")

    games = await room.bo.slash("games")

    assert games.ids == ["lobby:2", "lobby:3", "lobby:1"]
    assert "2 waiting for you" in games.text
    assert games.text.index("You are invited") < games.text.index("New terms to accept")


async def test_games_says_that_the_stand_in_has_my_seat(room):
    await room.start(room.ann, room.bo, pace="live")

    await room.wait(10 * MINUTE)

    assert "The stand-in has your seat · Paused" in (await room.ann.slash("games")).text


async def test_games_counts_my_days_away_down(room):
    await room.start(room.ann, room.bo)
    await room.ann.tap(await room.ann.slash("preferences"), "away")
    assert "14 days away left" in (await room.ann.slash("games")).text

    await room.wait(3 * DAY)

    assert "11 days away left" in (await room.ann.slash("games")).text
    assert "away left" not in (await room.bo.slash("games")).text


async def test_a_table_moves_only_once_that_is_confirmed(room):
    await room.start(room.ann, room.bo)
    other = room.guild.create_text_channel("other")

    assert "already in this channel" in (await ask_to_move(room.bo, room.channel)).text
    question = await ask_to_move(room.bo, other)
    assert room.channel.mention in question.text
    assert room.public(other) == []
    await room.bo.tap(question, "Move table here")

    assert (question.text, question.labels) == ("Table 1 is now here.", [])
    assert "My hand" in room.public(other)[0].labels


async def test_a_table_does_not_move_to_where_a_player_cannot_see_it(room):
    await room.start(room.ann, room.bo, room.cy, room.di)
    back_room = hidden_from(room, room.bo, room.di)

    answer = await ask_to_move(room.ann, back_room)

    assert "**Bo** and **Di** cannot see this channel" in answer.text
    assert "cannot see" in (await room.ann.press(answer, "here-now:1"))[0].text
    assert room.public(back_room) == []


async def test_a_private_thread_will_do_once_every_player_is_in_it(room):
    await room.start(room.ann, room.bo)

    assert "**Bo** cannot see" in (await ask_to_move(room.ann, await private_thread(room, room.ann))).text
    shared = await private_thread(room, room.ann, room.bo)
    await room.ann.tap(await ask_to_move(room.ann, shared), "Move table here")

    assert "My hand" in room.public(shared)[0].labels


async def test_a_player_who_has_left_the_server_does_not_stop_a_move(room):
    await room.start(room.ann, room.bo)
    back_room = hidden_from(room, room.bo)
    room.guild.remove_member(room.bo.actor)

    await room.ann.tap(await ask_to_move(room.ann, back_room), "Move table here")

    assert "My hand" in room.public(back_room)[0].labels


async def test_nobody_is_invited_to_a_channel_that_they_cannot_see(room):
    back_room = hidden_from(room, room.bo)

    answer = await room.ann.slash("eights", channel=back_room, invite=room.cy, invite2=room.bo)

    assert "**Bo** cannot see this channel" in answer.text
    assert room.rows("SELECT * FROM tables") == []
    assert "Join" in (await room.ann.slash("eights", channel=back_room, invite=room.cy)).labels
