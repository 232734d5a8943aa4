"""The backup that `eights run` makes each day, and the end of every copy that the bot has made."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Event

from bot.cli.backups import dated, note_backup, note_fault
from bot.store.database.copies import COPIES_LAST, DAILY, MIGRATED, REPLACED, Copies, is_copy_of
from bot.store.database.schema import UnusableDatabase, require_sound, snapshot, write_copy, writing_to

log = logging.getLogger(__name__)

LOOK_EVERY = 600
"""Seconds. One long sleep would not count the time that the machine itself sleeps."""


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
    """Delete the bot's own copies after 30 days, since they hold people who have erased themselves.

    While daily backups are on, their number limits them instead: if they fail, the old ones are all there is.
    """
    copies = Copies(path, folder)
    for place in copies.places:
        old = copies.named(rf"({DAILY}|{MIGRATED})\.partial|{REPLACED}", place)
        backups = MIGRATED if kept and place == folder.resolve() else f"{MIGRATED}|{DAILY}"
        old += [*_own(path, copies.named(backups, place)), *(place / f"{path.name}.restoring").glob("*")]
        for file in old:
            try:
                if file.stat().st_mtime < time.time() - COPIES_LAST:
                    file.unlink()
                    log.info("Deleted the old copy %s", file)
            except OSError as error:
                log.error("An old copy was not deleted: %s", error)


def _own(path: Path, files: list[Path]) -> list[Path]:
    """Those that are copies of this database, or of none. Another's may be all that is left of it."""
    return [file for file in files if is_copy_of(file, path) or _is_no_database(file)]


def _is_no_database(file: Path) -> bool:
    with suppress(OSError), file.open("rb") as opened:
        return opened.read(6) != b"SQLite"
    return False


def _back_up_if_due(path: Path, folder: Path, kept: int, stopping: Event) -> None:
    now, copies = datetime.now(UTC), Copies(path, folder)
    yesterdays, target = (folder / f"{dated(path, at)}.daily.bak" for at in (now - timedelta(days=1), now))
    earlier = _own(path, copies.named(DAILY, folder))
    if any(yesterdays < file <= target for file in earlier):
        return
    if folder.is_file():
        raise UnusableDatabase(f"Cannot write {folder}: it is a file, not a folder.")
    with writing_to(folder):
        folder.mkdir(0o700, exist_ok=True)
    # Another bot may be writing to the same folder.
    for unfinished in copies.named(rf"{DAILY}\.partial", folder):
        if unfinished.name < dated(path, now - timedelta(hours=1)):
            unfinished.unlink()
    while target.exists() or Path(f"{target}.partial").exists():
        now -= timedelta(seconds=1)
        target = folder / f"{dated(path, now)}.daily.bak"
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
