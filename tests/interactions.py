"""Using a control by its id alone, as a client does whose copy of the message is out of date."""

import discord
from simcord.actors import _component_interaction

DEAD_ENDS = ("no longer works", "Something went wrong")
"""What no control that the bot has posted may be answered with."""


def kind(custom_id):
    return custom_id.partition(":")[0]


async def use(person, shown, custom_id, values=None):
    """A button, or with `values` a menu. Returns SimCord's result."""
    data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
    if values is not None:
        data |= {"component_type": discord.ComponentType.select.value, "values": list(values)}
    return await _component_interaction(person.actor, shown.stored, data)
