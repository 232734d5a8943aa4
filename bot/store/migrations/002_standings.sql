-- The ledger, and the standings that are derived from it and from the results.

ALTER TABLE matches ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN voided_at INTEGER;

-- Each transfer is two rows, one for each player, so the entries sum to zero. Positive chips are owed
-- to player_id by other_id.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('match', 'settled', 'reversal')),
    match_id INTEGER,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL CHECK (typeof(chips) = 'integer')
);
CREATE INDEX ledger_server ON ledger (guild_id);
CREATE INDEX ledger_pair ON ledger (player_id, other_id);

CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;

CREATE TRIGGER ledger_goes_only_with_its_server BEFORE DELETE ON ledger
WHEN (SELECT removed_at FROM servers WHERE guild_id = old.guild_id) IS NULL
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;

-- An other_id of 0 is the player's balance with everyone.
CREATE TABLE balances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, other_id)
) WITHOUT ROWID;
CREATE INDEX balances_net ON balances (guild_id, other_id, chips) WHERE other_id = 0;

CREATE TRIGGER ledger_keeps_balances AFTER INSERT ON ledger
BEGIN
    INSERT INTO balances
    VALUES (new.guild_id, new.player_id, new.other_id, new.chips), (new.guild_id, new.player_id, 0, new.chips)
    ON CONFLICT (guild_id, player_id, other_id) DO UPDATE SET chips = chips + excluded.chips;
END;

-- A scope is '' for every match, a rule set's name, or 'house'. A month is '2026-12', or '' for all time.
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
    PRIMARY KEY (guild_id, scope, month, player_id)
) WITHOUT ROWID;

-- What depends on the order of matches, as it stood after each one.
CREATE TABLE careers (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    month TEXT NOT NULL,
    played INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    streak INTEGER NOT NULL,  -- wins in a row, or if negative losses
    best_streak INTEGER NOT NULL,
    best_french INTEGER,
    PRIMARY KEY (guild_id, player_id, scope, sequence)
) WITHOUT ROWID;

CREATE TABLE meetings (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    partners INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, partners, other_id)
) WITHOUT ROWID;

CREATE TABLE appearances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, sequence)
) WITHOUT ROWID;

-- A server's matches from this one on have yet to be counted, or rated again.
CREATE TABLE recounts (
    guild_id INTEGER PRIMARY KEY,
    sequence INTEGER NOT NULL
);

INSERT INTO recounts SELECT DISTINCT guild_id, 0 FROM matches;

INSERT INTO ledger (guild_id, at, kind, match_id, player_id, other_id, chips)
SELECT matches.guild_id, ended_at, 'match', match_id, iif(sign > 0, payee, payer), iif(sign > 0, payer, payee),
    sign * units * stake
FROM matches JOIN payments USING (match_id) JOIN tables ON tables.id = match_id,
    (SELECT 1 AS sign UNION SELECT -1)
WHERE stake > 0
ORDER BY sequence, payer, payee, sign;
