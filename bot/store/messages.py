"""Which messages stand in Discord for each table, and how far they have been brought up to date."""

from typing import NamedTuple

from bot.model.ids import ChannelId, CompetitionId, MessageId, PlayerId, TableId
from bot.store.database import Row, Sql
from bot.store.rows import OPEN

_DISCORD_EPOCH = 1_420_070_400
"""A message's id begins with the milliseconds since then."""


class Posted(NamedTuple):
    table_id: TableId
    player_id: PlayerId | None
    """Whose ping it is; None for the table's own message."""
    serial: int
    channel_id: ChannelId
    message_id: MessageId
    digest: int | None = None
    """Of a ping's words, to tell when it needs an edit."""
    lasting: bool = False
    """A ping that is left standing when it has served."""


class Behind(NamedTuple):
    table_id: TableId
    channel_id: ChannelId
    message: bool
    pings: bool


class Tapped(NamedTuple):
    """The own message of a competition, or of a table that is open or whose end was never shown."""

    message_id: MessageId
    table_id: TableId | None
    competition_id: CompetitionId | None
    unreachable: bool
    open_table: bool


def _posted(row: Row) -> Posted:
    return Posted(*row)._replace(player_id=row["player_id"] or None)


async def of_table(sql: Sql, table_id: TableId) -> list[Posted]:
    return list(map(_posted, await sql.run("SELECT * FROM messages WHERE table_id = ?", table_id)))


async def find(sql: Sql, message_id: MessageId) -> Posted | None:
    row = await sql.one("SELECT * FROM messages WHERE message_id = ?", message_id)
    return _posted(row) if row else None


async def tapped(sql: Sql, message_id: MessageId) -> Tapped | None:
    row = await sql.one(
        f"SELECT id, NULL, unreachable, status IN {OPEN} AS open FROM messages JOIN tables ON id = table_id"
        " WHERE message_id = :message AND player_id = 0 AND (open OR unreachable)"
        " UNION ALL SELECT NULL, id, unreachable, 0 FROM competitions WHERE message_id = :message",
        message=message_id,
    )
    return Tapped(message_id, row[0], row[1], bool(row[2]), bool(row[3])) if row else None


async def remember(sql: Sql, posted: Posted) -> None:
    await sql.run("REPLACE INTO messages VALUES (?, coalesce(?, 0), ?, ?, ?, ?, ?)", *posted)


async def hand_over(sql: Sql, old: TableId, new: TableId, posted_since: int) -> bool:
    """Make one table's message the first of another, if it has one that is recent enough."""
    return bool(
        await sql.run(
            "UPDATE messages SET table_id = :new, serial = 1 WHERE table_id = :old AND player_id = 0"
            " AND serial = (SELECT posting FROM tables WHERE id = :old) AND message_id >= :oldest"
            " RETURNING 1",
            old=old,
            new=new,
            oldest=(posted_since - _DISCORD_EPOCH) * 1000 << 22,
        )
    )


async def forget(sql: Sql, posted: Posted) -> None:
    await sql.run("DELETE FROM messages WHERE message_id = ?", posted.message_id)


async def behind(sql: Sql) -> list[Behind]:
    found = await sql.run(
        "SELECT id, channel_id, version > published_version AS message,"
        " call_version > published_calls AS pings FROM tables WHERE message OR pings"
    )
    return [Behind(*row) for row in found]


async def message_published(sql: Sql, table_id: TableId, version: int, *, unreachable: bool | None) -> None:
    """With None, nothing has been learnt of the channel."""
    await sql.run(
        "UPDATE tables SET published_version = ?, unreachable = coalesce(?, unreachable) WHERE id = ?",
        version,
        unreachable,
        table_id,
    )


async def pings_published(sql: Sql, table_id: TableId, version: int) -> None:
    await sql.run("UPDATE tables SET published_calls = ? WHERE id = ?", version, table_id)


async def found_unreachable(sql: Sql, table_id: TableId) -> None:
    await sql.run("UPDATE tables SET unreachable = 1 WHERE id = ?", table_id)


async def is_unreachable(sql: Sql, table_id: TableId) -> bool:
    return bool(await sql.one("SELECT 1 FROM tables WHERE id = ? AND unreachable", table_id))


async def try_again(sql: Sql, table_id: TableId) -> None:
    """Put a table's message and pings behind, as if its channel had never refused them."""
    await sql.run(
        "UPDATE tables SET unreachable = 0, version = version + 1, call_version = call_version + 1"
        " WHERE id = ?",
        table_id,
    )
