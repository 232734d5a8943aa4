"""The names and descriptions of slash commands, in every language, and telling Discord of them."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from bot.locales import ENGLISH, Words, mention_commands


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Words(ENGLISH)(key), key=key)


def choices(kind: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"choice-{kind}-{value}"), value=str(value)) for value in values]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say = Words(locale.value)
        if say.language == ENGLISH:
            return None
        return say(string.extras.get("key") or f"name-{string.message}")


def offer_only_where_the_bot_is(tree: app_commands.CommandTree[Any]) -> None:
    """Left unsaid, a new application's commands also follow its users into other servers and group DMs."""
    for command in tree.get_commands():
        command.allowed_installs = app_commands.AppInstallationType(guild=True)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=not command.guild_only
        )


async def sync_if_changed(tree: app_commands.CommandTree[Any], last: str | None) -> str:
    """Register the commands if they have changed.

    Returns the digest to pass next time. The names are checked too, in case the application is another.

    Either way Discord gives the commands' ids, which their mentions need.
    """
    assert tree.translator is not None
    payloads = [
        await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()
    ]
    digest = hashlib.sha256(
        json.dumps([tree.client.application_id, payloads], sort_keys=True).encode()
    ).hexdigest()
    names = {payload["name"] for payload in payloads}
    known = await tree.fetch_commands() if digest == last else []
    if names != {command.name for command in known}:
        known = await tree.sync()
    # A mention keeps the English name in every language: with a translated one, a tap on it does nothing.
    mention_commands({command.name: command.mention for command in known})
    return digest
