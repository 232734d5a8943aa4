-- Within a server, no two players' names look alike: `name` is the nickname, with a number if it needs one.
-- The shapes are those of `name`, and the functions are from bot/model/names.py.

ALTER TABLE players ADD COLUMN nickname TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN shape TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN caseless_shape TEXT NOT NULL DEFAULT '';

UPDATE players SET nickname = name, shape = shape(name), caseless_shape = caseless_shape(name);
CREATE INDEX players_shape ON players (guild_id, shape);
CREATE INDEX players_caseless_shape ON players (guild_id, caseless_shape);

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
