"""How a league's tables stand. No hand is replayed, so a damaged one cannot hold a league up."""

from collections import defaultdict

from bot.model.ids import TableId
from bot.model.league.progress import PlayerReport, Status, TableReport
from bot.model.league.state import League
from bot.model.table.events import Happened
from bot.model.table.phases import Closing
from bot.store.database.connection import Sql

_STATUS = {"playing": Status.PLAYING, "paused": Status.PAUSED, "finished": Status.FINISHED}


async def reports(sql: Sql, league: League) -> dict[TableId, TableReport]:
    found = await sql.run(
        """
        SELECT f.table_id, status, voided_at, seen_at, moved_version, total, NOT s.unopened AS opened,
            status = :void AND EXISTS (
                SELECT 1 FROM ended_by WHERE table_id = f.table_id AND player_id = s.player_id
            ) AS ran_out,
            (SELECT max(at) FROM events WHERE table_id = f.table_id AND about = iif(s.seat, second, first)
                AND what IN (:timed_out, :absent)) AS timed_out_at,
            (SELECT what FROM events WHERE table_id = f.table_id AND about = iif(s.seat, second, first)
                AND what IN (:absent, :left, :unseated, :returned) ORDER BY id DESC LIMIT 1) AS last
        FROM league_fixtures f JOIN tables ON tables.id = f.table_id JOIN seats s ON s.table_id = f.table_id
        LEFT JOIN matches ON matches.match_id = f.table_id
        LEFT JOIN finishes ON finishes.match_id = f.table_id AND finishes.seat = s.seat
        WHERE league_id = :league ORDER BY place, s.seat
        """,
        league=league.id,
        void=Closing.UNOPENED,
        timed_out=Happened.TIMED_OUT,
        absent=Happened.STAND_IN_SEATED,
        left=Happened.LEFT,
        unseated=Happened.UNSEATED,
        returned=Happened.RETURNED,
    )
    sides, status = defaultdict(list), {}
    for row in found:
        table_id = row["table_id"]
        status[table_id] = Status.VOIDED if row["voided_at"] else _STATUS.get(row["status"], Status.CLOSED)
        sides[table_id].append(
            PlayerReport(
                row["total"] or 0,
                row["seen_at"],
                row["timed_out_at"] or 0,
                moved=bool(row["moved_version"]),
                left=row["last"] in (Happened.LEFT, Happened.UNSEATED),
                absent=row["last"] == Happened.STAND_IN_SEATED or bool(row["ran_out"] and not row["last"]),
                unseated=row["last"] == Happened.UNSEATED,
                opened=bool(row["opened"]),
            )
        )
    return {table_id: TableReport(status[table_id], tuple(each)) for table_id, each in sides.items()}
