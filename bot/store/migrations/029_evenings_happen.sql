-- Evenings that can be moved and that say who called them off, guests who come every week, and anyone's presets.

ALTER TABLE evenings ADD COLUMN preset_name TEXT;
ALTER TABLE evenings ADD COLUMN ended_by INTEGER;
ALTER TABLE evenings ADD COLUMN missed_from INTEGER;
ALTER TABLE evening_guests ADD COLUMN regular INTEGER NOT NULL DEFAULT 0;
UPDATE evening_guests SET regular = 1
WHERE (evening_id, player_id) IN (SELECT id, host FROM evenings WHERE zone NOT NULL);

-- Since when its channel has refused a competition's message.
ALTER TABLE competitions ADD COLUMN refused_since INTEGER;
UPDATE competitions SET version = version + 1 WHERE open;

-- Of one that was saved from a lobby, by someone who is not a manager.
ALTER TABLE presets ADD COLUMN saved_by INTEGER;

-- From now on `welcomed` is the moment of joining, 1 if that is not known, and -1 once the bot is removed.
UPDATE servers SET welcomed = -1 WHERE removed_at NOT NULL;
