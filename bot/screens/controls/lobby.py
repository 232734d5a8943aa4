from enum import StrEnum
from typing import Literal

from bot.computer.choice import Level
from bot.model.ids import TableId
from bot.rules.effects import Effect
from bot.screens.controls.base import Button, Dialog, Menu


class ShowLobby(Button, kind="lobby"):
    table: TableId


class Join(Button, kind="join"):
    table: TableId
    revision: int


class StandUp(Button, kind="leave"):
    table: TableId


class Decline(Button, kind="decline"):
    table: TableId


class Cancel(Button, kind="cancel"):
    table: TableId


class ChoosePartner(Menu[int], kind="partner"):
    table: TableId
    version: int


class Start(Button, kind="start"):
    table: TableId


class StartWithout(Button, kind="start-without"):
    table: TableId
    missing: int


class LevelUp(Button, kind="level-up"):
    table: TableId


class Rematch(Button, kind="rematch"):
    table: TableId


class AddComputer(Button, kind="computer"):
    table: TableId


class ShowComputers(Button, kind="computers"):
    table: TableId


class SetLevel(Menu[Level | Literal["remove"]], kind="level"):
    table: TableId
    place: int
    computers: int


class ShowSettings(Button, kind="edit"):
    table: TableId
    page: Literal["main", "house", "back"]
    """From the lobby, "main" opens a message of its own; "back" is the same page in place of another."""


class Owner(StrEnum):
    TABLE = "table"
    PRESET = "preset"


class Set(Menu[str], kind="set"):
    owner: Owner
    number: int
    field: str
    """One of a rule set's `OPTIONS`; or `game`, `preset`, `pace` or `length`."""


class ChooseCard(Menu[str], kind="card"):
    owner: Owner
    number: int


class SetEffect(Menu[Effect | Literal["none"]], kind="effect"):
    owner: Owner
    number: int
    card: str
    """A rank, or one card."""


class AskStake(Button, kind="stake"):
    table: TableId


class SetStake(Dialog, kind="stake-answer"):
    table: TableId


class SwitchFriendly(Button, kind="friendly"):
    table: TableId
    on: bool


class ShowRules(Button, kind="rules"):
    table: TableId


class Explain(Menu[str], kind="explain"):
    pass


class CallForPlayers(Button, kind="call-players"):
    table: TableId


class SwitchGame(Button, kind="switch-game"):
    owner: Owner
    number: int
    game: str


class AskToSaveRules(Button, kind="save-rules"):
    table: TableId


class SaveRules(Dialog, kind="save-rules-answer"):
    table: TableId
