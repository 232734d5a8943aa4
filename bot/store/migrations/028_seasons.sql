-- A season each month, centred ratings, records, and one message a day for the daily deal's shares.

-- Each row is a player on one board after one match. `standing` is what the board by rating is sorted by.
DROP TABLE careers;
CREATE TABLE careers (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    played INTEGER NOT NULL,
    skill REAL NOT NULL,
    change INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    form TEXT NOT NULL,
    month TEXT NOT NULL,
    points INTEGER NOT NULL,
    gained INTEGER NOT NULL,
    beaten TEXT NOT NULL,
    standing INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, scope, sequence)
) WITHOUT ROWID;

DELETE FROM tallies;
ALTER TABLE tallies RENAME COLUMN rating TO standing;
ALTER TABLE tallies ADD COLUMN points INTEGER NOT NULL DEFAULT 0;  -- after the match of last_sequence
CREATE INDEX tallies_points ON tallies (guild_id, scope, month, points DESC, matches);

-- What a player did in one match that could be a record. Where less is better, merit is negative.
CREATE TABLE feats (
    guild_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    kind TEXT NOT NULL,
    merit INTEGER NOT NULL,
    PRIMARY KEY (sequence, kind, player_id)
) WITHOUT ROWID;
CREATE INDEX feats_best ON feats (guild_id, kind, merit DESC, sequence);
CREATE INDEX feats_month ON feats (guild_id, month, kind, merit DESC, sequence);
CREATE INDEX feats_player ON feats (guild_id, player_id, kind, merit DESC, sequence);

DELETE FROM meetings;
UPDATE matches SET counted = 0;
REPLACE INTO recounts SELECT DISTINCT guild_id, 0 FROM matches;

-- With no podium_channel, the month's podium goes where most was played.
ALTER TABLE servers ADD COLUMN podium_off INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET (podium_month, podium_due_at) = (
    SELECT strftime('%Y-%m', max(ended_at), 'unixepoch'),
        CAST(strftime('%s', max(ended_at), 'unixepoch', 'start of month', '+1 month') AS INTEGER)
    FROM matches WHERE matches.guild_id = servers.guild_id AND NOT practice
) WHERE podium_month IS NULL;

CREATE INDEX tables_staked ON tables (guild_id) WHERE stake > 1;

CREATE TABLE daily_shares (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, channel_id, player_id)
) WITHOUT ROWID;
