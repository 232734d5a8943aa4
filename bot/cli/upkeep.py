"""`eights backup`, `restore`, `export` and `rebuild`."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.console import Failure, progress
from bot.model.ids import GuildId
from bot.standings import counting
from bot.standings.export import spreadsheets
from bot.store import exports
from bot.store.database import Database
from bot.store.schema import SUFFIXES, copy, exclusive


def _require(path: Path) -> None:
    if not path.is_file():
        raise Failure(f"There is no database at {path}. EIGHTS_DATABASE says where it is.")


def _copy(path: Path, target: Path) -> None:
    _require(path)
    with progress() as bar:
        task = bar.add_task("Copying")
        copy(path, target, lambda _, left, pages: bar.update(task, completed=pages - left, total=pages))


@asynccontextmanager
async def scratch_copy(path: Path) -> AsyncIterator[Database]:
    """One moment of the database, at today's schema, to read or change without touching the bot's own."""
    with TemporaryDirectory(prefix="eights-") as folder:
        database = Database(Path(folder, path.name))
        _copy(path, database.path)
        async with aclosing(database):
            await database.open()
            yield database


def _dated(path: Path, ending: str) -> str:
    return f"{path.name}.{datetime.now(UTC):%Y-%m-%d-%H%M%S}.{ending}"


def backup(path: Path, target: Path | None) -> None:
    if target is None or target.is_dir():
        target = (target or path.parent) / _dated(path, "bak")
    if target.exists():
        raise Failure(f"{target} already exists. Name a new file, or a folder.")
    if not target.parent.is_dir():
        raise Failure(f"There is no folder {target.parent}.")
    _copy(path, target)
    print(f"Copied {path} to {target}")


def restore(path: Path, source: Path) -> None:
    if not source.is_file() or not source.stat().st_size:
        raise Failure(f"There is no backup at {source}.")
    path = path.resolve()
    aside = path.with_name(_dated(path, "replaced"))
    with exclusive(path), TemporaryDirectory(prefix=f"{path.name}.", dir=path.parent) as folder:
        if aside.exists():
            raise Failure(f"{aside} already exists. Try again.")
        restored = Path(folder, path.name)
        _copy(source, restored)
        # A killed bot leaves its log behind, and SQLite would apply it to the restored file.
        for suffix in SUFFIXES:
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        restored.rename(path)
    print(f"Restored {path} from {source}")
    if aside.exists():
        print(f"The database that it replaced is kept as {aside}")


async def export(path: Path, folder: Path, guild_id: int | None) -> None:
    async with scratch_copy(path) as database:
        async with database.reading() as sql:
            known = await exports.guild_ids(sql)
        if guild_id is not None and guild_id not in known:
            raise Failure(f"The database has nothing for the server {guild_id}.")
        with progress() as bar:
            bar.add_task("Exporting", total=None)
            files = await spreadsheets(database, known if guild_id is None else [GuildId(guild_id)])
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
        print(f"Wrote {folder / name}")


async def rebuild(path: Path) -> None:
    _require(path)
    with exclusive(path), progress() as bar:
        bar.add_task("Counting", total=None)
        async with aclosing(Database(path)) as database:
            await database.open()
            await counting.rebuild(database)
    print("The standings have been counted afresh.")
