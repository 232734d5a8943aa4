"""Opening the file, copying it, and bringing it up to this version's schema."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from fnmatch import fnmatch
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from bot.model import names

MIGRATIONS = [
    script.read_text("utf-8")
    for script in sorted((files("bot.store") / "migrations").iterdir(), key=lambda script: script.name)
    if fnmatch(script.name, "[0-9][0-9][0-9]_*.sql")
]
OLDEST_SQLITE = (3, 35)
"""The first with `RETURNING`."""
APPLICATION_ID = 0x38383838
SUFFIXES = ("", "-wal", "-shm")
"""Of the files that make up a database."""
FIRST_DECKS = (
    "SELECT table_id, deck FROM hands WHERE deck NOT LIKE 'KH 9H 9C QC 7D JD %'"
    " ORDER BY table_id, number LIMIT 1000"
)
"""But for the lesson's, which is the same in every database."""
_WRITE_FAULTS = {"SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_TRUNCATE"}

Progress = Callable[[int, int, int], object]
"""Told SQLite's status, the pages left and the pages in all. If it raises, the copy is given up."""


class UnusableDatabase(Exception):
    """The file cannot serve as the bot's database. The message is one line for the host."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
            raise _damaged(path, str(error)) from None
        raise UnusableDatabase(f"Cannot use the database {path}: {error}.") from None


def _damaged(path: Path, how: str) -> UnusableDatabase:
    return UnusableDatabase(f"The database {path} is damaged: {how}.")


@contextmanager
def writing_to(target: Path) -> Iterator[None]:
    """Blames the target for a failure to write, and leaves SQLite's failures to read to the caller."""
    try:
        yield
    except OSError as error:
        raise UnusableDatabase(f"Cannot write {target}: {error.strerror or error}.") from None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "") not in _WRITE_FAULTS:
            raise
        raise UnusableDatabase(f"Cannot write {target}: {error}.") from None


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, needed = (".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
        raise UnusableDatabase(
            f"This Python has SQLite {found}, and the bot needs {needed} or later. "
            "Install a newer Python, or use the Dockerfile."
        )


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


def identity_of(connection: sqlite3.Connection) -> str | None:
    """What a database has in common with its copies, and with no other.

    Before schema 25 none was stored, and the first deck that was shuffled stands for it.
    """
    if not connection.execute("PRAGMA user_version").fetchone()[0]:
        return None
    if stored := connection.execute("SELECT value FROM facts WHERE name = 'identity'").fetchone():
        return str(stored[0])
    first = connection.execute(FIRST_DECKS).fetchall()
    return sha256(first[0][1].encode()).hexdigest()[:32] if first else None


def migrate(path: Path) -> None:
    """Create or upgrade the database, after taking a copy, and prove that it can be written."""
    require_sqlite()
    with explained(path):
        # It holds the decks of matches in play, so a new file is for its owner's eyes only.
        # Never open an old one but through SQLite: closing it would drop all this process's locks on it.
        if not path.exists():
            path.touch(0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = version_of(connection, path)
            if 0 < version < len(MIGRATIONS):
                copy(path, path.with_name(f"{path.name}.schema-{version}.bak"))
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY"
            )
            connection.create_function("shape", 1, lambda name: names.looks(name).shape)
            connection.create_function("caseless_shape", 1, lambda name: names.looks(name).caseless_shape)
            connection.create_function("marked", 2, names.marked)
            # All or none, so that one that is killed leaves the version that its copy has.
            identity = identity_of(connection) or uuid4().hex
            connection.create_function("identity", 0, lambda: identity)
            scripts = ";\n".join([*MIGRATIONS[version:], _stamp(len(MIGRATIONS))])
            connection.executescript(f"BEGIN IMMEDIATE; {scripts}; COMMIT")


def _stamp(version: int) -> str:
    return f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}"


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """One moment of a database that the bot has used, to read. A running bot is not held up."""
    with explained(path), closing(sqlite3.connect(read_only(path), uri=True)) as connection:
        connection.execute("BEGIN")
        if not version_of(connection, path):
            raise UnusableDatabase(f"The file {path} holds none of the bot's data.")
        yield connection


def require_sound(connection: sqlite3.Connection, path: Path) -> None:
    # SQLite reads the missing end of a last page as zeros, and may find no fault in them.
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise _damaged(path, "its end is missing")
    (finding,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise _damaged(path, finding.splitlines()[-1])


def copy(path: Path, target: Path, progress: Progress | None = None) -> None:
    """Write one consistent moment of a database, in use or not, to a single file."""
    with snapshot(path) as source:
        write_copy(source, target, progress)


def write_copy(source: sqlite3.Connection, target: Path, progress: Progress | None = None) -> None:
    """The target appears only once it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    with writing_to(target):
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        try:
            with closing(sqlite3.connect(partial)) as destination:
                destination.execute("PRAGMA journal_mode = OFF")
                source.backup(destination, pages=4096, progress=progress, sleep=0)
                destination.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
