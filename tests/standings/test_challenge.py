"""Challenge: from a card, and from Discord's menu on a person."""

from tests.room import Person


async def from_the_menu(person, other):
    return person.answer(await person.actor.context_menu(person.channel, "Challenge", other.actor))


async def test_a_card_opens_one_invitation_however_often_it_is_tapped(room):
    await room.quick_match(room.ann, room.bo)
    card = await room.cy.slash("stats", player=room.ann)

    answers = await room.cy.press(card, *[card.id_of("Challenge")] * 2)

    assert sorted(it.private for it in answers) == [False, True]
    assert "open for the two of you already" in (await from_the_menu(room.cy, room.ann)).text
    assert "open for the two of you already" in (await from_the_menu(room.ann, room.cy)).text
    assert room.rows("SELECT count(*) FROM tables WHERE status = 'lobby'") == [(1,)]
    await room.news_for(room.ann)
    await room.ann.tap(next(it for it in room.pings() if "Join" in it.labels), "Join")
    assert room.status == "playing"
    assert "Challenge" not in (await room.ann.slash("stats")).labels


async def test_the_menu_invites_anyone_in_the_server_but_oneself(room):
    lobby = await from_the_menu(room.ann, room.bo)

    assert not lobby.private and "Join" in lobby.labels and room.pinged() == [room.bo.id]
    assert "someone else" in (await from_the_menu(room.ann, room.ann)).text
    assert "Challenge" in (await room.ann.slash("stats", player=room.cy)).labels


async def test_nobody_barred_or_gone_is_challenged(room):
    role = room.guild.create_role("Benched")
    barred = Person(room, room.guild.add_member(room.env.create_user("Zed"), roles=[role]), room.channel)
    await room.mod.choose(await room.mod.slash("setup"), "setup-bar", role)
    card = await room.ann.slash("stats", player=barred)

    for answer in (await room.ann.tap(card, "Challenge"), await from_the_menu(barred, room.ann)):
        assert answer.private
    assert "not in this server" in (await room.ann.press(card, "challenge:12345"))[0].text
    assert room.rows("SELECT * FROM tables") == []
