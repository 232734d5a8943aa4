"""Reading the standings. A board's page is found by index, so it hardly slows as a server grows."""

from typing import NamedTuple

from bot.model.ids import GuildId, PlayerId
from bot.model.standings.views import BoardLine, Career, Meeting, Order
from bot.store.database.connection import Row, Sql
from bot.store.standings.counts import CAREER_COLUMNS

_RANKED_BY = {
    Order.RATING: ("rating", "DESC"),
    Order.WINS: ("wins", "DESC"),
    Order.UNITS: ("units", "DESC"),
    Order.FRENCH: ("french_average", "ASC"),
}
_ON_BOARD = "t.guild_id = :guild_id AND t.scope = :scope AND t.month = :month"
_UNLISTED = """(
    SELECT player_id FROM hidden WHERE guild_id = :guild_id
    UNION SELECT player_id FROM erased WHERE guild_id = :guild_id
)"""


class Ranking(NamedTuple):
    guild_id: GuildId
    scope: str
    month: str
    order: Order


async def page(sql: Sql, ranking: Ranking, offset: int, limit: int) -> list[BoardLine]:
    """Players with the same figure share a rank."""
    figure, direction = _RANKED_BY[ranking.order]
    order = f"{figure} {direction}, matches, t.player_id"
    # The plus keeps SQLite from walking the whole index again to put the few chosen rows in order.
    found = await _rows(
        sql,
        ranking,
        f"""IN (
            SELECT player_id FROM tallies t INDEXED BY tallies_{ranking.order}
            WHERE {_ON_BOARD} AND {figure} IS NOT NULL
                AND player_id NOT IN {_UNLISTED}
            ORDER BY {order} LIMIT :limit OFFSET :offset) ORDER BY +{order}""",
        offset=offset,
        limit=limit,
    )
    ranks = {found[0][figure]: await _rank(sql, ranking, found[0])} if found else {}
    return [_line(ranks.setdefault(row[figure], place), row) for place, row in enumerate(found, offset + 1)]


async def line(sql: Sql, ranking: Ranking, player_id: PlayerId) -> BoardLine | None:
    for row in await _rows(sql, ranking, "= :player", player=player_id):
        if row[_RANKED_BY[ranking.order][0]] is not None:
            return _line(None if row["hidden"] else await _rank(sql, ranking, row), row)
    return None


async def size(sql: Sql, ranking: Ranking) -> int:
    return await _count(sql, ranking, "IS NOT NULL")


async def _rank(sql: Sql, ranking: Ranking, row: Row) -> int:
    figure, direction = _RANKED_BY[ranking.order]
    return 1 + await _count(sql, ranking, "> :mine" if direction == "DESC" else "< :mine", mine=row[figure])


async def _count(sql: Sql, ranking: Ranking, test: str, **values: float) -> int:
    """Taking the few hidden and former players away afterwards leaves a bare count of an index."""
    where = f"WHERE {_ON_BOARD} AND {_RANKED_BY[ranking.order][0]} {test}"
    count: int = await sql.value(
        f"SELECT (SELECT count(*) FROM tallies t INDEXED BY tallies_{ranking.order} {where})"
        f" - (SELECT count(*) FROM {_UNLISTED} CROSS JOIN tallies t USING (player_id) {where})",
        **ranking._asdict(),
        **values,
    )
    return count


async def _rows(sql: Sql, ranking: Ranking, players: str, **values: int) -> list[Row]:
    return await sql.run(
        f"""
        SELECT t.player_id, name, matches, wins, units, french_average, rating, {CAREER_COLUMNS},
            hidden.player_id AS hidden
        FROM tallies t
        CROSS JOIN careers c ON (c.guild_id, c.player_id, c.scope, sequence)
            = (t.guild_id, t.player_id, t.scope, last_sequence)
        LEFT JOIN players ON id = t.player_id
        LEFT JOIN hidden ON (hidden.guild_id, hidden.player_id) = (t.guild_id, t.player_id)
        WHERE {_ON_BOARD} AND t.player_id {players}
        """,
        **ranking._asdict(),
        **values,
    )


def _line(rank: int | None, row: Row) -> BoardLine:
    career = Career._make(row[name] for name in Career._fields)
    return BoardLine._make((rank, *(row[name] for name in BoardLine._fields[1:-1]), career))


async def recent_careers(
    sql: Sql, guild_id: GuildId, player_id: PlayerId, scope: str, limit: int
) -> list[Career]:
    """A player's standing after each of their last matches, oldest first."""
    found = await sql.run(
        f"SELECT {CAREER_COLUMNS} FROM careers WHERE guild_id = ? AND player_id = ? AND scope = ?"
        " ORDER BY sequence DESC LIMIT ?",
        guild_id,
        player_id,
        scope,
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
