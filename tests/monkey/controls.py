"""Every control that a message has shown, and what a person might choose in it."""

from collections import defaultdict
from typing import NamedTuple

import discord

from bot.locales import ENGLISH, LANGUAGES
from tests.interactions import kind
from tests.monkey.stored import Table
from tests.room import Shown

AVOIDED = {"expert", *LANGUAGES} - {ENGLISH}
"""An expert thinks for seconds, and the checks read English."""
WORDS = ("0", "5", "1000", "Paris", "Friday", "2026-01", "-1", "in 2h", "**@here")


class Control(NamedTuple):
    id: str
    part: dict
    shown: Shown
    beside: list[str]
    """The ids on the message when it showed this one."""
    owner: int | None
    """The only user who can see it, unless it is public."""
    tables: dict[int, Table]
    """As they stood when it was shown."""

    @property
    def kind(self):
        return kind(self.id)

    @property
    def table_id(self):
        """For those kinds whose first number is a table's."""
        return next((int(part) for part in self.id.split(":") if part.isdecimal()), None)

    @property
    def slow(self):
        """A hint sets the expert thinking, unless there is nothing to do but draw. So does a long review."""
        if self.kind == "costliest":
            return self.tables[self.table_id].rules.rounds != 1
        moves = [each.split(":", 4)[4] for each in self.beside if kind(each) == "move"]
        if self.kind == "level-up":
            return "expert" in self.part["label"]
        return self.kind == "hint" and not all(move.startswith("draw") for move in moves)

    def values(self, rng, channel, role_id):
        """None for a button."""
        if self.part["type"] == discord.ComponentType.button.value:
            return None
        other = role_id if self.part["type"] == discord.ComponentType.role_select.value else channel.id
        offered = [option["value"] for option in self.part.get("options", [{"value": str(other)}])]
        offered = [value for value in offered if value not in AVOIDED]
        most = min(self.part.get("max_values", 1), len(offered))
        return rng.sample(offered, rng.randint(self.part.get("min_values", 1), most))


class Controls:
    def __init__(self, env):
        self._env = env
        self._components = {}
        self.on = {}
        """What each message shows now, by its id."""
        self.ever = defaultdict(list)
        """All that have been shown, by kind, the newest last."""

    def look(self, user_id, tables):
        """Take in the messages that have changed, and return each one's controls.

        A private message can only have appeared for the user who has just acted.
        """
        changed, standing = [], set()
        for channel_id, messages in self._env.backend.messages.items():
            for stored in messages.values():
                standing.add(stored.id)
                components, owner = self._components.get(stored.id, (None, user_id))
                if stored.components is not components:
                    self._components[stored.id] = stored.components, owner
                    recipients = self._env.backend.get_channel(channel_id).recipient_ids
                    owner = recipients[0] if recipients else owner if stored.is_ephemeral else None
                    changed.append(self._take_in(Shown(self._env, stored), owner, tables))
        for gone in self.on.keys() - standing:
            del self.on[gone]
        return changed

    def _take_in(self, shown, owner, tables):
        parts = {part["custom_id"]: part for part in shown.parts if "custom_id" in part}
        controls = self.on[shown.id] = [
            Control(custom_id, part, shown, list(parts), owner, tables)
            for custom_id, part in parts.items()
            if not part.get("disabled")
        ]
        for control in controls:
            self.ever[control.kind].append(control)
        return controls

    def named(self, shown, name):
        """The control on that message with that label, or that word in its id."""
        controls = self.on.get(shown.id, ()) if shown else ()
        labelled = [control for control in controls if control.part.get("label") == name]
        return next(iter(labelled or [each for each in controls if name in each.id.split(":")]), None)
