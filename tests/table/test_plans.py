"""Planning a turn ahead."""

from tests.room import DAY
from tests.rules.positions import stacked

DECK = stacked(["5H 5D 9H KC QC JC TC", "2D 3D 4H 6H 8S 9S AC"], "5C 2S 3S 4S")


async def plan(person, *labels):
    screen = await person.tap(person.hand, "Plan ahead")
    for label in labels:
        await person.tap(screen, label)
    return screen


async def test_the_first_card_that_fits_is_played_once_and_looks_like_any_other_move(room):
    ann, bo = room.ann, room.bo
    table = await room.start(ann, bo, decks=[DECK])
    assert "Plan ahead" not in ann.hand.labels
    before = table.text, ann.hand.text

    screen = await plan(bo, "3♦", "4♥", "6♥")
    assert screen.labels == ["9♠", "2♦", "A♣", "Add all, dearest first", "Withdraw", "Done"]
    assert "Your plan: `3♦ 4♥ 6♥`" in (await bo.tap(screen, "Done")).text
    assert (table.text, ann.hand.text) == before
    await room.restart()
    await ann.play("5H")

    assert room.moves == ["5H 4H"]
    assert "**Bo** played `4♥`" in table.text and "played\n# `4♥`" in ann.hand.text
    assert "planned" not in table.text + ann.hand.text
    assert "As you planned: `4♥`" in (await bo.look()).text
    assert "**Bo** played `4♥` *(as you planned)*" in (await bo.tap(bo.hand, "Cards seen")).text
    assert "planned" not in (await ann.tap(ann.hand, "Cards seen")).text
    await ann.play("9H")
    assert room.moves == ["5H 4H 9H"]


async def test_a_plan_in_which_nothing_fits_lapses(room):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, decks=[DECK])
    await bo.tap(await plan(bo, "2♦"), "Done")

    await ann.play("5H")
    assert "Your plan" not in bo.hand.text
    await bo.play("8S", "8S:D")
    await ann.play("5D")

    assert room.moves == ["5H 8S:D 5D"]


async def test_one_tap_orders_the_rest_and_a_plan_can_be_withdrawn(room):
    await room.start(room.ann, room.bo, decks=[DECK])

    screen = await plan(room.bo, "2♦", "Add all, dearest first")
    assert "`2♦ 9♠ 6♥ 4♥ 3♦ A♣`" in screen.text
    await room.bo.tap(screen, "Withdraw")
    await room.ann.play("5H")

    assert room.moves == ["5H"]


async def test_a_plan_that_comes_too_late_or_names_another_card_plays_nothing(room):
    ann, bo = room.ann, room.bo
    table = await room.start(ann, bo, decks=[DECK])
    for card in ("8S", "KC"):
        assert "out of date" in (await bo.press(table, f"plan-card:1:1:0:{card}"))[0].text
    assert "not playing" in (await room.cy.press(table, "plan-rest:1:1:0"))[0].text
    screen = await plan(bo)
    too_late = screen.id_of("4♥")
    await ann.play("5H")
    assert "Your turn" in screen.text and too_late not in screen.ids

    await bo.press(screen, too_late)

    assert "out of date" in screen.text and "Your turn" in screen.text
    assert room.moves == ["5H"]


async def test_there_is_no_planning_at_a_live_table_or_alone_with_a_computer(room):
    await room.start(room.ann, room.bo, pace="live", decks=[DECK])
    assert "Plan ahead" not in room.bo.hand.labels

    await room.start(room.cy, computer="easy", decks=[DECK])
    await room.wait(DAY / 2)
    assert "out of date" in (await room.cy.press(room.cy.hand, "plan:2:1"))[0].text
    assert room.moves == [""]
