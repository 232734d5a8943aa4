"""What Discord holds: channels, messages, and interactions waiting for their answers."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import ChannelType, Permissions

from tests.loopback.payloads import EPHEMERAL, walk

SECRET = "interaction-secret"
THREADS = (ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread)
ORDINARY = Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    read_message_history=True,
    connect=True,
)
"""What everyone may do in a new server, as far as it matters here."""


class Refused(Exception):
    def __init__(self, status, code, message, **more):
        self.status, self.body = status, {"code": code, "message": message, **more}


@dataclass(slots=True, eq=False)
class Channel:
    id: int
    guild_id: int | None
    kind: ChannelType = ChannelType.text
    parent: "Channel | None" = None
    recipient: int | None = None
    archived: bool = False
    locked: bool = False
    joined: bool = False
    """Whether the bot is a member of the thread."""
    overwrites: dict = field(default_factory=dict)
    """The bot's permissions by name, where they are not the ordinary ones. A thread has its parent's."""
    messages: dict = field(default_factory=dict)
    """The public ones, by id."""
    nonces: dict = field(default_factory=dict)

    @property
    def thread(self):
        return self.kind in THREADS

    @property
    def permissions(self):
        held = Permissions(ORDINARY.value)
        held.update(**(self.parent or self).overwrites)
        return held

    @property
    def visible(self):
        """Whether the bot can reach it, which for a private thread its permissions do not say."""
        held = self.permissions
        if self.kind is ChannelType.private_thread and not (self.joined or held.manage_threads):
            return False
        return held.view_channel and (held.connect or self.kind is not ChannelType.voice)


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel: Channel
    flags: int = 0
    content: str = ""
    components: list | tuple = ()
    edits: int = 0
    mentions: frozenset = frozenset()
    files: dict = field(default_factory=dict)
    """The ids of its attachments, by name."""

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self):
        parts = [self.content, *(part.get("content") for part in walk(self.components))]
        return "\n".join(filter(None, parts))

    @property
    def ids(self):
        return [part["custom_id"] for part in walk(self.components) if "custom_id" in part]

    def id_of(self, kind):
        return next((each for each in self.ids if each.startswith(f"{kind}:")), None)

    def button(self, label):
        return next((part["custom_id"] for part in walk(self.components) if part.get("label") == label), None)

    @property
    def moves(self):
        """The ids of a hand's buttons, by the move that each makes."""
        return {each.split(":", 4)[4]: each for each in self.ids if each.startswith("move:")}


class Push(NamedTuple):
    """What a new message puts on someone's lock screen. Components add nothing to its text."""

    user_id: int
    text: str
    message: Message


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
    follow_ups: list = field(default_factory=list)
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def token(self):
        return f"{SECRET}-{self.id}"

    def give_up(self):
        """Stop waiting. An answer that is already on its way still arrives."""
        self.acknowledged.set()
        self.answered.set()
