"""Feats, and the best of each kind. They are derived, like the counts."""

import json
from collections.abc import Iterable
from itertools import groupby

from bot.model.ids import GuildId, PlayerId
from bot.model.people import Who
from bot.model.standings.records import Feat, Record
from bot.store.database.connection import Sql
from bot.store.standings.boards import UNLISTED

FeatRow = tuple[GuildId, int, PlayerId, str, Feat, int]
"""A server, a match's sequence number, a player, the month, a feat and its merit."""


async def put(sql: Sql, sequences: Iterable[int], rows: Iterable[FeatRow] = ()) -> None:
    """Replace the feats of those matches."""
    await sql.run(
        "DELETE FROM feats WHERE sequence IN (SELECT value FROM json_each(?))", json.dumps([*sequences])
    )
    await sql.many("INSERT INTO feats VALUES (?, ?, ?, ?, ?, ?)", rows)


async def best(
    sql: Sql,
    guild_id: GuildId,
    *,
    month: str | None = None,
    player_id: PlayerId | None = None,
    up_to: int | None = None,
) -> list[Record]:
    """A server's records, a month's, or a player's own bests. Whoever did it first keeps one.

    With `up_to`, they are as they stood after the match with that sequence number.
    """
    whose = "player_id = :player" if player_id else f"player_id NOT IN {UNLISTED}"
    index = "player" if player_id else "month" if month else "best"
    found = await sql.run(
        f"""
        SELECT kind, merit, match_id, player_id, name FROM json_each(:kinds) k CROSS JOIN feats
        CROSS JOIN matches USING (sequence) LEFT JOIN players ON players.id = player_id
        WHERE kind = k.value AND {whose} AND (sequence, merit) = (
            SELECT sequence, merit FROM feats INDEXED BY feats_{index}
            WHERE guild_id = :guild_id AND kind = k.value AND {whose} {"AND month = :month" * bool(month)}
            AND sequence <= coalesce(:up_to, sequence) ORDER BY merit DESC, sequence LIMIT 1)
        ORDER BY k.key, player_id
        """,
        kinds=json.dumps([*Feat]),
        guild_id=guild_id,
        month=month,
        player=player_id,
        up_to=up_to,
    )
    return [
        Record(Feat(kind), Feat(kind).sign * merit, match_id, [Who(*row[3:]) for row in rows])
        for (kind, merit, match_id), rows in groupby(found, lambda row: row[:3])
    ]


async def was_done_before(sql: Sql, guild_id: GuildId, feat: Feat, sequence: int) -> bool:
    query = (
        "SELECT 1 FROM feats INDEXED BY feats_best WHERE guild_id = ? AND kind = ? AND sequence < ? LIMIT 1"
    )
    return bool(await sql.one(query, guild_id, feat, sequence))
