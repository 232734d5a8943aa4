-- Notices: what each player has been told of a table, and the news that waits for them.

CREATE TABLE notices (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    what TEXT NOT NULL,
    actor INTEGER,  -- a player id
    at INTEGER NOT NULL,
    pinged_at INTEGER,
    ping INTEGER,  -- the serial of its ping; NULL beside a pinged_at if the table's own message carries it
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
CREATE INDEX notices_player ON notices (player_id);

INSERT INTO notices
SELECT table_id, seat * 2 + reminder, player_id, iif(reminder, 'reminder', 'turn'), NULL, waiting_since,
    waiting_since, call
FROM seats JOIN (SELECT 0 AS reminder UNION SELECT 1) ON reminder <= reminded
WHERE open AND call AND waiting_since IS NOT NULL;

ALTER TABLE seats DROP COLUMN call;
ALTER TABLE seats DROP COLUMN reminded;
ALTER TABLE tables ADD COLUMN parent_id INTEGER;

-- A ping with no digest is of the older kind, which cannot be edited into plain text.
ALTER TABLE messages DROP COLUMN deadline;
ALTER TABLE messages ADD COLUMN digest INTEGER;
ALTER TABLE messages ADD COLUMN lasting INTEGER NOT NULL DEFAULT 0;
