-- A database knows its own backups, an erasure leaves a mark, votes lapse, and the views leave out void matches.

INSERT INTO facts VALUES ('identity', identity()), ('erased_up_to', 0);

-- Ratings no longer guess who an erased player was, so they are worked out again.
REPLACE INTO recounts SELECT DISTINCT guild_id, 0 FROM erased WHERE guild_id;
ALTER TABLE erased DROP COLUMN newest_player;
DROP TABLE moderators;
DROP TABLE daily_marks;
CREATE TABLE marks (
    mark TEXT NOT NULL,  -- a keyed hash of the user's id
    player_id INTEGER,  -- NULL for someone who was no player
    at INTEGER NOT NULL
);
CREATE INDEX marks_mark ON marks (mark);
-- A seat's opponents, once for each meeting of the day before that they had as a player since erased.
ALTER TABLE finishes ADD COLUMN met_as_erased TEXT;
DELETE FROM notices WHERE what = 'door-latched';

UPDATE evenings SET zone = 'UTC', local_time = strftime('%Y-%m-%dT%H:%M:%S', starts_at, 'unixepoch')
WHERE zone NOT NULL AND host NOT IN (SELECT id FROM players);

-- Nothing says in which position a standing vote was cast, so each lapses. Rated matches offer no seats.
ALTER TABLE seats ADD COLUMN vote_lapsed INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET vote_lapsed = 1, wants_off = 0 WHERE open AND wants_off;
UPDATE tables SET due_at = 0
WHERE id IN (SELECT table_id FROM seats WHERE open AND (vote_lapsed OR offers NOT NULL));
UPDATE seats SET offers = NULL WHERE offers NOT NULL AND presence != 'present';
ALTER TABLE events ADD COLUMN hand INTEGER;  -- from which a seat was taken over
ALTER TABLE tables ADD COLUMN pause_ends INTEGER;  -- of a pause after which nobody has moved yet

UPDATE tables SET pause_ends = expires_at WHERE status = 'paused' AND NOT friendly
    AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = tables.id AND level NOT NULL);
UPDATE tables SET pause_left = 1209600 WHERE friendly AND status IN ('playing', 'paused');

DROP VIEW results;
CREATE VIEW results (match_id, seat, user_id, total, won) AS
SELECT match_id, seat, coalesce(user_id, -player_id), total, won
FROM finishes JOIN matches USING (match_id) LEFT JOIN players ON players.id = player_id
WHERE voided_at IS NULL;
DROP VIEW settlements;
CREATE VIEW settlements (match_id, payer_id, payee_id, units) AS
SELECT match_id, coalesce(a.user_id, -payer), coalesce(b.user_id, -payee), units
FROM payments JOIN matches USING (match_id)
LEFT JOIN players a ON a.id = payer LEFT JOIN players b ON b.id = payee
WHERE voided_at IS NULL;

-- Every open message is drawn afresh.
UPDATE tables SET version = version + 1, call_version = call_version + 1
WHERE status IN ('lobby', 'playing', 'paused');
