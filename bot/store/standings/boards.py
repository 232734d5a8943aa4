"""Reading the standings. A board's page is found by index, so it hardly slows as a server grows."""

import json
from collections.abc import Collection, Sequence

from bot.model.ids import GuildId, PlayerId
from bot.model.standings.boards import BoardLine, Meeting, Order, Played, Ranking
from bot.model.standings.results import SCOPES
from bot.store.database.connection import Row, Sql
from bot.store.standings.counts import career_from

_RANKED_BY = {
    Order.POINTS: ("points", "DESC"),
    Order.RATING: ("standing", "DESC"),
    Order.WINS: ("wins", "DESC"),
    Order.UNITS: ("units", "DESC"),
    Order.FRENCH: ("french_average", "ASC"),
}
_ON_BOARD = "t.guild_id = :guild_id AND t.scope = :scope AND t.month = :month"
UNLISTED = """(
    SELECT player_id FROM hidden WHERE guild_id = :guild_id
    UNION SELECT player_id FROM erased WHERE guild_id = :guild_id
)"""


async def page(sql: Sql, guild_id: GuildId, ranking: Ranking, offset: int, limit: int) -> list[BoardLine]:
    """Players with the same figure share a rank."""
    figure, direction = _RANKED_BY[ranking.order]
    order = f"t.{figure} {direction}, matches, t.player_id"
    # The plus keeps SQLite from walking the whole index again to put the few chosen rows in order.
    found = await _rows(
        sql,
        guild_id,
        ranking,
        f"""IN (
            SELECT player_id FROM tallies t INDEXED BY tallies_{ranking.order}
            WHERE {_ON_BOARD} AND {figure} IS NOT NULL AND player_id NOT IN {UNLISTED}
            ORDER BY {order} LIMIT :limit OFFSET :offset) ORDER BY +{order}""",
        offset=offset,
        limit=limit,
    )
    ranks = {row[figure]: await rank_of(sql, guild_id, ranking, row[figure]) for row in found[:1]}
    return [_line(ranks.setdefault(row[figure], place), row) for place, row in enumerate(found, offset + 1)]


async def line(sql: Sql, guild_id: GuildId, ranking: Ranking, player_id: PlayerId) -> BoardLine | None:
    for row in await _rows(sql, guild_id, ranking, "= :player", player=player_id):
        if (figure := row[_RANKED_BY[ranking.order][0]]) is not None:
            return _line(None if row["hidden"] else await rank_of(sql, guild_id, ranking, figure), row)
    return None


async def size(sql: Sql, guild_id: GuildId, ranking: Ranking) -> int:
    return await _count(sql, guild_id, ranking, "IS NOT NULL")


async def rank_of(sql: Sql, guild_id: GuildId, ranking: Ranking, figure: float) -> int:
    better = "> :mine" if _RANKED_BY[ranking.order][1] == "DESC" else "< :mine"
    return 1 + await _count(sql, guild_id, ranking, better, mine=figure)


async def _count(sql: Sql, guild_id: GuildId, ranking: Ranking, test: str, **values: float) -> int:
    """Taking the few hidden and former players away afterwards leaves a bare count of an index."""
    where = f"WHERE {_ON_BOARD} AND {_RANKED_BY[ranking.order][0]} {test}"
    count: int = await sql.value(
        f"SELECT (SELECT count(*) FROM tallies t INDEXED BY tallies_{ranking.order} {where})"
        f" - (SELECT count(*) FROM {UNLISTED} CROSS JOIN tallies t USING (player_id) {where})",
        guild_id=guild_id,
        **ranking._asdict(),
        **values,
    )
    return count


async def _rows(sql: Sql, guild_id: GuildId, ranking: Ranking, players: str, **values: int) -> list[Row]:
    return await sql.run(
        f"""
        SELECT c.*, name, matches, wins, units, french_average, hidden.player_id AS hidden
        FROM tallies t
        CROSS JOIN careers c ON (c.guild_id, c.player_id, c.scope, sequence)
            = (t.guild_id, t.player_id, t.scope, last_sequence)
        LEFT JOIN players ON id = t.player_id
        LEFT JOIN hidden ON (hidden.guild_id, hidden.player_id) = (t.guild_id, t.player_id)
        WHERE {_ON_BOARD} AND t.player_id {players}
        """,
        guild_id=guild_id,
        **ranking._asdict(),
        **values,
    )


def _line(rank: int | None, row: Row) -> BoardLine:
    figures = (row[name] for name in ("player_id", "name", "matches", "wins", "units", "french_average"))
    return BoardLine._make((rank, *figures, career_from(row), 0))


async def points_above(sql: Sql, guild_id: GuildId, ranking: Ranking, points: int) -> int | None:
    """The least that anyone on a season's board has, of those with more than that."""
    above: int | None = await sql.value(
        f"SELECT points FROM tallies t INDEXED BY tallies_points WHERE {_ON_BOARD} AND points > :points"
        f" AND player_id NOT IN {UNLISTED} ORDER BY points LIMIT 1",
        guild_id=guild_id,
        points=points,
        **ranking._asdict(),
    )
    return above


async def ranks_at(
    sql: Sql, guild_id: GuildId, ranking: Ranking, moment: int, players: Collection[PlayerId]
) -> dict[PlayerId, int]:
    """The rank that each of those players had on a season's board at a moment, if they were on it."""
    found = await sql.run(
        f"""
        WITH cut AS (
            SELECT sequence AS last FROM matches WHERE guild_id = :guild_id AND ended_at <= :moment
            ORDER BY ended_at DESC, sequence DESC LIMIT 1
        ), earlier AS (
            SELECT player_id, iif(last_sequence <= last, points, (
                SELECT iif(month = :month, points, NULL) FROM careers
                WHERE (guild_id, player_id, scope) = (:guild_id, t.player_id, :scope) AND sequence <= last
                ORDER BY sequence DESC LIMIT 1)) AS had
            FROM cut CROSS JOIN tallies t WHERE {_ON_BOARD} AND player_id NOT IN {UNLISTED}
        )
        SELECT * FROM (SELECT player_id, rank() OVER (ORDER BY had DESC) FROM earlier WHERE had NOT NULL)
        WHERE player_id IN (SELECT value FROM json_each(:players))
        """,
        guild_id=guild_id,
        moment=moment,
        players=json.dumps([*players]),
        **ranking._asdict(),
    )
    return {row[0]: row[1] for row in found}


async def played(sql: Sql, guild_id: GuildId, months: Sequence[str]) -> Played:
    """The orders, the scopes and those of the months that have anyone on their board."""

    async def having(values: Sequence[str], test: str) -> list[str]:
        found = await sql.run(
            "SELECT value FROM json_each(?) WHERE EXISTS"
            f" (SELECT 1 FROM tallies WHERE guild_id = ? AND {test}) ORDER BY key",
            json.dumps(values),
            guild_id,
        )
        return [row[0] for row in found]

    orders = [
        *await having([Order.UNITS], "scope = '' AND month = '' AND units > 0"),
        *await having([Order.FRENCH], "scope = 'french' AND month = ''"),
    ]
    return Played(
        [Order.POINTS, Order.RATING, Order.WINS, *map(Order, orders)],
        await having(SCOPES, "scope = value AND month = ''"),
        await having(months, "scope = '' AND month = value"),
    )


async def seasons_won(sql: Sql, guild_id: GuildId, player_id: PlayerId, months: Sequence[str]) -> list[str]:
    """Those of the months in which nobody on the board has more points than a player."""
    found = await sql.run(
        f"""
        SELECT month FROM json_each(:months) CROSS JOIN tallies mine
        WHERE (guild_id, scope, month, player_id) = (:guild_id, '', value, :player) AND points > 0
            AND player_id NOT IN {UNLISTED} AND NOT EXISTS (
                SELECT 1 FROM tallies INDEXED BY tallies_points
                WHERE (guild_id, scope, month) = (:guild_id, '', mine.month) AND points > mine.points
                    AND player_id NOT IN {UNLISTED})
        ORDER BY month DESC
        """,
        guild_id=guild_id,
        player=player_id,
        months=json.dumps(months),
    )
    return [row[0] for row in found]


async def recent_ratings(sql: Sql, guild_id: GuildId, player_id: PlayerId, limit: int) -> list[int]:
    """A player's rating before and after each of their last matches, oldest first."""
    found = await sql.run(
        "SELECT skill, change FROM careers WHERE guild_id = ? AND player_id = ? AND scope = ''"
        " ORDER BY sequence DESC LIMIT ?",
        guild_id,
        player_id,
        limit,
    )
    return [round(found[-1][0]) - found[-1][1], *(round(row[0]) for row in reversed(found))]


async def rating_changes(
    sql: Sql, played: Collection[tuple[GuildId | None, PlayerId | None, int]]
) -> dict[int, int]:
    """What matches did to ratings. Each is asked for by its server, a player and its sequence number."""
    found = await sql.run(
        "SELECT sequence, change FROM json_each(?) CROSS JOIN careers WHERE scope = ''"
        " AND guild_id = json_extract(value, '$[0]') AND player_id = json_extract(value, '$[1]')"
        " AND sequence = json_extract(value, '$[2]')",
        json.dumps([*played]),
    )
    return {row[0]: row[1] for row in found}


async def meetings(
    sql: Sql,
    guild_id: GuildId,
    player_id: PlayerId,
    *,
    partners: bool = False,
    among: Collection[PlayerId] | None = None,
    offset: int = 0,
    limit: int = -1,
) -> list[Meeting]:
    """A player's record against each opponent, or beside each partner, from the one met most."""
    found = await sql.run(
        "SELECT other_id, name, matches, wins, losses FROM meetings LEFT JOIN players ON id = other_id"
        " WHERE meetings.guild_id = :guild AND player_id = :player AND partners = :partners"
        f" {'' if among is None else 'AND other_id IN (SELECT value FROM json_each(:among))'}"
        " ORDER BY matches DESC, other_id LIMIT :limit OFFSET :offset",
        guild=guild_id,
        player=player_id,
        partners=partners,
        among=json.dumps([*(among or ())]),
        limit=limit,
        offset=offset,
    )
    return [Meeting(*row) for row in found]
