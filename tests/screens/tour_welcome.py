"""The tour's first minutes."""


async def walk_welcome(tour):
    room, (host, second, *_) = tour.room, tour.people
    await tour.through(room.mod, await room.mod.slash("help"), "welcome-post")
    welcome = room.table
    await tour.through(second, welcome, "welcome-language")
    await tour.through(second, welcome, "listen")
    await tour.through(second, welcome, "learn")
    await room.play_out(second)
    await tour.through(host, welcome, "open-table", "call-players")
