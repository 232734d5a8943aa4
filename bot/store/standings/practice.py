"""A user's record against the computer, over every server and their direct messages."""

import json
from collections import defaultdict

from bot.computer.choice import Level
from bot.model.ids import UserId
from bot.model.standings.views import Tally
from bot.model.table.policy import Source
from bot.store.database.connection import Row, Sql
from bot.store.table.values import rules_from


async def tallies(sql: Sql, user_id: UserId) -> dict[Level, Tally]:
    """Of matches with no other person. Each counts against its strongest opponent."""
    found = await sql.run(
        """
        SELECT rules, mine.seat, sum(won) AS wins, count(*) AS matches,
            (SELECT json_group_array(json_array(seat, level)) FROM seats WHERE table_id = tables.id) AS levels
        FROM players JOIN seats mine ON mine.player_id = players.id
        JOIN matches ON matches.match_id = mine.table_id JOIN tables ON tables.id = mine.table_id
        JOIN finishes ON finishes.match_id = mine.table_id AND finishes.seat = mine.seat
        WHERE user_id = ? AND voided_at IS NULL AND source != ? AND json_valid(rules)
            AND (SELECT count(player_id) FROM seats WHERE table_id = tables.id) = 1
        GROUP BY rules, mine.seat, levels
        """,
        user_id,
        Source.DAILY,
    )
    against: dict[Level, list[Row]] = defaultdict(list)
    for row in found:
        against[_strongest_opponent(row)].append(row)
    return {
        level: Tally(sum(row["wins"] for row in rows), sum(row["matches"] for row in rows))
        for level in Level
        if (rows := against[level])
    }


def _strongest_opponent(row: Row) -> Level:
    levels = json.loads(row["levels"])
    side = rules_from(row["rules"]).side_of(row["seat"], len(levels))
    return max((Level(level) for seat, level in levels if seat not in side), key=list(Level).index)
