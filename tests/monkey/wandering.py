"""Using whatever is on offer, without knowing what it does. New commands and controls need no code here."""

from collections import defaultdict

from discord import AppCommandOptionType as Option
from simcord.interactions import command_leaves

from tests.monkey.controls import AVOIDED, WORDS


def pick(world, controls):
    """First a kind, the less used the likelier, and then a control of that kind."""
    by_kind = defaultdict(list)
    for control in controls:
        if not control.slow:
            by_kind[control.kind].append(control)
    if not by_kind:
        return None
    (chosen,) = world.rng.choices(list(by_kind), [_appeal(world, kind) for kind in by_kind])
    return world.rng.choice(by_kind[chosen])


def _never_used(world, kind):
    return kind not in world.used and kind not in world.used_before


def _appeal(world, kind):
    return 20 if _never_used(world, kind) else 1 / (1 + world.used[kind])


def tapper(world, control):
    """Whoever can see it: for a public control mostly someone at its table."""
    channel_id = control.shown.stored.channel_id
    if control.owner:
        return world.person(control.owner, channel_id)
    people, table = world.people_at(channel_id), world.tables.get(control.table_id)
    seated = [person for person in people if table and table.seat_of(person.id)]
    return world.rng.choice(seated if seated and world.rng.random() < 0.7 else people)


def anyone(world):
    person = world.rng.choice([*world.regulars * 3, *world.elsewhere])
    return person.in_dm() if world.rng.random() < 0.15 else person


async def follow(world, person, shown, taps):
    """From each answer to the next."""
    for _ in range(taps):
        control = shown and pick(world, world.controls.on.get(shown.id, ()))
        if not control:
            return
        shown = await world.use(person, control)


async def tap(world, control, taps):
    if control:
        person = tapper(world, control)
        await follow(world, person, await world.use(person, control), taps)


async def tap_what_is_shown(world, taps):
    await tap(
        world, pick(world, [each for controls in world.controls.on.values() for each in controls]), taps
    )


async def tap_what_was_shown(world, taps):
    """Its message may have been edited or deleted since. Half the time it is one of the last few."""
    since = world.rng.choice([0, -6])
    controls = [world.rng.choice(shown[since:]) for shown in world.controls.ever.values()]
    await tap(world, pick(world, controls), taps)


async def tap_what_nobody_has(world):
    """Each kind of control that has been shown and never used, and any more that they lead to."""
    shown = world.controls.ever
    while control := pick(world, [each[-1] for kind, each in shown.items() if _never_used(world, kind)]):
        await tap(world, control, 0)


async def type_a_command(world, taps):
    person = anyone(world)
    channel = person.channel or person.actor.dm_channel
    commands = world.room.env.backend.visible_commands(user_id=person.id, channel_id=channel.id)
    leaves = {" ".join(path): leaf for command in commands for path, leaf in command_leaves(command)}
    (name,) = world.rng.choices(sorted(leaves), [_appeal(world, f"/{name}") for name in sorted(leaves)])
    world.used[f"/{name}"] += 1
    options = {
        option["name"]: _value(world, option, world.people_at(channel.id) if person.channel else [person])
        for option in leaves[name].get("options", ())
        if option.get("required") or world.rng.random() < 0.25
    }
    await follow(world, person, await world.slash(person, name, **options), taps)


def _value(world, option, people):
    if choices := option.get("choices"):
        return world.rng.choice([each["value"] for each in choices if each["value"] not in AVOIDED])
    values = {
        Option.string: WORDS,
        Option.integer: (option.get("min_value", 0), option.get("max_value", 9)),
        Option.boolean: (False, True),
        Option.user: people,
    }
    return world.rng.choice(values[Option(option["type"])])


async def anything(world):
    await world.rng.choice([type_a_command, tap_what_is_shown, tap_what_was_shown])(world, 3)
