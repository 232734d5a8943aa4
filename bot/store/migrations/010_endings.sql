-- Matches that ended with no result, who called a match off or voided it, and votes to offer a seat.

-- Apart from `matches`, so that nothing that counts or exports results can come across one. Its sequence is
-- drawn from that table's, which gives the history one order.
CREATE TABLE unfinished (
    sequence INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL
);
CREATE INDEX unfinished_server ON unfinished (guild_id, sequence);

-- A moderator, or every player who voted.
CREATE TABLE ended_by (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) WITHOUT ROWID;
CREATE INDEX ended_by_player ON ended_by (player_id);

-- The players whose seats this one has agreed to offer, as a JSON list.
ALTER TABLE seats ADD COLUMN offers TEXT;
