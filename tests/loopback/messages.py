"""Making and changing a message as Discord does, whichever route asks: what it refuses, and whom it tells."""

import re
from dataclasses import replace

from tests.loopback.payloads import COMPONENTS_V2, resolve, walk
from tests.loopback.world import Message, Push, Refused

ROW, GALLERY = 1, 12


class Messages:
    def __init__(self, discord):
        self._discord = discord

    def create(self, channel, call, body):
        message = Message(self._discord.new_id(), channel, body.get("flags", 0))
        self._fill(message, call, body)
        self._post(message)
        if not message.private:
            told = {channel.recipient} if channel.recipient else message.mentions
            self._discord.pushes += [Push(user_id, message.content, message) for user_id in told]
        return message

    def placeholder(self, channel, flags):
        """What stands for a deferred command's answer."""
        if flags & COMPONENTS_V2:
            raise _invalid("a deferral takes no flag but EPHEMERAL")
        return self._post(Message(self._discord.new_id(), channel, flags))

    def change(self, message, call, body):
        self._fill(message, call, body)
        message.edits += 1
        return self._show("MESSAGE_UPDATE", message)

    def delete(self, message):
        message.channel.messages.pop(message.id, None)
        self._discord.gateway.tell_of("MESSAGE_DELETE", message)

    def _post(self, message):
        if not message.private:
            message.channel.messages[message.id] = message
        return self._show("MESSAGE_CREATE", message)

    def _show(self, event, message):
        self._discord.gateway.tell_of(event, message)
        self._discord.on_show(message)
        return message

    def _fill(self, message, call, body):
        """A refusal leaves the message as it was."""
        new = replace(
            message,
            flags=message.flags | body.get("flags", 0) & COMPONENTS_V2,
            content=body.get("content", message.content) or "",
            components=body.get("components", message.components) or [],
            files=_kept(message, body) | {name: str(self._discord.new_id()) for name in call.uploads},
        )
        _check(new)
        pictured = any(part["type"] == GALLERY for part in walk(new.components))
        if pictured and call.uploads and call.route in self._discord.refusing_pictures:
            raise _invalid("the referenced attachment was not found")
        message.flags, message.content, message.files = new.flags, new.content, new.files
        message.components = resolve(new.components, new.files)
        if "content" in body or (new.flags & COMPONENTS_V2 and "components" in body):
            message.mentions = _mentioned(new.text, body.get("allowed_mentions"))


def _kept(message, body):
    if "attachments" not in body:
        return message.files
    listed = {str(each["id"]) for each in body["attachments"]}
    return {name: number for name, number in message.files.items() if number in listed}


def _check(message):
    if message.flags & COMPONENTS_V2:
        if message.content:
            raise _invalid("content cannot be used with IS_COMPONENTS_V2")
    elif any(part["type"] != ROW for part in message.components):
        raise _invalid("only action rows can be used without IS_COMPONENTS_V2")
    if not (message.content or message.components or message.files):
        raise Refused(400, 50006, "Cannot send an empty message")
    for part in walk(message.components):
        if part.get("min_values") == 0 and part.get("required", True):
            raise _invalid("a required menu must have min_values of at least 1")
        for media in filter(None, [part.get("file"), *(item["media"] for item in part.get("items", ()))]):
            scheme, _, name = media["url"].partition("://")
            if scheme == "attachment" and name not in message.files:
                raise _invalid("the referenced attachment was not found")


def _mentioned(text, allowed):
    """Each request decides this afresh, and one that does not say allows everyone."""
    named = frozenset(map(int, re.findall(r"<@!?(\d+)>", text)))
    if allowed is None or "users" in allowed.get("parse", ()):
        return named
    return named & set(map(int, allowed.get("users", ())))


def _invalid(why):
    return Refused(400, 50035, "Invalid Form Body", errors={"components": {"_errors": [{"message": why}]}})
