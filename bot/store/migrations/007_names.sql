-- Within a server, no two players' names look alike: `name` is the nickname, with a number if it needs one.
-- The shapes are those of `name`, and the functions are from bot/model/names.py.

CREATE TEMP TABLE old_players AS SELECT * FROM players;
CREATE TEMP TABLE old_counter AS SELECT * FROM sqlite_sequence WHERE name = 'players';
DROP TABLE players;

-- The indexes are written as constraints, since only those can be built in steps (bot/store/scrubbing.py).
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    nickname TEXT NOT NULL DEFAULT '',
    shape TEXT NOT NULL DEFAULT '',
    caseless_shape TEXT NOT NULL DEFAULT '',
    UNIQUE (user_id, guild_id),
    UNIQUE (guild_id, shape, id),
    UNIQUE (guild_id, caseless_shape, id)
);
INSERT INTO sqlite_sequence SELECT * FROM old_counter;
INSERT INTO players SELECT id, user_id, guild_id, name, name, shape(name), caseless_shape(name) FROM old_players;
DROP TABLE old_players;
DROP TABLE old_counter;

UPDATE players SET name = marked(name, number)
FROM (
    SELECT id, max(
        row_number() OVER (PARTITION BY guild_id, shape ORDER BY id),
        row_number() OVER (PARTITION BY guild_id, caseless_shape ORDER BY id)
    ) AS number
    FROM players WHERE guild_id != 0
) namesakes
WHERE namesakes.id = players.id AND number > 1;

UPDATE players SET shape = shape(name), caseless_shape = caseless_shape(name) WHERE name != nickname;
