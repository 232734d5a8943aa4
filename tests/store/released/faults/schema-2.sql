BEGIN TRANSACTION;
CREATE TABLE appearances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, sequence)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(<guild>,1,1);
INSERT INTO "appearances" VALUES(<guild>,1,2);
INSERT INTO "appearances" VALUES(<guild>,1,4);
INSERT INTO "appearances" VALUES(<guild>,2,1);
INSERT INTO "appearances" VALUES(<guild>,5,2);
INSERT INTO "appearances" VALUES(<guild>,5,3);
INSERT INTO "appearances" VALUES(<guild>,5,4);
INSERT INTO "appearances" VALUES(<guild>,6,3);
CREATE TABLE balances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, other_id)
) WITHOUT ROWID;
INSERT INTO "balances" VALUES(<guild>,1,0,150);
INSERT INTO "balances" VALUES(<guild>,1,2,50);
INSERT INTO "balances" VALUES(<guild>,1,5,100);
INSERT INTO "balances" VALUES(<guild>,2,0,-50);
INSERT INTO "balances" VALUES(<guild>,2,1,-50);
INSERT INTO "balances" VALUES(<guild>,5,0,-75);
INSERT INTO "balances" VALUES(<guild>,5,1,-100);
INSERT INTO "balances" VALUES(<guild>,5,6,25);
INSERT INTO "balances" VALUES(<guild>,6,0,-25);
INSERT INTO "balances" VALUES(<guild>,6,5,-25);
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
INSERT INTO "careers" VALUES(<guild>,1,'',2,'2026-01',2,29.8837091672877,7.82480499106735560843e+00,2,2,NULL);
INSERT INTO "careers" VALUES(<guild>,1,'',4,'2026-01',3,3.18873603929782092327e+01,7.59135852072597305806e+00,3,3,NULL);
INSERT INTO "careers" VALUES(<guild>,1,'eights',1,'2026-01',1,2.76353894931404973087e+01,8.06590141354368,1,1,NULL);
INSERT INTO "careers" VALUES(<guild>,1,'eights',2,'2026-01',2,29.8837091672877,7.82480499106735560843e+00,2,2,NULL);
INSERT INTO "careers" VALUES(<guild>,1,'eights',4,'2026-01',3,3.18873603929782092327e+01,7.59135852072597305806e+00,3,3,NULL);
INSERT INTO "careers" VALUES(<guild>,2,'',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL);
INSERT INTO "careers" VALUES(<guild>,2,'eights',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL);
INSERT INTO "careers" VALUES(<guild>,5,'',2,'2026-01',1,2.26001349420783377293e+01,8.05812813545915,-1,0,NULL);
INSERT INTO "careers" VALUES(<guild>,5,'',3,'2026-01',2,2.53267372927964053977e+01,7.81727487773635765222e+00,1,1,NULL);
INSERT INTO "careers" VALUES(<guild>,5,'',4,'2026-01',3,2.33269401569746790423e+01,7.58473811072529269239e+00,-1,1,NULL);
INSERT INTO "careers" VALUES(<guild>,5,'eights',2,'2026-01',1,2.26001349420783377293e+01,8.05812813545915,-1,0,NULL);
INSERT INTO "careers" VALUES(<guild>,5,'eights',3,'2026-01',2,2.53267372927964053977e+01,7.81727487773635765222e+00,1,1,NULL);
INSERT INTO "careers" VALUES(<guild>,5,'eights',4,'2026-01',3,2.33269401569746790423e+01,7.58473811072529269239e+00,-1,1,NULL);
INSERT INTO "careers" VALUES(<guild>,6,'',3,'2026-01',1,2.20839970572600385878e+01,8.0573276079850835174e+00,-1,0,NULL);
INSERT INTO "careers" VALUES(<guild>,6,'eights',3,'2026-01',1,2.20839970572600385878e+01,8.0573276079850835174e+00,-1,0,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive_at',1767225780);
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
INSERT INTO "finishes" VALUES(2,0,1,0,1);
INSERT INTO "finishes" VALUES(2,1,5,150,0);
INSERT INTO "finishes" VALUES(3,0,6,150,0);
INSERT INTO "finishes" VALUES(3,1,5,0,1);
INSERT INTO "finishes" VALUES(4,0,1,0,1);
INSERT INTO "finishes" VALUES(4,1,5,150,0);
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
INSERT INTO "hands" VALUES(2,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H','ppppppppppppppp','out','0 150',',8C 8D 8S',18);
INSERT INTO "hands" VALUES(3,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H','ppppppppppppppp','out','150 0','8C 8D 8S,',18);
INSERT INTO "hands" VALUES(4,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H','ppppppppppppppp','out','0 150',',8C 8D 8S',18);
INSERT INTO "hands" VALUES(5,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(7,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(8,1,'2H AH 3H TH 4H JH 5H AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD 6H 7H 8H 9H QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','4H JH 3H TH 2H','sssss','out','0 1',',AH',9);
INSERT INTO "hands" VALUES(9,1,'2D JD QD 9C KC 7S 3C 6C TS 3D 7H AD KD 2C 4H 6H QH JS JH 9S AS 8S 4S 8C 9H AC TD 5S 4D 2S TH 3S 4C 2H 7D 5H 8D TC 8H 7C KH JC AH 6S 5D 6D KS 3H QC QS 9D 5C','','','',NULL,NULL,NULL,0);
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
INSERT INTO "ledger" VALUES(3,<guild>,1767225600,'match',2,5,1,-75);
INSERT INTO "ledger" VALUES(4,<guild>,1767225600,'match',2,1,5,75);
INSERT INTO "ledger" VALUES(5,<guild>,1767225600,'settled',NULL,5,1,75);
INSERT INTO "ledger" VALUES(6,<guild>,1767225600,'settled',NULL,1,5,-75);
INSERT INTO "ledger" VALUES(7,<guild>,1767225600,'match',3,6,5,-25);
INSERT INTO "ledger" VALUES(8,<guild>,1767225600,'match',3,5,6,25);
INSERT INTO "ledger" VALUES(9,<guild>,1767225600,'match',4,5,1,-100);
INSERT INTO "ledger" VALUES(10,<guild>,1767225600,'match',4,1,5,100);
CREATE TABLE matches (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    practice INTEGER NOT NULL
, counted INTEGER NOT NULL DEFAULT 0, voided_at INTEGER);
INSERT INTO "matches" VALUES(1,1,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(2,2,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(3,3,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(4,4,<guild>,1767225600,0,1,NULL);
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
INSERT INTO "meetings" VALUES(<guild>,1,0,5,2,2,0);
INSERT INTO "meetings" VALUES(<guild>,2,0,1,1,0,1);
INSERT INTO "meetings" VALUES(<guild>,5,0,1,2,0,2);
INSERT INTO "meetings" VALUES(<guild>,5,0,6,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,6,0,5,1,0,1);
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
INSERT INTO "messages" VALUES(2,0,2,<channel>,1456074443980800217,NULL);
INSERT INTO "messages" VALUES(3,0,2,<channel>,1456074443980800320,NULL);
INSERT INTO "messages" VALUES(4,0,2,<channel>,1456074443980800419,NULL);
INSERT INTO "messages" VALUES(5,0,1,<channel>,1456074443980800421,NULL);
INSERT INTO "messages" VALUES(5,6,1,<channel>,1456074947297280000,1767312000);
INSERT INTO "messages" VALUES(6,0,1,<channel>,1456074443980800437,NULL);
INSERT INTO "messages" VALUES(7,0,1,1456074443980800120,1456074443980800447,NULL);
INSERT INTO "messages" VALUES(7,5,1,1456074443980800120,1456074947297280005,1767312000);
INSERT INTO "messages" VALUES(8,0,1,<channel>,1456074443980800451,NULL);
INSERT INTO "messages" VALUES(9,0,1,<channel>,1456075203149824001,NULL);
CREATE TABLE payments (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    units INTEGER NOT NULL CHECK (units > 0),
    PRIMARY KEY (match_id, payer, payee)
) WITHOUT ROWID;
INSERT INTO "payments" VALUES(1,2,1,25);
INSERT INTO "payments" VALUES(2,5,1,25);
INSERT INTO "payments" VALUES(3,6,5,25);
INSERT INTO "payments" VALUES(4,5,1,25);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "players" VALUES(1,<Ann>,<guild>,'Ann');
INSERT INTO "players" VALUES(2,<Bo>,<guild>,'Bobby');
INSERT INTO "players" VALUES(5,<Bo>,0,'Bo');
INSERT INTO "players" VALUES(6,<Cy>,<guild>,'Cy');
INSERT INTO "players" VALUES(15,<Di>,<guild>,'Di');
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
INSERT INTO "scores" VALUES(2,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(2,1,1,150,150,NULL);
INSERT INTO "scores" VALUES(3,1,0,150,150,NULL);
INSERT INTO "scores" VALUES(3,1,1,0,0,NULL);
INSERT INTO "scores" VALUES(4,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(4,1,1,150,150,NULL);
INSERT INTO "scores" VALUES(8,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(8,1,1,1,1,NULL);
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
INSERT INTO "seats" VALUES(2,0,0,1,NULL,'present',0,0,0,1767225600,18,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(2,1,0,5,NULL,'present',0,0,0,1767225600,17,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(3,0,0,6,NULL,'present',0,0,0,1767225600,17,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(3,1,0,5,NULL,'present',0,0,0,1767225600,18,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,'present',0,0,0,1767225600,18,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(4,1,0,5,NULL,'present',0,0,0,1767225600,17,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(5,0,1,6,NULL,'present',0,0,0,1767225600,0,1767225600,1767312000,NULL,NULL,0,1,0);
INSERT INTO "seats" VALUES(5,1,1,5,NULL,'present',0,0,0,1767225600,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(6,0,1,5,NULL,'present',0,0,0,1767225600,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(7,0,1,5,NULL,'present',0,0,0,1767225600,0,1767225600,1767312000,NULL,NULL,0,1,0);
INSERT INTO "seats" VALUES(7,1,1,NULL,'normal','present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(8,0,1,1,NULL,'absent',3,0,0,1767225600,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(8,1,1,15,NULL,'left',0,0,0,1767225600,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(9,0,1,1,NULL,'present',0,0,1,1767225781,0,1767225781,1767312181,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(9,1,1,6,NULL,'present',0,0,1,1767225781,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES(9,2,1,15,NULL,'left',0,0,0,1767225781,0,NULL,NULL,NULL,NULL,0,0,0);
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
INSERT INTO "servers" VALUES(0,'eights','daily',1,0,NULL,'[]',NULL);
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
INSERT INTO "tables" VALUES(2,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',3,'en',1,'finished',0,1,'[[[0, "AC"], [1, "2C"]]]',0,NULL,NULL,0,NULL,2,18,0,18,0,0);
INSERT INTO "tables" VALUES(3,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',6,'finished',0,0,'[[[0, "2C"], [1, "AC"]]]',0,NULL,NULL,0,NULL,2,18,0,18,0,0);
INSERT INTO "tables" VALUES(4,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',4,'en',1,'finished',0,1,'[[[0, "AC"], [1, "2C"]]]',0,NULL,NULL,0,NULL,2,18,0,18,0,0);
INSERT INTO "tables" VALUES(5,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',6,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',0,NULL,NULL,0,1767229200,1,3,1,3,1,0);
INSERT INTO "tables" VALUES(6,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',5,'lobby',0,0,'[]',0,1767830400,NULL,0,1767830400,1,3,0,3,0,0);
INSERT INTO "tables" VALUES(7,0,1456074443980800120,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',5,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',0,NULL,NULL,0,1767229200,1,1,1,1,1,0);
INSERT INTO "tables" VALUES(8,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": 3, "target": null, "rounds": 2, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','live',1,'en',1,'paused',2,1,'[[[0, "AC"], [1, "2C"]]]',0,1768435380,NULL,0,1768435380,1,9,3,8,3,0);
INSERT INTO "tables" VALUES(9,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',1,'playing',0,2,'[[[0, "AC"], [1, "KC"], [2, "2C"]]]',0,NULL,NULL,0,1767225901,1,7,0,7,0,0);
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
INSERT INTO "tallies" VALUES(<guild>,'','',1,3,3,75,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'','',2,1,0,-25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'','',5,3,1,-25,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'','',6,1,0,-25,0,0,3);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',1,3,3,75,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',2,1,0,-25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',5,3,1,-25,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',6,1,0,-25,0,0,3);
INSERT INTO "tallies" VALUES(<guild>,'eights','',1,3,3,75,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'eights','',2,1,0,-25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'eights','',5,3,1,-25,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'eights','',6,1,0,-25,0,0,3);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',1,3,3,75,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',2,1,0,-25,0,0,1);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',5,3,1,-25,0,0,4);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',6,1,0,-25,0,0,3);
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
INSERT INTO "sqlite_sequence" VALUES('ledger',10);
INSERT INTO "sqlite_sequence" VALUES('players',23);
INSERT INTO "sqlite_sequence" VALUES('tables',9);
INSERT INTO "sqlite_sequence" VALUES('matches',4);
COMMIT;
PRAGMA application_id = 943208504;
PRAGMA user_version = 2;
