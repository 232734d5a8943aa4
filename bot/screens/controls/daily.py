from bot.model.daily.days import Day
from bot.model.daily.deal import Span
from bot.model.ids import TableId
from bot.screens.controls.base import Button, Menu


class PlayDaily(Button, kind="daily"):
    """Always today's, whatever day its message is of."""


class Share(Button, kind="daily-share"):
    table: TableId


class ShowDailyBoard(Button, kind="daily-board"):
    span: Span
    day: Day


class ChooseSpan(Menu[Span], kind="daily-span"):
    day: Day
