-- Tables that follow their players, and plans. Tables that are already open stay as they are.

ALTER TABLE tables ADD COLUMN assists INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN grows INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables DROP COLUMN offered;
ALTER TABLE seats ADD COLUMN plans TEXT;

-- Their messages carry an offer that is no longer made.
UPDATE tables SET version = version + 1 WHERE status = 'playing' AND pace != 'live';
