-- So that a table can show the name of its preset, and tell those who must join again what has changed.

ALTER TABLE tables ADD COLUMN preset_id INTEGER;  -- the preset may since have been deleted
ALTER TABLE tables ADD COLUMN changed_terms TEXT NOT NULL DEFAULT '';  -- their names, with spaces between
