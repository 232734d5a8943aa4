from typing import Literal

from bot.model.ids import PlayerId, TableId, UserId
from bot.model.standings import Order
from bot.screens.controls.base import Button, Menu


class ShowBoard(Button, kind="board"):
    order: Order
    scope: str
    month: str
    page: int


class FilterBoard(Menu[str], kind="board-menu"):
    order: Order
    scope: str
    month: str
    changed: Literal["0", "1", "2"]
    """Which of the three this menu sets."""


class ShowStats(Button, kind="stats"):
    user: UserId
    page: int


class ShowLedger(Button, kind="ledger"):
    page: int


class ShowAccount(Button, kind="account"):
    other: PlayerId
    page: int


class ChooseAccount(Menu[PlayerId], kind="account-menu"):
    pass


class Settle(Button, kind="settle"):
    other: PlayerId
    chips: int


class ShowTransfers(Button, kind="square"):
    page: int


class ShowHistory(Button, kind="history"):
    user: UserId | None
    sequence: int | None
    older: bool


class ShowMatch(Button, kind="match"):
    match: TableId


class ChooseMatch(Menu[TableId], kind="match-menu"):
    pass


class ShowStep(Button, kind="step"):
    match: TableId
    hand: int
    moves: int
    name: str
    """Two buttons can lead to one step, and their ids must differ."""


class ChooseHand(Menu[int], kind="step-menu"):
    match: TableId


class DownloadRecord(Button, kind="record"):
    match: TableId


class AskToVoid(Button, kind="void"):
    match: TableId


class Void(Button, kind="void-now"):
    match: TableId
