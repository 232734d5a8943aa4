"""The permissions that the bot asks for, and saying what keeps it out of a channel."""

from contextlib import suppress

import discord

from bot.accounts import servers
from bot.delivery.replies.reply import UNDELIVERED, Reply
from bot.model.ids import ChannelId
from bot.model.refusal import Reason, Refusal
from bot.runtime.transaction import Backend
from bot.screens.naming import moment

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)


def require_bot_added(reply: Reply) -> None:
    """Discord's own Add App can install the commands in a server without the bot."""
    interaction, guild_id = reply.interaction, reply.actor.guild_id
    client = interaction.client
    if (
        guild_id
        and client.is_ready()
        and not (client.get_guild(guild_id) or interaction.app_permissions.view_channel)
    ):
        raise Refusal(Reason.BOT_NOT_ADDED, link=invite_link(interaction.application_id))


async def require_place(backend: Backend, reply: Reply, thread: bool | None = None) -> bool:
    """Refuse a place where no table could be opened. Returns whether it would get a new thread.

    Unless `thread` says, that is for the server's setup to decide.
    """
    server = await servers.server(backend, reply.actor.guild_id)
    wanted = server.threads if thread is None else thread
    new_thread = wanted and isinstance(reply.interaction.channel, discord.TextChannel)
    server.require_channel(reply.actor)
    await require_permissions(reply, new_thread=new_thread)
    return new_thread


def time_out(reply: Reply) -> Refusal | None:
    """A bot that is timed out answers commands, and keeps its permissions, but cannot post."""
    me = reply.interaction.guild.me if reply.interaction.guild else None
    if me and me.timed_out_until and me.is_timed_out():
        return Refusal(Reason.BOT_TIMED_OUT, when=moment(int(me.timed_out_until.timestamp())))
    return None


async def require_permissions(reply: Reply, *, new_thread: bool = False) -> None:
    if refusal := await obstacle(reply, new_thread=new_thread):
        raise refusal


async def obstacle(reply: Reply, *, new_thread: bool = False) -> Refusal | None:
    """Why the bot could not keep a table where the user is. It can answer a command even there."""
    if reply.actor.guild_id is None:
        return None
    channel, held = reply.interaction.channel, reply.interaction.app_permissions
    in_thread = reply.actor.parent_id is not None
    needed = [
        "view_channel",
        "send_messages_in_threads" if in_thread or new_thread else "send_messages",
        "attach_files",
    ]
    needed += ["create_public_threads"] if new_thread else []
    needed += ["connect"] if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else []
    if held.administrator:
        return None
    if refusal := time_out(reply):
        return refusal
    if missing := [name for name in needed if not getattr(held, name)]:
        names = (reply.say(f"permission-{name.replace('_', '-')}") for name in missing)
        return Refusal(Reason.PERMISSIONS, names=", ".join(f"**{name}**" for name in names))
    if isinstance(channel, discord.Thread) and not held.manage_threads:
        if channel.locked:
            return Refusal(Reason.LOCKED_THREAD)
        if channel.is_private() and await _shut_out_of(reply.interaction.client, channel):
            return Refusal(Reason.PRIVATE_THREAD)
    return None


async def _shut_out_of(client: discord.Client, thread: discord.Thread) -> bool:
    """A private thread's permission bits are its parent's, and do not say whether the bot is in it."""
    with suppress(*UNDELIVERED):
        try:
            await client.fetch_channel(thread.id)
        except discord.Forbidden:
            return True
    return False


def may_write_in(reply: Reply, channel_id: ChannelId) -> bool:
    """Whether the bot may, in another channel of the same server."""
    guild = reply.interaction.guild
    channel = guild.get_channel(channel_id) if guild else None
    return channel is not None and channel.permissions_for(channel.guild.me).send_messages
