"""The sign of life that `eights run` keeps beside the database, for `eights status` to read."""

import asyncio
import json
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock, Timeout

from bot.store.database.connection import StoreUnavailable

if TYPE_CHECKING:
    from bot.app import EightsBot

BEAT = 5


class Heartbeat(NamedTuple):
    at: float
    servers: int | None = None
    """None until the bot has first connected."""
    connected_at: float | None = None
    database_fault: str | None = None


def _file(database: Path) -> Path:
    return Path(f"{database.resolve()}.pulse")


def _lock_file(database: Path) -> Path:
    """Not the database's own lock: trying that could turn away a bot that is starting."""
    return Path(f"{_file(database)}.lock")


def is_running(database: Path) -> bool:
    if not _lock_file(database).exists():
        return False
    try:
        # The wait outlasts another `eights status` that has the lock for a moment.
        with FileLock(_lock_file(database), timeout=0.2):
            return False
    except Timeout:
        return True


def last_heartbeat(database: Path) -> Heartbeat | None:
    try:
        return Heartbeat(**json.loads(_file(database).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return None


def running_lock(database: Path) -> FileLock:
    """To hold for as long as the bot runs. The system frees it however the process ends."""
    _write(database, Heartbeat(time.time()))
    return FileLock(_lock_file(database), timeout=10)


def _write(database: Path, beat: Heartbeat) -> None:
    """On a full disk the last beat grows old, and rightly so: no move can be saved either."""
    partial = Path(f"{_file(database)}.partial")
    with suppress(OSError):
        partial.write_text(json.dumps(beat._asdict()))
        partial.replace(_file(database))


async def keep_beating(bot: "EightsBot") -> None:
    """Write a heartbeat every so often.

    A beat needs the event loop and the database's writer, so it stops if either hangs.
    """
    link_changed = asyncio.Event()

    async def beat_now(*_: object) -> None:
        link_changed.set()

    for event in ("on_ready", "on_shard_ready", "on_resumed", "on_disconnect"):
        bot.add_listener(beat_now, event)
    servers, connected_at = None, None
    while True:
        link_changed.clear()
        if bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values()):
            servers, connected_at = len(bot.servers.present), connected_at or time.time()
        else:
            connected_at = None
        fault = await _database_fault(bot) if connected_at else None
        await asyncio.to_thread(
            _write, bot.database.path, Heartbeat(time.time(), servers, connected_at, fault)
        )
        with suppress(TimeoutError):
            async with asyncio.timeout(BEAT):
                await link_changed.wait()


async def _database_fault(bot: "EightsBot") -> str | None:
    try:
        async with bot.database.writing():
            return None
    except StoreUnavailable as error:
        return str(error)
