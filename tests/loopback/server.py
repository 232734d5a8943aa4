"""A small Discord on 127.0.0.1, for what only a real process over real sockets can show."""

import asyncio
import json
import time
from dataclasses import dataclass
from functools import partial
from itertools import count

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway
from tests.loopback.limits import Fault, Limit, Weather
from tests.loopback.routes import Routes
from tests.loopback.world import Channel, Interaction, Refused

TOKEN = "loopback.bot-secret.only-good-here"
COMMAND, COMPONENT = 2, 3
STRING, INTEGER = 3, 4


@dataclass(slots=True)
class Call:
    """One REST request. `route` is the name of its method in `Routes`."""

    route: str
    path: dict
    at: float
    body: object = None
    status: int | None = None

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
        self.time_to_answer = 3
        self.channels = {}
        self.interactions = {}
        self.commands = []
        self.calls = []
        self.on_show = lambda message: None
        self.on_answer = lambda interaction: None
        self.new_id = partial(next, count(10**18))
        self.gateway = Gateway(self)

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway", self.gateway.serve)
        for method, path, route in Routes(self).table():
            app.router.add_route(method, f"/api{path}", partial(self._serve, route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    def new_channel(self, guild_id=1, thread=False):
        channel = Channel(self.new_id(), guild_id, thread)
        self.channels[channel.id] = channel
        return channel

    def calls_to(self, route, status=200):
        return [call for call in self.calls if (call.route, call.status) == (route, status)]

    def slash(self, user_id, channel, name, **options):
        chosen = [
            {"name": key, "type": INTEGER if isinstance(value, int) else STRING, "value": value}
            for key, value in options.items()
        ]
        data = {"id": "1", "name": name, "type": 1, "options": chosen}
        return self._interact(Interaction(self.new_id(), user_id, channel), COMMAND, data)

    def tap(self, user_id, message, custom_id):
        act = Interaction(self.new_id(), user_id, message.channel, message, custom_id)
        return self._interact(act, COMPONENT, {"custom_id": custom_id, "component_type": 2})

    def _interact(self, act, kind, data):
        self.interactions[act.token] = act
        self.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(act, kind, data))
        return act

    async def _serve(self, route, request):
        try:
            body = _payload(request, await request.read())
        except ConnectionError:
            return web.Response()
        call = Call(route.__name__, dict(request.match_info), time.monotonic(), body)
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
        if "channel" in call.path:
            left, wait = self.channel_limit.take((call.route, call.path["channel"]))
            if left < 0:
                return _throttled(wait, "user")
            headers = {
                "X-RateLimit-Bucket": call.route,
                "X-RateLimit-Limit": str(self.channel_limit.most),
                "X-RateLimit-Remaining": str(left),
                "X-RateLimit-Reset-After": str(wait),
            }
        try:
            result = route(call)
        except Refused as refusal:
            return _json(refusal.body, refusal.status, headers)
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)


def _payload(request, raw):
    """A message with uploads comes as a form, whose first part is the JSON."""
    if request.content_type == "multipart/form-data":
        boundary, _, rest = raw.partition(b"\r\n")
        raw = rest.partition(b"\r\n\r\n")[2].partition(b"\r\n" + boundary)[0]
    return json.loads(raw) if raw else None


def _json(body, status, headers=None):
    # discord.py wants the content type with no charset, and takes a 429 with no Via for a ban.
    usual = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=usual | (headers or {}))


def _throttled(seconds, scope):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": scope == "global"}
    return _json(body, 429, {"X-RateLimit-Scope": scope})
