-- Leagues. People are player ids, as everywhere: an id whose row is gone is a former player.

CREATE TABLE leagues (
    id INTEGER PRIMARY KEY REFERENCES competitions ON DELETE CASCADE,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    stake INTEGER NOT NULL,
    season INTEGER NOT NULL,
    organiser INTEGER NOT NULL,
    stage TEXT NOT NULL,
    expires_at INTEGER,
    anyone_starts_at INTEGER,
    anyone_starts INTEGER NOT NULL,
    server_full INTEGER NOT NULL,
    ended_at INTEGER,
    corrected INTEGER NOT NULL,
    next_id INTEGER
);
CREATE INDEX leagues_organiser ON leagues (organiser);

CREATE TABLE league_entrants (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- in the order of joining
    player_id INTEGER NOT NULL,
    silent_at INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    hold TEXT,
    held_until INTEGER,
    out TEXT,
    champion INTEGER NOT NULL,
    PRIMARY KEY (league_id, place)
) WITHOUT ROWID;
CREATE INDEX league_entrants_player ON league_entrants (player_id);

-- `first` has seat 0 at the table, and `second` seat 1.
CREATE TABLE league_fixtures (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- in the order of play
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    table_id INTEGER,
    replay INTEGER NOT NULL,
    lapses_at INTEGER,
    how TEXT,  -- NULL until it is decided
    first_points INTEGER NOT NULL,
    second_points INTEGER NOT NULL,
    first_total INTEGER NOT NULL,
    second_total INTEGER NOT NULL,
    PRIMARY KEY (league_id, place)
) WITHOUT ROWID;

-- The last thing that each player was, or is to be, pinged about.
CREATE TABLE league_calls (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    news TEXT NOT NULL,
    at INTEGER NOT NULL,
    version INTEGER,  -- of the competition's message that carries it
    PRIMARY KEY (league_id, place)
) WITHOUT ROWID;
