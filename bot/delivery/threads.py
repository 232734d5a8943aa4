"""Giving a table a thread of its own."""

from typing import Final

import discord

_A_WEEK: Final = 10080


async def new_thread(parent: discord.TextChannel, name: str) -> discord.Thread:
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    return await parent.create_thread(name=name, type=kind, auto_archive_duration=_A_WEEK)
