-- The welcome, lessons, calls for players, and evenings that are planned for later.

ALTER TABLE servers ADD COLUMN welcomed INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET welcomed = 1;

-- A lesson's source_id is its player.
CREATE INDEX tables_lesson ON tables (source_id) WHERE source = 'lesson';

ALTER TABLE tables ADD COLUMN called INTEGER NOT NULL DEFAULT 0;

-- A row outlasts `wanted`, so that switching off and on does not bring the next call any sooner.
CREATE TABLE listeners (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    wanted INTEGER NOT NULL,
    called_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;

ALTER TABLE evenings ADD COLUMN starts_at INTEGER;
-- Of a weekly evening: its zone, its local date and time, and how many weeks in a row had no hand.
ALTER TABLE evenings ADD COLUMN zone TEXT;
ALTER TABLE evenings ADD COLUMN local_time TEXT;
ALTER TABLE evenings ADD COLUMN empty_weeks INTEGER NOT NULL DEFAULT 0;
