"""`eights demo`: the same bot in SimCord's browser preview, on loopback."""

import asyncio
import logging
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import discord

from bot.app import create_bot
from bot.cli.console import Failure, load_settings, until_stopped
from bot.screens.emojis import drawings
from bot.settings import Settings
from bot.store.database.schema import SUFFIXES, exclusive, migrate

if TYPE_CHECKING:
    import simcord
    from simcord.preview import Preview

NAMES = (
    *("Ann", "Bo", "Chloé", "Dmitri", "Eve", "Farid", "Greta", "Hugo", "Ines", "Jun"),
    *("Kofi", "Lena", "Mateo", "Nadia", "Omar", "Priya", "Quinn", "Rosa", "Sven", "Tara"),
)


EMOJI_STYLE = """
.text-display .custom-emoji { width: 1.375em; height: 1.375em; vertical-align: bottom }
.text-display h1 { font-size: 24px; line-height: 1.375 }
"""
"""Discord's sizes. SimCord draws every emoji at 20 px."""


def emoji_assets(env: "simcord.Env") -> dict[str, tuple[str, bytes]]:
    """The pictures of the bot's emojis, which SimCord drops as they are uploaded."""
    from simcord.backend.cdn import CDN_BASE

    drawn = {each.name: each.png for each in drawings()}
    return {
        f"{CDN_BASE}/emojis/{each.id}.png": (f"{each.id}.png", drawn[each.name]())
        for each in env.backend.application_emojis.values()
    }


def _restyle_the_page() -> None:
    """SimCord has no public way to add a style."""
    from simcord.preview._server import PreviewServer

    server: Any = PreviewServer
    serve = server._static

    async def restyled(self: object, request: Any) -> object:
        response = await serve(self, request)
        if request.path == "/preview.css":
            response.text += EMOJI_STYLE
        return response

    server._static = restyled


def run(database: Path, port: int, seats: int, speed: int, browser: bool) -> None:
    if find_spec("simcord") is None:
        raise Failure("The demo needs its extra: in the project's folder, run pip install '.[demo]'")
    marker = database.with_name(f"{database.name}.demo")
    if database.resolve() == load_settings().eights_database.resolve() or (
        database.exists() and not marker.exists()
    ):
        raise Failure(f"The demo erases its database, and {database} is not one of its own. Choose another.")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.WARNING)
    # SimCord builds a throwaway client, which warns that it has no intents.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    with exclusive(database), suppress(KeyboardInterrupt):
        marker.touch()
        # The simulated Discord is new each time, so the messages that an old database names are gone.
        for suffix in SUFFIXES:
            database.with_name(database.name + suffix).unlink(missing_ok=True)
        migrate(database)
        asyncio.run(_play(database, port, seats, speed, browser))


async def _play(database: Path, port: int, seats: int, speed: int, browser: bool) -> None:
    import simcord

    bot = create_bot(Settings(eights_database=database))
    try:
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=60) as env:
            env.backend.bot_user.name = "Crazy Eights"
            guild = env.create_guild("Card room")
            channel = guild.create_text_channel("crazy-eights")
            manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
            players = [
                guild.add_member(env.create_user(name), roles=[manager] if name == NAMES[0] else [])
                for name in NAMES[:seats]
            ]
            await env.settle()
            _restyle_the_page()
            page = env.preview(
                channel, viewers=players, layout="channel", port=port, assets=emoji_assets(env)
            )
            async with page as preview:
                await until_stopped(_show(env, preview, speed, browser=browser))
    except simcord.SetupError as error:
        raise Failure(f"The demo cannot start: {error}") from None
    finally:
        await bot.close()


async def _show(env: "simcord.Env", preview: "Preview", speed: int, *, browser: bool) -> None:
    print(f"The demo is at {preview.url}")
    print("Tap Learn in one hand. Switch player with 'Viewing as'; Ctrl+C ends it.", flush=True)
    if browser:
        await asyncio.to_thread(webbrowser.open, preview.url)
    await _keep_time(env, preview, speed)


async def _keep_time(env: "simcord.Env", preview: "Preview", speed: int) -> None:
    """SimCord's clock stands still and its page shows only what a tap caused, so drive both."""
    turn = _taking_turns(preview)
    closed = asyncio.create_task(preview.wait_closed())
    last = time.perf_counter()
    while not (await asyncio.wait([closed], timeout=1))[0]:
        async with turn:
            now, requests = time.perf_counter(), len(env.http_requests)
            await env.advance_time((now - last) * speed)
            last, preview.capture_time = now, env.now()
            # A refresh voids a tap that is on its way, so there is none unless a message has changed.
            if len(env.http_requests) != requests:
                await preview.refresh()


def _taking_turns(preview: Any) -> asyncio.Lock:
    """A tap that overlaps a move of the clock freezes the page, and SimCord has no public way to queue it."""
    turn, act = asyncio.Lock(), preview._action

    async def in_turn(*arguments: object) -> object:
        async with turn:
            return await act(*arguments)

    preview._action = in_turn
    return turn
