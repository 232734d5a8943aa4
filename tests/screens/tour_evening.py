"""The tour's evening."""

from tests.evening.evening import PAUSE, Evening
from tests.interactions import kind
from tests.room import MINUTE


async def walk_evening(tour):
    room, (host, second, *rest) = tour.room, tour.people
    evening = Evening(room)

    def message():
        boards = [each for each in room.public() if not each.stored.content]
        return next(each for each in reversed(boards) if "evening-in" in map(kind, each.ids))

    await host.slash("evening", thread=False)
    for person in rest:
        await tour.through(person, message(), "evening-in", "evening-out")
    evening.screens[second] = await tour.through(second, message(), "evening-in", "evening-hand")
    evening.screens[host] = await tour.through(host, message(), "evening-start")
    for person in rest:
        await tour.through(person, message(), "evening-hand", "evening-in")
    await evening.play()
    await tour.through(host, message(), "evening-end", "evening-end-now")
    await room.wait(PAUSE)
    await host.slash("evening", thread=False, when="in 2 hours", weekly=True)
    planned = next(each for each in reversed(room.public()) if "evening-coming" in map(kind, each.ids))
    await tour.through(second, planned, "evening-coming", "evening-out")
    await tour.through(second, planned, "evening-regular", "evening-regular")
    await tour.through(host, planned, "evening-plan", "draft-moment", "draft-zone", "draft", "draft")
    await tour.through(host, planned, "evening-plan", "draft-confirm")
    await room.wait(90 * MINUTE)
    await tour.through(host, await host.slash("evening"), "evening-now")
    await tour.through(host, message(), "evening-end", "evening-stop")
