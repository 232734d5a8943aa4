"""The daily results that have been shared in each channel. They are kept while more can join them."""

import json
from collections.abc import Sequence
from itertools import groupby

from bot.model.daily.days import Day
from bot.model.daily.deal import SEAT, Shared, Totals
from bot.model.ids import ChannelId, GuildId, MessageId, PlayerId
from bot.store.database.connection import Sql
from bot.store.table.rows import DIRECT


async def in_channel(
    sql: Sql, guild_id: GuildId, channel_id: ChannelId, day: Day
) -> dict[PlayerId, MessageId]:
    """Who has shared, each with the message that they joined."""
    found = await sql.run(
        "SELECT player_id, message_id FROM daily_shares WHERE (guild_id, day, channel_id) = (?, ?, ?)",
        guild_id,
        day,
        channel_id,
    )
    return {row[0]: row[1] for row in found}


async def add(
    sql: Sql, guild_id: GuildId, channel_id: ChannelId, day: Day, player_id: PlayerId, message_id: MessageId
) -> None:
    await sql.run("DELETE FROM daily_shares WHERE guild_id = ? AND day < ?", guild_id, day - 1)
    await sql.run(
        "REPLACE INTO daily_shares VALUES (?, ?, ?, ?, ?)", guild_id, day, channel_id, player_id, message_id
    )


async def results(sql: Sql, day: Day, players: Sequence[PlayerId]) -> list[Shared]:
    """Those players' finished tries, the best first. A try is its user's, in no server."""
    found = await sql.run(
        f"""
        SELECT here.id, here.name, score, streak, mine.points, theirs.points FROM json_each(?)
        CROSS JOIN players here ON here.id = value
        CROSS JOIN players own ON (own.user_id, own.guild_id) = (here.user_id, {DIRECT})
        CROSS JOIN daily_tries ON (player_id, day) = (own.id, ?)
        CROSS JOIN scores mine ON (mine.match_id, mine.seat) = (table_id, {SEAT})
        CROSS JOIN scores theirs
            ON (theirs.match_id, theirs.hand, theirs.seat) = (table_id, mine.hand, {1 - SEAT})
        WHERE score NOT NULL ORDER BY score DESC, here.id, mine.hand
        """,
        json.dumps(players),
        day,
    )
    return [
        Shared._make((*whose, [Totals(*row[4:]) for row in hands]))
        for whose, hands in groupby(found, lambda row: row[:4])
    ]
