"""The marks of erasures, in files of their own, so that they outlast the database.

A file is named for its database's identity, which is the key of its marks. There is one beside the database,
and one with the daily backups.
"""

import json
import logging
import os
from pathlib import Path

from bot.model.durations import HOUR
from bot.store.database.copies import COPIES_LAST, Copies
from bot.store.database.schema import UnusableDatabase

log = logging.getLogger(__name__)

Marks = dict[str, int]
"""When each was last erased."""


def _files(copies: Copies, identity: str, *also: Path) -> list[Path]:
    """Beside the database, those of one that it has replaced count too. Elsewhere they are another bot's."""
    own = copies.named(rf"{identity}\.erased", *copies.places, *also)
    return sorted({*own, *copies.named(r"[0-9a-f]{32}\.erased", copies.database.resolve().parent)})


def _read(file: Path) -> Marks:
    try:
        return {str(mark): int(at) for mark, at in json.loads(file.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise UnusableDatabase(
            f"Cannot read who has been erased from {file}: {error}. Mend it, or delete it to go on without."
        ) from None


def _merged(*several: Marks) -> Marks:
    return dict(sorted((item for marks in several for item in marks.items()), key=lambda item: item[1]))


def load(copies: Copies, identity: str, *also: Path) -> dict[str, Marks]:
    """The marks that a database must honour, by their key. `also` are more folders to look in."""
    found: dict[str, Marks] = {}
    for file in _files(copies, identity, *also):
        key = file.name.split(".")[-2]
        found[key] = _merged(found.get(key, {}), _read(file))
    return found


def save(copies: Copies, identity: str, new: Marks, now: int) -> None:
    """Add marks, and drop those that are 30 days old and have outlived every copy from before them."""
    found, oldest = load(copies, identity), copies.oldest()
    found[identity] = _merged(found.get(identity, {}), new)
    # A copy that was finished just after an erasure may have been begun before it.
    since = min(now - COPIES_LAST, oldest - HOUR if oldest else now)
    for key, marks in found.items():
        kept = {mark: at for mark, at in marks.items() if at > since}
        home, mirror = copies.database.resolve().parent, copies.folder.resolve()
        name = f"{copies.database.name}.{key}.erased"
        _write(home / name, kept)
        try:
            if mirror != home and mirror.is_dir():
                _write(mirror / name, kept)
        except OSError as error:
            log.warning("The marks of erasures were not copied to the backup folder: %s", error)


def _write(file: Path, marks: Marks) -> None:
    if not marks:
        return file.unlink(missing_ok=True)
    partial = file.with_name(f"{file.name}.partial")
    partial.touch(0o600)
    with partial.open("w") as out:
        json.dump(marks, out)
        out.flush()
        os.fsync(out.fileno())
    partial.replace(file)
