"""Loading, saving and finding leagues."""

import json

from bot.model.ids import CompetitionId, GuildId, PlayerId, Subject, UserId
from bot.model.league.state import Entrant, Fixture, FixtureResult, Hold, How, League, Out, Stage
from bot.model.notices.notice import CompetitionNews
from bot.model.people import Actor, Player
from bot.model.table.terms import Pace, TableSettings
from bot.store.database.connection import Row, Sql
from bot.store.notices import notices
from bot.store.table import rows, values

_PARTS = ("league_entrants", "league_fixtures")
_REMOVED = "removed"
"""Marks the rows, after the entrants' own, of those who were removed from the sign-up."""

TIME_OUTS = """
    SELECT expires_at FROM leagues WHERE id IN soon
    UNION ALL SELECT held_until FROM league_entrants WHERE league_id IN soon
    UNION ALL SELECT lapses_at FROM league_fixtures WHERE league_id IN soon
"""
MISSING = (
    "hold = 'missing' AND player_id = (SELECT id FROM players WHERE user_id = :user AND guild_id = :guild)"
)
"""Picks the entries of `:user` in the leagues of `:guild` that have asked them to come back."""


async def load(sql: Sql, league_id: CompetitionId) -> League | None:
    row = await sql.one("SELECT * FROM leagues WHERE id = ?", league_id)
    if row is None:
        return None
    told = await notices.load(sql, Subject("competition", league_id))
    entrants, fixtures = [
        await sql.run(f"SELECT * FROM {part} WHERE league_id = ? ORDER BY place", league_id)
        for part in _PARTS
    ]
    people = await sql.run(
        "SELECT * FROM players LEFT JOIN preferences USING (user_id)"
        " WHERE id IN (SELECT value FROM json_each(?))",
        json.dumps(
            [row["organiser"], *(each["player_id"] for each in entrants), *(each.to.id for each in told)]
        ),
    )
    return League(
        league_id,
        TableSettings(
            values.rules_from(row["rules"]),
            Pace(row["pace"]),
            row["stake"],
            bool(row["grows"]),
            preset_name=row["preset_name"],
        ),
        row["season"],
        row["organiser"],
        row["expires_at"],
        {it["id"]: Player(it["id"], it["user_id"], it["name"], values.preferences_from(it)) for it in people},
        Stage(row["stage"]),
        tuple(_entrant(each) for each in entrants if each["out"] != _REMOVED),
        tuple(map(_fixture, fixtures)),
        told,
        row["anyone_starts_at"],
        bool(row["anyone_starts"]),
        bool(row["server_full"]),
        row["ended_at"],
        frozenset(each["player_id"] for each in entrants if each["champion"]),
        bool(row["corrected"]),
        row["next_id"],
        tuple(each["player_id"] for each in entrants if each["out"] == _REMOVED),
    )


def _entrant(row: Row) -> Entrant:
    hold = Hold(CompetitionNews(row["hold"]), row["held_until"]) if row["hold"] else None
    return Entrant(row["player_id"], row["silent_at"], row["seen_at"], hold, row["out"] and Out(row["out"]))


def _fixture(row: Row) -> Fixture:
    points, totals = (row["first_points"], row["second_points"]), (row["first_total"], row["second_total"])
    result = FixtureResult(How(row["how"]), points, totals) if row["how"] else None
    players = row["first"], row["second"]
    return Fixture(players, row["table_id"], bool(row["replay"]), row["lapses_at"], result)


async def save(sql: Sql, before: League | None, league: League) -> None:
    """Write only what differs. Its notices are saved by `notices.save`."""
    row = _row(league)
    if before is None:
        await sql.run(rows.insert("leagues", row), **row)
    elif row != _row(before):
        assignments = ", ".join(f"{name} = :{name}" for name in row if name != "id")
        await sql.run(f"UPDATE leagues SET {assignments} WHERE id = :id", **row)
    were = _parts(before) if before else ([], [])
    for part, old, new in zip(_PARTS, were, _parts(league), strict=True):
        if len(new) < len(old):
            await sql.run(f"DELETE FROM {part} WHERE league_id = ? AND place >= ?", league.id, len(new))
        changed = [(league.id, at, *each) for at, each in enumerate(new) if [each] != old[at : at + 1]]
        if changed:
            await sql.many(f"REPLACE INTO {part} VALUES ({', '.join('?' * len(changed[0]))})", changed)


def _row(league: League) -> rows.Values:
    return {
        "id": league.id,
        "rules": rows.rules_text(league.settings.rules),
        "pace": league.settings.pace,
        "stake": league.settings.stake,
        "grows": league.settings.grows,
        "preset_name": league.settings.preset_name,
        "season": league.season,
        "organiser": league.organiser,
        "stage": league.stage,
        "expires_at": league.expires_at,
        "anyone_starts_at": league.anyone_starts_at,
        "anyone_starts": league.anyone_starts,
        "server_full": league.server_full,
        "ended_at": league.ended_at,
        "corrected": league.corrected,
        "next_id": league.next_id,
    }


def _parts(league: League) -> tuple[list[tuple[object, ...]], ...]:
    return (
        [
            (it.id, it.silent_at, it.seen_at, *(it.hold or (None, None)), it.out, it.id in league.champions)
            for it in league.entrants
        ]
        + [(player_id, 0, 0, None, None, _REMOVED, False) for player_id in league.removed],
        [(*it.players, it.table, it.replay, it.lapses_at, *_result(it.result)) for it in league.fixtures],
    )


def _result(result: FixtureResult | None) -> tuple[object, ...]:
    return (result.how, *result.points, *result.totals) if result else (None, 0, 0, 0, 0)


async def in_channel(sql: Sql, actor: Actor) -> CompetitionId | None:
    """The open league of the channel that the actor is in."""
    found: CompetitionId | None = await sql.value(
        "SELECT id FROM competitions JOIN leagues USING (id) WHERE guild_id = ? AND open = 1"
        " AND channel_id = ?",
        actor.guild_id,
        actor.channel_id,
    )
    return found


async def just_finished(sql: Sql, actor: Actor, since: int) -> CompetitionId | None:
    """The last league of the actor's channel, if it ended after that moment with none to follow it."""
    found: CompetitionId | None = await sql.value(
        "SELECT iif(stage = 'finished' AND ended_at > ?, id, NULL) FROM competitions JOIN leagues USING (id)"
        " WHERE guild_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1",
        since,
        actor.guild_id,
        actor.channel_id,
    )
    return found


async def stranded(sql: Sql, actor: Actor) -> CompetitionId | None:
    """An open league of the actor's whose channel cannot be reached."""
    found: CompetitionId | None = await sql.value(
        """
        SELECT c.id FROM competitions c JOIN leagues l ON l.id = c.id
        JOIN players p ON p.guild_id = c.guild_id AND user_id = ?
        WHERE c.guild_id = ? AND open = 1 AND unreachable AND (organiser = p.id OR EXISTS (
            SELECT 1 FROM league_entrants WHERE league_id = c.id AND player_id = p.id AND out IS NULL))
        """,
        actor.user_id,
        actor.guild_id,
    )
    return found


async def note_playing(sql: Sql, user_id: UserId, guild_id: GuildId | None, now: int) -> list[CompetitionId]:
    """Note that a user is about, in the leagues that had missed them. Returns those."""
    found = await sql.run(
        f"UPDATE league_entrants SET seen_at = :now WHERE {MISSING} RETURNING league_id",
        user=user_id,
        guild=guild_id,
        now=now,
    )
    return [row[0] for row in found]


async def count_organised(sql: Sql, player_id: PlayerId) -> int:
    count: int = await sql.value(
        "SELECT count(*) FROM leagues JOIN competitions USING (id) WHERE organiser = ? AND open", player_id
    )
    return count


async def titles(sql: Sql, player_id: PlayerId) -> list[int]:
    """When each league that a player won ended, the latest last."""
    found = await sql.run(
        "SELECT ended_at FROM league_entrants JOIN leagues ON id = league_id"
        " WHERE player_id = ? AND champion ORDER BY ended_at",
        player_id,
    )
    return [row[0] for row in found]
