"""Using a control by its id alone, as a client does whose copy of the message is out of date."""

import discord
from simcord.actors import _component_interaction, _dispatch_actor_interaction
from simcord.backend.serializers import message_payload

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


async def submit(person, shown, custom_id, answer):
    """A dialog with one line to fill in, opened from that message in the person's channel."""
    field = {"type": discord.ComponentType.text_input.value, "custom_id": "answer", "value": answer}
    return await _dispatch_actor_interaction(
        person.actor,
        discord.InteractionType.modal_submit.value,
        person.channel,
        {
            "custom_id": custom_id,
            "components": [{"type": discord.ComponentType.label.value, "component": field}],
        },
        extra={"message": dict(message_payload(shown.env.backend, shown.stored))},
        source_message_id=shown.id,
    )
