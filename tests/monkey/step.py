"""One thing that happened, with the tables before and after it."""

from dataclasses import dataclass, field
from itertools import groupby

from tests.monkey.controls import Control
from tests.monkey.stored import Table

MOST_LAG = 30
"""Seconds that a message may be behind: a turn is still going on, or edits of old messages are spaced out."""


class Lags:
    """How long things have been behind. Time that the bot was down does not count."""

    def __init__(self):
        self._since = {}

    def too_long(self, what, now):
        return now - self._since.setdefault(what, now) > MOST_LAG

    def caught_up(self, what):
        self._since.pop(what, None)

    def restart(self):
        self._since.clear()


class Fault(AssertionError):
    """A promise that the bot has broken."""

    def __init__(self, text, table_id=None):
        super().__init__(text if table_id is None else f"table {table_id}: {text}")
        self.table_id = table_id


@dataclass
class Step:
    told: str
    """For the trail."""
    user_id: int | None = None
    moderator: bool = False
    control: Control | None = None
    values: list[str] | None = None
    answer: str = ""
    shown: object = None
    """The message that answered it."""
    at: float = 0
    """When it was over."""
    before: dict[int, Table] = field(default_factory=dict)
    after: dict[int, Table] = field(default_factory=dict)
    changed: list[int] = field(default_factory=list)

    @property
    def kind(self):
        return self.control and self.control.kind

    def changes(self):
        """Each changed table as it was, or None if it is new, and as it is."""
        return [(self.before.get(table_id), self.after[table_id]) for table_id in self.changed]


def trail(steps, table_id, most=25):
    """The steps that changed that table, with one for each run of moves, and then the last three."""
    numbered = list(enumerate(steps, 1))
    earlier = [(number, step) for number, step in numbered[:-3] if table_id in step.changed]
    earlier = [last for _, (*_, last) in groupby(earlier, lambda each: each[1].kind == "move" or each)]
    lines = [
        f"{number:5}. {step.told}" + (f" → {step.answer.splitlines()[0][:70]}" if step.answer else "")
        for number, step in (*earlier, *numbered[-3:])
    ]
    return "\n".join(lines if len(lines) <= most else [*lines[:8], "    …", *lines[8 - most :]])
