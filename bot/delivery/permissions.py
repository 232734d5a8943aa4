"""The permissions that the bot asks for, and saying which of them a channel lacks."""

import discord

from bot.delivery.reply import Reply
from bot.model.ids import ChannelId
from bot.model.refusal import Reason, Refusal

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)


def require_permissions(reply: Reply, *, new_thread: bool = False) -> None:
    if reply.actor.guild_id is None:
        return
    in_thread = reply.actor.parent_id is not None
    needed = [
        "view_channel",
        "send_messages_in_threads" if in_thread or new_thread else "send_messages",
        "attach_files",
    ]
    needed += ["create_public_threads"] if new_thread else []
    held = reply.interaction.app_permissions
    missing = [name for name in needed if not (held.administrator or getattr(held, name))]
    if missing:
        names = (reply.say(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refusal(Reason.PERMISSIONS, names=", ".join(f"**{name}**" for name in names))


def may_write_in(reply: Reply, channel_id: ChannelId) -> bool:
    """Whether the bot may, in another channel of the same server."""
    guild = reply.interaction.guild
    channel = guild.get_channel(channel_id) if guild else None
    return channel is not None and channel.permissions_for(channel.guild.me).send_messages
