-- A hand counts as it ends. Also: reactions, no clock against computers, and the end of the first terms.

ALTER TABLE hands RENAME COLUMN ended_version TO version;  -- now also of a deal, and of a finished turn
ALTER TABLE hands ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;  -- its place on the score sheet, or 0
ALTER TABLE seats ADD COLUMN moved_hand INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN reactions TEXT;  -- JSON: a player id, an emoji's name and a version for each
ALTER TABLE preferences ADD COLUMN reactions INTEGER NOT NULL DEFAULT 1;

-- In a match in play, the hands that have ended count now, in the order dealt, up to one that decides it.
CREATE TEMP TABLE charges AS
SELECT id AS table_id, number, row_number() OVER so_far AS place, seat, ending, points, charged,
    sum(charged + of_partner) OVER so_far AS total, rules, seats, partnered
FROM (
    SELECT *, json_extract(points, printf('$[%d]', seat)) AS charged,
        iif(partnered, json_extract(points, printf('$[%d]', (seat + 2) % 4)), 0) AS of_partner
    FROM (
        SELECT id, rules, number, ending, seat, points, json_array_length(points) AS seats,
            json_extract(rules, '$.partners') AND json_array_length(points) = 4 AS partnered
        FROM tables JOIN seats ON seats.table_id = id JOIN (
            SELECT table_id, number, ending, '[' || replace(points, ' ', ',') || ']' AS points
            FROM hands WHERE ending IS NOT NULL
        ) ended ON ended.table_id = id
        WHERE status IN ('playing', 'paused') AND json_valid(rules) AND json_valid(points)
    ) WHERE charged IS NOT NULL AND of_partner IS NOT NULL
)
WINDOW so_far AS (PARTITION BY id, seat ORDER BY number);

CREATE TEMP TABLE decided (table_id INTEGER PRIMARY KEY, deciding INTEGER);
INSERT INTO decided SELECT table_id, min(place) FROM (
    SELECT table_id, place FROM charges GROUP BY table_id, place
    HAVING coalesce(max(total) >= json_extract(rules, '$.target'), place >= json_extract(rules, '$.rounds'))
        -- Two sides who are level play on, if there is anything to pay.
        AND NOT (min(total) = max(total) AND (seats = 2 OR partnered)
            AND json_extract(rules, '$.settled') AND json_extract(rules, '$.rounds') IS NOT 1)
) GROUP BY table_id;
DELETE FROM charges WHERE place > (SELECT deciding FROM decided WHERE table_id = charges.table_id);

UPDATE hands SET counted = number
WHERE EXISTS (SELECT 1 FROM scores WHERE match_id = table_id AND hand = number);
UPDATE hands SET counted = place FROM charges
WHERE charges.table_id = hands.table_id AND charges.number = hands.number AND seat = 0;

INSERT OR IGNORE INTO scores
SELECT table_id, place, seat, charged, total, iif(
    json_extract(rules, '$.collects'),
    iif(ending = 'out' AND charged = 0, (SELECT sum(value) FROM json_each(points)), 0),
    NULL
) FROM charges;

-- Tables of the first release follow their players like any other, with no vote.
UPDATE tables SET grows = 1 WHERE NOT assists AND iif(json_valid(rules), json_extract(rules, '$.at_once'), 0) = 1;
UPDATE tables SET due_at = min(due_at, 1) WHERE status = 'playing' AND NOT assists;
ALTER TABLE tables DROP COLUMN assists;
ALTER TABLE seats DROP COLUMN wants_five;
DELETE FROM notices WHERE what = 'voted-five';
UPDATE preferences SET obvious = 2 WHERE obvious = 1;

-- A preset follows the players or plays one hand at a time. A league keeps what its entrants accepted.
ALTER TABLE presets ADD COLUMN grows INTEGER NOT NULL DEFAULT 0;
UPDATE presets SET grows = 1, rules = json_set(rules, '$.at_once', 1)
WHERE iif(json_valid(rules), json_extract(rules, '$.at_once'), 0) > 1;
ALTER TABLE leagues ADD COLUMN grows INTEGER NOT NULL DEFAULT 0;
UPDATE leagues SET grows = 1 WHERE iif(json_valid(rules), json_extract(rules, '$.at_once'), 0) = 1;

-- Someone alone with computers has no clock.
UPDATE seats SET deadline = NULL, time_left = NULL, away_since = NULL, timeouts = 0
WHERE open AND table_id IN (
    SELECT id FROM tables JOIN seats ON table_id = id WHERE status = 'playing'
    GROUP BY id HAVING count(player_id) = 1
);

-- Every open message is drawn afresh. A due_at of 0 has a table settled before the bot serves.
UPDATE tables SET version = version + 1, call_version = call_version + 1
WHERE status IN ('lobby', 'playing', 'paused');
UPDATE competitions SET version = version + 1 WHERE open;
UPDATE tables SET due_at = 0 WHERE id IN (SELECT table_id FROM decided);

DROP TABLE charges;
DROP TABLE decided;
