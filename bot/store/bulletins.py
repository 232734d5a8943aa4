"""Which message stands in Discord for each competition, and how far it has been brought up to date."""

from typing import NamedTuple

from bot.model.ids import ChannelId, CompetitionId, MessageId
from bot.store.database import Sql


class Standing(NamedTuple):
    posting: int
    channel_id: ChannelId
    message_id: MessageId


class Progress(NamedTuple):
    posting: int
    """The serial of the message that should stand."""
    maybe_sent: bool
    """It may stand already, with older content, from an interrupted attempt."""
    standing: Standing | None


async def behind(sql: Sql) -> list[tuple[CompetitionId, int]]:
    """Each with the moment from which it may be sent."""
    found = await sql.run("SELECT id, held_until FROM competitions WHERE version > published_version")
    return [(row[0], row[1]) for row in found]


async def progress(sql: Sql, competition_id: CompetitionId) -> Progress | None:
    """None if the message is up to date."""
    row = await sql.one(
        "SELECT posting, tried_posting = posting, message_posting, message_channel_id, message_id"
        " FROM competitions WHERE id = ? AND version > published_version",
        competition_id,
    )
    if row is None:
        return None
    return Progress(row[0], bool(row[1]), Standing(*row[2:]) if row["message_id"] else None)


async def is_posted(sql: Sql, competition_id: CompetitionId) -> bool:
    """Whether the newest message that was asked for has gone out."""
    return bool(
        await sql.value("SELECT message_posting = posting FROM competitions WHERE id = ?", competition_id)
    )


async def trying(sql: Sql, competition_id: CompetitionId, posting: int) -> None:
    await sql.run("UPDATE competitions SET tried_posting = ? WHERE id = ?", posting, competition_id)


async def remember(sql: Sql, competition_id: CompetitionId, standing: Standing) -> None:
    await sql.run(
        "UPDATE competitions SET message_posting = ?, message_channel_id = ?, message_id = ?, held_until = 0"
        " WHERE id = ?",
        *standing,
        competition_id,
    )


async def published(sql: Sql, competition_id: CompetitionId, version: int, *, unreachable: bool) -> None:
    await sql.run(
        "UPDATE competitions SET published_version = ?, unreachable = ? WHERE id = ?",
        version,
        unreachable,
        competition_id,
    )


async def replace(sql: Sql, competition_id: CompetitionId, posting: int) -> None:
    """Ask for a new message in place of that one, unless it is over or already asked for."""
    await sql.run(
        "UPDATE competitions SET posting = posting + 1, version = version + 1"
        " WHERE id = ? AND posting = ? AND open",
        competition_id,
        posting,
    )


async def find(sql: Sql, message_id: MessageId) -> tuple[CompetitionId, int] | None:
    """Whose message it is, and its serial."""
    row = await sql.one("SELECT id, message_posting FROM competitions WHERE message_id = ?", message_id)
    return (row[0], row[1]) if row else None
