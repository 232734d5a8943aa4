"""The few things that the bot remembers about itself."""

from typing import Any, Literal

from bot.store.database.connection import Sql

Name = Literal["alive_at", "commands", "emojis", "traces", "time_away", "back_at", "identity", "erased_up_to"]
"""`time_away` is the seconds of all outages so far, and `back_at` the end of the last.
`erased_up_to` is the moment of the latest erasure that this database has had.
"""


async def get(sql: Sql, name: Name) -> Any:
    return await sql.value("SELECT value FROM facts WHERE name = ?", name)


async def put(sql: Sql, name: Name, value: int | str) -> None:
    await sql.run("REPLACE INTO facts VALUES (?, ?)", name, value)
