"""Each competition's place, version and deadline."""

from bot.model.competitions import Competition, CompetitionKind
from bot.model.durations import DAY, HOUR
from bot.model.ids import ChannelId, CompetitionId, GuildId, Subject, UserId
from bot.model.location import Location
from bot.store.database.connection import Sql
from bot.store.table.values import location_from


async def add(sql: Sql, kind: CompetitionKind, location: Location, held_until: int) -> CompetitionId:
    return CompetitionId(
        await sql.value(
            "INSERT INTO competitions (kind, guild_id, channel_id, parent_id, language, held_until)"
            " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            kind,
            location.guild_id,
            location.channel_id,
            location.parent_id,
            location.locale,
            held_until,
        )
    )


async def load(sql: Sql, competition_id: CompetitionId) -> Competition | None:
    row = await sql.one(
        "SELECT competitions.*, servers.language AS server_language"
        " FROM competitions JOIN servers USING (guild_id) WHERE id = ?",
        competition_id,
    )
    if row is None:
        return None
    return Competition(
        row["id"],
        CompetitionKind(row["kind"]),
        location_from(row),
        bool(row["open"]),
        row["version"],
        row["posting"],
        row["published_version"],
        bool(row["unreachable"]),
    )


async def outdate(sql: Sql, competition_id: CompetitionId) -> None:
    await sql.run("UPDATE competitions SET version = version + 1 WHERE id = ?", competition_id)


async def outdate_server(sql: Sql, guild_id: GuildId) -> bool:
    """Whether the server has any that is open."""
    return bool(
        await sql.run(
            "UPDATE competitions SET version = version + 1 WHERE guild_id = ? AND open = 1 RETURNING id",
            guild_id,
        )
    )


async def wake_for(sql: Sql, user_id: UserId, now: int) -> None:
    """Have the open competitions of a user's servers look again at who is there."""
    await sql.run(
        "UPDATE competitions SET version = version + 1, due_at = ?"
        " WHERE open = 1 AND guild_id IN (SELECT guild_id FROM players WHERE user_id = ?)",
        now,
        user_id,
    )


async def try_later(sql: Sql, competition_id: int, now: int) -> None:
    """Have a refused message tried again: in half a minute at first, and in the end hourly.

    One that is over is given up after a day.
    """
    await sql.run(
        f"""
        UPDATE competitions SET refused_since = since,
            due_at = min(coalesce(due_at, :now + {HOUR}), :now + min(max((:now - since) / 2, 30), {HOUR}))
        FROM (SELECT iif(unreachable, coalesce(refused_since, :now), :now) AS since
            FROM competitions WHERE id = :id)
        WHERE id = :id AND (open OR since > :now - {DAY})
        """,
        id=competition_id,
        now=now,
    )


async def unreachable_tables(sql: Sql, competition_id: int) -> list[tuple[Subject, ChannelId]]:
    found = await sql.run(
        "SELECT t.id, t.channel_id FROM competitions c JOIN tables t USING (guild_id)"
        " WHERE c.id = ? AND source = kind AND source_id = c.id AND t.unreachable",
        competition_id,
    )
    return [(Subject("table", id), channel_id) for id, channel_id in found]


async def repost(sql: Sql, competition_id: CompetitionId) -> None:
    await sql.run(
        "UPDATE competitions SET version = version + 1, posting = posting + 1, held_until = 0 WHERE id = ?",
        competition_id,
    )


async def move(
    sql: Sql, competition_id: CompetitionId, channel_id: ChannelId, parent_id: ChannelId | None
) -> None:
    await sql.run(
        "UPDATE competitions SET channel_id = ?, parent_id = ?, unreachable = 0 WHERE id = ?",
        channel_id,
        parent_id,
        competition_id,
    )


async def end(sql: Sql, competition_id: CompetitionId) -> None:
    await sql.run(
        "UPDATE competitions SET open = 0, due_at = NULL, version = version + 1 WHERE id = ?", competition_id
    )


async def set_deadline(sql: Sql, competition_id: CompetitionId, moment: int | None) -> None:
    await sql.run("UPDATE competitions SET due_at = ? WHERE id = ?", moment, competition_id)


async def take_deadline(sql: Sql, competition_id: CompetitionId) -> None:
    """Clear a deadline that has come. A message that was refused is put behind, to be tried again."""
    await sql.run(
        "UPDATE competitions SET due_at = NULL, version = version + unreachable WHERE id = ?", competition_id
    )


async def due(sql: Sql, now: int, limit: int) -> list[tuple[CompetitionId, CompetitionKind]]:
    found = await sql.run(
        "SELECT id, kind FROM competitions WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit
    )
    return [(row["id"], CompetitionKind(row["kind"])) for row in found]


async def earliest(sql: Sql) -> int | None:
    moment: int | None = await sql.value("SELECT min(due_at) FROM competitions WHERE due_at IS NOT NULL")
    return moment
