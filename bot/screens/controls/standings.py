from typing import Annotated, Literal

from pydantic import StringConstraints

from bot.model.ids import PlayerId, TableId, UserId
from bot.model.standings.views import EVERY, HOUSE, STANDARD, Order, Period
from bot.rules.ruleset import PRESETS
from bot.screens.controls.base import Button, Menu

ALL = "all"
"""`EVERY` in an id or as a menu's value, which cannot be empty."""
Scope = Annotated[str, StringConstraints(pattern=f"^({'|'.join([STANDARD, ALL, *PRESETS, HOUSE])})$")]
Month = Annotated[str, StringConstraints(pattern=f"^({ALL}|[1-9][0-9]{{3}}-(0[1-9]|1[0-2]))$")]


class OnBoard(Button):
    order: Order
    scope: Scope
    month: Month
    page: int

    @property
    def asked(self) -> tuple[Order, str, str]:
        scope, month = (EVERY if each == ALL else each for each in (self.scope, self.month))
        return self.order, scope, month


class ShowBoard(OnBoard, kind="board"):
    pass


DEFAULT_BOARD = ShowBoard(Order.RATING, STANDARD, ALL, 0)


class PostBoard(OnBoard, kind="board-post"):
    pass


class FilterBoard(Menu[str], kind="board-menu"):
    order: Order
    scope: str
    month: str
    changed: Literal["0", "1", "2"]
    """Which of the three this menu sets."""

    def board(self, chosen: str) -> ShowBoard:
        state = [self.order, self.scope, self.month]
        state[int(self.changed)] = chosen
        return ShowBoard.parse(":".join([ShowBoard.kind, *state, "0"]))


class ShowStats(Button, kind="stats"):
    user: UserId
    page: int


class PostStats(Button, kind="stats-post"):
    user: UserId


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
    latest: int
    """The newest entry between the two."""


class Reopen(Button, kind="reopen"):
    other: PlayerId
    entry: int


class ShowDebts(Button, kind="square"):
    page: int


class ShowHistory(Button, kind="history"):
    user: UserId | None
    sequence: int | None
    older: bool
    from_stats: bool = False


class ShowMatch(Button, kind="match"):
    match: TableId
    beside: bool = False
    """It is on a result, which is still wanted."""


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
    stamp: int


class ShowRoster(OnBoard, kind="roster"):
    hidden_page: int


class ChooseDossier(Menu[PlayerId], kind="dossier-menu"):
    hidden: bool


class ShowDossier(Button, kind="dossier"):
    player: PlayerId


class Hide(Button, kind="hide"):
    player: PlayerId
    hidden: bool


class VoidPeriod(Button, kind="void-all"):
    player: PlayerId
    first: int
    last: int
    stamp: int


class ChoosePeriod(Menu[str], kind="void-period"):
    """Each value is the first and the last moment, joined by a colon."""

    player: PlayerId

    def period(self, chosen: str) -> Period:
        asked = VoidPeriod.parse(f"{self.id}:{chosen}:0")
        return Period(asked.first, asked.last)
