-- Events, where a table and its decks come from, and one player for each user in a server.

ALTER TABLE tables ADD COLUMN source TEXT NOT NULL DEFAULT 'command';
ALTER TABLE tables ADD COLUMN source_id INTEGER;
ALTER TABLE tables ADD COLUMN deck_secret TEXT;

UPDATE tables SET source = 'rematch', source_id = earlier.id
FROM tables earlier WHERE earlier.rematch_id = tables.id;

-- Both `about` and `actor` are player ids.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at INTEGER NOT NULL,
    what TEXT NOT NULL,
    about INTEGER,
    actor INTEGER
);
CREATE INDEX events_table ON events (table_id);

-- Schema 2 seated whoever joined a server's table from a direct message as their player of direct messages.
INSERT INTO players (user_id, guild_id, name)
SELECT DISTINCT user_id, tables.guild_id, name
FROM seats JOIN tables ON tables.id = table_id JOIN players ON players.id = player_id
WHERE players.guild_id != tables.guild_id
ON CONFLICT DO NOTHING;

CREATE TEMP TABLE split AS
SELECT table_id, tables.guild_id, wrong.id AS wrong, own.id AS own
FROM seats JOIN tables ON tables.id = table_id JOIN players wrong ON wrong.id = player_id
JOIN players own ON own.user_id = wrong.user_id AND own.guild_id = tables.guild_id
WHERE wrong.id != own.id;

UPDATE seats SET player_id = own FROM split WHERE split.table_id = seats.table_id AND player_id = wrong;
UPDATE messages SET player_id = own FROM split WHERE split.table_id = messages.table_id AND player_id = wrong;
UPDATE tables SET host = own FROM split WHERE table_id = tables.id AND host = wrong;
UPDATE tables SET version = version + 1
WHERE status IN ('lobby', 'playing', 'paused') AND id IN (SELECT table_id FROM split);
UPDATE finishes SET player_id = own FROM split WHERE table_id = match_id AND player_id = wrong;
UPDATE payments SET payer = own FROM split WHERE table_id = match_id AND payer = wrong;
UPDATE payments SET payee = own FROM split WHERE table_id = match_id AND payee = wrong;

DROP TRIGGER ledger_is_never_changed;
UPDATE ledger SET player_id = own FROM split WHERE split.guild_id = ledger.guild_id AND player_id = wrong;
UPDATE ledger SET other_id = own FROM split WHERE split.guild_id = ledger.guild_id AND other_id = wrong;
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;

DELETE FROM balances WHERE guild_id IN (SELECT guild_id FROM split);
INSERT INTO balances SELECT guild_id, player_id, other_id, sum(chips) FROM ledger
WHERE guild_id IN (SELECT guild_id FROM split) GROUP BY 1, 2, 3;
INSERT INTO balances SELECT guild_id, player_id, 0, sum(chips) FROM ledger
WHERE guild_id IN (SELECT guild_id FROM split) GROUP BY 1, 2;

DELETE FROM tallies WHERE guild_id IN (SELECT guild_id FROM split);
DELETE FROM careers WHERE guild_id IN (SELECT guild_id FROM split);
DELETE FROM meetings WHERE guild_id IN (SELECT guild_id FROM split);
DELETE FROM appearances WHERE guild_id IN (SELECT guild_id FROM split);
UPDATE matches SET counted = 0 WHERE guild_id IN (SELECT guild_id FROM split);
REPLACE INTO recounts SELECT DISTINCT guild_id, 0 FROM split;
DROP TABLE split;

-- Schema 2 could store a table with something still to follow: a hand to deal before a pause, a complete
-- vote, a host who never came. Waking the table settles it.
UPDATE tables SET due_at = 0
WHERE status IN ('lobby', 'paused') OR id IN (SELECT table_id FROM seats WHERE open AND wants_off);
UPDATE tables SET published_version = version
WHERE status = 'paused' AND NOT EXISTS (SELECT 1 FROM hands WHERE table_id = tables.id AND ending IS NULL);
