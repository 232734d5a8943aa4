"""Turning the model into rows."""

import json
from functools import lru_cache
from typing import Any

from bot.model.ids import GuildId, TableId
from bot.model.people import Computer, Former, Player
from bot.model.table.clocks.states import Held, Running, Untimed
from bot.model.table.match.cards import Dealt
from bot.model.table.match.decks import Seeded
from bot.model.table.phases import Closed, Finished, InPlay, Lobby, Open, Paused, Playing, Table
from bot.model.table.seats import Absent, Invited, Left, Member, Person, Present, Seat, is_unseated, occupant
from bot.rules import RuleSet

Values = dict[str, Any]

DIRECT = 0
"""The guild id that the rows of a direct message have."""
OPEN = "('lobby', 'playing', 'paused')"

_STATUS = {Lobby: "lobby", Playing: "playing", Paused: "paused", Finished: "finished"}
_UNUSED_IN_A_SEAT: Values = {
    **dict.fromkeys(("player_id", "level", "waiting_since", "deadline", "time_left", "away_since", "plans")),
    **dict.fromkeys(("timeouts", "wants_off", "vote_lapsed", "seen_at", "away_used"), 0),
    "moved_version": 0,
    "moved_hand": 0,
    "read_version": 0,
    "plan_lapsed": 0,
    "unseated": False,
    "unopened": False,
    "unpinged": False,
    "offers": None,
    "presence": "present",
}
UNUSED_IN_A_TABLE: Values = {"host": 0, "terms": 0, "dealer": 0, "cut": "[]"}
"""For the columns that a phase does not have, and that cannot be NULL."""


def guild_key(guild_id: GuildId | None) -> int:
    return DIRECT if guild_id is None else guild_id


@lru_cache(maxsize=256)
def rules_text(rules: RuleSet) -> str:
    return json.dumps(rules.resolved())


def table_row(table: Table) -> Values:
    header = table.header
    row: Values = {
        "id": header.id,
        "guild_id": guild_key(header.location.guild_id),
        "channel_id": header.location.channel_id,
        "parent_id": header.location.parent_id,
        "language": header.location.locale,
        "rules": rules_text(header.settings.rules),
        "pace": header.settings.pace,
        "stake": header.settings.stake,
        "grows": header.settings.grows,
        "friendly": header.settings.friendly,
        "preset_id": header.settings.preset,
        "preset_name": header.settings.preset_name,
        "changed_terms": " ".join(header.settings.changed),
        "source": header.origin.source,
        "source_id": header.origin.id,
        "deck_secret": header.decks.secret if isinstance(header.decks, Seeded) else None,
        "version": header.version,
        "posting": header.posting,
        "cleared": header.cleared,
        "pause_left": header.pause_left,
        "pause_ends": header.pause_ends,
        "reactions": json.dumps(header.reactions) if header.reactions else None,
        "status": table.why if isinstance(table, Closed) else _STATUS[type(table)],
        "expires_at": table.expires_at if isinstance(table, Lobby | Paused) else None,
    }
    if isinstance(table, Playing):
        row["expires_at"] = header.closes_at
    if isinstance(table, Lobby):
        row |= {"lineup": json.dumps(table.lineup), "door_open": table.door.open, "called": table.called}
        return row | {"host": table.host, "terms": table.revision}
    if table.cards:
        row |= {"dealer": table.cards.dealer, "cut": json.dumps(table.cards.cut)}
    return row | {"rematch_id": table.rematch_id} if isinstance(table, Finished) else row


def seat_rows(table: Table) -> dict[int, Values]:
    seats = enumerate(table.places if isinstance(table, Lobby) else table.seats)
    listed = isinstance(table, Open) and table.policy.public
    common = _UNUSED_IN_A_SEAT | {"table_id": table.id, "open": listed}
    rows = {place: common | {"seat": place} | _seat(table, seat) for place, seat in seats if seat}
    if not isinstance(table, Lobby) and table.cards:
        for place, version in enumerate(table.cards.last_moved):
            rows[place] |= {"moved_version": version, "moved_hand": table.cards.last_hand[place]}
            rows[place] |= {
                "unopened": place in table.cards.unopened,
                "read_version": table.cards.read_to[place],
            }
    for place in table.stood_in if isinstance(table, Finished) else ():
        rows[place]["presence"] = "left"
    return rows


def _seat(table: Table, seat: Seat) -> Values:
    who = occupant(seat)
    row: Values = {"level": who.level} if isinstance(who, Computer) else {"player_id": who.id}
    if not isinstance(seat, Player | Computer | Former | Invited):
        row["seen_at"] = seat.seen_at
    if isinstance(seat, Person):
        row |= {"away_used": seat.away_used, "wants_off": seat.wants_off, "vote_lapsed": seat.vote_lapsed}
    if isinstance(seat, Present):
        row["offers"] = json.dumps(sorted(seat.offers)) if seat.offers else None
        row["plan_lapsed"] = seat.plan_lapsed
        plans = json.dumps(seat.plans) if seat.plans else None
        return row | {"timeouts": seat.timeouts, "away_since": seat.away_since, "plans": plans} | _clock(seat)
    if isinstance(seat, Invited | Member):
        row["unpinged"] = isinstance(seat, Invited) and seat.quiet
        return row | {"presence": "present" if isinstance(table, Lobby) and table.is_ready(seat) else "asked"}
    if isinstance(table, InPlay) and isinstance(seat, Absent | Left | Former):
        row["presence"] = "absent" if isinstance(seat, Absent) else "left"
        row["unseated"] = is_unseated(seat)
    return row


def _clock(seat: Present) -> Values:
    match seat.clock:
        case Running(since, deadline):
            return {"waiting_since": since, "deadline": deadline}
        case Held(since, left):
            return {"waiting_since": since, "time_left": left}
        case Untimed(since):
            return {"waiting_since": since}
    return {}


def hand_row(table_id: TableId, dealt: Dealt) -> Values:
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
        "version": dealt.version,
        "counted": dealt.counted,
    }


def insert(table: str, row: Values, verb: str = "INSERT") -> str:
    """The statement that writes a row. Both names come from our own code, never from a user."""
    return f"{verb} INTO {table} ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)})"
