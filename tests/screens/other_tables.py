"""The screens that a plain match for two does not bring: more seats, other games, and rarer moments."""

from tests.room import HOUR, MINUTE, QUICK
from tests.screens.plain_match import plain_choice

NAMES = ("Chloé", "Дмитрий", "Maximiliana Wolfgang", "美咲", "Farid", "Ines")
TABLES = ((3, "eights"), (4, "eights"), (6, "french"), (10, "party"))


def crowd(room):
    return [*room.people, *map(room.person, NAMES)]


async def play_on(people, taps=3000):
    for _ in range(taps):
        if not (person := next((each for each in people if each.hand.moves), None)):
            return
        await person.play(plain_choice(person.hand.moves))


async def show_them(room, people, see):
    await _a_turn(room, see)
    for seats, rules in TABLES:
        await _a_match(room, people[:seats], rules, see)
    await _an_evening(room, people[:5], see)
    await see("daily deal", await room.ann.slash("daily"), room.ann)
    await play_on([room.ann])
    await see("daily result", room.ann.hand, room.ann)


async def _a_turn(room, see):
    ann, bo, cy, _ = room.people
    await room.start(bo, cy)
    await ann.slash("eights", invite=cy, stake=5)
    await room.wait(3 * MINUTE)
    await see("invitation", room.pings()[-1], cy)
    table = await room.start(ann, bo, decks=[QUICK])
    await ann.play("2H")
    await bo.play("8C")
    await see("suit picker", bo.hand, bo)
    await bo.play("8C:H")
    await see("next table", bo.hand, bo)
    await see("plan", await bo.tap(bo.hand, "plan"), bo)
    await see("options", await ann.tap(table, "options"), ann)
    await see("cards seen", await ann.tap(ann.hand, "played"), ann)
    await room.wait(HOUR)


async def _a_match(room, people, rules, see):
    host, name = people[0], f"{rules} for {len(people)}"
    lobby = await room.lobby(*people, rules=rules)
    await see(f"{name}, lobby", lobby, host)
    await host.tap(lobby, "start")
    for person in people[1:]:
        await person.look(lobby)
    await play_on(people, 9 if rules == "party" else 70)
    await room.wait(15)
    mover = next(each for each in people if each.hand.moves)
    await see(f"{name}, table", lobby, host)
    await see(f"{name}, hand", mover.hand, mover)
    await play_on(people)
    await see(f"{name}, result", room.table, host)
    await see(f"{name}, review", await host.tap(room.table, "match"), host)


async def _an_evening(room, people, see):
    await people[0].slash("evening")
    evening = room.table
    for person in people[1:]:
        await person.tap(evening, "evening-in")
    await people[0].tap(evening, "evening-start")
    for person in people:
        await person.slash("hand")
    await play_on(people, 6)
    mover = next(each for each in people if each.hand.moves)
    await see("evening, hand", mover.hand, mover)
    await play_on(people)
    await see("evening, result", mover.hand, mover)
