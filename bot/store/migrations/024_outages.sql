-- An outage is given back to a table when it is next used. `given_back` is how much it has had so far.

INSERT INTO facts VALUES ('time_away', 0), ('back_at', 0);
ALTER TABLE tables ADD COLUMN given_back INTEGER NOT NULL DEFAULT 0;

CREATE INDEX tables_behind ON tables (id) WHERE version > published_version OR call_version > published_calls;
CREATE INDEX tables_thinking ON tables (id) WHERE thinking;
