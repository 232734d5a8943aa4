-- Tables, their hands and their results. Times are whole seconds since 1970, UTC.
-- A guild_id of 0 is a direct message.

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL DEFAULT 'eights',  -- a rule set's name, or the id of one of its presets
    pace TEXT NOT NULL DEFAULT 'daily',
    stake INTEGER NOT NULL DEFAULT 1,
    threads INTEGER NOT NULL DEFAULT 0,
    language TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    removed_at INTEGER
);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (guild_id, name)
);

-- Only `players` and `preferences` hold a Discord user's id or name. Everything else holds a player
-- id, with no foreign key: an id whose row is gone is an anonymous former player.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    obvious INTEGER NOT NULL,
    pings TEXT NOT NULL,
    zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    away INTEGER NOT NULL,
    language TEXT
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers,
    channel_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    stake INTEGER NOT NULL,
    language TEXT NOT NULL,
    host INTEGER NOT NULL,
    status TEXT NOT NULL,
    terms INTEGER NOT NULL,
    dealer INTEGER NOT NULL,
    cut TEXT NOT NULL,
    offered INTEGER NOT NULL,
    expires_at INTEGER,
    rematch_id INTEGER,
    thinking INTEGER NOT NULL,
    due_at INTEGER,
    posting INTEGER NOT NULL,
    version INTEGER NOT NULL,
    call_version INTEGER NOT NULL,
    published_version INTEGER NOT NULL DEFAULT 0,
    published_calls INTEGER NOT NULL DEFAULT 0,
    unreachable INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tables_server ON tables (guild_id, status);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    open INTEGER NOT NULL,  -- whether the table is a lobby or a match in play
    player_id INTEGER,
    level TEXT,
    presence TEXT NOT NULL,
    timeouts INTEGER NOT NULL,
    wants_five INTEGER NOT NULL,
    wants_off INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    moved_version INTEGER NOT NULL,
    waiting_since INTEGER,
    deadline INTEGER,
    time_left INTEGER,
    away_since INTEGER,
    away_used INTEGER NOT NULL,
    call INTEGER NOT NULL,
    reminded INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_player ON seats (player_id, open);

CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    deck TEXT NOT NULL,
    seed TEXT NOT NULL,
    moves TEXT NOT NULL,
    movers TEXT NOT NULL,  -- one letter a move: player, obvious, stand-in or computer
    ending TEXT,
    points TEXT,
    cards_left TEXT,
    ended_version INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- The messages that stand in Discord for a table: its own (player_id 0), and pings.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    deadline INTEGER,
    PRIMARY KEY (table_id, player_id, serial)
) WITHOUT ROWID;
CREATE INDEX messages_id ON messages (message_id);

-- The score sheet: a row for each seat in each scored hand or round.
CREATE TABLE scores (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    points INTEGER NOT NULL,
    total INTEGER NOT NULL,
    collected INTEGER,  -- in the French game only
    PRIMARY KEY (match_id, hand, seat)
) WITHOUT ROWID;

-- Finished matches, in the order they ended. A match has its table's id.
CREATE TABLE matches (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    practice INTEGER NOT NULL
);
CREATE INDEX matches_server ON matches (guild_id, sequence);

CREATE TABLE finishes (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

CREATE TABLE payments (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    units INTEGER NOT NULL CHECK (units > 0),
    PRIMARY KEY (match_id, payer, payee)
) WITHOUT ROWID;

-- The two public views. A computer's user_id is NULL, and a former player's is negative.
CREATE VIEW results (match_id, seat, user_id, total, won) AS
SELECT match_id, seat, coalesce(user_id, -player_id), total, won
FROM finishes LEFT JOIN players ON players.id = player_id;

CREATE VIEW settlements (match_id, payer_id, payee_id, units) AS
SELECT match_id, coalesce(a.user_id, -payer), coalesce(b.user_id, -payee), units
FROM payments LEFT JOIN players a ON a.id = payer LEFT JOIN players b ON b.id = payee;
