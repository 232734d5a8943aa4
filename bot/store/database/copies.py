"""The copies that the bot has made of its database: finding them, and telling whose they are."""

import json
import re
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.model.durations import DAY
from bot.store.database.schema import FIRST_DECKS, UnusableDatabase, identity_of, snapshot

COPIES_LAST = 30 * DAY
"""All but the daily backups, which are limited by their number."""
_DATE = r"\d{4}-\d\d-\d\d-\d{6}"
DAILY = rf"{_DATE}\.daily\.bak"
MIGRATED = r"schema-\d+\.bak"
REPLACED = rf"{_DATE}(-\d+)?\.replaced(-wal)?"
"""These follow the database's name. They are exact, so that a copy which the host has renamed stays."""
_BACKUP = rf"{DAILY}|{MIGRATED}|{_DATE}(-\d+)?\.bak"
_TRACE = rf"{_BACKUP}|{REPLACED}|pulse|last-backup|\w+\.erased"


def is_copy_of(file: Path, database: Path) -> bool:
    """Whether a file is a copy of that database. One from before schema 25 is known by a deck in both."""
    with suppress(UnusableDatabase, sqlite3.Error), snapshot(file) as copy, snapshot(database) as own:
        if copy.execute("SELECT 1 FROM facts WHERE name = 'identity'").fetchone():
            return identity_of(copy) == identity_of(own)
        shared = "SELECT 1 FROM hands WHERE table_id = ? AND deck = ?"
        return any(own.execute(shared, row).fetchone() for row in copy.execute(FIRST_DECKS))
    return False


class LastBackup(NamedTuple):
    at: int
    file: str


def note_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.last-backup")


def last_backup(path: Path) -> LastBackup | None:
    try:
        return LastBackup(*json.loads(note_of(path).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


class Copies(NamedTuple):
    database: Path
    folder: Path
    """Where daily backups go. Another database of the same name may share it."""

    @property
    def places(self) -> set[Path]:
        return {self.database.parent.resolve(), self.database.resolve().parent, self.folder.resolve()}

    def named(self, ending: str, *places: Path) -> list[Path]:
        """The files whose name is the database's and that ending, in those places or in any."""
        name = re.compile(rf"{re.escape(self.database.name)}\.(?:{ending})")
        found: list[Path] = []
        for place in places or self.places:
            with suppress(OSError):
                found += (file for file in place.iterdir() if name.fullmatch(file.name))
        return found

    def oldest(self) -> float | None:
        """When the oldest that the bot made by itself was written."""
        made = self.named(f"{DAILY}|{MIGRATED}|{REPLACED}")
        return min((file.stat().st_mtime for file in made), default=None)

    @property
    def database_is_empty(self) -> bool:
        return not (self.database.exists() and self.database.stat().st_size)

    def require_not_lost(self) -> None:
        """Refuse a missing or empty database if there are traces of an earlier one."""
        traces = (
            [file for file in self.named(_TRACE) if file.stat().st_size] if self.database_is_empty else []
        )
        if not traces:
            return
        # The note knows this database's own, where another's may be newer.
        noted = [Path(last.file)] if (last := last_backup(self.database)) else []
        backups = [*filter(Path.exists, noted)] or set(self.named(_BACKUP)).intersection(traces)
        if newest := max(backups, key=lambda file: (file.stat().st_mtime, file), default=None):
            way_back = f"To go back to the newest backup, run `eights restore {newest}`."
        else:
            way_back = "No backup was found. If you have one, run `eights restore FILE`."
        raise UnusableDatabase(
            f"The database {self.database} is {'empty' if self.database.exists() else 'missing'}, "
            f"but {(newest or min(traces)).name} shows that there was one. {way_back} "
            "To begin afresh with no matches, run `eights new`."
        )
