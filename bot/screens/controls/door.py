from bot.model.ids import RoleId, TableId, UserId
from bot.model.table.match.undoing import Fate
from bot.screens.controls.base import Button, Menu


class ShowPlayers(Button, kind="players"):
    table: TableId


class SetDoor(Button, kind="door"):
    table: TableId
    open: bool


class Remove(Button, kind="remove"):
    table: TableId
    user: UserId
    held: bool
    """They had yet to come when this was drawn."""


class CancelNow(Button, kind="cancel-now"):
    table: TableId


class AskToUnseat(Menu[UserId], kind="unseat"):
    table: TableId


class Unseat(Button, kind="unseat-now"):
    table: TableId
    user: UserId
    fate: Fate


class MoveTableNow(Button, kind="here-now"):
    table: TableId


class BarRole(Menu[RoleId], kind="setup-bar"):
    pass
