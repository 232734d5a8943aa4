"""The REST routes that the bot uses. Each takes the request's body and the parts of its path."""

from tests.loopback import payloads
from tests.loopback.world import Message, Refused

REPLY, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7


class Routes:
    def __init__(self, discord):
        self._discord = discord
        self._gateway = discord.gateway

    def table(self):
        message = "/channels/{channel}/messages/{message}"
        commands = "/applications/{application}/commands"
        return [
            ("GET", "/users/@me", self.log_in),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.find_gateway),
            ("GET", commands, self.commands),
            ("PUT", commands, self.sync),
            ("PATCH", "/channels/{channel}", self.edit_channel),
            ("POST", "/channels/{channel}/messages", self.send),
            ("PATCH", message, self.edit),
            ("DELETE", message, self.delete),
            ("POST", "/interactions/{interaction}/{token}/callback", self.callback),
            ("POST", "/webhooks/{application}/{token}", self.follow_up),
            ("PATCH", "/webhooks/{application}/{token}/messages/{message}", self.edit_answer),
        ]

    def log_in(self, call):
        return payloads.user(payloads.APPLICATION)

    def application(self, call):
        return payloads.application()

    def find_gateway(self, call):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._discord.gateway_url, "shards": 1, "session_start_limit": starts}

    def commands(self, call):
        return self._discord.commands

    def sync(self, call):
        self._discord.commands = [
            command | {"id": str(self._discord.new_id()), "application_id": call.path["application"]}
            for command in call.body
        ]
        return self._discord.commands

    def edit_channel(self, call):
        channel = self._channel(call)
        channel.archived = call.body.get("archived", channel.archived)
        return payloads.channel(channel)

    def send(self, call):
        channel, nonce = self._channel(call), call.body.get("nonce")
        if not (call.body.get("enforce_nonce") and nonce in channel.nonces):
            channel.archived = False
            channel.nonces[nonce] = self._create(channel, call.body)
        return payloads.message(channel.nonces[nonce])

    def edit(self, call):
        return payloads.message(self._change(self._standing(call), call.body))

    def delete(self, call):
        message = self._standing(call)
        del message.channel.messages[message.id]
        self._gateway.tell_of("MESSAGE_DELETE", message)

    def callback(self, call):
        act, kind, body = self._interaction(call), call.body["type"], call.body.get("data") or {}
        if act.took is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if call.at - act.sent_at > self._discord.time_to_answer:
            raise Refused(404, 10062, "Unknown interaction")
        act.took = call.at - act.sent_at
        act.original = self._create(act.channel, body) if kind in (REPLY, THINKING) else act.tapped
        act.acknowledged.set()
        if kind == UPDATE:
            self._change(act.original, body)
        if kind not in (REPLY, UPDATE):
            return {"interaction": {"id": str(act.id)}}
        return {
            "interaction": {"id": str(act.id), "response_message_id": str(act.original.id)},
            "resource": {"type": kind, "message": self._answer(act, act.original)},
        }

    def follow_up(self, call):
        act = self._acknowledged(call)
        return self._answer(act, self._create(act.channel, call.body))

    def edit_answer(self, call):
        act, name = self._acknowledged(call), call.path["message"]
        message = act.original if name == "@original" else act.answer
        if name not in ("@original", str(message and message.id)):
            raise Refused(404, 10008, "Unknown Message")
        return self._answer(act, self._change(message, call.body))

    def _answer(self, act, message):
        if act.answer is None:
            act.answer = message
            act.answered.set()
            self._discord.on_answer(act)
        return payloads.message(message)

    def _create(self, channel, body):
        components = payloads.resolve(body.get("components") or [])
        message = Message(
            self._discord.new_id(), channel, body.get("flags", 0), body.get("content") or "", components
        )
        if not message.private:
            channel.messages[message.id] = message
        self._show("MESSAGE_CREATE", message)
        return message

    def _change(self, message, body):
        message.content = body.get("content", message.content) or ""
        message.components = payloads.resolve(body.get("components", message.components))
        message.edits += 1
        self._show("MESSAGE_UPDATE", message)
        return message

    def _show(self, event, message):
        self._gateway.tell_of(event, message)
        self._discord.on_show(message)

    def _channel(self, call):
        if channel := self._discord.channels.get(int(call.path["channel"])):
            return channel
        raise Refused(404, 10003, "Unknown Channel")

    def _standing(self, call):
        channel = self._channel(call)
        if channel.archived:
            raise Refused(400, 50083, "Thread is archived")
        if message := channel.messages.get(int(call.path["message"])):
            return message
        raise Refused(404, 10008, "Unknown Message")

    def _interaction(self, call):
        if act := self._discord.interactions.get(call.path["token"]):
            return act
        raise Refused(401, 50027, "Invalid Webhook Token")

    def _acknowledged(self, call):
        act = self._interaction(call)
        if act.took is None:
            raise Refused(404, 10015, "Unknown Webhook")
        return act
