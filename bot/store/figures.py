"""The counts behind `eights status`."""

from pathlib import Path
from typing import NamedTuple

from bot.store.schema import snapshot


class Figures(NamedTuple):
    open_tables: int
    overdue_clocks: int
    unsent_updates: int


def figures(path: Path, due_by: float) -> Figures:
    """A table is overdue if something at it has been due since `due_by` or earlier."""
    with snapshot(path) as connection:
        counts = connection.execute(
            """
            SELECT count(*) FILTER (WHERE status IN ('lobby', 'playing', 'paused')),
                count(*) FILTER (WHERE due_at <= ?),
                count(*) FILTER (WHERE version > published_version OR call_version > published_calls)
            FROM tables
            """,
            [due_by],
        ).fetchone()
    return Figures(*counts)
