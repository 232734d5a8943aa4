"""The REST routes that answer an interaction. They need its token, and no access to its channel."""

from tests.loopback import payloads
from tests.loopback.world import Refused

REPLY, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
TOKEN_LASTS = 15 * 60


class Answers:
    def __init__(self, discord):
        self._discord = discord
        self._messages = discord.messages

    def table(self):
        answer = "/webhooks/{application}/{token}/messages/{message}"
        return [
            ("POST", "/interactions/{interaction}/{token}/callback", self.callback),
            ("POST", "/webhooks/{application}/{token}", self.follow_up),
            ("PATCH", answer, self.edit_answer),
            ("DELETE", answer, self.delete_answer),
        ]

    def callback(self, call):
        act, kind, body = self._interaction(call), call.body["type"], call.body.get("data") or {}
        if act.took is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if call.at - act.sent_at > self._discord.time_to_answer:
            raise Refused(404, 10062, "Unknown interaction")
        if kind == REPLY:
            act.original = self._messages.create(act.channel, call, body)
        elif kind == THINKING:
            act.original = self._messages.placeholder(act.channel, body.get("flags", 0))
        else:
            act.original = self._messages.change(act.tapped, call, body) if kind == UPDATE else act.tapped
        act.took = call.at - act.sent_at
        act.acknowledged.set()
        if kind not in (REPLY, UPDATE):
            return {"interaction": {"id": str(act.id)}}
        return {
            "interaction": {"id": str(act.id), "response_message_id": str(act.original.id)},
            "resource": {"type": kind, "message": self._answer(act, act.original)},
        }

    def follow_up(self, call):
        act = self._acknowledged(call)
        left, wait = self._discord.follow_up_limit.take(act.channel.id)
        if left < 0:
            raise Refused(429, 0, "You are being rate limited.", retry_after=wait)
        act.follow_ups.append(self._messages.create(act.channel, call, call.body))
        return self._answer(act, act.follow_ups[-1])

    def edit_answer(self, call):
        act = self._acknowledged(call)
        message = self._named(act, call)
        if message.channel.archived and not message.private:
            raise Refused(400, 50083, "Thread is archived")
        self._messages.change(message, call, call.body)
        on_tapped_table = message is act.tapped and not message.private
        return payloads.message(message) if on_tapped_table else self._answer(act, message)

    def delete_answer(self, call):
        self._messages.delete(self._named(self._acknowledged(call), call))

    def _answer(self, act, message):
        if act.answer is None:
            act.answer = message
            act.answered.set()
            self._discord.on_answer(act)
        return payloads.message(message)

    def _named(self, act, call):
        own = {str(each.id): each for each in [act.original, *act.follow_ups] if each}
        message = (own | {"@original": act.original}).get(call.path["message"])
        if message and (message.private or message.id in message.channel.messages):
            return message
        raise Refused(404, 10008, "Unknown Message")

    def _interaction(self, call):
        act = self._discord.interactions.get(call.path["token"])
        if act and call.at - act.sent_at < TOKEN_LASTS:
            return act
        raise Refused(401, 50027, "Invalid Webhook Token")

    def _acknowledged(self, call):
        act = self._interaction(call)
        if act.took is None:
            raise Refused(404, 10015, "Unknown Webhook")
        return act
