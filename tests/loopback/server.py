"""A small Discord on 127.0.0.1, for what only a real process over real sockets can show."""

import asyncio
import json
import re
import time
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from itertools import count

from aiohttp import web
from discord import ChannelType
from discord.utils import time_snowflake, utcnow

from tests.loopback import payloads
from tests.loopback.answers import Answers
from tests.loopback.gateway import Gateway
from tests.loopback.limits import Fault, Limit, Weather
from tests.loopback.messages import Messages
from tests.loopback.routes import Routes
from tests.loopback.world import Channel, Interaction, Refused

TOKEN = "loopback.bot-secret.only-good-here"
COMMAND, COMPONENT = 2, 3
OPTION_TYPES = {str: 3, int: 4, bool: 5}


@dataclass(slots=True)
class Call:
    """One REST request. `route` is the name of its method in `Routes` or `Answers`."""

    route: str
    path: dict
    at: float
    body: object = None
    uploads: frozenset = frozenset()
    size: int = 0
    """Of its body, in bytes."""
    status: int | None = None
    code: int | None = None
    """Discord's own number for a refusal."""

    @property
    def limited(self):
        """Whether it counts against the global limit, from which answers to interactions are exempt."""
        return "token" not in self.path


class Discord:
    def __init__(self):
        self.weather = Weather()
        self.global_limit = Limit(50, 1)
        self.channel_limit = Limit(5, 5)
        """For each route in each channel. Discord does not publish its own."""
        self.token_limit = Limit(5, 2)
        """For each route that an interaction's token is used on, as for any webhook."""
        self.follow_up_limit = Limit(30, 60)
        """For each channel's follow-ups, whichever tokens send them. No header warns of it."""
        self.old_edit_limit = Limit(3, 6)
        """For each channel's messages that are over an hour old."""
        self.dm_limit = Limit(10, 10)
        """On opening direct messages. Discord does not publish its own."""
        self.time_to_answer = 3
        self.uploading = asyncio.Event()
        """While this is clear, a request with files is still on its way."""
        self.uploading.set()
        self.held = {}
        """For an interaction's token, an event until which its requests are still on their way."""
        self.refusing_pictures = set()
        """The routes that answer a newly uploaded picture with a 400."""
        self.closed_dms = set()
        self.managers = set()
        self.pushes = []
        self.most_in_flight = self._in_flight = 0
        """Of the requests that count against the global limit."""
        self.channels = {}
        self.interactions = {}
        self.commands = []
        self.calls = []
        self.on_show = lambda message: None
        self.on_answer = lambda interaction: None
        self.gateway = Gateway(self)
        self.messages = Messages(self)
        self._serials = count()
        self._dms = {}

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway", self.gateway.serve)
        for method, path, route in Routes(self).table() + Answers(self).table():
            app.router.add_route(method, f"/api{path}", partial(self._counted, route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    def new_id(self, ago=0):
        """An id tells when it was made."""
        return time_snowflake(utcnow() - timedelta(seconds=ago)) + next(self._serials) % 2**22

    def new_channel(self, guild_id=1, thread=False, kind=None, parent=None, **more):
        """A thread is given a text channel for its parent, unless it has one."""
        kind = kind or (ChannelType.public_thread if thread else ChannelType.text)
        channel = Channel(self.new_id(), parent.guild_id if parent else guild_id, kind, parent, **more)
        if channel.thread and not parent:
            channel.parent = self.new_channel(guild_id)
        self.channels[channel.id] = channel
        self.gateway.tell_of_channel("CREATE", channel)
        return channel

    def delete_channel(self, channel):
        for each in [each for each in self.channels.values() if channel in (each, each.parent)]:
            del self.channels[each.id]
        self.gateway.tell_of_channel("DELETE", channel)

    def dm(self, user_id):
        if user_id not in self._dms:
            channel = Channel(self.new_id(), None, ChannelType.private, recipient=user_id)
            self._dms[user_id] = self.channels[channel.id] = channel
        return self._dms[user_id]

    def calls_to(self, route, status=200):
        return [call for call in self.calls if (call.route, call.status) == (route, status)]

    def slash(self, user_id, channel, name, **options):
        chosen = [
            {"name": key, "type": OPTION_TYPES[type(value)], "value": value} for key, value in options.items()
        ]
        data = {"id": "1", "name": name, "type": 1, "options": chosen}
        return self._interact(Interaction(self.new_id(), user_id, channel), COMMAND, data)

    def tap(self, user_id, message, custom_id):
        act = Interaction(self.new_id(), user_id, message.channel, message, custom_id)
        return self._interact(act, COMPONENT, {"custom_id": custom_id, "component_type": 2})

    def _interact(self, act, kind, data):
        self.interactions[act.token] = act
        payload = payloads.interaction(act, kind, data, act.user_id in self.managers)
        self.gateway.dispatch("INTERACTION_CREATE", payload)
        return act

    async def _counted(self, route, request):
        limited = "token" not in request.match_info
        self._in_flight += limited
        self.most_in_flight = max(self.most_in_flight, self._in_flight)
        try:
            return await self._serve(route, request)
        finally:
            self._in_flight -= limited

    async def _serve(self, route, request):
        try:
            body, uploads = _payload(request, raw := await request.read())
        except ConnectionError:
            return web.Response()
        if uploads:
            await self.uploading.wait()
        if arrives := self.held.get(request.match_info.get("token")):
            await arrives.wait()
        call = Call(route.__name__, dict(request.match_info), time.monotonic(), body, uploads, len(raw))
        fault = self.weather.fault()
        await asyncio.sleep(self.weather.delay())
        if fault is Fault.THROTTLED:
            response = _throttled(self.weather.rng.uniform(0.05, 0.5), "shared")
        elif fault in (Fault.SERVER_ERROR, Fault.RESET):
            response = None
        else:
            response = self._carry_out(route, call, request.headers.get("Authorization"))
        if response is None or fault in (Fault.SERVER_ERROR_AFTER, Fault.RESET_AFTER):
            response = web.Response(status=self.weather.rng.choice([500, 502, 503, 504]), text="Upstream")
        call.status, call.body = response.status, None
        self.calls.append(call)
        await asyncio.sleep(self.weather.delay())
        if fault in (Fault.RESET, Fault.RESET_AFTER) and request.transport:
            request.transport.abort()
        return response

    def _carry_out(self, route, call, authorization):
        headers = {}
        if call.limited:
            if authorization != f"Bot {TOKEN}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            left, wait = self.global_limit.take()
            if left < 0:
                return _throttled(wait, "global")
        if key := call.path.get("channel") or call.path.get("token"):
            limit = self.channel_limit if call.limited else self.token_limit
            left, wait = limit.take((call.route, key))
            if left < 0:
                return _throttled(wait, "user")
            headers = {
                "X-RateLimit-Bucket": call.route,
                "X-RateLimit-Limit": str(limit.most),
                "X-RateLimit-Remaining": str(left),
                "X-RateLimit-Reset-After": str(wait),
            }
        try:
            result = route(call)
        except Refused as refusal:
            call.code = refusal.body["code"]
            return _json(refusal.body, refusal.status, headers)
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)


def _payload(request, raw):
    """The JSON and the names of any uploads. Those come as a form, whose first part is the JSON."""
    uploads = []
    if request.content_type == "multipart/form-data":
        uploads = re.findall(rb'; filename="([^"]+)"', raw)
        boundary, _, rest = raw.partition(b"\r\n")
        raw = rest.partition(b"\r\n\r\n")[2].partition(b"\r\n" + boundary)[0]
    return json.loads(raw) if raw else None, frozenset(name.decode() for name in uploads)


def _json(body, status, headers=None):
    # discord.py wants the content type with no charset, and takes a 429 with no Via for a ban.
    usual = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=usual | (headers or {}))


def _throttled(seconds, scope):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": scope == "global"}
    return _json(body, 429, {"X-RateLimit-Scope": scope})
