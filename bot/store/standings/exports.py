"""The rows that leave the bot as files. None comes from a match still in play, and none holds a card."""

from bot.model.ids import GuildId
from bot.store.database.connection import Row, Sql

WHEN = "strftime('%Y-%m-%d %H:%M:%S', {}, 'unixepoch')"
NAME = "CASE WHEN {0} IS NULL THEN 'Computer' ELSE coalesce({1}.name, 'Former player ' || {0}) END"

RESULTS = f"""
    SELECT sequence AS position, m.guild_id AS server_id, match_id, {WHEN.format("ended_at")} AS ended_utc,
        json_extract(rules, '$.name') AS rules, stake, practice, voided_at IS NOT NULL AS void,
        friendly AND NOT practice AS friendly,
        seat, user_id, {NAME.format("player_id", "p")} AS name, total, won,
        (SELECT coalesce(sum(units * ((payee = player_id) - (payer = player_id))), 0) FROM payments
         WHERE payments.match_id = m.match_id) AS units
    FROM (SELECT * FROM matches WHERE guild_id = :guild AND sequence > :after
        ORDER BY sequence LIMIT :limit) m
    JOIN tables ON tables.id = m.match_id JOIN finishes USING (match_id) LEFT JOIN players p
        ON p.id = player_id
    ORDER BY sequence, seat
"""
LEDGER = f"""
    SELECT l.id AS position, l.guild_id AS server_id, l.id AS entry, {WHEN.format("at")} AS at_utc,
        kind, match_id,
        a.user_id, {NAME.format("player_id", "a")} AS name,
        b.user_id AS other_user_id, {NAME.format("other_id", "b")} AS other_name, chips
    FROM ledger l LEFT JOIN players a ON a.id = player_id LEFT JOIN players b ON b.id = other_id
    WHERE l.guild_id = :guild AND l.id > :after ORDER BY l.id LIMIT :limit
"""
COLUMNS = {
    RESULTS: "server_id match_id ended_utc rules stake practice void seat user_id name total won units"
    " friendly",
    LEDGER: "server_id entry at_utc kind match_id user_id name other_user_id other_name chips",
}


async def page(sql: Sql, query: str, guild_id: GuildId, after: int, limit: int) -> list[Row]:
    return await sql.run(query, guild=guild_id, after=after, limit=limit)


async def guild_ids(sql: Sql) -> list[GuildId]:
    return [row[0] for row in await sql.run("SELECT guild_id FROM servers ORDER BY guild_id")]
