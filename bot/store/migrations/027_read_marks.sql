-- Each reader has one mark for how far they have read at a table. News is what lies after it.

ALTER TABLE seats ADD COLUMN read_version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN plan_lapsed INTEGER NOT NULL DEFAULT 0;  -- the table's version when one last did
UPDATE seats SET read_version = moved_version WHERE open;
