-- Evenings. Each hand is a match of its own, so the score is worked out from `finishes`.

CREATE TABLE evenings (
    id INTEGER PRIMARY KEY REFERENCES competitions ON DELETE CASCADE,
    rules TEXT NOT NULL,
    host INTEGER NOT NULL,
    stage TEXT NOT NULL,
    idle_since INTEGER NOT NULL,  -- when it opened, or a hand was last dealt or ended
    deals INTEGER NOT NULL
);

CREATE TABLE evening_guests (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    presence TEXT NOT NULL,
    free_since INTEGER NOT NULL,
    ready_at INTEGER NOT NULL,
    table_id INTEGER,  -- the last that they were dealt into
    missed INTEGER,
    PRIMARY KEY (evening_id, player_id)
) WITHOUT ROWID;
CREATE INDEX evening_guests_player ON evening_guests (player_id);

-- A table that has been cleared away has no message.
ALTER TABLE tables ADD COLUMN cleared INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tables_evening ON tables (source_id, cleared) WHERE source = 'evening';
