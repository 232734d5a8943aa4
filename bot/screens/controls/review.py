from bot.model.ids import TableId
from bot.screens.controls.base import Button


class ShowReview(Button, kind="costliest"):
    match: TableId
    again: bool = False
    """It is on the review's own message, which it brings up to date."""


class ShowMistake(Button, kind="costly-step"):
    match: TableId
    hand: int
    moves: int
