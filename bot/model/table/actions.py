"""The things that people can do at a table."""

from enum import StrEnum, auto


class Action(StrEnum):
    JOIN = auto()
    STAND_UP = auto()
    DECLINE = auto()
    START = auto()
    START_WITHOUT = auto()
    CANCEL = auto()
    SET_TERMS = auto()
    CHOOSE_PARTNER = auto()
    KEEP_DOOR = auto()
    CALL_FOR_PLAYERS = auto()

    PLAY = auto()
    HINT = auto()
    PLAN = auto()
    REACT = auto()
    LEAVE = auto()
    RETURN = auto()
    VOTE_OFF = auto()
    OFFER_SEAT = auto()
    TAKE_SEAT = auto()
    CALL_OFF = auto()
    UNSEAT = auto()
    MOVE_TABLE = auto()

    REMATCH = auto()
    LEVEL_UP = auto()
    VOID = auto()
    REVIEW = auto()
    STEP_THROUGH = auto()
    SEE_DAILY_BOARD = auto()
