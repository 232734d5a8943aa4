"""The backup that `eights run` makes each day, and the end of every copy that the bot has made."""

import asyncio
import logging
import re
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Event

from bot.cli.backups import dated, note_backup, note_fault
from bot.model.durations import DAY
from bot.store.database.schema import UnusableDatabase, require_sound, snapshot, write_copy, writing_to

log = logging.getLogger(__name__)

LOOK_EVERY = 600
"""Seconds. One long sleep would not count the time that the machine itself sleeps."""
COPIES_LAST = 30 * DAY
_DATE = r"\d{4}-\d\d-\d\d-\d{6}"
_DAILY = rf"{_DATE}\.daily\.bak"
_OWN_COPY = rf"schema-\d+\.bak(\.partial)?|{_DATE}(-\d+)?\.replaced(-wal)?"
"""These follow the database's name. They are exact, so that a copy which the host has renamed stays."""


async def keep_backing_up(path: Path, folder: Path, kept: int) -> None:
    stopping = Event()
    try:
        while True:
            try:
                if kept:
                    await asyncio.to_thread(_back_up_if_due, path, folder, kept, stopping)
                note_fault(path, None)
            except (UnusableDatabase, OSError) as error:
                log.error("The daily backup failed: %s", error)
                note_fault(path, str(error))
            await asyncio.to_thread(delete_old_copies, path, folder, kept)
            await asyncio.sleep(LOOK_EVERY)
    finally:
        stopping.set()


def delete_old_copies(path: Path, folder: Path, kept: int) -> None:
    """They hold people who have since erased themselves. A backup that the host made is the host's.

    While daily backups are on, their number limits them instead: if they fail, the old ones are all there is.
    """
    for place in {path.parent.resolve(), path.resolve().parent, folder.resolve()}:
        own = _OWN_COPY if kept and place == folder.resolve() else rf"{_OWN_COPY}|{_DAILY}(\.partial)?"
        for file in [*_copies(path, place, own), *(place / f"{path.name}.restoring").glob("*")]:
            try:
                if file.stat().st_mtime < time.time() - COPIES_LAST:
                    file.unlink()
                    log.info("Deleted the old copy %s", file)
            except OSError as error:
                log.error("An old copy was not deleted: %s", error)


def _copies(path: Path, folder: Path, ending: str) -> list[Path]:
    name = re.compile(rf"{re.escape(path.name)}\.(?:{ending})")
    return [file for file in folder.glob("*") if name.fullmatch(file.name)]


def _back_up_if_due(path: Path, folder: Path, kept: int, stopping: Event) -> None:
    now = datetime.now(UTC)
    yesterdays, target = (folder / f"{dated(path, at)}.daily.bak" for at in (now - timedelta(days=1), now))
    earlier = _copies(path, folder, _DAILY)
    if any(yesterdays < file <= target for file in earlier):
        return
    if folder.is_file():
        raise UnusableDatabase(f"Cannot write {folder}: it is a file, not a folder.")
    with writing_to(folder):
        folder.mkdir(0o700, exist_ok=True)
    for unfinished in _copies(path, folder, rf"{_DAILY}\.partial"):
        unfinished.unlink()
    _copy(path, target, stopping)
    note_backup(path, target)
    # One dated in the future is from a clock that was wrong, and would otherwise outlive every other.
    newest_first = sorted(earlier, key=lambda file: (file < target, file), reverse=True)
    for file in newest_first[kept - 1 :]:
        file.unlink()
    log.info("Backed up to %s", target)


def _copy(path: Path, target: Path, stopping: Event) -> None:
    """A thread cannot be cancelled, so it gives up by itself when the bot stops."""

    def give_up_if_stopping(*_: int) -> None:
        if stopping.is_set():
            raise InterruptedError("the bot is stopping")

    with snapshot(path) as source:
        source.set_progress_handler(stopping.is_set, 1_000_000)
        require_sound(source, path)
        write_copy(source, target, give_up_if_stopping)
