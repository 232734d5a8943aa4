-- Each person has one ping, drawn from their agenda, in place of one from each table and competition.

CREATE TABLE pings (
    player_id INTEGER PRIMARY KEY,  -- for a ping by DM, the user's player in direct messages
    due_at INTEGER,
    version INTEGER NOT NULL DEFAULT 0,  -- rises with each change to the agenda
    seen_at INTEGER NOT NULL DEFAULT 0,
    looked_at INTEGER DEFAULT 0,  -- NULL from a ping until its reader's next tap
    pinged_at INTEGER NOT NULL DEFAULT 0,
    reminded_at INTEGER NOT NULL DEFAULT 0,
    rested_at INTEGER NOT NULL DEFAULT 0,
    posted_at INTEGER NOT NULL DEFAULT 0,
    level INTEGER NOT NULL DEFAULT 0,
    refused_at INTEGER NOT NULL DEFAULT 0,  -- when a direct message last could not be sent
    serial INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER NOT NULL DEFAULT 0,  -- of its message, or else of what last changed
    message_id INTEGER,
    digest INTEGER
);
CREATE INDEX pings_due ON pings (due_at) WHERE due_at IS NOT NULL;

-- The pings that stand become earlier messages of their table, which the next publishing deletes.
DELETE FROM messages WHERE lasting OR player_id AND competition_id;
UPDATE tables SET version = version + 1 WHERE id IN (SELECT table_id FROM messages WHERE player_id);
DROP INDEX messages_table;
DROP INDEX messages_competition;
UPDATE messages SET serial = -rowid WHERE player_id;
ALTER TABLE messages DROP COLUMN player_id;
ALTER TABLE messages DROP COLUMN digest;
ALTER TABLE messages DROP COLUMN lasting;
CREATE UNIQUE INDEX messages_table ON messages (table_id, serial);
CREATE UNIQUE INDEX messages_competition ON messages (competition_id, serial) WHERE competition_id IS NOT NULL;

-- News that has gone out is not told again. What waits is worked out afresh as each table is next saved.
UPDATE notices SET what = 'sat-out' WHERE what = 'no-room' AND competition_id IN (SELECT id FROM evenings);
DELETE FROM notices
WHERE what IN ('turn', 'reminder', 'expiring', 'solo-expiring', 'away-ending', 'lull', 'vote-lull')
    OR what IN ('stand-in-seated', 'paused', 'under-way')
    OR pinged_at AND what NOT IN ('invitation', 'new-terms', 'missing', 'no-room', 'begins');
DROP INDEX notices_unsent;
ALTER TABLE notices DROP COLUMN pinged_at;
ALTER TABLE notices DROP COLUMN ping;
UPDATE tables SET due_at = min(due_at, 1)
WHERE status = 'paused' OR id IN (SELECT table_id FROM seats WHERE open AND presence IN ('asked', 'absent'));

INSERT INTO pings (player_id, due_at, channel_id)
SELECT player_id, 1, max(channel_id) FROM (
    SELECT player_id, channel_id FROM seats JOIN tables ON id = table_id WHERE open
    UNION ALL SELECT player_id, 0 FROM notices
) WHERE player_id IN (SELECT id FROM players) GROUP BY 1;

INSERT INTO players (user_id, guild_id, name, nickname)
SELECT user_id, 0, coalesce(name, ''), coalesce(nickname, '') FROM preferences LEFT JOIN players USING (user_id)
WHERE pings = 'dm' GROUP BY user_id HAVING min(guild_id) IS NOT 0;
INSERT OR IGNORE INTO pings (player_id)
SELECT id FROM players JOIN preferences USING (user_id) WHERE pings = 'dm' AND guild_id = 0;

DROP INDEX tables_behind;
ALTER TABLE tables DROP COLUMN call_version;
ALTER TABLE tables DROP COLUMN published_calls;
CREATE INDEX tables_behind ON tables (id) WHERE version > published_version;
UPDATE competitions SET version = version + 1 WHERE open;
