"""What Discord holds: channels, messages, and interactions waiting for their answers."""

import asyncio
import time
from dataclasses import dataclass, field

from tests.loopback.payloads import EPHEMERAL, walk

SECRET = "interaction-secret"


class Refused(Exception):
    def __init__(self, status, code, message):
        self.status, self.body = status, {"code": code, "message": message}


@dataclass(slots=True, eq=False)
class Channel:
    id: int
    guild_id: int
    thread: bool = False
    archived: bool = False
    messages: dict = field(default_factory=dict)
    """The public ones, by id."""
    nonces: dict = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel: Channel
    flags: int = 0
    content: str = ""
    components: list | tuple = ()
    edits: int = 0

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self):
        return self.content + "\n".join(
            part["content"] for part in walk(self.components) if "content" in part
        )

    @property
    def ids(self):
        return [part["custom_id"] for part in walk(self.components) if "custom_id" in part]

    def id_of(self, kind):
        return next((each for each in self.ids if each.startswith(f"{kind}:")), None)

    @property
    def moves(self):
        """The ids of a hand's buttons, by the move that each makes."""
        return {each.split(":", 4)[4]: each for each in self.ids if each.startswith("move:")}


@dataclass(slots=True, eq=False)
class Interaction:
    id: int
    user_id: int
    channel: Channel
    tapped: Message | None = None
    custom_id: str = ""
    sent_at: float = field(default_factory=time.monotonic)
    took: float | None = None
    """Seconds until its acknowledgement reached Discord."""
    original: Message | None = None
    """The message that its token edits."""
    answer: Message | None = None
    """The first message shown in reply, which later edits go on changing."""
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def token(self):
        return f"{SECRET}-{self.id}"

    def give_up(self):
        """Stop waiting. An answer that is already on its way still arrives."""
        self.acknowledged.set()
        self.answered.set()
