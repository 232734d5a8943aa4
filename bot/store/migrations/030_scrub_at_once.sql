-- The tables of users are now written afresh in one transaction, so one fact says whether that is due.

UPDATE facts SET name = 'traces', value = iif(EXISTS (SELECT 1 FROM scrubs), 2, value)
WHERE name = 'log_holds_erased';
DROP TABLE scrubs;

-- The copies that a scrub in steps left if it was cut short.
DROP TABLE IF EXISTS players_fresh;
DROP TABLE IF EXISTS players_stale;
DROP TABLE IF EXISTS preferences_fresh;
DROP TABLE IF EXISTS preferences_stale;
DROP TABLE IF EXISTS direct_channels_fresh;
DROP TABLE IF EXISTS direct_channels_stale;
