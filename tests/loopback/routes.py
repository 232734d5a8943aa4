"""The REST routes that need the bot's token. Each takes the request's body and the parts of its path."""

from datetime import timedelta

from discord import ChannelType
from discord.utils import snowflake_time, utcnow

from tests.emojis import IDS
from tests.loopback import payloads
from tests.loopback.world import Refused

OLD = timedelta(hours=1)
THREAD_IN = {ChannelType.text: ChannelType.public_thread, ChannelType.news: ChannelType.news_thread}


class Routes:
    def __init__(self, discord):
        self._discord = discord
        self._messages = discord.messages

    def table(self):
        message = "/channels/{channel}/messages/{message}"
        commands = "/applications/{application}/commands"
        return [
            ("GET", "/users/@me", self.log_in),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.find_gateway),
            ("GET", commands, self.commands),
            ("PUT", commands, self.sync),
            ("GET", "/applications/{application}/emojis", self.emojis),
            ("POST", "/users/@me/channels", self.open_dm),
            ("GET", "/guilds/{guild}", self.get_guild),
            ("GET", "/channels/{channel}", self.get_channel),
            ("PATCH", "/channels/{channel}", self.edit_channel),
            ("DELETE", "/channels/{channel}", self.delete_channel),
            ("POST", "/channels/{channel}/threads", self.create_thread),
            ("POST", "/channels/{channel}/messages", self.send),
            ("PATCH", message, self.edit),
            ("DELETE", message, self.delete),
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
            {"description": ""}
            | command
            | {"id": str(self._discord.new_id()), "application_id": call.path["application"]}
            for command in call.body
        ]
        return self._discord.commands

    def emojis(self, call):
        uploader = payloads.user(payloads.APPLICATION)
        return {"items": [{"id": str(it), "name": name, "user": uploader} for name, it in IDS.items()]}

    def open_dm(self, call):
        if self._discord.dm_limit.take()[0] < 0:
            raise Refused(400, 40003, "You are opening direct messages too fast.")
        return payloads.channel(self._discord.dm(int(call.body["recipient_id"])))

    def get_guild(self, call):
        guild_id = int(call.path["guild"])
        if all(channel.guild_id != guild_id for channel in self._discord.channels.values()):
            raise Refused(404, 10004, "Unknown Guild")
        return payloads.guild(guild_id, [])

    def get_channel(self, call):
        return payloads.channel(self._channel(call))

    def edit_channel(self, call):
        channel = self._channel(call)
        _require_unlocked(channel)
        channel.archived = call.body.get("archived", channel.archived)
        return payloads.channel(channel)

    def delete_channel(self, call):
        """Having made a thread gives no right to delete it."""
        channel = self._channel(call)
        _require(channel, "manage_threads" if channel.thread else "manage_channels")
        self._discord.delete_channel(channel)
        return payloads.channel(channel)

    def create_thread(self, call):
        parent = self._channel(call)
        if (kind := THREAD_IN.get(parent.kind)) is None or call.body["type"] != kind.value:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        _require(parent, "create_public_threads")
        return payloads.channel(self._discord.new_channel(kind=kind, parent=parent, joined=True))

    def send(self, call):
        channel, nonce = self._channel(call), call.body.get("nonce")
        if channel.kind is ChannelType.forum:
            raise Refused(400, 50008, "Cannot send messages in a non-text channel")
        if channel.recipient in self._discord.closed_dms:
            raise Refused(403, 50007, "Cannot send messages to this user")
        _require(channel, "send_messages_in_threads" if channel.thread else "send_messages")
        _require_uploads(channel, call)
        _require_unlocked(channel)
        if not (call.body.get("enforce_nonce") and nonce in channel.nonces):
            channel.nonces[nonce] = self._messages.create(channel, call, call.body)
            channel.archived = False
        if channel.nonces[nonce].id not in channel.messages:
            raise Refused(404, 10008, "Unknown Message")
        return payloads.message(channel.nonces[nonce])

    def edit(self, call):
        message = self._standing(call)
        _require_uploads(message.channel, call)
        _require_unlocked(message.channel)
        if utcnow() - snowflake_time(message.id) > OLD:
            left, wait = self._discord.old_edit_limit.take(message.channel.id)
            if left < 0:
                raise Refused(429, 30046, "Too many edits to messages older than 1 hour.", retry_after=wait)
        return payloads.message(self._messages.change(message, call, call.body))

    def delete(self, call):
        self._messages.delete(self._standing(call))

    def _channel(self, call):
        if not (channel := self._discord.channels.get(int(call.path["channel"]))):
            raise Refused(404, 10003, "Unknown Channel")
        if not channel.visible:
            raise Refused(403, 50001, "Missing Access")
        return channel

    def _standing(self, call):
        channel = self._channel(call)
        if channel.archived:
            raise Refused(400, 50083, "Thread is archived")
        if message := channel.messages.get(int(call.path["message"])):
            return message
        raise Refused(404, 10008, "Unknown Message")


def _require(channel, permission):
    if not getattr(channel.permissions, permission):
        raise Refused(403, 50013, "Missing Permissions")


def _require_uploads(channel, call):
    if call.uploads:
        _require(channel, "attach_files")


def _require_unlocked(channel):
    if channel.locked and not channel.permissions.manage_threads:
        raise Refused(403, 160005, "Thread is locked")
