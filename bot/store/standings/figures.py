"""The counts behind `eights status`."""

from pathlib import Path
from typing import NamedTuple

from bot.store.database.schema import snapshot


class Figures(NamedTuple):
    open_tables: int
    overdue_clocks: int
    unsent_updates: int


def figures(path: Path, due_by: float) -> Figures:
    """Count what `eights status` reports.

    A table or a competition is overdue if something at it has been due since `due_by` or earlier.
    """
    with snapshot(path) as connection:
        tables, overdue, unsent = connection.execute(
            """
            SELECT count(*) FILTER (WHERE status IN ('lobby', 'playing', 'paused')),
                count(*) FILTER (WHERE due_at <= ?),
                count(*) FILTER (WHERE version > published_version)
            FROM tables
            """,
            [due_by],
        ).fetchone()
        # An older database has none until the bot has run on it.
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'competitions'").fetchone():
            late, behind = connection.execute(
                "SELECT count(*) FILTER (WHERE due_at <= ?),"
                " count(*) FILTER (WHERE version > published_version) FROM competitions",
                [due_by],
            ).fetchone()
            overdue, unsent = overdue + late, unsent + behind
    return Figures(tables, overdue, unsent)
