from bot.model.ids import PlayerId, TableId
from bot.screens.controls.base import Button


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
