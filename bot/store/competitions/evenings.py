"""Evenings, their guests, and the tables that they have dealt."""

from collections import defaultdict

from bot.model.evening.schedule import Weekly
from bot.model.evening.scores import Finish, Totals
from bot.model.evening.state import LULL, PLANNED_WAITS, SIGN_UP_LASTS, SOON, Evening, Guest, Presence, Stage
from bot.model.ids import ChannelId, CompetitionId, GuildId, PlayerId, Subject, TableId, UserId
from bot.model.people import Actor, Player
from bot.store.database.connection import Row, Sql
from bot.store.notices import notices
from bot.store.table import rows, values

TIME_OUTS = f"""
    SELECT idle_since + iif(deals, {LULL}, iif(starts_at, {PLANNED_WAITS}, {SIGN_UP_LASTS}))
    FROM evenings WHERE id IN soon AND stage IN ('gathering', 'playing')
"""


async def load(sql: Sql, evening_id: CompetitionId) -> Evening | None:
    row = await sql.one("SELECT * FROM evenings WHERE id = ?", evening_id)
    if row is None:
        return None
    guests = await sql.run(
        f"SELECT *, (SELECT status IN {rows.OPEN} FROM tables WHERE tables.id = table_id) AS seated"
        " FROM evening_guests LEFT JOIN players ON players.id = player_id"
        " LEFT JOIN preferences USING (user_id) WHERE evening_id = ? ORDER BY player_id",
        evening_id,
    )
    return Evening(
        evening_id,
        values.rules_from(row["rules"]),
        row["host"],
        Stage(row["stage"]),
        row["idle_since"],
        row["deals"],
        {guest["player_id"]: _guest(guest) for guest in guests},
        await notices.load(sql, Subject("competition", evening_id)),
        row["starts_at"],
        Weekly(row["zone"], row["local_time"], row["empty_weeks"]) if row["zone"] else None,
        row["preset_name"],
        row["ended_by"],
        row["missed_from"],
    )


def _guest(row: Row) -> Guest:
    erased = row["user_id"] is None
    return Guest(
        row["player_id"],
        None
        if erased
        else Player(row["player_id"], row["user_id"], row["name"], values.preferences_from(row)),
        Presence(row["presence"]),
        row["free_since"],
        row["ready_at"],
        row["table_id"],
        bool(row["seated"]),
        row["missed"],
        bool(row["regular"]),
    )


async def save(sql: Sql, before: Evening | None, evening: Evening) -> None:
    await sql.run(
        "INSERT INTO evenings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET (host, stage, idle_since, deals, starts_at, zone, local_time, empty_weeks, ended_by,"
        " missed_from) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?12, ?13)",
        evening.id,
        rows.rules_text(evening.rules),
        evening.host,
        evening.stage,
        evening.idle_since,
        evening.deals,
        evening.starts_at,
        *(evening.weekly or (None, None, 0)),
        evening.preset_name,
        evening.ended_by,
        evening.missed_from,
    )
    await sql.many(
        "REPLACE INTO evening_guests VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (evening.id, it.id, it.presence, it.free_since, it.ready_at, it.last_table, it.missed, it.regular)
            for it in evening.guests.values()
            if before is None or it != before.guests.get(it.id)
        ),
    )


async def forget_zones(sql: Sql, user_id: UserId) -> None:
    """Have the weekly evenings that a user hosts keep to UTC, and no longer to their zone."""
    await sql.run(
        "UPDATE evenings SET zone = 'UTC', local_time = strftime('%Y-%m-%dT%H:%M:%S', starts_at, 'unixepoch')"
        " WHERE zone NOT NULL AND (id, host) IN (SELECT evening_id, player_id FROM players"
        " JOIN evening_guests ON player_id = players.id WHERE user_id = ?)",
        user_id,
    )


async def hands(sql: Sql, evening_id: CompetitionId, unvoided: TableId | None = None) -> list[Totals]:
    """The hands that were finished, and have not been voided; or as they were before one was."""
    found: defaultdict[TableId, dict[PlayerId, Finish]] = defaultdict(dict)
    for table_id, player_id, seat, total, left, stood_in in await sql.run(
        """
        SELECT id, f.player_id, f.seat, total, cards_left, presence != 'present' FROM tables
        JOIN matches ON matches.match_id = id JOIN finishes f USING (match_id)
        JOIN seats s ON (s.table_id, s.seat) = (id, f.seat) JOIN hands h ON h.table_id = id AND h.counted
        WHERE source = 'evening' AND source_id = ? AND (voided_at IS NULL OR id = ?) ORDER BY id, h.counted
        """,
        evening_id,
        unvoided,
    ):
        found[table_id][player_id] = Finish(total, not (left.split(",")[seat] or total > 0), bool(stood_in))
    return list(found.values())


async def count_voided(sql: Sql, evening_id: CompetitionId) -> int:
    count: int = await sql.value(
        "SELECT count(voided_at) FROM tables JOIN matches ON match_id = id"
        " WHERE source = 'evening' AND source_id = ?",
        evening_id,
    )
    return count


async def uncleared(sql: Sql, evening_id: CompetitionId) -> set[TableId]:
    """The tables that still have a message."""
    found = await sql.run(
        "SELECT id FROM tables WHERE source = 'evening' AND source_id = ? AND cleared = 0", evening_id
    )
    return {row[0] for row in found}


async def of_table(sql: Sql, table_id: TableId) -> CompetitionId | None:
    """The evening that dealt a table. A voided hand is no longer its evening's."""
    found: CompetitionId | None = await sql.value(
        "SELECT source_id FROM tables LEFT JOIN matches ON match_id = id"
        " WHERE id = ? AND source = 'evening' AND voided_at IS NULL",
        table_id,
    )
    return found


async def in_the_way(sql: Sql, actor: Actor, now: int) -> tuple[CompetitionId, ChannelId] | None:
    """The evening that is on or about to be in the user's channel; or else one that they host elsewhere."""
    row = await sql.one(
        "SELECT competitions.id, channel_id FROM competitions JOIN evenings USING (id)"
        " LEFT JOIN players ON players.id = host WHERE competitions.guild_id = :guild AND open = 1"
        " AND iif(channel_id = :channel, stage != 'planned' OR starts_at <= :soon,"
        " stage != 'planned' AND user_id = :user AND NOT unreachable)"
        " ORDER BY channel_id != :channel, stage = 'planned', starts_at LIMIT 1",
        soon=now + SOON,
        guild=actor.guild_id,
        channel=actor.channel_id,
        user=actor.user_id,
    )
    return (row[0], row[1]) if row else None


async def is_in_neighbour(sql: Sql, evening_id: CompetitionId, user_id: UserId) -> bool:
    """Whether the user is in another evening of this one's channel. A planned one may begin beside it."""
    return bool(
        await sql.value(
            """
            SELECT 1 FROM competitions this
            JOIN players ON players.guild_id = this.guild_id AND user_id = :user
            JOIN evening_guests ON player_id = players.id AND presence = 'in' AND evening_id != this.id
            JOIN evenings ON evenings.id = evening_id AND stage IN ('gathering', 'playing')
            JOIN competitions other ON other.id = evening_id AND other.channel_id = this.channel_id
            WHERE this.id = :evening
            """,
            evening=evening_id,
            user=user_id,
        )
    )


async def planned(sql: Sql, guild_id: GuildId) -> list[tuple[CompetitionId, ChannelId, int, UserId | None]]:
    """A server's evenings that are yet to begin, or will come round again, with their times and hosts."""
    found = await sql.run(
        "SELECT competitions.id, channel_id, starts_at, user_id FROM competitions JOIN evenings USING (id)"
        " LEFT JOIN players ON players.id = host"
        " WHERE competitions.guild_id = ? AND open = 1 AND (stage = 'planned' OR zone NOT NULL)",
        guild_id,
    )
    return [tuple(row) for row in found]


async def attended_by(sql: Sql, actor: Actor) -> CompetitionId | None:
    """The evening in play that the user is in: in their server, or from a direct message in any."""
    found: CompetitionId | None = await sql.value(
        "SELECT evening_id FROM players JOIN evening_guests ON player_id = players.id"
        " JOIN evenings ON evenings.id = evening_id"
        " WHERE user_id = ? AND guild_id = coalesce(?, guild_id) AND presence = 'in' AND stage = 'playing'"
        " ORDER BY evening_id DESC LIMIT 1",
        actor.user_id,
        actor.guild_id,
    )
    return found
