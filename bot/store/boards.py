"""Reading the standings. No query here grows with the number of matches."""

from bot.model.ids import GuildId, PlayerId
from bot.model.standings import Career, Line, Meeting, Order
from bot.store.counts import CAREER_COLUMNS
from bot.store.database import Sql

_RANKED_BY = {
    Order.RATING: "mu - 3 * sigma DESC",
    Order.WINS: "wins DESC",
    Order.UNITS: "units DESC",
    Order.FRENCH: "1.0 * french_total / french_matches",
}


async def board(sql: Sql, guild_id: GuildId, scope: str, month: str, order: Order) -> list[Line]:
    found = await sql.run(
        f"""
        SELECT rank() OVER (ORDER BY {_RANKED_BY[order]}) AS place, t.player_id, name,
            matches, wins, units, french_matches, french_total, {CAREER_COLUMNS}
        FROM tallies t
        CROSS JOIN careers c ON (c.guild_id, c.player_id, c.scope, sequence)
            = (t.guild_id, t.player_id, t.scope, last_sequence)
        LEFT JOIN players ON id = t.player_id
        WHERE t.guild_id = ? AND t.scope = ? AND t.month = ? AND (french_matches OR NOT ?)
        ORDER BY place, matches, t.player_id
        """,
        guild_id,
        scope,
        month,
        order is Order.FRENCH,
    )
    return [Line._make((*row[:8], Career(*row[8:]))) for row in found]


async def recent_careers(sql: Sql, guild_id: GuildId, player_id: PlayerId, limit: int) -> list[Career]:
    """A player's standing after each of their last matches, oldest first."""
    found = await sql.run(
        f"SELECT {CAREER_COLUMNS} FROM careers WHERE guild_id = ? AND player_id = ? AND scope = ''"
        " ORDER BY sequence DESC LIMIT ?",
        guild_id,
        player_id,
        limit,
    )
    return [Career(*row) for row in reversed(found)]


async def meetings(
    sql: Sql, guild_id: GuildId, player_id: PlayerId, partners: bool, offset: int, limit: int
) -> list[Meeting]:
    found = await sql.run(
        "SELECT other_id, name, matches, wins, losses FROM meetings LEFT JOIN players ON id = other_id"
        " WHERE meetings.guild_id = ? AND player_id = ? AND partners = ?"
        " ORDER BY matches DESC, other_id LIMIT ? OFFSET ?",
        guild_id,
        player_id,
        partners,
        limit,
        offset,
    )
    return [Meeting(*row) for row in found]
