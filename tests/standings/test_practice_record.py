"""Playing alone counts for something: a record against each level, and the next level up."""

from tests.rules.positions import stacked
from tests.standings.boards import more

WON, LOST = stacked(["2H", "KS"], "5H"), stacked(["KS", "2H"], "5H 3C")
ONE_CARD = {"length": "rounds-1", "cards": "1"}


async def alone(room, person, level, deck):
    await room.start(person, computer=level, settings=ONE_CARD, decks=[deck])
    await room.play_out(person)
    return person.hand


def levels(room):
    return [row[0] for row in room.rows("SELECT level FROM seats WHERE level NOT NULL ORDER BY table_id")]


async def test_my_stats_have_my_record_at_each_level_wherever_i_ask_and_for_me_alone(room):
    ann, direct = room.ann, room.ann.in_dm()
    assert "no finished match against the computer" in (await direct.slash("stats")).said
    for level, deck in (("expert", LOST), ("easy", WON), ("easy", LOST)):
        await alone(room, ann, level, deck)
    await room.start(
        ann, room.bo, computer="normal", settings=ONE_CARD, decks=[stacked(["2H", "KS", "QS"], "5H")]
    )
    await room.play_out(ann)
    record = "**Easy** · 1 win in 2 matches\n**Expert** · 0 wins in 1 match"

    for place in (ann, direct, *room.elsewhere(ann)):
        assert (await place.slash("stats")).text.endswith(record)
    await room.quick_match(ann, room.bo)
    stats = await ann.slash("stats")
    assert record in (await more(ann, "stats")).text and "+25 units" in stats.alts

    await ann.tap(stats, "stats-post")
    assert "Easy" not in room.public()[-1].said + (await more(room.bo, "stats", player=ann)).said
    bo = room.bo.in_dm()
    assert "server" in (await bo.press(await bo.slash("stats"), f"stats:{ann.id}"))[0].text


async def test_a_computer_partner_is_not_who_the_match_was_against(room):
    lobby = await room.lobby(room.ann, settings=ONE_CARD)
    for place, level in enumerate(("easy", "expert", "easy"), 1):
        menus = await room.ann.tap(lobby, "Add computer")
        await room.ann.choose(menus, f"level:1:{place}", level)
    room.stack(4, stacked(["2H", "3H", "4H", "5H"], "6H"))
    await room.ann.tap(lobby, "Start")
    await room.play_out(room.ann)

    assert levels(room) == ["easy", "expert", "easy"]
    assert (await room.ann.slash("stats")).text.endswith("computer\n**Easy** · 1 win in 1 match")


async def test_a_result_offers_the_next_level_once_and_none_above_the_expert(room):
    result = await alone(room, room.ann, "easy", WON)
    assert "Level up: normal" in room.table.labels
    assert "not playing" in (await room.bo.tap(room.table, "Level up: normal")).text

    room.stack(2, WON)
    await room.ann.press(result, "level-up:1", "level-up:1")
    assert levels(room) == ["easy", "normal"]
    await room.play_out(room.ann)
    room.stack(2, WON)
    await room.ann.tap(room.ann.hand, "Level up: expert")
    await room.play_out(room.ann)

    assert "level-up:3" not in room.ann.hand.ids
    await room.ann.press(room.ann.hand, "level-up:3")
    assert levels(room) == ["easy", "normal", "expert"]


async def test_nobody_raises_the_level_for_a_friend(room):
    deck = stacked(["2H", "KS", "QS"], "5H")
    await room.start(room.ann, room.bo, computer="easy", settings=ONE_CARD, decks=[deck])
    await room.play_out(room.ann)

    assert "level-up:1" not in room.ann.hand.ids + room.table.ids
    await room.ann.press(room.ann.hand, "level-up:1")
    assert levels(room) == ["easy"]
