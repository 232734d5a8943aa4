"""A user's record against the computer, over every server and their direct messages."""

from bot.computer.choice import Level
from bot.model.ids import UserId
from bot.model.practice import Tally
from bot.model.table import Source
from bot.store.database import Sql

_STRENGTH = f"CASE level {' '.join(f'WHEN {level.value!r} THEN {n}' for n, level in enumerate(Level))} END"


async def tallies(sql: Sql, user_id: UserId) -> dict[Level, Tally]:
    """Of matches with no other person. Each counts against its strongest computer."""
    found = await sql.run(
        f"""
        SELECT (SELECT max({_STRENGTH}) FROM seats WHERE table_id = tables.id) AS strength, sum(won), count(*)
        FROM players JOIN seats mine ON mine.player_id = players.id
        JOIN matches ON matches.match_id = mine.table_id JOIN tables ON tables.id = mine.table_id
        JOIN finishes ON finishes.match_id = mine.table_id AND finishes.seat = mine.seat
        WHERE user_id = ? AND voided_at IS NULL AND source != ?
            AND (SELECT count(player_id) FROM seats WHERE table_id = tables.id) = 1
        GROUP BY strength ORDER BY strength
        """,
        user_id,
        Source.DAILY,
    )
    return {list(Level)[strength]: Tally(wins, matches) for strength, wins, matches in found}
