"""What people set out to do, which chance would seldom finish. An scenario stops where its way is shut."""

from bot.rules.ruleset import PRESETS
from tests.monkey.stored import IN_PLAY
from tests.monkey.wandering import follow, pick, tap
from tests.room import HOUR, MINUTE, Shown


async def go(world, person, shown, *way):
    """Each part of the way is a label, or a menu and its value. Returns the last answer."""
    for part in way:
        name, *values = [part] if isinstance(part, str) else part
        if not (control := world.controls.named(shown, name)):
            return None
        shown = await world.use(person, control, values)
    return shown


def some_table(world, *statuses):
    tables = [table for table in world.tables.values() if table.status in statuses and table.message]
    return world.rng.choice(tables) if tables else None


def message_of(world, table):
    """With the people who sit at the table, as they appear where it is."""
    table = world.tables[table.id]
    stored = world.room.env.backend.get_message(*table.message)
    people = [world.person(seat.user_id, stored.channel_id) for seat in table.seats if seat.user_id]
    return Shown(world.room.env, stored), people


async def open_lobby(world, host, guests, *, cards, length=None, friendly=False, **options):
    """Returns the table, unless it was refused."""
    await world.slash(host, "eights", **options)
    opened = [table for was, table in world.steps[-1].changes() if was is None and table.message]
    if not opened:
        return None
    lobby, _ = message_of(world, opened[0])
    shorter = [("length", length)] * bool(length) + ["friendly"] * friendly
    await go(world, host, lobby, "Settings", *shorter, "House rules", ("cards", str(cards)))
    if "invite" in options and world.rng.random() < 0.7:
        await go(world, host, lobby, "Settings", "Players", "door")
    for guest in guests:
        if guest in options.values() and world.rng.random() < 0.5:
            direct = guest.in_dm()
            await go(world, direct, await world.slash(direct, "games"), "Lobby", "Join")
        else:
            await go(world, guest, lobby, "Join")
    return opened[0]


async def gather(world, start, **fixed):
    """Few cards and short matches, so that hands and matches often end. Most players open their hands."""
    rng = world.rng
    host, *others = rng.sample(world.regulars, 5)
    guests = others[: rng.choice([0, 1, 1, 1, 2, 2, 3, 3])]
    options = {"rules": rng.choice(["eights", "eights", *PRESETS])}
    options |= {"pace": rng.choice(["live", "live", "daily"]), "stake": rng.choice([0, 1, 7, 1000])}
    if not guests or rng.random() < 0.15:
        options["computer"] = rng.choice(["easy", "normal"])
    if rng.random() < 0.3:
        options["invite"] = rng.choice(others[:3])
    options["length"] = rng.choice([None, "rounds-1", "rounds-2", "rounds-2", "target-30"])
    table = await open_lobby(world, host, guests, cards=rng.choice([1, 2, 3]), **options | fixed)
    if table and start:
        await go(world, host, message_of(world, table)[0], "Start", "Start without them")
        for guest in guests:
            if rng.random() < 0.85:
                await go(world, guest, message_of(world, table)[0], "My hand")
    return table and world.tables[table.id]


async def haggle(world, taps):
    """The host opens some screens, and then they and the guests use any of them in any order."""
    if not some_table(world, "lobby"):
        await gather(world, start=False)
    if not (table := some_table(world, "lobby")):
        return
    lobby, people = message_of(world, table)
    host = next(person for person in people if table.hosted_by(person.id))
    ways = [["Add computer"], ["Add computer"], ["Settings"], ["Settings", "House rules"], ["Start"]]
    ways += [["Settings", "Players"]]
    screens = [await go(world, host, lobby, *way) for way in world.rng.sample(ways, 3)]
    for _ in range(taps):
        shown = [each.id for each in (lobby, *screens) if each]
        controls = [control for each in shown for control in world.controls.on.get(each, ())]
        await tap(world, pick(world, [each for each in controls if each.kind not in ("cancel", "rules")]), 0)


async def second_thoughts(world, *way):
    """The host opens one screen twice, and uses each copy after the other has changed things."""
    if table := await gather(world, start=False, rules="party", computer="easy"):
        lobby, people = message_of(world, table)
        host = next(person for person in people if table.hosted_by(person.id))
        copies = [await go(world, host, lobby, *way) for _ in range(2)]
        for shown in filter(None, copies * 2):
            menus = [each for each in world.controls.on[shown.id] if "options" in each.part]
            await tap(world, pick(world, menus), 0)


async def invent_a_game(world):
    """The host picks a pack, a wild and some effects, and then it is played."""
    if not (table := await gather(world, start=False)):
        return
    lobby, people = message_of(world, table)
    host = next(person for person in people if table.hosted_by(person.id))
    shown = await go(world, host, lobby, "Settings", "House rules")
    for way in (["pack"], ["wild"], *[["card", "effect"]] * 3, ["card", "card", "effect"], ["stacking"]):
        shown = await go(world, host, shown, *way) or shown
    if world.rng.random() < 0.3:
        await go(world, host, lobby, "Settings", ("game", "maumau"), "Change game")
    for guest in people:
        await go(world, guest, lobby, "Join")
    await go(world, host, lobby, "Start")
    await play(world, 20, table)


async def play(world, moves, table=None):
    if not (table or some_table(world, "playing")):
        await gather(world, start=True)
    table, hands = table or some_table(world, "playing"), {}
    for _ in range(moves if table else 0):
        table = world.tables[table.id]
        if table.status != "playing":
            return
        public, _ = message_of(world, table)
        user_id = table.seats[world.rng.choice(list(table.hands.values())).turn].user_id
        person = world.person(user_id, public.stored.channel_id)
        if not world.controls.named(hands.get(user_id), "move"):
            hands[user_id] = await go(world, person, public, "My hand")
        if not hands[user_id] and not table.published:
            return  # Its message still shows the lobby, while edits of old messages are spaced out.
        offered = [each for each in world.controls.on[hands[user_id].id] if each.kind == "move"]
        cards = [each for each in offered if not each.id.endswith((":draw", ":pass"))]
        await world.use(person, world.rng.choice(cards if cards and world.rng.random() < 0.9 else offered))


async def give_up(world, *way):
    """Some of a match's players go that way through its Options."""
    if table := some_table(world, *IN_PLAY):
        public, people = message_of(world, table)
        for person in world.rng.sample(people, max(len(people) - world.rng.choice([0, 1, 1, 2]), 1)):
            await go(world, person, public, "Options", *way)


async def moderate(world, taps):
    """The moderator puts someone out of a lobby or a match, and they try to get back."""
    if not (table := some_table(world, "lobby", *IN_PLAY)):
        return
    public, people = message_of(world, table)
    moderator = world.people_at(public.stored.channel_id)[-1]
    if table.guild_id == world.room.guild.id:
        way = ("Settings", "remove") if table.status == "lobby" else ("Options", "unseat", "unseat-now")
        await go(world, moderator, public, *way)
        for person in people:
            await follow(world, person, await go(world, person, public, "Join"), taps)
            await go(world, person, public, "I'm back")


async def drift_away(world):
    """Everyone runs out of time until the table pauses, and then one comes back, a few times over."""
    table = await gather(world, start=True, pace="live", length="rounds-7")
    for _ in range(4):
        if not table or world.tables[table.id].status != "playing":
            return
        await world.wait(4 * MINUTE)
        public, people = message_of(world, table)
        await go(world, world.rng.choice(people), public, "I'm back")


async def dawdle(world):
    """A turn takes an hour, and then everyone looks at what was done for them."""
    table = await gather(world, start=True, pace="daily", length="rounds-7")
    await world.wait(HOUR)
    if table:
        public, people = message_of(world, table)
        for person in people:
            await go(world, person, public, "My hand")


async def react(world):
    """Everyone at a table or a result tries a reaction, and the way to their next table."""
    if table := some_table(world, "playing", "finished"):
        public, people = message_of(world, table)
        for person in people:
            await go(world, person, public, *["My hand"] * (table.status == "playing"), "react", "next")


async def plan_ahead(world):
    """Those who wait put cards in order, and then the turn comes round."""
    if table := some_table(world, "playing"):
        public, people = message_of(world, table)
        for person in people:
            await follow(world, person, await go(world, person, public, "My hand", "plan"), 2)
        await play(world, len(people), table)


async def erase(world):
    person = world.rng.choice(world.regulars)
    await go(world, person, await world.slash(person, "preferences"), "Erase me", "Erase me for good")


async def review(world, taps):
    """The winner, the loser or the moderator looks at what a match has left."""
    if table := some_table(world, "finished"):
        public, people = message_of(world, table)
        moderators = [it for it in world.people_at(public.stored.channel_id)[-1:] if it.channel]
        person = world.rng.choice([*people, *moderators])
        if person.channel and world.rng.random() < 0.5:
            shown = await world.slash(person, world.rng.choice(["ledger", "stats"]))
        else:
            shown = await go(world, person, public, "Review")
        await follow(world, person, shown, taps)
