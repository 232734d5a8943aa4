"""Turning the model into rows and back."""

import json
from dataclasses import fields
from functools import lru_cache
from typing import Any

from bot.computer.choice import Level
from bot.rules.cards import Card
from bot.rules.events import Ending, Outcome
from bot.rules.ruleset import OPTIONS, RuleSet
from bot.store.database import Row
from bot.store.model import Dealt, Pace, Pings, Preferences, Presence, Seat, Status, Table

Values = dict[str, Any]


def _columns(model: type, *derived: str) -> tuple[str, ...]:
    return tuple(field.name for field in fields(model) if field.name not in derived)


TABLE_COLUMNS = _columns(Table, "published_version", "published_calls", "server_language", "seats")
SEAT_COLUMNS = _columns(Seat, "user_id", "name", "preferences")
PREFERENCE_COLUMNS = _columns(Preferences)


@lru_cache(maxsize=256)
def rules_text(rules: RuleSet) -> str:
    return json.dumps(rules.resolved())


@lru_cache(maxsize=256)
def rules_from(text: str) -> RuleSet:
    stored = json.loads(text)
    options = {key: stored.pop(key) for key in OPTIONS if key in stored}
    return RuleSet(**stored).changed(**options)


def table_row(table: Table) -> Values:
    row = {name: getattr(table, name) for name in TABLE_COLUMNS}
    return row | {"rules": rules_text(table.rules), "cut": json.dumps(table.cut)}


def table_from(row: Row, seats: list[Seat]) -> Table:
    values = {name: row[name] for name in (*TABLE_COLUMNS, "published_version", "published_calls")}
    values |= {
        "rules": rules_from(row["rules"]),
        "pace": Pace(row["pace"]),
        "status": Status(row["status"]),
        "cut": tuple(tuple((seat, Card(card)) for seat, card in cut) for cut in json.loads(row["cut"])),
    }
    return Table(**values, server_language=row["server_language"], seats=seats)


def seat_row(table: Table, place: int) -> Values:
    seat = table.seats[place]
    row = {name: getattr(seat, name) for name in SEAT_COLUMNS}
    return {"table_id": table.id, "seat": place, "open": table.status.open, **row}


def seat_from(row: Row) -> Seat:
    values = {name: row[name] for name in SEAT_COLUMNS}
    values |= {"level": row["level"] and Level(row["level"]), "presence": Presence(row["presence"])}
    return Seat(**values, user_id=row["user_id"], name=row["name"] or "", preferences=preferences_from(row))


def preferences_from(row: Row | None) -> Preferences:
    if row is None or row["pings"] is None:
        return Preferences()
    values = {name: row[name] for name in PREFERENCE_COLUMNS}
    values |= {"pings": Pings(row["pings"]), "obvious": bool(row["obvious"]), "away": bool(row["away"])}
    return Preferences(**values)


def hand_row(table_id: int, dealt: Dealt) -> Values:
    outcome = dealt.outcome
    return {
        "table_id": table_id,
        "number": dealt.number,
        "deck": dealt.deck,
        "seed": dealt.seed,
        "moves": dealt.moves,
        "movers": dealt.movers,
        "ending": outcome and outcome.ending,
        "points": outcome and " ".join(map(str, outcome.points)),
        "cards_left": outcome and ",".join(map(" ".join, dealt.left)),
        "ended_version": dealt.ended_version,
    }


def hand_from(row: Row) -> Dealt:
    dealt = Dealt(row["number"], row["deck"], row["seed"], row["moves"], row["movers"])
    if row["ending"]:
        dealt.outcome = Outcome(Ending(row["ending"]), tuple(map(int, row["points"].split())))
        dealt.left = tuple(tuple(map(Card.parse, cards.split())) for cards in row["cards_left"].split(","))
        dealt.ended_version = row["ended_version"]
    return dealt


def insert(table: str, row: Values, verb: str = "INSERT") -> str:
    """The statement that writes a row. Both names come from our own code, never from a user."""
    return f"{verb} INTO {table} ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)})"
