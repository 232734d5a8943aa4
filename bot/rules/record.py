"""The match record: reading one, checking it move by move, and writing one."""

import json
from typing import Any

from pydantic import BaseModel, Field, ValidationError, model_validator

from bot.rules.cards import Card, Move
from bot.rules.errors import IllegalMove, RefusedRecord, Unreadable, UnworkableRules
from bot.rules.match import Match
from bot.rules.ruleset import EmptyStock, RuleSet
from bot.rules.scoring import could_have_dealt

FORMAT = 1
MAX_BYTES = 1_000_000


class _Part(BaseModel, strict=True):
    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, data: Any) -> Any:
        return {_loose(key): value for key, value in data.items()} if isinstance(data, dict) else data


class _Hand(_Part):
    deck: str
    moves: str = ""
    seed: str = Field("", max_length=200)
    dealer: int | None = None


class _Record(_Part):
    format: int
    rules: str
    options: dict[str, int | bool | str | None] = {}
    players: list[str]
    dealer: int
    hands: list[_Hand]


def read_record(data: bytes | str) -> Match:
    """The match that a record describes.

    Raises `Unreadable` for what is no record, and `RefusedRecord` for one that breaks the rules.
    """
    record = _validated(data)
    match = _opening(record)
    for number, written in enumerate(record.hands, 1):
        dealable = could_have_dealt(match.rules, match.seats, match.outcomes)
        try:
            if match.rules.empty_stock is EmptyStock.RESHUFFLE and not written.seed.strip():
                raise Unreadable("these rules reshuffle, so the hand needs its seed")
            if written.dealer is not None:
                _require_seat(written.dealer, match.seats)
            deck = [Card.parse(card) for card in written.deck.split()]
            dealt = match.deal(deck, _loose(written.seed), written.dealer)
            moves = [Move.parse(move) for move in written.moves.split()]
        except Unreadable as error:
            raise Unreadable(f"hand {number}: {error}") from None
        if not dealable:
            why = "too many earlier hands are unfinished" if match.open else "the match is already over"
            raise RefusedRecord(number, 0, f"it should not have been dealt: {why}")
        match = dealt
        for count, move in enumerate(moves, 1):
            try:
                match = match.play(number, move)
            except IllegalMove as error:
                raise RefusedRecord(number, count, f"{move}: {error.fault}") from None
    return match


def write_record(match: Match) -> str:
    record: dict[str, Any] = {"format": FORMAT, "rules": match.rules.name}
    if match.rules.options:
        record["options"] = match.rules.options
    in_rotation = all(hand.dealer == match.dealer_of(number) for number, hand in enumerate(match.hands, 1))
    hands = [
        ({} if in_rotation else {"dealer": hand.dealer})
        | {"deck": " ".join(hand.deck), "moves": " ".join(hand.moves)}
        | ({"seed": hand.seed} if hand.seed else {})
        for hand in match.hands
    ]
    record |= {"players": match.players, "dealer": match.dealer, "hands": hands}
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def _loose(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _validated(data: bytes | str) -> _Record:
    if len(data) > MAX_BYTES:
        raise Unreadable("it is over 1 MB, the limit for a record")
    try:
        parsed = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"it is not JSON: {error}") from None
    if not isinstance(parsed, dict):
        raise Unreadable("it is not a record: a record is one JSON object")
    try:
        return _Record.model_validate(parsed)
    except ValidationError as error:
        first = error.errors()[0]
        where = " ".join(str(part + 1) if isinstance(part, int) else part[:20] for part in first["loc"])
        cause = "Input should be an object" if first["type"] == "model_type" else first["msg"]
        raise Unreadable(f"it is not a record: {where}: {cause}") from None


def _opening(record: _Record) -> Match:
    if record.format != FORMAT:
        raise Unreadable(f"it has format {record.format}, and this version reads format {FORMAT}")
    options = {_loose(key): _loose(value) for key, value in record.options.items()}
    try:
        rules = RuleSet.named(_loose(record.rules), **options)
        rules.check(len(record.players))
    except UnworkableRules as error:
        raise Unreadable(str(error)) from None
    _require_seat(record.dealer, len(record.players))
    return Match(rules, tuple(record.players), record.dealer)


def _require_seat(dealer: int, seats: int) -> None:
    if dealer not in range(seats):
        raise Unreadable(f"the dealer must be a seat from 0 to {seats - 1}")
