"""The order in which queued messages and pings go out."""

import asyncio
from functools import partial

import pytest

from bot.delivery.publishing.outbox import IN_FLIGHT, Lane, Outbox
from bot.model.ids import Subject
from bot.runtime.tasks import Tasks

BURST = 100


@pytest.mark.parametrize("crowded", [0, 1], ids=["the first lane", "the second"])
async def test_a_burst_in_one_lane_holds_up_nothing_that_is_watched_in_the_other(crowded):
    lanes, sent = (Lane(), Lane()), asyncio.Queue()
    outbox = Outbox(Tasks(), *lanes)

    for number in range(BURST + 1):
        lane = lanes[crowded if number < BURST else 1 - crowded]
        outbox.put(lane, number, Subject("table", number), partial(sent.put, number), watched=True)

    order = [await sent.get() for _ in range(BURST + 1)]
    assert order.index(BURST) == IN_FLIGHT
