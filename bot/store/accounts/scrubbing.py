"""Writing a table afresh in short steps, so that nothing is left of the rows that it has lost.

`secure_delete` zeroes a deleted row, but not a copy that SQLite left in a page's unused middle when it once
moved the row. Only freeing a page zeroes all of it. So the rows are copied to a fresh table, which triggers
keep current; that takes the table's name; and the stale one is emptied and dropped.

Such a table has one integer key, and nothing that is tied to its name: no trigger, no foreign key to it,
and no index but its UNIQUE constraints.
"""

from enum import Enum, auto
from typing import NamedTuple

from bot.store.database import meta
from bot.store.database.connection import Sql

ROWS_A_STEP = 100
_MIRRORED = {"INSERT": "new", "UPDATE": "new", "DELETE": "old"}


class ScrubProgress(Enum):
    IDLE = auto()
    STEPPED = auto()
    PASS_ENDED = auto()


class _Table(NamedTuple):
    name: str
    key: str

    @property
    def fresh(self) -> str:
        return f"{self.name}_fresh"

    @property
    def stale(self) -> str:
        return f"{self.name}_stale"


async def ask_for(sql: Sql, name: str) -> None:
    """Asking during a pass brings one more, since its fresh table has lost rows too."""
    await sql.run("INSERT INTO scrubs (name) VALUES (?) ON CONFLICT (name) DO UPDATE SET asked = 1", name)


async def step(sql: Sql) -> ScrubProgress:
    scrub = await sql.one("SELECT * FROM scrubs ORDER BY place LIMIT 1")
    if scrub is None:
        return ScrubProgress.IDLE
    key = await sql.value("SELECT name FROM pragma_table_info(?) WHERE pk = 1", scrub["name"])
    table = _Table(scrub["name"], key)
    if await _exists(sql, table.stale):
        return await _empty_stale(sql, table)
    if await _exists(sql, f"{table.fresh}_INSERT"):
        await _copy(sql, table, scrub["copied_to"])
    elif await _exists(sql, table.fresh):
        # The triggers went with the connection that made them, so this copy may have missed a change.
        await sql.run(f"ALTER TABLE {table.fresh} RENAME TO {table.stale}")
        await ask_for(sql, table.name)
    else:
        await _start(sql, table)
    return ScrubProgress.STEPPED


async def _exists(sql: Sql, name: str) -> bool:
    return bool(
        await sql.one(
            "SELECT 1 FROM sqlite_master WHERE name = :name"
            " UNION ALL SELECT 1 FROM sqlite_temp_master WHERE name = :name",
            name=name,
        )
    )


async def _start(sql: Sql, table: _Table) -> None:
    definition = await sql.value("SELECT sql FROM sqlite_master WHERE name = ?", table.name)
    await sql.run(f"CREATE TABLE {table.fresh} {definition[definition.index('(') :]}")
    for change, row in _MIRRORED.items():
        same = f"{table.key} = {row}.{table.key}"
        await sql.run(
            f"""
            CREATE TEMP TRIGGER {table.fresh}_{change} AFTER {change} ON main.{table.name} BEGIN
                DELETE FROM {table.fresh} WHERE {same};
                INSERT INTO {table.fresh} SELECT * FROM {table.name} WHERE {same};
            END
            """
        )
    await sql.run("UPDATE scrubs SET asked = 0, copied_to = -1 WHERE name = ?", table.name)


async def _copy(sql: Sql, table: _Table, copied_to: int) -> None:
    following = f"SELECT * FROM {table.name} WHERE {table.key} > ? ORDER BY {table.key} LIMIT {ROWS_A_STEP}"
    await sql.run(f"INSERT OR IGNORE INTO {table.fresh} {following}", copied_to)
    ((count, last),) = await sql.run(f"SELECT count(*), max({table.key}) FROM ({following})", copied_to)
    if count < ROWS_A_STEP:
        await _swap(sql, table)
    else:
        await sql.run("UPDATE scrubs SET copied_to = ? WHERE name = ?", last, table.name)


async def _swap(sql: Sql, table: _Table) -> None:
    for change in _MIRRORED:
        await sql.run(f"DROP TRIGGER {table.fresh}_{change}")
    await sql.run("DELETE FROM sqlite_sequence WHERE name = ?", table.fresh)
    await sql.run(
        "INSERT INTO sqlite_sequence SELECT ?, seq FROM sqlite_sequence WHERE name = ?",
        table.fresh,
        table.name,
    )
    # Otherwise the views would follow the stale table to its new name.
    await sql.run("PRAGMA legacy_alter_table = ON")
    await sql.run(f"ALTER TABLE {table.name} RENAME TO {table.stale}")
    await sql.run(f"ALTER TABLE {table.fresh} RENAME TO {table.name}")
    await sql.run("PRAGMA legacy_alter_table = OFF")


async def _empty_stale(sql: Sql, table: _Table) -> ScrubProgress:
    first = f"SELECT {table.key} FROM {table.stale} ORDER BY {table.key} LIMIT {ROWS_A_STEP}"
    if await sql.run(f"DELETE FROM {table.stale} WHERE {table.key} IN ({first}) RETURNING 1"):
        return ScrubProgress.STEPPED
    await sql.run(f"DROP TABLE {table.stale}")
    await meta.put(sql, "log_holds_erased", 1)
    # If another pass is due it goes to the back, so that no table waits for ever behind this one.
    if await sql.value("DELETE FROM scrubs WHERE name = ? RETURNING asked", table.name):
        await ask_for(sql, table.name)
    return ScrubProgress.PASS_ENDED
