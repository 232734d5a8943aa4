-- What evenings and leagues share: a place, one public message, and one deadline.

CREATE TABLE competitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    due_at INTEGER,
    version INTEGER NOT NULL DEFAULT 1,
    published_version INTEGER NOT NULL DEFAULT 0,
    held_until INTEGER NOT NULL,  -- a new one waits for the command's answer to become its message
    posting INTEGER NOT NULL DEFAULT 1,  -- the serial of the message that should stand
    tried_posting INTEGER NOT NULL DEFAULT 0,  -- the last whose sending was begun
    message_posting INTEGER,  -- these three are of the message that does stand
    message_channel_id INTEGER,
    message_id INTEGER,
    unreachable INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX competitions_server ON competitions (guild_id, open);
CREATE INDEX competitions_due ON competitions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX competitions_behind ON competitions (held_until) WHERE version > published_version;
CREATE INDEX competitions_message ON competitions (message_id);
