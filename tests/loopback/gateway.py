"""The gateway: one shard, whose session can be dropped or go silent, and be resumed with what it missed."""

import asyncio
import json
from collections import deque
from contextlib import contextmanager, suppress

from aiohttp import WSMsgType, web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, REQUEST_MEMBERS = 0, 1, 2, 6, 8
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11
GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 0, 1 << 9, 1 << 12


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._sent = deque(maxlen=2000)
        self._sequence = 0
        self._intents = 0
        self._outgoing = None
        self._transport = None
        self._silent = False
        self.connected = asyncio.Event()
        self.accepting = asyncio.Event()
        """While this is clear, a new connection hangs."""
        self.accepting.set()
        self.knocking = False
        self.resumes = 0

    def dispatch(self, event, data, intent=0):
        if intent & ~self._intents:
            return
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, frame))
        if self.connected.is_set() and not self._silent:
            self._outgoing.put_nowait(frame)

    def tell_of(self, event, message):
        """A bot hears of its own messages too. Ephemeral ones come under the intent for direct messages."""
        if message.private or message.channel.recipient:
            self.dispatch(event, payloads.message(message), DIRECT_MESSAGES)
        else:
            where = {"guild_id": str(message.channel.guild_id)}
            self.dispatch(event, payloads.message(message) | where, GUILD_MESSAGES)

    def tell_of_channel(self, change, channel):
        if channel.visible or not channel.thread:
            event = f"{'THREAD' if channel.thread else 'CHANNEL'}_{change}"
            self.dispatch(event, payloads.channel(channel), GUILDS)

    @contextmanager
    def silent(self):
        """The link dies with no word to either end. Only when the network is back is it found to be dead."""
        self._silent = True
        self.accepting.clear()
        try:
            yield
        finally:
            self.drop()
            self._silent = False
            self.accepting.set()

    def lose_session(self):
        """The bot must identify afresh, and never hears what it has missed."""
        self.connected.clear()
        self._outgoing.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))

    def drop(self):
        self.connected.clear()
        if self._transport:
            self._transport.abort()

    async def serve(self, request):
        self.knocking = True
        await self.accepting.wait()
        self.knocking = False
        socket, outgoing = web.WebSocketResponse(compress=False), asyncio.Queue()
        if request.transport is None:
            return web.Response()
        await socket.prepare(request)
        outgoing.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        writer = asyncio.create_task(_write(socket, outgoing))
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                heard = frame.json()
                if self._silent:
                    continue
                if heard["op"] == HEARTBEAT:
                    outgoing.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
                elif heard["op"] == REQUEST_MEMBERS:
                    self._members(heard["d"])
                elif heard["op"] in (IDENTIFY, RESUME):
                    self._outgoing, self._transport = outgoing, request.transport
                    self.connected.set()
                    (self._identify if heard["op"] == IDENTIFY else self._resume)(heard["d"])
        finally:
            writer.cancel()
            if self._outgoing is outgoing:
                self.connected.clear()
                self._transport = None
        return socket

    def _identify(self, data):
        self._sent.clear()
        self._sequence, self._intents = 0, data["intents"]
        guilds = {}
        for channel in self._discord.channels.values():
            if channel.guild_id:
                guilds.setdefault(channel.guild_id, []).append(channel)
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "application": payloads.application(),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": "session",
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for guild_id, channels in guilds.items():
            self.dispatch("GUILD_CREATE", payloads.guild(guild_id, channels))

    def _members(self, data):
        if all(channel.guild_id != int(data["guild_id"]) for channel in self._discord.channels.values()):
            return
        chunk = {
            "guild_id": str(data["guild_id"]),
            "nonce": data["nonce"],
            "chunk_index": 0,
            "chunk_count": 1,
        }
        members = [payloads.member(int(user_id)) for user_id in data["user_ids"]]
        self.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"members": members})

    def _resume(self, data):
        self.resumes += 1
        for sequence, frame in self._sent:
            if sequence > (data["seq"] or 0):
                self._outgoing.put_nowait(frame)
        self.dispatch("RESUMED", {})


async def _write(socket, outgoing):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outgoing.get())
