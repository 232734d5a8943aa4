-- A table keeps its preset's name, and a preset's number cannot be taken for the game 101.

UPDATE servers SET rules = 'preset-' || rules WHERE rules GLOB '[0-9]*';
ALTER TABLE leagues ADD COLUMN preset_name TEXT;
ALTER TABLE tables ADD COLUMN preset_name TEXT;
UPDATE tables SET preset_name = (
    SELECT name FROM presets WHERE presets.id = preset_id AND json_valid(presets.rules) AND NOT EXISTS (
        SELECT key, value FROM json_each(presets.rules) WHERE key != 'at_once'
        EXCEPT SELECT key, value FROM json_each(tables.rules)
    )
) WHERE preset_id NOT NULL AND json_valid(rules);

UPDATE competitions SET version = version + 1 WHERE open;
