"""Kept reviews. A position is kept as its place in a hand, and replayed to be shown."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.computer.reasons import Explanation, Motive
from bot.computer.review import Finding
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.table.match.reviews import Mistake
from bot.rules import Move
from bot.store.database.connection import Row, Sql

_MISTAKE = "hand, move, played, better, points, solved, motive, number, suit"


class Kept(NamedTuple):
    decisions: int
    findings: list[tuple[int, int, Finding]]
    """Each after its hand's number and the count of moves before it."""


async def load(sql: Sql, match_id: TableId, player_id: PlayerId) -> Kept | None:
    decisions = await sql.value(
        "SELECT decisions FROM reviews WHERE match_id = ? AND player_id = ?", match_id, player_id
    )
    if decisions is None:
        return None
    rows = await sql.run(
        f"SELECT {_MISTAKE} FROM mistakes WHERE match_id = ? AND player_id = ?"
        " ORDER BY points DESC, hand, move",
        match_id,
        player_id,
    )
    return Kept(decisions, [(row["hand"], row["move"], _finding(row)) for row in rows])


async def keep(
    sql: Sql, match_id: TableId, player_id: PlayerId, decisions: int, mistakes: Sequence[Mistake]
) -> None:
    """Store a review. Nothing is kept if the player or the match has been erased meanwhile."""
    if not await sql.run(
        "INSERT OR IGNORE INTO reviews SELECT tables.id, players.id, ? FROM tables, players"
        " WHERE tables.id = ? AND players.id = ? RETURNING 1",
        decisions,
        match_id,
        player_id,
    ):
        return
    await sql.many(
        "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(match_id, player_id, hand, view.moves, *_columns(finding)) for hand, view, finding in mistakes],
    )


async def of_player(sql: Sql, player_id: PlayerId) -> list[dict[str, Any]]:
    """A player's reviews, for their download. The only cards in it are the player's own."""
    rows = await sql.run("SELECT match_id, decisions FROM reviews WHERE player_id = ? ORDER BY 1", player_id)
    found = await sql.run(
        f"SELECT match_id, {_MISTAKE} FROM mistakes WHERE player_id = ? ORDER BY points DESC", player_id
    )
    mistakes = defaultdict(list)
    for mistake in map(dict, found):
        mistakes[mistake.pop("match_id")].append(mistake)
    return [dict(row, mistakes=mistakes[row["match_id"]]) for row in rows]


async def erase(sql: Sql, user_id: UserId) -> None:
    await sql.run(
        "DELETE FROM reviews WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)", user_id
    )


def _columns(finding: Finding) -> tuple[object, ...]:
    why = finding.explanation
    return finding.played, finding.better, finding.points, finding.solved, why.motive, why.number, why.suit


def _finding(row: Row) -> Finding:
    explanation = Explanation(Motive(row["motive"]), row["number"], row["suit"])
    played, better = Move.parse(row["played"]), Move.parse(row["better"])
    return Finding(played, better, row["points"], explanation, bool(row["solved"]))
