"""What happens at a table. Events are saved with the change that caused them; moves are in the hands."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.ids import PlayerId


class Happened(StrEnum):
    OPENED = "opened"
    INVITED = "invited"
    CALLED = "called"
    """For players. Its notices are for people who have no seat."""
    JOINED = "joined"
    DECLINED = "declined"
    STOOD_UP = "stood-up"
    ASKED_AGAIN = "asked-again"
    REMOVED = "removed"
    SEAT_FREED = "seat-freed"
    DOOR_OPENED = "door-opened"
    DOOR_CLOSED = "door-closed"
    BECAME_HOST = "became-host"
    PARTNERS_CHANGED = "partners-changed"
    STARTED = "started"
    LEFT_OUT = "left-out"

    TIMED_OUT = "timed-out"
    STAND_IN_SEATED = "stand-in-seated"
    LEFT = "left"
    UNSEATED = "unseated"
    RETURNED = "returned"
    VOTED_OFF = "voted-off"
    WENT_TO_FIVE = "went-to-five"
    VOTED_TO_OFFER = "voted-to-offer"
    SEAT_OFFERED = "seat-offered"
    SEAT_TAKEN = "seat-taken"
    SEAT_LOST = "seat-lost"
    MOVED_TABLE = "moved-table"
    PAUSED = "paused"
    RESUMED = "resumed"

    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    CALLED_OFF = "called-off"
    ABANDONED = "abandoned"
    UNOPENED = "unopened"
    VOIDED = "voided"
    """If it is about someone, as one of a run of their matches."""
    RUN_VOIDED = "run-voided"
    """Once for each player of such a run, at the latest of their matches."""


class Event(NamedTuple):
    what: Happened
    about: PlayerId | None = None
    """Whom it happened to."""
    by: PlayerId | None = None
    """Who did it, if anyone did."""
    hand: int | None = None
    """From which a seat was taken over."""
