"""Reading what concerns one person, from the rows alone, so that a damaged table is listed too."""

import json
from collections import defaultdict
from typing import Any

from bot.model.competitions import CompetitionKind
from bot.model.ids import GuildId, Subject, UserId
from bot.model.notices import agenda
from bot.model.notices.agenda import Clocks, Entry, Item, Rival
from bot.model.people import Preferences, Who
from bot.model.table.actions import Action
from bot.model.table.clocks.timing import AWAY_ALLOWANCE
from bot.model.table.policy import POLICIES
from bot.model.table.terms import Pace, most_seats
from bot.rules import RuleSet
from bot.store.accounts import people
from bot.store.database.connection import Row, Sql
from bot.store.notices.notices import TOPICS
from bot.store.outages import DEADLINE, OWED
from bot.store.table.values import location_from, rules_from

MOST_TABLES = 200
"""A user holds 50 at most, but others can invite them to more."""
_ME = "me AS (SELECT id FROM players WHERE user_id = :user)"
_SEATS = """(
    SELECT json_group_array(json_array(each.seat, each.player_id, name, (
        SELECT total FROM scores WHERE match_id = each.table_id AND seat = each.seat
        ORDER BY hand DESC LIMIT 1
    ), each.unopened, each.seen_at))
    FROM seats each LEFT JOIN players ON players.id = each.player_id WHERE each.table_id = tables.id
) AS seats"""
_TABLES = f"""
    WITH {_ME}, mine AS (
        SELECT table_id AS id, player_id AS me FROM seats WHERE player_id IN me AND open = 1 AND NOT unpinged
        UNION SELECT table_id, player_id FROM notices WHERE player_id IN me AND table_id
        ORDER BY 1 LIMIT {MOST_TABLES}
    )
    SELECT tables.*, me, presence, waiting_since, seen_at, {_SEATS},
        (SELECT language FROM servers WHERE guild_id = tables.guild_id) AS server_language,
        {DEADLINE} AS deadline, expires_at + {OWED} AS ends_at,
        away_since + {OWED} + {AWAY_ALLOWANCE} - away_used AS away_until
    FROM mine CROSS JOIN tables USING (id) LEFT JOIN seats ON table_id = tables.id AND player_id = me
"""
_COMPETITIONS = """
    SELECT competitions.*, servers.language AS server_language, starts_at,
        coalesce(evenings.preset_name, leagues.preset_name) AS preset_name,
        coalesce(evenings.rules, leagues.rules) AS rules, coalesce(evenings.stage, leagues.stage) AS status,
        coalesce(leagues.pace, 'live') AS pace
    FROM competitions JOIN servers USING (guild_id) LEFT JOIN evenings USING (id) LEFT JOIN leagues USING (id)
"""
_NOTICES = f"""
    WITH {_ME} SELECT notices.*, name, (
        SELECT held_until FROM league_entrants WHERE league_id = competition_id
            AND player_id = notices.player_id
    ) AS held_until
    FROM notices LEFT JOIN players ON id = actor WHERE player_id IN me ORDER BY at, place
"""


async def entries(sql: Sql, user_id: UserId, preferences: Preferences) -> list[Entry]:
    """A user's open tables in every server, and whatever has a notice for them. Some items are to come."""
    told: dict[Subject, list[Row]] = defaultdict(list)
    for row in await sql.run(_NOTICES, user=user_id):
        told[
            Subject("table" if row["table_id"] else "competition", row["table_id"] or row["competition_id"])
        ] += [row]
    found = [
        _table(row, told[Subject("table", row["id"])], preferences)
        for row in await sql.run(_TABLES, user=user_id)
    ]
    if ids := [subject.id for subject in told if subject.kind == "competition"]:
        rows = await sql.run(f"{_COMPETITIONS} WHERE id IN (SELECT value FROM json_each(?))", json.dumps(ids))
        found += [_competition(row, told[Subject("competition", row["id"])]) for row in rows]
    return found


async def open_to(sql: Sql, user_id: UserId, guild_id: GuildId | None) -> list[Entry]:
    """A user's leagues and evenings, and their server's evenings and lobbies that they could join."""
    competitions = await sql.run(
        f"""
        WITH {_ME} {_COMPETITIONS} WHERE open = 1 AND guild_id = coalesce(:guild, guild_id) AND id IN (
            SELECT league_id FROM league_entrants WHERE player_id IN me AND out IS NULL
            UNION SELECT evening_id FROM evening_guests WHERE player_id IN me AND presence IN ('in', 'coming')
            UNION SELECT id FROM competitions WHERE guild_id = :guild AND open = 1 AND kind = 'evening'
        ) ORDER BY kind, starts_at
        """,
        user=user_id,
        guild=guild_id,
    )
    lobbies = await sql.run(
        f"""
        WITH {_ME} SELECT tables.*, NULL AS server_language, {_SEATS} FROM tables
        WHERE guild_id = :guild AND status = 'lobby' AND NOT unreachable AND json_valid(rules)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = tables.id AND player_id IN me)
            AND coalesce((
                SELECT NOT max(removed) FROM doors
                WHERE table_id = tables.id AND (player_id IN me OR removed AND player_id IN ({people.FORMER}))
            ), door_open)
        ORDER BY id DESC LIMIT 100
        """,
        user=user_id,
        guild=guild_id,
    )
    tables = (_entry(row, None)._replace(seats=_rivals(json.loads(row["seats"]))) for row in lobbies)
    with_room = (entry for entry in tables if len(entry.seats) < most_seats(entry.rules))
    return [*(_competition(row, []) for row in competitions), *with_room]


def _entry(row: Row, kind: CompetitionKind | None) -> Entry:
    try:
        rules = rules_from(row["rules"])
    except (ValueError, TypeError, AttributeError):
        rules = RuleSet.named("eights")
    return Entry(
        Subject("competition" if kind else "table", row["id"]),
        kind,
        location_from(row),
        row["status"],
        rules,
        row["preset_name"],
        unreachable=bool(row["unreachable"]),
        posted=row["published_version"] > 0,
    )


def _rivals(seats: list[list[Any]]) -> tuple[Rival, ...]:
    face_down = any(unopened for *_, unopened, _ in seats)
    return tuple(Rival(id, name, None if face_down else total) for _, id, name, total, *_ in sorted(seats))


def _table(row: Row, told: list[Row], preferences: Preferences) -> Entry:
    seats, me = json.loads(row["seats"]), row["me"]
    rivals = _rivals(seats)
    clocks = Clocks(
        Pace(row["pace"]),
        row["waiting_since"],
        row["deadline"],
        row["away_until"],
        row["seen_at"],
        max((seen_at for *_, seen_at in seats), default=0),
        row["ends_at"] if row["status"] == "lobby" and row["host"] == me else None,
    )
    notices = (_item("table", notice, row["ends_at"], live=False) for notice in told)
    return _entry(row, None)._replace(
        items=(*agenda.of_clocks(clocks, preferences), *notices),
        seats=rivals,
        seat=next((place for place, rival in enumerate(rivals) if rival.player_id == me), None),
        stand_in=row["presence"] in ("absent", "left"),
        away_until=row["away_until"],
        movable=bool(row["unreachable"]) and Action.MOVE_TABLE not in POLICIES[row["source"]].forbidden,
    )


def _competition(row: Row, told: list[Row]) -> Entry:
    items = (_item("competition", it, it["held_until"], live=row["pace"] == Pace.LIVE) for it in told)
    return _entry(row, CompetitionKind(row["kind"]))._replace(items=tuple(items), starts_at=row["starts_at"])


def _item(kind: str, notice: Row, until: int | None, *, live: bool) -> Item:
    by = Who(notice["actor"], notice["name"]) if notice["actor"] else None
    own = notice["actor"] == notice["player_id"]
    return agenda.of_notice(TOPICS[kind][notice["what"]], notice["at"], by, until, live=live, own=own)
