-- Quiet hours that are kept while switched off, and what erasing and downloading a user's data need.

ALTER TABLE preferences ADD COLUMN quiet INTEGER NOT NULL DEFAULT 0;
UPDATE preferences SET quiet = quiet_from != quiet_until;
UPDATE preferences SET quiet_from = 22, quiet_until = 8 WHERE NOT quiet;

-- Tables that have lost a user's rows, and have yet to be written afresh.
CREATE TABLE scrubs (
    place INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    asked INTEGER NOT NULL DEFAULT 1,  -- since the present pass, if any, started
    copied_to INTEGER  -- the highest key that the pass has reached
);

CREATE INDEX events_about ON events (about) WHERE about IS NOT NULL;
CREATE INDEX events_actor ON events (actor) WHERE actor IS NOT NULL;
