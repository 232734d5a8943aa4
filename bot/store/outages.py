"""An outage as one fact: the seconds of all outages so far, and when the last one ended.

Each table keeps how many of those it has been given, and gets the rest as it is loaded
(`timing.after_outage`). It is loaded no later than its `due_at`, and so before the deadline that it shows.
Competitions, streaks and news are few, and are given theirs at once.
"""

from bot.model.daily.days import day_of
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.evening.state import PLANNED_WAITS
from bot.model.ids import TableId
from bot.model.table.lobby.lobbies import LOBBY_LASTS
from bot.model.table.phases import PAUSE_LASTS
from bot.model.table.terms import Pace
from bot.store.database import meta
from bot.store.database.connection import Sql
from bot.store.table.rows import OPEN

OWED = "((SELECT value FROM facts WHERE name = 'time_away') - given_back)"
"""The seconds that a table has yet to be given."""
BACK_AT = "(SELECT value FROM facts WHERE name = 'back_at')"
_TURN = f"CASE pace {' '.join(f'WHEN {pace.value!r} THEN {pace.seconds}' for pace in Pace)} END"
DEADLINE = f"iif({OWED}, min(deadline + {OWED}, {BACK_AT} + {_TURN}), deadline)"
"""A seat's, for queries that do not load its table."""
WORTH_AN_EDIT = 5 * MINUTE
"""A deadline that is shown too early by less is left until its message next changes, unless it is live."""
_RUNNING = "(SELECT id FROM competitions WHERE due_at IS NOT NULL)"


async def note(sql: Sql, gap: int, now: int) -> None:
    """Note that nobody could move for `gap` seconds or, if it is negative, that the clock was set back."""
    # Only a table that is owed something has its clocks held to a whole turn.
    await sql.run("UPDATE facts SET value = value + ? WHERE name = 'time_away'", max(gap, 1))
    await meta.put(sql, "back_at", now)
    await _move_competitions(sql, gap, now)
    await (_keep_streaks_and_news if gap > 0 else _correct_clock_rollback)(sql, abs(gap), now)


async def shown_too_early(sql: Sql) -> list[TableId]:
    """The tables whose deadline is out by enough to be worth an edit, soonest first."""
    found = await sql.run(
        f"SELECT id FROM tables WHERE due_at IS NOT NULL AND status IN {OPEN}"
        f" AND {OWED} >= iif(status = 'playing', min({_TURN} / 20, ?1), ?1) ORDER BY due_at",
        WORTH_AN_EDIT,
    )
    return [row[0] for row in found]


async def _move_competitions(sql: Sql, gap: int, now: int) -> None:
    """Everyone keeps the time that they had left. An evening that is long past is left to close."""
    await sql.run(
        f"UPDATE evenings SET idle_since = min(idle_since + ?, ?) WHERE id IN {_RUNNING}",
        gap if 0 < gap <= PLANNED_WAITS else 0,
        now,
    )
    await sql.run(
        "UPDATE leagues SET expires_at = expires_at + ?1, anyone_starts_at = anyone_starts_at + ?1"
        f" WHERE id IN {_RUNNING}",
        gap,
    )
    for part, at in (("league_entrants", "held_until"), ("league_fixtures", "lapses_at")):
        await sql.run(f"UPDATE {part} SET {at} = {at} + ? WHERE league_id IN {_RUNNING} AND {at}", gap)
    await sql.run(
        "UPDATE competitions SET version = version + 1 WHERE due_at IS NOT NULL AND iif(kind = 'league', ?,"
        " (SELECT stage FROM evenings WHERE evenings.id = competitions.id) != 'planned')",
        abs(gap) >= WORTH_AN_EDIT,
    )


async def _keep_streaks_and_news(sql: Sql, gap: int, now: int) -> None:
    """Streaks wait a whole day for each midnight in an outage. News that went untold stays as fresh."""
    if (owed := max(gap, (day_of(now) - day_of(now - gap)) * DAY)) >= HOUR:
        await sql.run(
            "UPDATE daily_tries SET keeps_until = keeps_until + ? WHERE keeps_until > ?", owed, now - gap
        )
    await sql.run(
        "UPDATE notices SET at = min(at + ?1, ?2) FROM pings WHERE pings.player_id = notices.player_id"
        " AND due_at <= ?2 AND pinged_at < at AND at < ?2 AND message_id IS NULL",
        gap,
        now,
    )


async def _correct_clock_rollback(sql: Sql, gap: int, now: int) -> None:
    """Bring back the times that a system clock running ahead has left in the future."""
    pinged = (f"{name}_at" for name in ("due", "seen", "looked", "pinged", "reminded", "rested", "posted"))
    for statement in (
        f"""
        UPDATE tables SET due_at = :now WHERE due_at IS NOT NULL AND (
            expires_at > :now + iif(status = 'lobby', {LOBBY_LASTS}, {PAUSE_LASTS}) OR EXISTS (
                SELECT 1 FROM seats WHERE table_id = tables.id
                AND (deadline > :now + {_TURN} OR seen_at > :now OR away_since > :now)
            )
        )
        """,
        "UPDATE notices SET at = :now WHERE at > :now",
        f"UPDATE pings SET {', '.join(f'{name} = min({name}, :now)' for name in pinged)}",
        "UPDATE competitions SET open = 1, due_at = :now WHERE due_at > :now OR id IN"
        f" (SELECT id FROM evenings WHERE missed_from > :now - {PLANNED_WAITS} AND ended_by IS NULL)",
        "UPDATE evening_guests SET free_since = min(free_since, :now), ready_at = min(ready_at, :now)"
        " WHERE free_since > :now OR ready_at > :now",
        "UPDATE league_entrants SET silent_at = max(silent_at - :gap, 0), seen_at = max(seen_at - :gap, 0)"
        " WHERE max(silent_at, seen_at) > :now",
    ):
        await sql.run(statement, gap=gap, now=now)
