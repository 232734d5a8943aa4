"""Everything that is kept about one user, for their download. It deals no card that a screen would not."""

import json
from typing import Any

from bot.model.daily.days import Day
from bot.model.daily.deal import SEAT
from bot.model.durations import DAY
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.refusal import Damaged
from bot.model.table.match.movers import PRIVATE_MOVERS
from bot.model.table.phases import Finished
from bot.store.competitions import daily
from bot.store.database.connection import Sql
from bot.store.standings import moderation
from bot.store.standings.exports import NAME, WHEN
from bot.store.table import reviews, tables

Record = dict[str, Any]
ROWS_A_STEP = 100


async def _records(sql: Sql, query: str, **named: object) -> list[Record]:
    return list(map(dict, await sql.run(query, **named)))


async def _in_pages(sql: Sql, query: str, ids_query: str, player_id: PlayerId) -> list[Record]:
    """For what grows with a player's history. The query is given the other's `:ids`, a few at a time."""
    ids, found = [row[0] for row in await sql.run(ids_query, player_id)], []
    for start in range(0, len(ids), ROWS_A_STEP):
        found += await _records(
            sql, query, player=player_id, ids=json.dumps(ids[start : start + ROWS_A_STEP])
        )
    return found


async def players_of(sql: Sql, user_id: UserId) -> list[Record]:
    """One for each server. Discord's ids are text, since they are too long for a number in JSON."""
    found = await sql.run(
        "SELECT id, guild_id, name, nickname, locale FROM players WHERE user_id = ?", user_id
    )
    return [
        {
            "server_id": str(guild_id) if guild_id else None,
            "name": name,
            "nickname": nickname,
            "discord_language": locale,
            "hidden": await moderation.is_hidden(sql, guild_id, player_id),
            "tables": await _tables(sql, player_id),
            "events": await _events(sql, player_id),
            "called_off_or_voided": await _records(
                sql,
                "SELECT table_id, status FROM ended_by JOIN tables ON id = table_id"
                " WHERE player_id = :player",
                player=player_id,
            ),
            "doors": await _doors(sql, player_id),
            "blocks": await _records(
                sql,
                "SELECT name FROM blocks JOIN players ON id = blocked_id WHERE player_id = :player",
                player=player_id,
            ),
            "open_table_calls": await _records(
                sql,
                f"SELECT wanted, {WHEN.format('nullif(called_at, 0)')} AS last_called_utc FROM listeners"
                " WHERE guild_id = :guild AND player_id = :player",
                guild=guild_id,
                player=player_id,
            ),
            "saved_rules": await _records(
                sql,
                "SELECT name FROM presets WHERE guild_id = :guild AND saved_by = :player",
                guild=guild_id,
                player=player_id,
            ),
            "daily_shares": await _records(
                sql,
                f"SELECT date(day * {DAY}, 'unixepoch') AS day, CAST(channel_id AS TEXT) AS channel_id"
                " FROM daily_shares WHERE guild_id = :guild AND player_id = :player",
                guild=guild_id,
                player=player_id,
            ),
            "reviews": await reviews.of_player(sql, player_id),
            "notices": await _notices(sql, player_id),
            "ping": await _ping(sql, player_id),
            "ledger": await _ledger(sql, player_id),
            "evenings": await _evenings(sql, player_id),
            "leagues": await _leagues(sql, player_id),
        }
        for player_id, guild_id, name, nickname, locale in found
    ]


async def daily_deals_of(sql: Sql, user_id: UserId, today: Day) -> list[Record]:
    """A user's tries. A day's cards and moves are held back while anyone can play them."""
    tries = await _records(
        sql,
        f"""
        SELECT date(day * {DAY}, 'unixepoch') AS day, table_id, score, streak,
            {WHEN.format("begun_at")} AS begun_utc,
            {WHEN.format("keeps_until")} AS streak_kept_until_utc,
            day < :today AND NOT {tables.deck_in_play("daily_tries.day")} AS over
        FROM {daily.TRIES} ORDER BY 1
        """,
        user=user_id,
        today=today,
    )
    entries = await sql.run(
        "SELECT table_id, players.guild_id FROM players JOIN daily_entries ON player_id = id"
        " WHERE user_id = ?",
        user_id,
    )
    for each in tries:
        each["boards"] = [str(guild_id) for table_id, guild_id in entries if table_id == each["table_id"]]
        each["hands"] = await _hands(sql, each["table_id"], SEAT, released=bool(each.pop("over")))
    return tries


async def _tables(sql: Sql, player_id: PlayerId) -> list[Record]:
    found = await _in_pages(
        sql,
        f"""
        SELECT table_id AS id, CAST(channel_id AS TEXT) AS channel_id, status,
            iif(json_valid(rules), json_extract(rules, '$.name'), NULL) AS rules, pace, stake,
            seats.seat, iif(open, presence, NULL) AS presence, unseated, unopened, unpinged,
            {WHEN.format("nullif(seen_at, 0)")} AS last_tap_utc, {WHEN.format("deadline")} AS deadline_utc,
            timeouts, away_used AS seconds_away, plans,
            host = :player AND status = 'lobby' AS host,
            wants_off AS votes_to_call_off, vote_lapsed,
            (SELECT json_extract(value, '$[1]') FROM json_each(tables.reactions)
             WHERE json_extract(value, '$[0]') = :player) AS last_reaction,
            coalesce(json_array_length(offers), 0) AS votes_to_offer_seats,
            {WHEN.format("ended_at")} AS ended_utc, total, won, voided_at IS NOT NULL AS void,
            (SELECT coalesce(sum(units * ((payee = :player) - (payer = :player))), 0) FROM payments
             WHERE payments.match_id = table_id) AS units
        FROM seats JOIN tables ON tables.id = table_id
        LEFT JOIN matches ON matches.match_id = table_id
        LEFT JOIN finishes ON finishes.match_id = table_id AND finishes.player_id = :player
        WHERE +seats.player_id = :player AND table_id IN (SELECT value FROM json_each(:ids)) ORDER BY table_id
        """,
        "SELECT table_id FROM seats WHERE player_id = ? ORDER BY 1",
        player_id,
    )
    return [
        table
        | {
            "plans": [{"hand": hand, "cards": cards} for hand, cards in json.loads(table["plans"] or "[]")],
            "hands": await _hands(sql, table["id"], table["seat"]),
        }
        for table in found
    ]


async def _hands(sql: Sql, table_id: TableId, seat: int, *, released: bool = False) -> list[Record]:
    """Of a finished match, but not while its decks, if from a secret, may be in play at another table.

    Only for their own seat does it say which moves were planned or obvious.
    """
    hands = await _records(
        sql,
        "SELECT number, deck, moves, movers, ending, points FROM hands JOIN tables ON id = table_id"
        " WHERE id = :table AND status = 'finished' AND (deck_secret IS NULL OR :released) ORDER BY number",
        table=table_id,
        released=released,
    )
    telling = [hand for hand in hands if not set(hand["movers"]).isdisjoint(PRIVATE_MOVERS)]
    try:
        if telling and (stored := await tables.load(sql, table_id)) and isinstance(stored.table, Finished):
            for hand in telling:
                hand["movers"] = stored.table.cards.movers_for(hand["number"], seat)
    except Damaged:
        return [hand | {"movers": None} for hand in hands]
    return hands


async def _ping(sql: Sql, player_id: PlayerId) -> Record | None:
    moments = (f"{WHEN.format(f'nullif({it}_at, 0)')} AS {it}_utc" for it in ("seen", "looked", "pinged"))
    found = await _records(
        sql,
        f"SELECT CAST(channel_id AS TEXT) AS channel_id, CAST(message_id AS TEXT) AS message_id,"
        f" {', '.join(moments)} FROM pings WHERE player_id = :player",
        player=player_id,
    )
    return next(iter(found), None)


async def _events(sql: Sql, player_id: PlayerId) -> list[Record]:
    return await _in_pages(
        sql,
        f"""
        SELECT table_id, {WHEN.format("at")} AS at_utc, what,
            about IS :player AS about_me, actor IS :player AS by_me
        FROM events WHERE id IN (SELECT value FROM json_each(:ids)) ORDER BY id
        """,
        "SELECT id FROM events WHERE about = ?1 OR actor = ?1 ORDER BY id",
        player_id,
    )


async def _doors(sql: Sql, player_id: PlayerId) -> list[Record]:
    """The lobbies that have them as a guest, or have removed them."""
    return await _records(
        sql, "SELECT table_id, removed FROM doors WHERE player_id = :player", player=player_id
    )


async def _evenings(sql: Sql, player_id: PlayerId) -> list[Record]:
    return await _records(
        sql,
        f"""
        SELECT id, stage, presence, host = player_id AS host, {WHEN.format("free_since")} AS free_since_utc,
            iif(host = player_id, zone, NULL) AS time_zone, regular AS every_week,
            ended_by IS player_id AS called_off_by_me,
            table_id AS last_table_id, missed IS NOT NULL AS ran_out_of_time
        FROM evening_guests JOIN evenings ON id = evening_id WHERE player_id = :player ORDER BY id
        """,
        player=player_id,
    )


async def _notices(sql: Sql, player_id: PlayerId) -> list[Record]:
    return await _records(
        sql,
        f"""
        SELECT table_id, competition_id, what, name AS done_by, {WHEN.format("at")} AS at_utc
        FROM notices LEFT JOIN players ON id = actor WHERE player_id = :player ORDER BY 1, 2, place
        """,
        player=player_id,
    )


async def _leagues(sql: Sql, player_id: PlayerId) -> list[Record]:
    leagues = await _records(
        sql,
        f"""
        SELECT id, season, stage, organiser = :player AS organiser, e.player_id IS NOT NULL AS joined,
            out AS withdrawn, champion, {WHEN.format("nullif(seen_at, 0)")} AS last_seen_utc,
            {WHEN.format("nullif(silent_at, 0)")} AS last_silent_utc,
            {WHEN.format("held_until")} AS deadline_utc
        FROM leagues LEFT JOIN league_entrants e ON e.league_id = id AND e.player_id = :player
        WHERE organiser = :player OR id IN (SELECT league_id FROM league_entrants WHERE player_id = :player)
        ORDER BY id
        """,
        player=player_id,
    )
    fixtures = """
        SELECT table_id, how, iif(first = :player, first_points, second_points) AS points
        FROM league_fixtures WHERE league_id = :league AND :player IN (first, second) ORDER BY place
    """
    return [
        league | {"fixtures": await _records(sql, fixtures, league=league["id"], player=player_id)}
        for league in leagues
    ]


async def _ledger(sql: Sql, player_id: PlayerId) -> list[Record]:
    return await _in_pages(
        sql,
        f"""
        SELECT {WHEN.format("at")} AS at_utc, kind, match_id, {NAME.format("other_id", "p")} AS other, chips
        FROM ledger LEFT JOIN players p ON p.id = other_id
        WHERE ledger.id IN (SELECT value FROM json_each(:ids)) ORDER BY ledger.id
        """,
        "SELECT id FROM ledger WHERE player_id = ? ORDER BY id",
        player_id,
    )
