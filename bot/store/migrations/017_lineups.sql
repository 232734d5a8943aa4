-- Where a lobby's players sat when it last had partnerships, so that one who leaves gets the same place back.

ALTER TABLE tables ADD COLUMN lineup TEXT NOT NULL DEFAULT '[]';  -- player ids, with null for a computer
