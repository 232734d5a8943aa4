"""Making a backup the database, when Discord still holds the messages of the time that is lost."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.store.database.schema import SUFFIXES, UnusableDatabase, explained, writing_to

EPOCH = datetime(2025, 1, 1, tzinfo=UTC).timestamp()
IDS_A_SECOND = 100
"""More than the bot can keep up."""

_OPEN = "status IN ('lobby', 'playing', 'paused')"


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A place on the database's own disk, cleared of whatever a killed restore left there."""
    folder = path.with_name(f"{path.name}.restoring")
    shutil.rmtree(folder, ignore_errors=True)
    with writing_to(folder):
        folder.mkdir(0o700)
    try:
        yield folder / path.name
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def prepare(restored: Path, now: float) -> None:
    """Put a copy of a backup out of reach of lost buttons, and have its open tables shown afresh."""
    with explained(restored), writing_to(restored), closing(sqlite3.connect(restored)) as connection:
        with connection:
            _skip_lost_ids(connection, now)
            _show_afresh(connection, now)
            # Discord may hold another version's commands by now.
            connection.execute("DELETE FROM facts WHERE name = 'commands'")
        connection.execute("PRAGMA journal_mode = DELETE")


def _beyond(highest: int, now: float) -> int:
    """A number that a counter cannot have reached since it stood at `highest`.

    The lost database may be gone, so only the clock can tell. If the clock is behind the backup, chance must.
    """
    by_clock = int((now - EPOCH) * IDS_A_SECOND)
    return by_clock if by_clock > highest else highest + 2**30 + secrets.randbelow(2**30)


def _skip_lost_ids(connection: sqlite3.Connection, now: float) -> None:
    counters = connection.execute(
        "SELECT name, coalesce(seq, 0) FROM sqlite_master LEFT JOIN sqlite_sequence USING (name)"
        " WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
    ).fetchall()
    connection.execute("DELETE FROM sqlite_sequence")
    connection.executemany(
        "INSERT INTO sqlite_sequence VALUES (?, ?)", [(name, _beyond(seq, now)) for name, seq in counters]
    )


def _show_afresh(connection: sqlite3.Connection, now: float) -> None:
    # Buttons name the terms and the version. A new version also has the table's message edited.
    (highest,) = connection.execute("SELECT coalesce(max(max(terms, version)), 0) FROM tables").fetchone()
    connection.execute(f"UPDATE tables SET terms = ?1, version = ?1 WHERE {_OPEN}", [_beyond(highest, now)])
    # Serials make nonces, and for some minutes Discord answers a used nonce with the lost message.
    leap = [2**12 + secrets.randbelow(2**14)]
    connection.execute(f"UPDATE tables SET posting = posting + ? WHERE {_OPEN}", leap)
    connection.execute(
        "UPDATE messages SET serial = serial + ?"
        f" WHERE serial > 0 AND (table_id IN (SELECT id FROM tables WHERE {_OPEN})"
        " OR competition_id IN (SELECT id FROM competitions WHERE open))",
        leap,
    )
    connection.execute(
        "UPDATE competitions SET version = ?2, posting = posting + ?1 WHERE open",
        [*leap, _beyond(connection.execute("SELECT max(version) FROM competitions").fetchone()[0] or 0, now)],
    )
    # A ping may have been taken down since, so whoever had one is due another.
    connection.execute(
        "UPDATE pings SET serial = serial + ?, looked_at = 0, reminded_at = 0, due_at = 1", leap
    )


def swap(restored: Path, path: Path, aside: Path) -> None:
    """Keep what is at `path` as `aside`, and replace it. At every step one or the other is there, whole."""
    for suffix in ("", "-wal"):
        _keep(Path(f"{path}{suffix}"), Path(f"{aside}{suffix}"))
    # A killed bot leaves its log behind, and SQLite would apply it to the restored file.
    _fold_in_log(path)
    for suffix in SUFFIXES[1:]:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    restored.replace(path)


def _keep(file: Path, aside: Path) -> None:
    if not file.exists():
        return
    with writing_to(aside):
        if not os.access(file, os.R_OK):
            file.rename(aside)
            return
        aside.touch(0o600)
        try:
            shutil.copyfile(file, aside)
        except OSError:
            aside.unlink()
            raise


def _fold_in_log(path: Path) -> None:
    """A database that is missing or unreadable has nothing to lose with its log."""
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as connection,
    ):
        if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise UnusableDatabase(f"Another program is using the database {path}. Close it, and try again.")
