"""Things that take a person several taps. Each returns the last answer."""


async def leave_match(person, shown):
    question = await person.tap(await person.tap(shown, "Options"), "Leave")
    return await person.tap(question, "Leave the match")


async def vote_off(person, shown):
    question = await person.tap(await person.tap(shown, "Options"), "Call off")
    return await person.tap(question, "Call off")


async def erase(person):
    question = await person.tap(await person.slash("preferences"), "Erase me")
    return await person.tap(question, "Erase me for good")


async def join_from_dm(person):
    """Accept the one lobby that `/games` lists in a direct message."""
    direct = person.in_dm()
    return await direct.tap(await direct.tap(await direct.slash("games"), "Lobby"), "Join")


async def players_of(host, lobby):
    return await host.tap(await host.tap(lobby, "Settings"), "Players")


async def open_door(host, lobby):
    await host.tap(await players_of(host, lobby), "Off")


async def prefer(person, **menus):
    """True taps a switch."""
    screen = await person.slash("preferences")
    for field, value in menus.items():
        await (person.tap(screen, field) if value is True else person.choose(screen, field, value))


async def cancel(host, lobby):
    return await host.tap(await host.tap(lobby, "Settings"), "Cancel the table")
