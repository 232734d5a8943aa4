"""Which messages stand in Discord for each table and competition, and how far they are up to date."""

from typing import NamedTuple

from bot.model.ids import ChannelId, MessageId, Subject, TableId
from bot.model.table.policy import Origin, Source
from bot.store.database.connection import Row, Sql
from bot.store.table.rows import OPEN

_DISCORD_EPOCH = 1_420_070_400
"""A message's id begins with the milliseconds since then."""


class PostedMessage(NamedTuple):
    subject: Subject
    serial: int
    channel_id: ChannelId
    message_id: MessageId


class Tapped(NamedTuple):
    """The public message of a competition, or of a table that is open or whose end was never shown."""

    message_id: MessageId
    subject: Subject
    unreachable: bool
    open_table: bool
    lends_token: bool
    language: str


def _posted(row: Row) -> PostedMessage:
    table_id, competition_id, *rest = row
    subject = Subject("table", table_id) if table_id else Subject("competition", competition_id)
    return PostedMessage(subject, *rest)


async def standing(sql: Sql, subject: Subject) -> list[PostedMessage]:
    return list(
        map(_posted, await sql.run(f"SELECT * FROM messages WHERE {subject.kind}_id = ?", subject.id))
    )


async def find(sql: Sql, message_id: MessageId) -> PostedMessage | None:
    row = await sql.one("SELECT * FROM messages WHERE message_id = ?", message_id)
    return _posted(row) if row else None


async def tapped(sql: Sql, message_id: MessageId) -> Tapped | None:
    language = "coalesce((SELECT language FROM servers WHERE guild_id = it.guild_id), it.language)"
    row = await sql.one(
        f"SELECT 'table', id, unreachable, status IN {OPEN} AS open, source, source_id, {language}"
        " FROM messages JOIN tables it ON id = table_id"
        " WHERE message_id = :message AND (open OR unreachable)"
        f" UNION ALL SELECT 'competition', id, unreachable, 0, NULL, NULL, {language}"
        " FROM messages JOIN competitions it ON id = competition_id WHERE message_id = :message",
        message=message_id,
    )
    if row is None:
        return None
    kind, id, unreachable, is_open, source, source_id, spoken = row
    lends = bool(source) and Origin(Source(source), source_id).policy.standalone
    return Tapped(message_id, Subject(kind, id), bool(unreachable), bool(is_open), lends, spoken)


async def remember(sql: Sql, posted: PostedMessage) -> None:
    await sql.run(
        f"REPLACE INTO messages ({posted.subject.kind}_id, serial, channel_id, message_id)"
        " VALUES (?, ?, ?, ?)",
        posted.subject.id,
        *posted[1:],
    )


async def hand_over(sql: Sql, old: Subject, new: TableId, posted_since: int) -> bool:
    """Make a subject's message the first of a table, if it has one that is recent enough."""
    return bool(
        await sql.run(
            "UPDATE messages SET table_id = :new, competition_id = NULL, serial = 1"
            f" WHERE {old.kind}_id = :old AND serial = (SELECT posting FROM {old.kind}s WHERE id = :old)"
            " AND message_id >= :oldest RETURNING 1",
            old=old.id,
            new=new,
            oldest=(posted_since - _DISCORD_EPOCH) * 1000 << 22,
        )
    )


async def forget(sql: Sql, posted: PostedMessage) -> None:
    await sql.run("DELETE FROM messages WHERE message_id = ?", posted.message_id)


async def tables_behind(sql: Sql) -> list[tuple[Subject, ChannelId]]:
    found = await sql.run(
        "SELECT id, channel_id FROM tables INDEXED BY tables_behind WHERE version > published_version"
    )
    return [(Subject("table", id), channel_id) for id, channel_id in found]


async def competitions_behind(sql: Sql) -> list[tuple[Subject, ChannelId, bool, int]]:
    """Each with its channel, whether it is watched, and the moment until which its first message is held.

    A league that has just started is not watched, and so waits in the backlog behind its new tables.
    """
    found = await sql.run(
        """
        SELECT id, channel_id,
            NOT EXISTS (SELECT 1 FROM league_fixtures JOIN tables ON tables.id = table_id
                        WHERE league_id = competitions.id AND NOT tables.published_version),
            iif(published_version, 0, held_until)
        FROM competitions WHERE version > published_version
        """
    )
    return [
        (Subject("competition", id), channel_id, watched, held) for id, channel_id, watched, held in found
    ]


async def message_published(sql: Sql, subject: Subject, version: int, *, unreachable: bool | None) -> None:
    """Note the version that Discord has. With None, nothing has been learnt of the channel."""
    await sql.run(
        f"UPDATE {subject.kind}s SET published_version = ?, unreachable = coalesce(?, unreachable)"
        " WHERE id = ?",
        version,
        unreachable,
        subject.id,
    )


async def mark_unreachable(sql: Sql, subject: Subject) -> None:
    await sql.run(f"UPDATE {subject.kind}s SET unreachable = 1 WHERE id = ?", subject.id)


async def try_again(sql: Sql, subject: Subject) -> None:
    """Put a message behind. A table's is taken to be reachable until its channel refuses it again."""
    await sql.run(
        f"UPDATE {subject.kind}s SET version = version + 1, unreachable = unreachable AND ? WHERE id = ?",
        subject.kind != "table",
        subject.id,
    )


async def replace(sql: Sql, posted: PostedMessage) -> None:
    """Ask for a new message in place of that one, unless one is already asked for."""
    await sql.run(
        f"UPDATE {posted.subject.kind}s SET version = version + 1, posting = posting + 1"
        " WHERE id = ? AND posting = ?",
        posted.subject.id,
        posted.serial,
    )
