from typing import Literal

from bot.screens.controls.base import Button


class ShowGames(Button, kind="games"):
    page: int


class NextTable(Button, kind="next"):
    kind_of: Literal["table", "competition"]
    number: int | None
    """Of the one that is done with. A ping has none."""
    beside: bool


class OpenEntry(Button, kind="open"):
    kind_of: Literal["table", "competition"]
    number: int
