"""Finding and counting open tables."""

import json

from bot.model.ids import GuildId, TableId, UserId
from bot.model.people import Actor
from bot.model.table.actions import Action
from bot.model.table.policy import POLICIES
from bot.model.table.terms import most_seats
from bot.model.table.timing import AWAY_ALLOWANCE
from bot.model.table.views import Listing, Onward, Phase, SeatStatus
from bot.rules import RuleSet
from bot.store.accounts import people
from bot.store.database.connection import Row, Sql
from bot.store.table import deadlines
from bot.store.table.rows import OPEN, guild_key
from bot.store.table.values import rules_from


async def with_seat_for(sql: Sql, user_id: UserId) -> list[TableId]:
    """Every open table where a user has a seat, even one that they have not been told of."""
    found = await sql.run(
        "SELECT table_id FROM players JOIN seats ON player_id = id AND open = 1 WHERE user_id = ? ORDER BY 1",
        user_id,
    )
    return [row[0] for row in found]


async def of_user(sql: Sql, user_id: UserId, guild_id: GuildId | None = None) -> list[Listing]:
    """A user's open tables, the most urgent first: those of one server, or all of them."""
    found = await sql.run(
        f"""
        SELECT tables.id, tables.guild_id, channel_id, status, unreachable, waiting_since,
            {deadlines.DEADLINE} AS deadline,
            away_since + {deadlines.OWED} + :allowance - away_used AS away_until,
            source, preset_name, presence, seen_at, rules,
            (SELECT json_group_array(name) FROM seats others JOIN players them
                ON them.id = others.player_id
             WHERE others.table_id = tables.id AND others.seat != mine.seat) AS others,
            EXISTS (SELECT 1 FROM seats voter WHERE voter.table_id = tables.id AND (
                voter.wants_off > mine.wants_off OR status = 'playing' AND EXISTS (
                    SELECT value FROM json_each(voter.offers) EXCEPT SELECT value FROM json_each(mine.offers)
                )
            )) AND (mine.presence = 'present' OR NOT friendly AND NOT EXISTS (
                SELECT 1 FROM seats WHERE table_id = tables.id AND level NOT NULL
            )) AS vote_waits
        FROM players
        JOIN seats mine ON player_id = players.id AND open = 1 AND NOT unpinged
        JOIN tables ON tables.id = table_id
        WHERE user_id = :user AND players.guild_id = coalesce(:guild, players.guild_id)
        ORDER BY waiting_since IS NULL, deadline IS NULL, deadline, presence != 'asked', NOT vote_waits,
            status = 'lobby', tables.id
        """,
        user=user_id,
        guild=guild_id,
        allowance=AWAY_ALLOWANCE,
    )
    return [
        Listing(
            row["id"],
            row["guild_id"] or None,
            row["channel_id"],
            Phase(row["status"]),
            _rules_to_list(row["rules"]),
            row["waiting_since"] is not None,
            row["deadline"],
            bool(row["unreachable"]),
            bool(
                row["unreachable"] and guild_id and Action.MOVE_TABLE not in POLICIES[row["source"]].forbidden
            ),
            json.loads(row["others"]),
            _standing(row),
            row["away_until"],
            bool(row["vote_waits"]),
            row["preset_name"],
        )
        for row in found
    ]


def _rules_to_list(text: str) -> RuleSet:
    """A damaged table is listed too, so that it can be called off."""
    try:
        return rules_from(text)
    except (ValueError, TypeError, AttributeError):
        return RuleSet.named("eights")


def _standing(seat: Row) -> SeatStatus | None:
    if seat["presence"] == "asked":
        return SeatStatus.ASKED_AGAIN if seat["seen_at"] else SeatStatus.INVITED
    return None if seat["presence"] == "present" else SeatStatus.STAND_IN


async def onward(sql: Sql, actor: Actor, table_id: TableId) -> Onward:
    """The tables but that one where a turn waits for the actor. A server reaches only its own."""
    row = await sql.one(
        """
        WITH waiting AS (
            SELECT table_id, seat, deadline, guild_id = coalesce(:guild, guild_id) AS here
            FROM players JOIN seats ON player_id = players.id AND open = 1
            WHERE user_id = :user AND waiting_since IS NOT NULL AND table_id != :table
        ), next AS (SELECT * FROM waiting WHERE here ORDER BY deadline IS NULL, deadline, table_id LIMIT 1)
        SELECT (SELECT table_id FROM next), count(*) FILTER (WHERE here), count(*) FILTER (WHERE NOT here), (
            SELECT json_group_array(name) FROM next JOIN seats USING (table_id)
            LEFT JOIN players ON players.id = player_id WHERE seats.seat != next.seat AND level IS NULL
        ) FROM waiting
        """,
        user=actor.user_id,
        guild=actor.guild_id,
        table=table_id,
    )
    assert row is not None
    return Onward(row[0], row[1], row[2], json.loads(row[3]))


async def lobbies_with_room(sql: Sql, user_id: UserId, guild_id: GuildId) -> list[Listing]:
    """Of a server's newest lobbies, those that have room for the user and would let them in."""
    found = await sql.run(
        f"""
        WITH me AS (SELECT id FROM players WHERE user_id = :user AND guild_id = :guild)
        SELECT id, channel_id, rules, preset_name,
            (SELECT count(*) FROM seats WHERE table_id = tables.id) AS seats,
            (SELECT json_group_array(name) FROM seats JOIN players ON players.id = player_id
             WHERE table_id = tables.id) AS others
        FROM tables WHERE guild_id = :guild AND status = 'lobby' AND NOT unreachable AND json_valid(rules)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = tables.id AND player_id IN me)
            AND NOT EXISTS (
                SELECT 1 FROM doors WHERE table_id = tables.id AND removed AND player_id IN ({people.FORMER})
            )
            AND coalesce(
                (SELECT NOT removed FROM doors WHERE table_id = tables.id AND player_id IN me), door_open
            )
        ORDER BY id DESC LIMIT 100
        """,
        user=user_id,
        guild=guild_id,
    )
    return [
        Listing(
            row["id"],
            guild_id,
            row["channel_id"],
            Phase.LOBBY,
            rules,
            waiting=False,
            deadline=None,
            unreachable=False,
            movable=False,
            others=json.loads(row["others"]),
            standing=SeatStatus.WELCOME,
            preset=row["preset_name"],
        )
        for row in found
        if row["seats"] < most_seats(rules := rules_from(row["rules"]))
    ]


async def held_by(sql: Sql, user_id: UserId) -> set[TableId]:
    """The tables that are open for a user's sake.

    Invitations do not count, or others could fill the limit; nor does a match that goes on without them.
    """
    found = await sql.run(
        "SELECT table_id FROM players JOIN seats ON player_id = players.id AND open = 1"
        " JOIN tables ON tables.id = table_id WHERE user_id = ?"
        " AND CASE presence WHEN 'asked' THEN seen_at WHEN 'left' THEN status = 'paused' ELSE 1 END",
        user_id,
    )
    return {row[0] for row in found}


async def count_open(sql: Sql, guild_id: GuildId) -> int:
    count: int = await sql.value(
        f"SELECT count(*) FROM tables WHERE guild_id = ? AND status IN {OPEN}", guild_id
    )
    return count


async def rules_in_channel(sql: Sql, actor: Actor) -> RuleSet | None:
    """The rules of the channel's open table: the newest that the user sits at, or else the newest."""
    text = await sql.value(
        f"""
        SELECT rules FROM tables WHERE guild_id = ? AND status IN {OPEN} AND channel_id = ?
        ORDER BY EXISTS (SELECT 1 FROM seats JOIN players ON players.id = player_id
                         WHERE table_id = tables.id AND user_id = ?) DESC, id DESC LIMIT 1
        """,
        guild_key(actor.guild_id),
        actor.channel_id,
        actor.user_id,
    )
    return rules_from(text) if text else None
