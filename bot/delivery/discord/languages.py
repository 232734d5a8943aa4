"""Which language a server's public messages speak."""

from collections import Counter

import discord

from bot.accounts import servers
from bot.locales import Words, language_for
from bot.model.ids import GuildId
from bot.runtime.transaction import Backend


def community_locale(guild: discord.Guild | None) -> str | None:
    """A Community server's locale, if the bot speaks it. Every other server reports English, unasked."""
    if guild is None or "COMMUNITY" not in guild.features:
        return None
    locale = guild.preferred_locale.value
    return locale if locale.startswith(language_for(locale)) else None


async def server_words(
    backend: Backend, client: discord.Client, guild_id: GuildId, otherwise: str | None = None
) -> Words:
    """For a post to a whole server: its manager's choice, Discord's, or what most of its players use."""
    chosen = (await servers.server(backend, guild_id)).language or community_locale(
        client.get_guild(guild_id)
    )
    if chosen:
        return Words(chosen)
    used: Counter[str] = Counter()
    for locale, count in await servers.languages_used(backend, guild_id):
        used[language_for(locale)] += count
    return Words(max(used, key=used.__getitem__, default=otherwise))
