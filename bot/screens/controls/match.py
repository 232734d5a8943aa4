from bot.model.ids import PlayerId, TableId
from bot.model.table.match.emoji import Emoji
from bot.model.table.match.undoing import Fate
from bot.screens.controls.base import Button, Menu


class MyHand(Button, kind="hand"):
    table: TableId


class ShowHand(Button, kind="look"):
    table: TableId
    hand: int


class MakeMove(Button, kind="move"):
    table: TableId
    hand: int
    moves: int
    move: str


class Hint(Button, kind="hint"):
    table: TableId
    hand: int
    moves: int


class WaitForMe(Button, kind="wait-for-me"):
    table: TableId
    hand: int


class EndAway(Button, kind="end-away"):
    table: TableId


class React(Button, kind="react"):
    table: TableId
    emoji: Emoji
    to_result: bool


class ShowPlan(Button, kind="plan"):
    table: TableId
    hand: int


class PlanCard(Button, kind="plan-card"):
    table: TableId
    hand: int
    position: int
    card: str


class PlanRest(Button, kind="plan-rest"):
    table: TableId
    hand: int
    position: int


class WithdrawPlan(Button, kind="plan-off"):
    table: TableId
    hand: int
    position: int


class Return(Button, kind="return"):
    table: TableId


class ShowCardsSeen(Button, kind="played"):
    table: TableId
    hand: int


class ShowScores(Button, kind="scores"):
    table: TableId


class ReadHand(Menu[int], kind="ended"):
    table: TableId


class ShowOptions(Button, kind="options"):
    table: TableId


class BackToOptions(Button, kind="options-again"):
    table: TableId


class AskToLeave(Button, kind="quit"):
    table: TableId


class Leave(Button, kind="quit-now"):
    table: TableId
    fate: Fate


class AskToCallOff(Button, kind="off"):
    table: TableId


class CallOff(Button, kind="off-now"):
    table: TableId


class VoteOff(Button, kind="off-vote"):
    table: TableId
    wanted: bool


class MoveTable(Button, kind="here"):
    table: TableId


class ShowOffers(Button, kind="offers"):
    table: TableId


class OfferSeat(Button, kind="offer"):
    table: TableId
    whose: PlayerId
    wanted: bool


class AskToTakeSeat(Button, kind="take"):
    table: TableId


class TakeSeat(Button, kind="take-now"):
    table: TableId
    whose: PlayerId


class ShowReview(Button, kind="costliest"):
    match: TableId
    again: bool = False
    """It is on the review's own message, which it brings up to date."""


class ShowMistake(Button, kind="costly-step"):
    match: TableId
    hand: int
    moves: int
