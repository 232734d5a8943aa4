-- Boards that are read by index, friendly tables, moderation, posts and podiums, and two more kinds of entry.

ALTER TABLE tables ADD COLUMN friendly INTEGER NOT NULL DEFAULT 0;

-- The next podium is that of podium_month. From podium_tried_at on, it may have been sent already.
ALTER TABLE servers ADD COLUMN podium_channel INTEGER;
ALTER TABLE servers ADD COLUMN podium_month TEXT;
ALTER TABLE servers ADD COLUMN podium_due_at INTEGER;
ALTER TABLE servers ADD COLUMN podium_tried_at INTEGER;
ALTER TABLE servers ADD COLUMN podium_refused INTEGER NOT NULL DEFAULT 0;
CREATE INDEX servers_podium ON servers (podium_due_at) WHERE podium_due_at IS NOT NULL;

-- Standings lately posted to a channel, each named by the private screen that it came from.
CREATE TABLE posts (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    screen TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, screen)
) WITHOUT ROWID;

CREATE TABLE hidden (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;

-- Players who have been seen to be moderators. Once one is erased, only a player with an id up to
-- newest_player is known to be somebody else.
CREATE TABLE moderators (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    newest_player INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;

-- SQLite cannot change a CHECK, so the ledger is copied whole.
ALTER TABLE ledger RENAME TO old_ledger;
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('match', 'settled', 'reversal', 'written-off', 'reopened')),
    match_id INTEGER,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL CHECK (typeof(chips) = 'integer')
);
INSERT INTO ledger SELECT * FROM old_ledger;
DROP TABLE old_ledger;
CREATE INDEX ledger_server ON ledger (guild_id);
CREATE INDEX ledger_pair ON ledger (player_id, other_id);
CREATE INDEX ledger_marks ON ledger (player_id, other_id) WHERE match_id IS NULL;
CREATE INDEX ledger_match ON ledger (match_id) WHERE kind = 'match';

CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;

CREATE TRIGGER ledger_goes_only_with_its_server BEFORE DELETE ON ledger
WHEN (SELECT removed_at FROM servers WHERE guild_id = old.guild_id) IS NULL
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;

CREATE TRIGGER ledger_keeps_balances AFTER INSERT ON ledger
BEGIN
    INSERT INTO balances
    VALUES (new.guild_id, new.player_id, new.other_id, new.chips), (new.guild_id, new.player_id, 0, new.chips)
    ON CONFLICT (guild_id, player_id, other_id) DO UPDATE SET chips = chips + excluded.chips;
END;

DROP INDEX balances_net;
CREATE INDEX balances_owing ON balances (guild_id, chips) WHERE other_id != 0 AND chips < 0;

-- A scope may now be 'standard' too. Each figure that a board ranks by is kept as it is shown, and indexed.
DROP TABLE tallies;
CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    month TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    units INTEGER NOT NULL,
    french_matches INTEGER NOT NULL,
    french_total INTEGER NOT NULL,
    last_sequence INTEGER NOT NULL,
    rating INTEGER NOT NULL,  -- after the match of last_sequence
    french_average REAL AS (round(1.0 * french_total / french_matches, 1)) STORED,
    PRIMARY KEY (guild_id, scope, month, player_id)
) WITHOUT ROWID;
CREATE INDEX tallies_rating ON tallies (guild_id, scope, month, rating DESC, matches);
CREATE INDEX tallies_wins ON tallies (guild_id, scope, month, wins DESC, matches);
CREATE INDEX tallies_units ON tallies (guild_id, scope, month, units DESC, matches);
CREATE INDEX tallies_french ON tallies (guild_id, scope, month, french_average, matches)
WHERE french_average IS NOT NULL;

CREATE INDEX matches_ended ON matches (guild_id, ended_at);

DELETE FROM careers;
ALTER TABLE careers ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;  -- the rating
DELETE FROM meetings;
DELETE FROM appearances;
UPDATE matches SET counted = 0;
REPLACE INTO recounts SELECT DISTINCT guild_id, 0 FROM matches;
