-- The daily deal. A day is the number of whole days since 1970, UTC.

CREATE TABLE daily_deals (
    day INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,  -- drawn when the day's first player starts, so no backup holds a later day's
    expert_points INTEGER,
    expert_against INTEGER
);

-- One try serves every server, so it belongs to the user's player of direct messages, as its table does.
CREATE TABLE daily_tries (
    player_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    score INTEGER,  -- these two are NULL unless it was finished
    streak INTEGER,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;

-- The servers on whose boards a try stands.
CREATE TABLE daily_entries (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, player_id)
) WITHOUT ROWID;
CREATE INDEX daily_entries_player ON daily_entries (player_id);

-- A keyed hash of each user who was erased after starting a day's deal, kept until that day ends.
CREATE TABLE daily_marks (
    day INTEGER NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
