"""`eights run`: the process's life, from the lock and the login to a clean end."""

import asyncio
import gc
import json
import logging
import sys
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from pathlib import Path

import aiohttp
import discord

from bot.app import EightsBot, create_bot
from bot.cli import heartbeat
from bot.cli.console import Failure, flush_output, unread_settings, until_stopped
from bot.cli.daily_backups import keep_backing_up
from bot.delivery.discord.permissions import invite_link
from bot.settings import Settings
from bot.store.database.copies import Copies
from bot.store.database.schema import exclusive, migrate, require_sqlite

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

NO_TOKEN = (
    "No DISCORD_TOKEN is set: create an application at https://discord.com/developers/applications, "
    "copy the token from its Bot page, and put it in .env (see .env.example)."
)
WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN: reset the token on the application's Bot page and copy it again."
)
LONGEST_WAIT = 900
STEADY_AFTER = 600


class LoginPace:
    """Backs off between starts that did not last, whatever ended them.

    Discord resets a token after 1,000 logins in a day, and a supervisor may restart a failing bot at once.
    The first few starts do not wait, nor does the first with a new token.
    """

    FREE_STARTS = 5

    def __init__(self, database: Path, token: str) -> None:
        self._file = database.with_name(f"{database.name}.starts")
        self._token = sha256(token.encode()).hexdigest()[:8]

    async def wait(self) -> None:
        starts, last = 0, 0.0
        with suppress(OSError, ValueError, KeyError):
            starts, last = json.loads(self._file.read_text())[self._token]
        due = min(last, time.time()) + min(2 ** min(starts, 20), LONGEST_WAIT)
        if starts >= self.FREE_STARTS and (delay := due - time.time()) > 0:
            log.warning("The last %d starts did not last; waiting %.0f s before logging in", starts, delay)
            await asyncio.sleep(delay)
        self._file.write_text(json.dumps({self._token: [starts + 1, time.time()]}))

    async def forget_once_steady(self, bot: EightsBot) -> None:
        await bot.wait_until_ready()
        await asyncio.sleep(STEADY_AFTER)
        self.forget()

    def forget(self) -> None:
        self._file.unlink(missing_ok=True)


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise Failure(NO_TOKEN)
    # Docker's --env-file leaves a value's quotes on it.
    token = settings.discord_token.get_secret_value().strip().strip("'\"")
    if not (token.isascii() and token.isprintable()):
        raise Failure(WRONG_TOKEN)
    return token


async def log_in(client: discord.Client, token: str) -> None:
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise Failure(WRONG_TOKEN) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Failure(
            f"Cannot log in to Discord: {' '.join(str(error).split())[:200] or 'timed out'}"
        ) from None


def run(settings: Settings) -> None:
    require_sqlite()
    token = token_of(settings)
    with exclusive(settings.eights_database):
        Copies(settings.eights_database, settings.backup_folder).require_not_lost()
        migrate(settings.eights_database)
        # These two only say that voice is not installed.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        discord.utils.setup_logging(level=logging.INFO)
        logging.getLogger("discord.client").setLevel(logging.WARNING)
        for fault in unread_settings():
            log.warning("%s", fault)
        with heartbeat.running_lock(settings.eights_database), suppress(KeyboardInterrupt):
            run_loop(_serve(settings, token))


async def _serve(settings: Settings, token: str) -> None:
    pace = LoginPace(settings.eights_database, token)
    async with create_bot(settings) as bot, _meanwhile(heartbeat.keep_beating(bot)):
        await until_stopped(_play(bot, settings, token, pace))
    pace.forget()
    log.info("Stopped")


async def _play(bot: EightsBot, settings: Settings, token: str, pace: LoginPace) -> None:
    await pace.wait()
    await log_in(bot, token)
    _print_invitation(bot)
    _collect_less()
    async with _meanwhile(pace.forget_once_steady(bot), _back_up(settings)):
        await _connect(bot)


@asynccontextmanager
async def _meanwhile(*jobs: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """Unlike in a task group, a job that fails does not stop the bot."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _back_up(settings: Settings) -> None:
    await keep_backing_up(settings.eights_database, settings.backup_folder, settings.eights_daily_backups)


def _print_invitation(bot: EightsBot) -> None:
    """The bot plays on even if nobody can be shown this."""
    with suppress(OSError):
        print(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}")
    with suppress(OSError):
        flush_output()


def _collect_less() -> None:
    """What is loaded by now stays, and a tap's few thousand objects are gone before they need a look."""
    gc.freeze()
    gc.set_threshold(20_000)


async def _connect(bot: EightsBot) -> None:
    try:
        await bot.connect()
    except (
        discord.ConnectionClosed,
        discord.GatewayNotFound,
        discord.HTTPException,
        aiohttp.ClientError,
    ) as error:
        raise Failure(f"Discord ended the connection: {error}") from None
