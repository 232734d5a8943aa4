-- Who may sit down. Lobbies that are already open stay open to all, and wait for Start.

ALTER TABLE tables ADD COLUMN door_open INTEGER NOT NULL DEFAULT 1;
ALTER TABLE seats ADD COLUMN unseated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN barred_role INTEGER;

-- A lobby's guests, and those removed from it. The rows go when the lobby does.
CREATE TABLE doors (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) WITHOUT ROWID;
