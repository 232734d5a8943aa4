"""`eights status`: whether the bot is up and keeping up."""

import json
import time
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bot.cli.backups import BackupFault, backup_fault
from bot.cli.console import Failure, require_database
from bot.cli.heartbeat import Heartbeat, is_running, last_heartbeat
from bot.model.durations import DAY
from bot.store.database.copies import LastBackup, last_backup
from bot.store.database.schema import UnusableDatabase
from bot.store.standings.figures import Figures, figures

LONGEST_SILENCE = 30
OVERDUE_AFTER = 120
"""Also the time that a bot has to catch up after it connects."""


class State(StrEnum):
    RUNNING = "running"
    STARTING = "starting"
    DISCONNECTED = "disconnected"
    STUCK = "stuck"
    STOPPED = "stopped"


class Health(NamedTuple):
    state: State
    problem: str | None
    beat: Heartbeat | None
    """Only a recent one, from a process that is still there."""
    figures: Figures | None
    last_backup: LastBackup | None
    backup_fault: BackupFault | None


def health(path: Path) -> Health:
    counts, problem, fault = None, None, backup_fault(path)
    try:
        require_database(path)
        counts = figures(path, time.time() - OVERDUE_AFTER)
    except (Failure, UnusableDatabase) as error:
        problem = str(error)
    if not is_running(path):
        return Health(State.STOPPED, problem, None, counts, last_backup(path), fault)
    beat = last_heartbeat(path)
    if beat is None or abs(time.time() - beat.at) > LONGEST_SILENCE:
        beat = None
        problem = (
            f"It has given no sign of life for over {LONGEST_SILENCE} s: it is frozen, or its disk is full."
        )
    elif counts:
        problem = _hindrance(beat, counts)
    state = _state(beat, problem)
    if fault and not problem and time.time() > fault.since + DAY:
        problem = "Its backups have failed for more than a day."
    return Health(state, problem, beat, counts, last_backup(path), fault)


def _hindrance(beat: Heartbeat, counts: Figures) -> str | None:
    if beat.database_fault:
        return f"It cannot save: {beat.database_fault}."
    if counts.overdue_clocks and beat.connected_at and beat.at - beat.connected_at > OVERDUE_AFTER:
        return f"It has left clocks overdue for over {OVERDUE_AFTER} s. Its log may say why."
    return None


def _state(beat: Heartbeat | None, problem: str | None) -> State:
    if problem or beat is None:
        return State.STUCK
    if beat.connected_at:
        return State.RUNNING
    return State.STARTING if beat.servers is None else State.DISCONNECTED


def as_json(found: Health) -> str:
    beat, backup = found.beat, found.last_backup
    return json.dumps(
        {
            "state": found.state,
            "problem": found.problem,
            "running": found.state is not State.STOPPED,
            "connected": bool(beat and beat.connected_at),
            "servers": beat and beat.servers,
            **(found.figures._asdict() if found.figures else dict.fromkeys(Figures._fields)),
            "backup_problem": found.backup_fault and found.backup_fault.cause,
            "last_backup": backup and {"at": _when(backup).isoformat(), "file": backup.file},
        }
    )


def as_text(found: Health) -> str:
    counts, backup = found.figures, found.last_backup
    lines = {
        "Bot": "running and connected" if found.state is State.RUNNING else found.state,
        "Problem": found.problem,
        "Servers": found.beat and found.beat.servers,
        "Open tables": counts and counts.open_tables,
        "Overdue clocks": counts and counts.overdue_clocks,
        "Unsent updates": counts and counts.unsent_updates,
        "Last backup": f"{_when(backup):%Y-%m-%d %H:%M} UTC, {backup.file}" if backup else "never",
        "Backups": found.backup_fault and f"FAILING: {found.backup_fault.cause}",
    }
    return "\n".join(f"{name:16}{value}" for name, value in lines.items() if value is not None)


def _when(backup: LastBackup) -> datetime:
    return datetime.fromtimestamp(backup.at, UTC)
