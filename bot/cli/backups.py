"""`eights backup`, `eights restore` and `eights new`."""

import asyncio
import json
import os
import time
from contextlib import aclosing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bot.cli.console import Failure, progress, require_database
from bot.model.table.match.decks import system_shuffle
from bot.settings import Settings
from bot.store.database import restoring
from bot.store.database.connection import Database
from bot.store.database.copies import Copies, LastBackup, note_of
from bot.store.database.schema import SUFFIXES, exclusive, migrate, require_sound, snapshot, write_copy

_OWN_FILES = (
    *SUFFIXES,
    *("-journal", ".lock", ".pulse", ".pulse.lock", ".starts", ".last-backup", ".backup-fault", ".restoring"),
)


def note_backup(path: Path, target: Path) -> None:
    """Kept beside the database, since a backup only reads it. A backup is good without its note."""
    with suppress(OSError):
        note_of(path).write_text(json.dumps(LastBackup(int(time.time()), str(target.resolve()))))


def _fault_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.backup-fault")


def note_fault(path: Path, fault: str | None) -> None:
    """Only the running bot can tell that backups fail: a service may be shut out where its host is not.

    The note keeps the date of the first failure in a row.
    """
    file, earlier = _fault_file(path), backup_fault(path)
    with suppress(OSError):
        if not fault:
            return file.unlink(missing_ok=True)
        try:
            file.write_text(fault, "utf-8")
        finally:
            if earlier:
                os.utime(file, (earlier.since, earlier.since))


class BackupFault(NamedTuple):
    cause: str
    since: float


def backup_fault(path: Path) -> BackupFault | None:
    file = _fault_file(path)
    try:
        return BackupFault(file.read_text("utf-8", "replace") or "the disk is full", file.stat().st_mtime)
    except OSError:
        return None


def _is_its_own_file(path: Path, target: Path) -> bool:
    """Whether the database, or the bot beside it, has a use for that name."""
    own, name = (os.path.realpath(each).casefold() for each in (path, target))
    return any(f"{name}{more}" == f"{own}{suffix}" for suffix in _OWN_FILES for more in ("", ".partial"))


def dated(path: Path, at: datetime | None = None) -> str:
    return f"{path.name}.{at or datetime.now(UTC):%Y-%m-%d-%H%M%S}"


def _unused(stem: Path, ending: str) -> Path:
    names = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.{ending}") for number in count(1))
    return next(name for name in names if not name.exists())


def copy_if_sound(path: Path, target: Path) -> None:
    require_database(path)
    with progress() as bar, snapshot(path) as source:
        task = bar.add_task("Copying", total=None)
        require_sound(source, path)
        write_copy(
            source, target, lambda _, left, pages: bar.update(task, completed=pages - left, total=pages)
        )


def backup(path: Path, named: str | None) -> None:
    target = Path(named or path.parent)
    if not named or named.endswith(("/", os.sep)) or target.is_dir():
        target = _unused(target / dated(path), "bak")
    if target.exists():
        raise Failure(f"{target} already exists. Name a new file, or a folder.")
    if _is_its_own_file(path, target):
        raise Failure(f"{target} is one of the database's own files. Name another file, or a folder.")
    if not target.parent.is_dir():
        raise Failure(f"There is no folder {target.parent}.")
    copy_if_sound(path, target)
    note_backup(path, target)
    print(f"Copied {path} to {target}")


def begin_afresh(settings: Settings) -> None:
    path = settings.eights_database
    with exclusive(path):
        if not Copies(path, settings.backup_folder).database_is_empty:
            raise Failure(f"There is a database at {path} already. Move it away first to begin afresh.")
        for suffix in SUFFIXES[1:]:
            Path(f"{path.resolve()}{suffix}").unlink(missing_ok=True)
        migrate(path)
    for note in (note_of(path), _fault_file(path)):
        note.unlink(missing_ok=True)
    print(f"Made an empty database at {path}. The bot will never delete the backups of an earlier one.")


class _SystemClock:
    def now(self) -> int:
        return int(time.time())

    async def wait(self, until: int, alarm: str = "") -> None:
        await asyncio.sleep(until - time.time())

    def ring(self, alarm: str) -> None:
        """Nothing waits for an alarm while the bot is stopped."""


async def _erase_again(restored: Path, copies: Copies, source: Path) -> int:
    """Returns how many people the copy held who have erased themselves since."""
    # Only a restore needs the whole bot's use cases.
    from bot.accounts.erasing import Erasures
    from bot.app import LISTENERS
    from bot.runtime.transaction import Backend

    async with aclosing(Database(restored)) as database:
        await database.open()
        database.copies = copies
        erasures = Erasures(Backend(database, _SystemClock(), system_shuffle, LISTENERS))
        count = await erasures.catch_up(source.resolve().parent)
        await erasures.file_marks(database, int(time.time()))
    return count


def restore(settings: Settings, source: Path) -> None:
    if not source.is_file() or not source.stat().st_size:
        raise Failure(f"There is no backup at {source}.")
    copies = Copies(settings.eights_database, settings.backup_folder)
    path = copies.database.resolve()
    with exclusive(path), restoring.staged(path) as restored:
        aside = _unused(path.with_name(dated(path)), "replaced")
        copy_if_sound(source, restored)
        erased = asyncio.run(_erase_again(restored, copies, source))
        restoring.prepare(restored, time.time())
        restoring.swap(restored, path, aside)
    print(f"Restored {path} from {source}")
    if erased:
        print(f"Erased again: {erased} who had erased themselves since it was made")
    if aside.exists():
        print(f"The database that it replaced is kept for 30 days as {aside}")
