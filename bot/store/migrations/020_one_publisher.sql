-- A competition's message and pings are kept as a table's are.

ALTER TABLE competitions ADD COLUMN parent_id INTEGER;  -- the channel that its thread belongs to

ALTER TABLE messages RENAME TO table_messages;
CREATE TABLE messages (
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    competition_id INTEGER REFERENCES competitions ON DELETE CASCADE,
    player_id INTEGER NOT NULL,  -- whose ping it is; 0 for the public message
    serial INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    digest INTEGER,
    lasting INTEGER NOT NULL DEFAULT 0,
    CHECK ((table_id IS NULL) != (competition_id IS NULL))
);
INSERT INTO messages
SELECT table_id, NULL, player_id, serial, channel_id, message_id, digest, lasting FROM table_messages;
INSERT INTO messages
SELECT NULL, id, 0, message_posting, message_channel_id, message_id, NULL, 0 FROM competitions WHERE message_id;
DROP TABLE table_messages;
CREATE UNIQUE INDEX messages_table ON messages (table_id, player_id, serial);
CREATE UNIQUE INDEX messages_competition ON messages (competition_id, player_id, serial)
    WHERE competition_id IS NOT NULL;
CREATE INDEX messages_id ON messages (message_id);

ALTER TABLE notices RENAME TO table_notices;
CREATE TABLE notices (
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    competition_id INTEGER REFERENCES competitions ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    what TEXT NOT NULL,
    actor INTEGER,  -- a player id
    at INTEGER NOT NULL,
    pinged_at INTEGER,
    -- The serial of its ping. Beside a pinged_at, NULL if the next public message carries it, and 0 once sent.
    ping INTEGER,
    CHECK ((table_id IS NULL) != (competition_id IS NULL))
);
INSERT INTO notices SELECT table_id, NULL, place, player_id, what, actor, at, pinged_at, ping FROM table_notices;
INSERT INTO notices
SELECT NULL, league_id, place, player_id, news, NULL, at,
    iif(league_calls.version IS NULL, NULL, at), iif(league_calls.version <= published_version, 0, NULL)
FROM league_calls JOIN competitions ON id = league_id WHERE player_id IN (SELECT id FROM players);
DROP TABLE table_notices;
DROP TABLE league_calls;
CREATE UNIQUE INDEX notices_table ON notices (table_id, place);
CREATE UNIQUE INDEX notices_competition ON notices (competition_id, place) WHERE competition_id IS NOT NULL;
CREATE INDEX notices_unsent ON notices (competition_id) WHERE competition_id IS NOT NULL AND ping > 0;
CREATE INDEX notices_player ON notices (player_id);

DROP INDEX competitions_message;
ALTER TABLE competitions DROP COLUMN tried_posting;
ALTER TABLE competitions DROP COLUMN message_posting;
ALTER TABLE competitions DROP COLUMN message_channel_id;
ALTER TABLE competitions DROP COLUMN message_id;
