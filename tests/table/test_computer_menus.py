"""A computer's menu names it by its place, as the stateful test's `right_computer` expects."""

from tests.table.test_old_screens import levels


async def test_an_old_menu_still_sets_its_own_computer_after_a_change_of_level(room):
    ann = room.ann
    lobby = await ann.slash("eights", computer="easy")
    older = await ann.tap(lobby, "Add computer")
    newer = await ann.tap(await ann.tap(lobby, "Settings"), "Computers")
    await ann.choose(newer, newer.ids[1], "expert")
    assert levels(room) == ["easy", "expert"]

    await ann.choose(older, "level", "normal")

    assert levels(room) == ["normal", "expert"]
