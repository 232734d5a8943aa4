"""When an evening deals, while another of its tables is still in play."""

from tests.evening.evening import MOST_WAIT, PAUSE, Evening


async def test_someone_who_has_waited_long_is_dealt_in_once_another_has_read_their_result(room):
    *early, late = room.crowd(6)
    evening = await Evening.started(room, *early, rules="eights")
    quick, slow = sorted(evening.tables, key=lambda table_id: len(evening.tables[table_id]))
    pair = evening.at(quick)
    await evening.come(late)
    await room.wait(MOST_WAIT + 5)  # So that no time-out at the slow table wakes the evening for the deal.
    await evening.play(pair)

    await room.wait(PAUSE - 1)
    assert [*evening.tables] == [slow]
    await room.wait(1)

    assert {*evening.at(max(evening.tables))} == {*pair, late} and slow in evening.tables
