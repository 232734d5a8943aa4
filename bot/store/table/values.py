"""Turning rows into the model."""

import json
from collections.abc import Sequence
from functools import lru_cache

from bot.computer.choice import Level
from bot.model.location import Location
from bot.model.notices.notice import Notice
from bot.model.people import Computer, Former, Obvious, Occupant, Pings, Player, Preferences
from bot.model.table.clocks.states import IDLE, Clock, Held, Running, Untimed
from bot.model.table.match.cards import Cards, Dealt
from bot.model.table.match.decks import Seeded, Shuffled
from bot.model.table.match.emoji import Emoji
from bot.model.table.phases import Closed, Closing, Finished, Header, Lobby, Paused, Playing, Reaction, Table
from bot.model.table.policy import Origin, Source
from bot.model.table.seats import Absent, Invited, Left, LobbySeat, MatchSeat, Member, Plan, Present
from bot.model.table.terms import Pace, TableSettings, Terms
from bot.rules.cards import Card
from bot.rules.events import Ending, Outcome
from bot.rules.ruleset import OPTIONS, SHORTHANDS, RuleSet
from bot.store.database.connection import Row


@lru_cache(maxsize=256)
def rules_from(text: str) -> RuleSet:
    stored = json.loads(text)
    options = {key: stored.pop(key) for key in (*OPTIONS, *SHORTHANDS) if key in stored}
    return RuleSet(**stored).changed(**options)


def preferences_from(row: Row | None) -> Preferences:
    if row is None or row["pings"] is None:
        return Preferences()
    return Preferences(
        Obvious(row["obvious"]),
        Pings(row["pings"]),
        row["zone"],
        row["quiet_from"],
        row["quiet_until"],
        bool(row["away"]),
        row["language"],
        bool(row["quiet"]),
        bool(row["reactions"]),
    )


def table_from(row: Row, seats: Sequence[Row], hands: Sequence[Row], notices: tuple[Notice, ...]) -> Table:
    header, status = _header(row)._replace(notices=notices), row["status"]
    if status == "lobby":
        terms = header.settings.terms(practice=any(seat["level"] for seat in seats))
        taken = {seat["seat"]: _lobby_seat(seat, terms) for seat in seats}
        places = tuple(map(taken.get, range(max(taken, default=-1) + 1)))
        lineup = tuple(json.loads(row["lineup"]))
        return Lobby(
            header,
            places,
            row["host"],
            row["expires_at"],
            row["terms"],
            lineup=lineup,
            called=bool(row["called"]),
        )
    cards = Cards(
        header.id,
        header.settings.rules,
        row["dealer"],
        tuple(tuple((seat, Card(card)) for seat, card in cut) for cut in json.loads(row["cut"])),
        tuple(seat["moved_version"] for seat in seats),
        tuple(seat["moved_hand"] for seat in seats),
        tuple(map(dealt_from, hands)),
        frozenset(seat["seat"] for seat in seats if seat["unopened"]),
        tuple(seat["read_version"] for seat in seats),
    )
    if status in ("playing", "paused"):
        seated = tuple(map(_match_seat, seats))
        idle = tuple(seat for seat in seated if not isinstance(seat, Present))
        if status == "paused" and idle == seated:
            return Paused(header, idle, cards, row["expires_at"])
        return Playing(header, seated, cards)
    occupants = tuple(map(_occupant, seats))
    if status == "finished":
        stood_in = tuple(seat["seat"] for seat in seats if seat["presence"] != "present")
        return Finished(header, occupants, cards, row["rematch_id"], bool(row["voided"]), stood_in=stood_in)
    return Closed(header, occupants, cards if hands else None, Closing(status))


def location_from(row: Row) -> Location:
    where = row["guild_id"] or None, row["channel_id"]
    return Location(*where, row["language"], row["server_language"], row["parent_id"])


def _header(row: Row) -> Header:
    return Header(
        row["id"],
        location_from(row),
        TableSettings(
            rules_from(row["rules"]),
            Pace(row["pace"]),
            row["stake"],
            bool(row["grows"]),
            friendly=bool(row["friendly"]),
            preset=row["preset_id"],
            preset_name=row["preset_name"],
            changed=tuple(row["changed_terms"].split()),
        ),
        Origin(Source(row["source"]), row["source_id"]),
        Seeded(row["deck_secret"]) if row["deck_secret"] else Shuffled(),
        row["version"],
        row["posting"],
        cleared=bool(row["cleared"]),
        pause_left=row["pause_left"],
        pause_ends=row["pause_ends"],
        closes_at=row["expires_at"] if row["status"] == "playing" else None,
        deck_in_play=bool(row["deck_in_play"]),
        reactions=tuple(
            Reaction(by, Emoji(emoji), at) for by, emoji, at in json.loads(row["reactions"] or "[]")
        ),
    )


def _occupant(row: Row) -> Occupant:
    return Computer(Level(row["level"])) if row["level"] else person_from(row)


def person_from(row: Row) -> Player | Former:
    """From a row with a `player_id`, and that player's columns and preferences."""
    if row["user_id"] is None:
        return Former(row["player_id"])
    return Player(row["player_id"], row["user_id"], row["name"], preferences_from(row))


def _lobby_seat(row: Row, terms: Terms) -> LobbySeat | None:
    who = _occupant(row)
    if not isinstance(who, Player):
        return who if isinstance(who, Computer) else None
    if row["presence"] == "present":
        return Member(who, row["seen_at"], terms)
    return Member(who, row["seen_at"], None) if row["seen_at"] else Invited(who, bool(row["unpinged"]))


def _match_seat(row: Row) -> MatchSeat:
    who = _occupant(row)
    if not isinstance(who, Player):
        return who
    person = who, row["seen_at"], row["away_used"], bool(row["wants_off"]), bool(row["vote_lapsed"])
    if row["presence"] == "left":
        return Left(*person, bool(row["unseated"]))
    if row["presence"] == "absent":
        return Absent(*person)
    plans = tuple(
        Plan(hand, tuple(map(Card.parse, cards))) for hand, cards in json.loads(row["plans"] or "[]")
    )
    offers = frozenset(json.loads(row["offers"] or "[]"))
    return Present(
        *person, row["timeouts"], _clock(row), row["away_since"], plans, offers, row["plan_lapsed"]
    )


def _clock(row: Row) -> Clock:
    if row["waiting_since"] is None:
        return IDLE
    if row["deadline"] is None:
        since, left = row["waiting_since"], row["time_left"]
        return Untimed(since) if left is None else Held(since, left)
    return Running(row["waiting_since"], row["deadline"])


def dealt_from(row: Row) -> Dealt:
    dealt = Dealt(
        row["number"], row["deck"], row["seed"], row["moves"], row["movers"], version=row["version"]
    )
    if not row["ending"]:
        return dealt
    return dealt._replace(
        outcome=Outcome(Ending(row["ending"]), tuple(map(int, row["points"].split()))),
        left=tuple(tuple(map(Card.parse, cards.split())) for cards in row["cards_left"].split(",")),
        counted=row["counted"],
    )
