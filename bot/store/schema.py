"""Opening the file, copying it, and bringing it up to this version's schema."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

MIGRATIONS = [
    script.read_text("utf-8")
    for script in sorted((files("bot.store") / "migrations").iterdir(), key=lambda script: script.name)
]
APPLICATION_ID = 0x38383838
SUFFIXES = ("", "-wal", "-shm")
"""Of the files that make up a database."""


class UnusableDatabase(Exception):
    """The file cannot serve as the bot's database. The message is one line for the host."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"Cannot use the database {path}: {error}.") from None


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep other processes from running on a database. The system frees the lock however this one ends."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False)
    with explained(path):
        if not path.parent.is_dir():
            raise OSError(f"there is no folder {path.parent}")
        try:
            lock.acquire()
        except Timeout:
            raise UnusableDatabase(f"Another process is already running on the database {path}.") from None
    try:
        yield
    finally:
        lock.release()


def read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise UnusableDatabase(
            f"The database {path} is from a newer version of the bot "
            f"(schema {version}; this one reads up to {len(MIGRATIONS)}). Upgrade the bot."
        )
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UnusableDatabase(f"The database {path} belongs to another program.")
    return version


def migrate(path: Path) -> None:
    """Create or upgrade the database, after taking a copy, and prove that it can be written."""
    with explained(path):
        # It holds the decks of matches in play, so a new file is for its owner's eyes only.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = version_of(connection, path)
            if 0 < version < len(MIGRATIONS):
                copy(path, path.with_name(f"{path.name}.schema-{version}.bak"))
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                connection.executescript(f"BEGIN IMMEDIATE; {script}; {_stamp(number)}; COMMIT")
            connection.executescript(_stamp(len(MIGRATIONS)))


def _stamp(version: int) -> str:
    return f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}"


def copy(path: Path, target: Path, progress: Callable[[int, int, int], object] | None = None) -> None:
    """Write one consistent moment of a database, in use or not, to a single file."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        with explained(path), closing(sqlite3.connect(read_only(path), uri=True)) as source:
            # Within one read transaction the bot's writes do not restart the copy.
            source.execute("BEGIN")
            version_of(source, path)
            partial.unlink(missing_ok=True)
            partial.touch(0o600)
            with closing(sqlite3.connect(partial)) as destination:
                source.backup(destination, pages=4096, progress=progress, sleep=0)
                destination.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
