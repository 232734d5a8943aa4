-- Results that stand, invitations that can be blocked, fairer ratings, and streaks in any time zone.

-- Who has yet to see their cards.
ALTER TABLE seats ADD COLUMN unopened INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET unopened = 1
WHERE open AND presence IN ('present', 'absent') AND NOT moved_version
    AND seen_at < (SELECT at FROM events WHERE table_id = seats.table_id AND what = 'started')
    AND NOT (SELECT friendly FROM tables WHERE id = table_id)
    AND NOT EXISTS (SELECT 1 FROM seats other WHERE other.table_id = seats.table_id AND level NOT NULL);

ALTER TABLE tables ADD COLUMN pause_left INTEGER NOT NULL DEFAULT 1209600;

-- In a finished match, a seat that is not 'present' is one that the stand-in had at the end.
UPDATE seats SET presence = iif((
    SELECT what FROM events WHERE table_id = seats.table_id AND about = player_id
        AND what IN ('left', 'unseated', 'stand-in-seated', 'returned') ORDER BY id DESC LIMIT 1
) != 'returned', 'left', 'present')
WHERE table_id IN (
    SELECT table_id FROM events WHERE what IN ('left', 'unseated', 'stand-in-seated')
    UNION SELECT table_id FROM seats JOIN events USING (table_id) WHERE presence != 'present' AND what = 'started'
) AND (SELECT status FROM tables WHERE id = table_id) = 'finished';

-- Someone erased comes back as a new player, with an id above the newest that there was then.
CREATE TABLE erased (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    newest_player INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
-- For earlier erasures that is not known, and the newest whom they are known to have overlapped stands for it.
INSERT INTO erased SELECT guild_id, player_id, max(newest) FROM (
    SELECT guild_id, mine.player_id, other.player_id AS newest
    FROM seats mine JOIN tables ON id = mine.table_id JOIN seats other ON other.table_id = mine.table_id
    WHERE mine.player_id NOT IN (SELECT id FROM players) AND mine.player_id NOT NULL
    UNION ALL SELECT guild_id, player_id, newest_player FROM moderators
    WHERE player_id NOT IN (SELECT id FROM players)
) GROUP BY guild_id, player_id;
ALTER TABLE moderators DROP COLUMN newest_player;

-- Every open message is drawn afresh. A due_at of 0 has a table settled before the bot serves.
UPDATE tables SET version = version + 1, call_version = call_version + 1
WHERE status IN ('lobby', 'playing', 'paused');
UPDATE tables SET due_at = 0 WHERE status = 'paused' AND source = 'evening' OR id IN (
    SELECT table_id FROM seats WHERE open AND (unopened AND (timeouts OR presence = 'absent') OR wants_off OR offers NOT NULL)
);

-- Invitations that ping nobody.
ALTER TABLE seats ADD COLUMN unpinged INTEGER NOT NULL DEFAULT 0;
CREATE TABLE blocks (
    player_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,  -- a player of the same server; the block holds for the two users in all
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
) WITHOUT ROWID;
CREATE INDEX events_invited ON events (about, id) WHERE what = 'invited';
DELETE FROM hidden WHERE player_id NOT IN (SELECT id FROM players);

-- Ratings are worked out again, pair by pair. A match that is yet to be counted is in its players' history.
REPLACE INTO recounts SELECT DISTINCT guild_id, 0 FROM matches WHERE guild_id AND NOT practice;
INSERT OR IGNORE INTO appearances
SELECT guild_id, player_id, sequence FROM matches JOIN finishes USING (match_id)
WHERE NOT counted AND player_id NOT NULL;

-- A daily try can be finished after its day, and a streak goes by the time between tries.
UPDATE tables SET expires_at = (source_id + 1) * 86400 + 43200 WHERE source = 'daily' AND status = 'playing';
ALTER TABLE daily_tries ADD COLUMN begun_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_tries ADD COLUMN keeps_until INTEGER NOT NULL DEFAULT 0;  -- a try begun before then adds to its streak
UPDATE daily_tries SET
    begun_at = coalesce((SELECT min(at) FROM events WHERE table_id = daily_tries.table_id), day * 86400),
    keeps_until = max(day * 86400, coalesce((SELECT ended_at FROM matches WHERE match_id = table_id), 0)) + 172800;
CREATE INDEX daily_tries_unfinished ON daily_tries (day) WHERE score IS NULL;
CREATE INDEX daily_tries_kept ON daily_tries (keeps_until);
