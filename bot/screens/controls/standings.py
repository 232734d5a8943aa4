from typing import Annotated, TypeVar

from pydantic import Field, StringConstraints

from bot.model.ids import PlayerId, TableId, UserId
from bot.model.standings.boards import Order, Ranking
from bot.model.standings.months import month_of
from bot.model.standings.results import EVERY, SCOPES, Period
from bot.screens.controls.base import Button, Menu

ALL = "all"
"""`EVERY` in an id or as a menu's value, which cannot be empty."""
NOW = "now"
"""Whichever month it is at the tap."""
Scope = Annotated[str, StringConstraints(pattern=f"^({'|'.join(it or ALL for it in SCOPES)})$")]
Month = Annotated[str, StringConstraints(pattern=f"^({ALL}|{NOW}|[1-9][0-9]{{3}}-(0[1-9]|1[0-2]))$")]
B = TypeVar("B", bound="OnBoard")


class OnBoard(Button):
    order: Order
    scope: Scope
    month: Month
    page: int

    @staticmethod
    def of(kind: type[B], ranking: Ranking, page: int) -> B:
        return kind(ranking.order, ranking.scope or ALL, ranking.month or ALL, page)

    @property
    def state(self) -> tuple[Order, str, str]:
        return self.order, self.scope, self.month

    def ranking(self, now: int) -> Ranking:
        """All time has no season, and goes by rating."""
        month = {ALL: EVERY, NOW: month_of(now)}.get(self.month, self.month)
        order = Order.RATING if self.order is Order.POINTS and not month else self.order
        return Ranking(order, EVERY if self.scope == ALL else self.scope, month)


class ShowBoard(OnBoard, kind="board"):
    pass


SEASON, ALL_TIME = ShowBoard(Order.POINTS, ALL, NOW, 0), ShowBoard(Order.RATING, ALL, ALL, 0)


class ShowOtherBoards(OnBoard, kind="boards"):
    pass


class PostBoard(OnBoard, kind="board-post"):
    pass


class FilterBoard(Menu[str], kind="board-menu"):
    order: Order
    scope: str
    month: str
    changed: Annotated[int, Field(le=2)]
    """Which of the three this menu sets."""

    def board(self, chosen: str) -> ShowOtherBoards:
        """From the ratings of all time, a month leads to its season."""
        to_season = (self.order, self.month, self.changed) == (Order.RATING, ALL, 2)
        state = [Order.POINTS if to_season else self.order, self.scope, self.month]
        state[self.changed] = chosen
        return ShowOtherBoards.parse(":".join([ShowOtherBoards.kind, *state, "0"]))


class ShowRecords(Button, kind="records"):
    pass


class ChooseRecord(Menu[str], kind="record-menu"):
    """Each value is a match and a feat, joined by a colon, since one match can hold several."""

    def match(self, chosen: str) -> TableId:
        return ShowMatch.parse(f"match:{chosen.partition(':')[0]}:1").match


class ShowStats(Button, kind="stats"):
    user: UserId


class ShowDetails(Button, kind="stats-more"):
    user: UserId
    page: int


class Challenge(Button, kind="challenge"):
    user: UserId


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
