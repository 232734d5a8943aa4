"""`eights export` and `rebuild`."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.backups import copy_if_sound
from bot.cli.console import Failure, progress, require_database, tidy_if_stopped
from bot.model.ids import GuildId
from bot.standings import counting
from bot.standings.export import spreadsheets
from bot.store.database.connection import Database
from bot.store.database.schema import exclusive, explained
from bot.store.standings import exports


@asynccontextmanager
async def scratch_copy(path: Path) -> AsyncIterator[Database]:
    """One moment of the database, at today's schema, to read or change without touching the bot's own."""
    with tidy_if_stopped(), TemporaryDirectory(prefix="eights-") as folder:
        database = Database(Path(folder, path.name))
        copy_if_sound(path, database.path)
        with explained(path):
            async with aclosing(database):
                await database.open()
                yield database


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
    require_database(path)
    with exclusive(path), explained(path):
        # Counting commits in steps, so a fault half-way would leave the standings half gone.
        async with scratch_copy(path) as rehearsal:
            await _count(rehearsal, "Checking")
        async with aclosing(Database(path)) as database:
            await database.open()
            await _count(database, "Counting")
    print("The standings have been counted afresh.")


async def _count(database: Database, step: str) -> None:
    with progress() as bar:
        bar.add_task(step, total=None)
        try:
            await counting.rebuild(database)
        except (ValueError, TypeError, LookupError):
            raise Failure("A stored match cannot be counted; `eights doctor` names it.") from None
