"""The tour's walk through a league of sixteen, and through one of three to its end."""

from tests.league.season import Season, short_matches


async def walk_leagues(tour):
    room = tour.room
    people = [*tour.people, *(room.person(f"{number}{'*@_' * 10}Ж") for number in range(10, 16))]
    host, second = people[:2]
    await short_matches(room)
    await room.wait(180)  # Edits of old messages are spaced out, and a channel's others wait behind them.
    season = Season(room, people)

    await tour.through(host, await host.slash("league", thread=False), "league-cancel")
    await host.slash("league", thread=False, pace="live")
    room.env.inject_error("PATCH", f"/channels/*/messages/{season.board.id}", status=403, code=50001)
    await tour.through(second, season.board, "league-join")
    await tour.through(second, await second.slash("league", thread=False), "league-here")
    await tour.through(second, season.board, "league-leave")
    for person in people:
        await tour.through(person, season.board, "league-join")
    await tour.through(second, season.board, "league-how", "league-rules")
    await tour.through(room.mod, season.board, "league-how", "league-remove")
    await tour.through(room.di, season.board, "league-join")
    await tour.through(room.mod, season.board, "league-start")
    await tour.through(second, season.board, "fixtures", "fixtures-menu", "league")
    await tour.through(second, season.board, "fixtures", "withdraw", "withdraw-now")
    await tour.through(room.mod, season.board, "fixtures", "league-off", "league-off-now")

    season = await Season.started(
        room, [room.ann, room.bo, room.cy], short=False, opened=True, pace="live", thread=False
    )
    table_id = season.table_of(room.bo, room.cy)
    await room.wait(61)
    await season.play_alone(room.cy, table_id)
    await room.wait(61)
    await tour.through(room.bo, season.board, "league-back")
    await season.play_all(*room.people)
    await tour.through(room.ann, season.board, "next-season")
