BEGIN TRANSACTION;
CREATE TABLE appearances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, sequence)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(<guild>,1,1);
INSERT INTO "appearances" VALUES(<guild>,2,1);
CREATE TABLE balances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, other_id)
) WITHOUT ROWID;
INSERT INTO "balances" VALUES(<guild>,1,0,50);
INSERT INTO "balances" VALUES(<guild>,1,2,50);
INSERT INTO "balances" VALUES(<guild>,2,0,-50);
INSERT INTO "balances" VALUES(<guild>,2,1,-50);
CREATE TABLE careers (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    month TEXT NOT NULL,
    played INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    streak INTEGER NOT NULL,  -- wins in a row, or if negative losses
    best_streak INTEGER NOT NULL,
    best_french INTEGER,
    PRIMARY KEY (guild_id, player_id, scope, sequence)
) WITHOUT ROWID;
INSERT INTO "careers" VALUES(<guild>,1,'',1,'2026-01',1,2.76353894931404973087e+01,8.06590141354368,1,1,NULL);
INSERT INTO "careers" VALUES(<guild>,1,'eights',1,'2026-01',1,2.76353894931404973087e+01,8.06590141354368,1,1,NULL);
INSERT INTO "careers" VALUES(<guild>,2,'',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL);
INSERT INTO "careers" VALUES(<guild>,2,'eights',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive_at',1767229200);
INSERT INTO "facts" VALUES('commands','21b7af1e2776919da7f5a0c577c9eaf535ee1557426af0dabb13194155f36121');
CREATE TABLE finishes (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "finishes" VALUES(1,0,1,0,1);
INSERT INTO "finishes" VALUES(1,1,2,150,0);
CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    deck TEXT NOT NULL,
    seed TEXT NOT NULL,
    moves TEXT NOT NULL,
    movers TEXT NOT NULL,  -- one letter a move: player, obvious, stand-in or computer
    ending TEXT,
    points TEXT,
    cards_left TEXT,
    ended_version INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "hands" VALUES(1,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H','ppppppppppppppp','out','0 150',',8C 8D 8S',18);
INSERT INTO "hands" VALUES(2,1,'8S 2D 5H 3D 5D 4D KC 6D QC 7D JC 9D TC AC 5C 2S 3S 4H 2C 3C 4C 6C 7C 8C 9C AD 8D TD JD QD KD AH 2H 3H 6H 7H 8H 9H TH JH QH KH AS 4S 5S 6S 7S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(3,1,'3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 9C 9D TC TD KH 3H AC 2C 8C JC QC KC AD 2D 8D JD QD KD AH 2H 4H 5H 6H 7H 8H 9H TH JH QH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','fdeef6df510868494da5deb673c87169','draw','p',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(4,1,'3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 9C 9D TC TD KH AS QS 2H AC 2C 8C JC QC KC AD 2D 8D JD QD KD AH 3H 4H 5H 6H 7H 8H 9H TH JH QH 2S 3S 4S 5S 6S 7S 8S 9S TS JS KS','','','',NULL,NULL,NULL,0);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('match', 'settled', 'reversal')),
    match_id INTEGER,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL CHECK (typeof(chips) = 'integer')
);
INSERT INTO "ledger" VALUES(1,<guild>,1767225600,'match',1,2,1,-50);
INSERT INTO "ledger" VALUES(2,<guild>,1767225600,'match',1,1,2,50);
CREATE TABLE matches (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    practice INTEGER NOT NULL
, counted INTEGER NOT NULL DEFAULT 0, voided_at INTEGER);
INSERT INTO "matches" VALUES(1,1,<guild>,1767225600,0,1,NULL);
CREATE TABLE meetings (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    partners INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, partners, other_id)
) WITHOUT ROWID;
INSERT INTO "meetings" VALUES(<guild>,1,0,2,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,2,0,1,1,0,1);
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    deadline INTEGER,
    PRIMARY KEY (table_id, player_id, serial)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES(1,0,2,<channel>,1456074443980800117,NULL);
INSERT INTO "messages" VALUES(2,0,1,<channel>,1456074443980800119,NULL);
INSERT INTO "messages" VALUES(2,1,1,<channel>,1456074947297280000,1767312000);
INSERT INTO "messages" VALUES(3,0,1,<channel>,1456074443980800132,NULL);
INSERT INTO "messages" VALUES(3,5,1,<channel>,1456074947297280001,1767312000);
INSERT INTO "messages" VALUES(4,0,1,<channel>,1456074443980800148,NULL);
INSERT INTO "messages" VALUES(4,5,1,<channel>,1456074947297280002,1767312000);
INSERT INTO "messages" VALUES(5,0,1,<channel>,1456089547669504001,NULL);
INSERT INTO "messages" VALUES(6,0,1,<channel>,1456089547669504006,NULL);
INSERT INTO "messages" VALUES(7,0,1,<channel>,1456089547669504010,NULL);
INSERT INTO "messages" VALUES(8,0,1,<channel>,1456089547669504013,NULL);
CREATE TABLE payments (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    units INTEGER NOT NULL CHECK (units > 0),
    PRIMARY KEY (match_id, payer, payee)
) WITHOUT ROWID;
INSERT INTO "payments" VALUES(1,2,1,25);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "players" VALUES(1,<Ann>,<guild>,'Ann');
INSERT INTO "players" VALUES(2,<Bo>,<guild>,'Bo');
INSERT INTO "players" VALUES(5,<Cy>,<guild>,'Cy');
INSERT INTO "players" VALUES(6,<Di>,<guild>,'Di');
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    obvious INTEGER NOT NULL,
    pings TEXT NOT NULL,
    zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    away INTEGER NOT NULL,
    language TEXT
);
CREATE TABLE presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (guild_id, name)
);
INSERT INTO "presets" VALUES(1,<guild>,'Friday','{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}');
CREATE TABLE recounts (
    guild_id INTEGER PRIMARY KEY,
    sequence INTEGER NOT NULL
);
CREATE TABLE scores (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    points INTEGER NOT NULL,
    total INTEGER NOT NULL,
    collected INTEGER,  -- in the French game only
    PRIMARY KEY (match_id, hand, seat)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(1,1,1,150,150,NULL);
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    open INTEGER NOT NULL,  -- whether the table is a lobby or a match in play
    player_id INTEGER,
    level TEXT,
    presence TEXT NOT NULL,
    timeouts INTEGER NOT NULL,
    wants_five INTEGER NOT NULL,
    wants_off INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    moved_version INTEGER NOT NULL,
    waiting_since INTEGER,
    deadline INTEGER,
    time_left INTEGER,
    away_since INTEGER,
    away_used INTEGER NOT NULL,
    call INTEGER NOT NULL,
    reminded INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,0,1,NULL,'present',0,0,0,1767225600,18,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(1,1,0,2,NULL,'present',0,0,0,1767225600,17,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(2,0,1,1,NULL,'present',0,0,0,1767225600,0,1767225600,1767312000,NULL,NULL,0,1,0);
INSERT INTO "seats" VALUES(2,1,1,2,NULL,'present',0,0,0,1767225600,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(3,0,1,5,NULL,'present',0,0,0,1767225600,4,1767225600,1767312000,NULL,NULL,0,1,0);
INSERT INTO "seats" VALUES(3,1,1,6,NULL,'present',0,0,0,1767225600,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(4,0,1,5,NULL,'present',0,0,0,1767225600,0,1767225600,1767312000,NULL,NULL,0,1,0);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy','present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(5,0,1,1,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(5,1,1,2,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(5,2,1,5,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(5,3,1,6,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(6,0,1,1,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy','present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(6,2,1,NULL,'normal','present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(7,0,1,1,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(7,1,1,2,NULL,'asked',0,0,0,0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(7,2,1,6,NULL,'asked',0,0,0,0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(7,3,1,5,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(8,0,1,2,NULL,'present',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(8,1,1,5,NULL,'asked',0,0,0,1767229201,0,NULL,NULL,NULL,NULL,0,0,0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL DEFAULT 'eights',  -- a rule set's name, or the id of one of its presets
    pace TEXT NOT NULL DEFAULT 'daily',
    stake INTEGER NOT NULL DEFAULT 1,
    threads INTEGER NOT NULL DEFAULT 0,
    language TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    removed_at INTEGER
);
INSERT INTO "servers" VALUES(<guild>,'eights','daily',1,0,NULL,'[]',NULL);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers,
    channel_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    stake INTEGER NOT NULL,
    language TEXT NOT NULL,
    host INTEGER NOT NULL,
    status TEXT NOT NULL,
    terms INTEGER NOT NULL,
    dealer INTEGER NOT NULL,
    cut TEXT NOT NULL,
    offered INTEGER NOT NULL,
    expires_at INTEGER,
    rematch_id INTEGER,
    thinking INTEGER NOT NULL,
    due_at INTEGER,
    posting INTEGER NOT NULL,
    version INTEGER NOT NULL,
    call_version INTEGER NOT NULL,
    published_version INTEGER NOT NULL DEFAULT 0,
    published_calls INTEGER NOT NULL DEFAULT 0,
    unreachable INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "tables" VALUES(1,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',2,'en',1,'finished',0,1,'[[[0, "AC"], [1, "2C"]]]',0,NULL,NULL,0,NULL,2,18,0,18,0,0);
INSERT INTO "tables" VALUES(2,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',1,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',1,NULL,NULL,0,1767297600,1,4,1,4,1,0);
INSERT INTO "tables" VALUES(3,<guild>,<channel>,'{"name": "party", "wild": "8", "settled": false, "collects": false, "cards": null, "target": null, "rounds": 1, "drawing": "one", "empty_stock": "reshuffle", "partners": false, "twos": "stack", "queens_skip": true, "aces_reverse": true, "packs": null, "at_once": 1}','daily',1,'en',5,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',1,NULL,NULL,0,1767297600,1,5,1,5,1,0);
INSERT INTO "tables" VALUES(4,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',5,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',1,NULL,NULL,0,1767297600,1,3,1,3,1,0);
INSERT INTO "tables" VALUES(5,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',1,'lobby',0,0,'[]',0,1767834001,NULL,0,1767834001,1,4,0,4,0,0);
INSERT INTO "tables" VALUES(6,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',1,'lobby',0,0,'[]',0,1767834001,NULL,0,1767834001,1,2,0,2,0,0);
INSERT INTO "tables" VALUES(7,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',1,'lobby',0,0,'[]',0,1767834001,NULL,0,1767834001,1,2,0,2,0,0);
INSERT INTO "tables" VALUES(8,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',5,'en',2,'lobby',1,0,'[]',0,1767834001,NULL,0,1767834001,1,3,0,3,0,0);
CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    month TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    units INTEGER NOT NULL,
    french_matches INTEGER NOT NULL,
    french_total INTEGER NOT NULL,
    last_sequence INTEGER NOT NULL,
    PRIMARY KEY (guild_id, scope, month, player_id)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(<guild>,'','',1,1,1,25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'','',2,1,0,-25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',1,1,1,25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',2,1,0,-25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'eights','',1,1,1,25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'eights','',2,1,0,-25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',1,1,1,25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',2,1,0,-25,0,0,1);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX tables_server ON tables (guild_id, status);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX seats_player ON seats (player_id, open);
CREATE INDEX messages_id ON messages (message_id);
CREATE INDEX matches_server ON matches (guild_id, sequence);
CREATE VIEW results (match_id, seat, user_id, total, won) AS
SELECT match_id, seat, coalesce(user_id, -player_id), total, won
FROM finishes LEFT JOIN players ON players.id = player_id;
CREATE VIEW settlements (match_id, payer_id, payee_id, units) AS
SELECT match_id, coalesce(a.user_id, -payer), coalesce(b.user_id, -payee), units
FROM payments LEFT JOIN players a ON a.id = payer LEFT JOIN players b ON b.id = payee;
CREATE INDEX ledger_server ON ledger (guild_id);
CREATE INDEX ledger_pair ON ledger (player_id, other_id);
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;
CREATE TRIGGER ledger_goes_only_with_its_server BEFORE DELETE ON ledger
WHEN (SELECT removed_at FROM servers WHERE guild_id = old.guild_id) IS NULL
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;
CREATE INDEX balances_net ON balances (guild_id, other_id, chips) WHERE other_id = 0;
CREATE TRIGGER ledger_keeps_balances AFTER INSERT ON ledger
BEGIN
    INSERT INTO balances
    VALUES (new.guild_id, new.player_id, new.other_id, new.chips), (new.guild_id, new.player_id, 0, new.chips)
    ON CONFLICT (guild_id, player_id, other_id) DO UPDATE SET chips = chips + excluded.chips;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ledger',2);
INSERT INTO "sqlite_sequence" VALUES('players',18);
INSERT INTO "sqlite_sequence" VALUES('tables',8);
INSERT INTO "sqlite_sequence" VALUES('matches',1);
INSERT INTO "sqlite_sequence" VALUES('presets',1);
COMMIT;
PRAGMA application_id = 943208504;
PRAGMA user_version = 2;
