BEGIN TRANSACTION;
CREATE TABLE appearances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, sequence)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(<guild>,11,1);
INSERT INTO "appearances" VALUES(<guild>,12,1);
INSERT INTO "appearances" VALUES(<guild>,13,2);
INSERT INTO "appearances" VALUES(<guild>,14,2);
INSERT INTO "appearances" VALUES(<guild>,15,2);
CREATE TABLE balances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, other_id)
) WITHOUT ROWID;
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
    best_french INTEGER, shown INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id, scope, sequence)
) WITHOUT ROWID;
INSERT INTO "careers" VALUES(<guild>,11,'',1,'2026-01',1,2.76353894931404973087e+01,8.06590141354368,1,1,NULL,1069);
INSERT INTO "careers" VALUES(<guild>,11,'house',1,'2026-01',1,2.76353894931404973087e+01,8.06590141354368,1,1,NULL,1069);
INSERT INTO "careers" VALUES(<guild>,12,'',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL,963);
INSERT INTO "careers" VALUES(<guild>,12,'house',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL,963);
INSERT INTO "careers" VALUES(<guild>,13,'',2,'2026-01',1,2.57172621701873573831e+01,8.0582242228023783781e+00,-1,0,NULL,1031);
INSERT INTO "careers" VALUES(<guild>,13,'party',2,'2026-01',1,2.57172621701873573831e+01,8.0582242228023783781e+00,-1,0,NULL,1031);
INSERT INTO "careers" VALUES(<guild>,14,'',2,'2026-01',1,2.14136891490632166315e+01,8.0582242228023783781e+00,-1,0,NULL,945);
INSERT INTO "careers" VALUES(<guild>,14,'party',2,'2026-01',1,2.14136891490632166315e+01,8.0582242228023783781e+00,-1,0,NULL,945);
INSERT INTO "careers" VALUES(<guild>,15,'',2,'2026-01',1,2.78690486807494259831e+01,8.20524337739799314306e+00,1,1,NULL,1065);
INSERT INTO "careers" VALUES(<guild>,15,'party',2,'2026-01',1,2.78690486807494259831e+01,8.20524337739799314306e+00,1,1,NULL,1065);
CREATE TABLE competitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    due_at INTEGER,
    version INTEGER NOT NULL DEFAULT 1,
    published_version INTEGER NOT NULL DEFAULT 0,
    held_until INTEGER NOT NULL,  -- a new one waits for the command's answer to become its message
    posting INTEGER NOT NULL DEFAULT 1,  -- the serial of the message that should stand
    tried_posting INTEGER NOT NULL DEFAULT 0,  -- the last whose sending was begun
    message_posting INTEGER,  -- these three are of the message that does stand
    message_channel_id INTEGER,
    message_id INTEGER,
    unreachable INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "competitions" VALUES(1,'league',<guild>,<channel>,'en',1,NULL,6,6,0,1,0,1,<channel>,1456074443980800877,0);
INSERT INTO "competitions" VALUES(2,'evening',<guild>,<channel>,'en',1,NULL,9,9,0,2,2,2,<channel>,1456074443980800936,0);
CREATE TABLE daily_deals (
    day INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,  -- drawn when the day's first player starts, so no backup holds a later day's
    expert_points INTEGER,
    expert_against INTEGER
);
INSERT INTO "daily_deals" VALUES(20454,'deal 435',10,50);
CREATE TABLE daily_entries (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, player_id)
) WITHOUT ROWID;
INSERT INTO "daily_entries" VALUES(<guild>,20454,6,3);
CREATE TABLE daily_marks (
    day INTEGER NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
CREATE TABLE daily_tries (
    player_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    score INTEGER,  -- these two are NULL unless it was finished
    streak INTEGER,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES(7,20454,3,NULL,NULL);
CREATE TABLE direct_channels (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);
CREATE TABLE doors (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) WITHOUT ROWID;
CREATE TABLE ended_by (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) WITHOUT ROWID;
CREATE TABLE evening_guests (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    presence TEXT NOT NULL,
    free_since INTEGER NOT NULL,
    ready_at INTEGER NOT NULL,
    table_id INTEGER,  -- the last that they were dealt into
    missed INTEGER,
    PRIMARY KEY (evening_id, player_id)
) WITHOUT ROWID;
INSERT INTO "evening_guests" VALUES(2,13,'in',1767225600,1767225615,8,NULL);
INSERT INTO "evening_guests" VALUES(2,14,'in',1767225600,1767225615,8,NULL);
INSERT INTO "evening_guests" VALUES(2,15,'in',1767225600,1767225615,8,NULL);
CREATE TABLE evenings (
    id INTEGER PRIMARY KEY REFERENCES competitions ON DELETE CASCADE,
    rules TEXT NOT NULL,
    host INTEGER NOT NULL,
    stage TEXT NOT NULL,
    idle_since INTEGER NOT NULL,  -- when it opened, or a hand was last dealt or ended
    deals INTEGER NOT NULL
);
INSERT INTO "evenings" VALUES(2,'{"name": "party", "wild": "8", "settled": false, "collects": false, "cards": null, "target": null, "rounds": 1, "drawing": "one", "empty_stock": "reshuffle", "partners": false, "twos": "stack", "queens_skip": true, "aces_reverse": true, "packs": null, "at_once": 1}',13,'playing',1767225615,2);
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at INTEGER NOT NULL,
    what TEXT NOT NULL,
    about INTEGER,
    actor INTEGER
);
INSERT INTO "events" VALUES(1,1,1767225600,'opened',NULL,1);
INSERT INTO "events" VALUES(2,1,1767225600,'joined',2,2);
INSERT INTO "events" VALUES(3,1,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(4,2,1767225600,'opened',NULL,1);
INSERT INTO "events" VALUES(5,2,1767225600,'joined',2,2);
INSERT INTO "events" VALUES(6,2,1767225600,'joined',5,5);
INSERT INTO "events" VALUES(7,2,1767225600,'joined',6,6);
INSERT INTO "events" VALUES(8,2,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(9,3,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(10,4,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(11,5,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(12,6,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(13,4,1767225600,'finished',NULL,NULL);
INSERT INTO "events" VALUES(14,7,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(15,7,1767225600,'finished',NULL,NULL);
INSERT INTO "events" VALUES(16,8,1767225615,'started',NULL,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive_at',1767225615);
INSERT INTO "facts" VALUES('commands','ace49b7da01b1ca0bc93c3c87530371acd1398b6895c9b7c6aabe0ceb5863fd3');
CREATE TABLE finishes (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "finishes" VALUES(4,0,11,0,1);
INSERT INTO "finishes" VALUES(4,1,12,20,0);
INSERT INTO "finishes" VALUES(7,0,15,0,1);
INSERT INTO "finishes" VALUES(7,1,13,13,0);
INSERT INTO "finishes" VALUES(7,2,14,21,0);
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
INSERT INTO "hands" VALUES(1,1,'2D JD QD 9C KC 7S 3C 6C TS 3D 7H AD KD 2C 4H 6H QH JS JH 9S AS 8S 4S 8C 9H AC TD 5S 4D 2S TH 3S 4C 2H 7D 5H 8D TC 8H 7C KH JC AH 6S 5D 6D KS 3H QC QS 9D 5C','','7H 7S TS draw draw draw JS draw JH JD 2D 2C 3C 6C KC 9C draw 9S','pppppppppppppppppp',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(1,2,'9H 3C 6H 6S KC TC QH 4H 7S 3H 6D TH TD 2H 9C JC 7C KS 8D AS JS 4D 7D 2S 8S 5C QC 5H KH QD 9D QS 7H 5D 8C KD 3S 2D AC AH 6C 4C 9S AD 4S 8H JH 3D TS 5S 2C JD','','KC 3C draw JC TC TD TH 6H 2H 9H 3H QH 4H draw draw draw 8D:C draw draw draw draw draw draw 8S:C','pppppppppppppppppppppppp',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(1,3,'JC 4S 2C KC KS 7D 8C AC QD 9D 9S JH 2H 2D 9C AH 3H 2S 9H 6C 5C TC TD 4C JS 3C QS TH 4D JD QC 6H 4H 3D 8D 8H 7C 6S 8S 7H 6D 3S 5H AS 5D AD KD TS KH 7S QH 5S','','2C AC 8C:C KC JC JH 2H 2D QD 7D draw draw draw draw draw draw draw draw TD 9D 9H draw draw draw draw draw TH TC','pppppppppppppppppppppppppppp',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(1,4,'4C AS 3C TS QH QC 8S 9D 2H 3H 8C 6C KC KH 2D 6H 5H TC QD 3S 7C 6D JD 9S 8D 5C 4H 4S 4D JS 3D TH QS 7S 8H 7H 2C KS AC KD 6S 5S 5D AD 9C 2S TD 9H 7D JH AH JC','','8C:C 6C 3C QC 4C draw draw draw TC KC KH 2H 3H QH 5H 8S','pppppppppppppppp','out','26 0','9D 6H AS TS,',84);
INSERT INTO "hands" VALUES(1,5,'8D 8H QD 9S QS 3S KC AC 6D AS 5S 6C KS KD 2D 8S 2S AH JD 4S 7D 7H 9H QC KH TC 5H 4C 7C 3D 3H 7S JH 4H TS 6H 2H 4D 5D JC 9C TH QH TD AD 2C JS 5C 6S 8C 9D 3C','','6D 6C KC AC 8D:C 8H:C draw 8S:C draw draw draw draw draw draw draw draw QC QD 7D draw draw draw draw draw 7C 7H 5H AH KH','ppppppppppppppppppppppppppppp',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(1,6,'6H 8S 5D AH 8C AS JS 6D 7S 7H 5S 3S TS 3D JD KH JH 4S 4H TH 2D QS KD 7D 4D 5H 7C QC 9H 4C TD KC 3C 6C AD 2C 5C AC TC 9D JC QH 2H 2S 9S 8D 6S 3H KS 8H 9C QD','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(2,1,'8D QS 3C 6C 9C 3S JD 5C 2D JS KH KS 5S 6D TD 2S 6S 8H 8C QH 2H TS 5H 9S KC TH AD 7S 4S 4C 5D 9H QD TC 4H JC 7C 2C AC KD 3H 7D 4D QC 9D 8S AS AH 7H 6H 3D JH','','2D 6D 8C:C 5C 9C 8H:C 3C 6C 8D:C draw draw draw draw KC KS 5S 5H KH QH draw TH TS TD draw AD draw draw draw draw 5D JD','ppppppppppppppppppppppppppppppp','out','21 32 0 2','4C 4S 6S 7S,3S 9S JS QS,,2S',32);
INSERT INTO "hands" VALUES(2,2,'9S 9C 2D 8D AD AH QC JC QS 3H 4C 4S QH 6D 8S 2H JD 6H TH 7S 7D 5S 9D 3D AS 5C 5H 2S TS 4D 5D TD TC 7C 8H KC JH KS 8C 6S JS 2C QD KH AC 7H 3C 9H 6C 4H 3S KD','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(3,1,'4C 7H QC 6D JH 4D KD TH TD AH 5C 5D AC AS 6S JS 7S KC QD JC 9S TS QS 6C 9H 4H 8C 3D 5H 6H KH 8D 4S 3C TC 2S 2H 5S 7C 2C KS 3S 2D JD 7D AD 8S 9D QH 9C 3H 8H','','draw JS AS AC AH JH 7H draw 7S draw draw draw draw 9S draw TS TH TD 4D 4C JC QC KC KD 5D 5C','ccpcpcpccpppppccpcpcpcpcpc','out','16 0','6D QD,',24);
INSERT INTO "hands" VALUES(3,2,'9D QS 5S 5H 8S JH QC 2H QD 7S KH KS 6H 2D AC 5C TS 9H 8H 3C 5D 7H 3H 4H JC TC JS 4S QH KD TD 6C AH TH 6D 9S AS 4C 2S 4D 8D AD 8C 7D 2C 7C 3S JD KC 6S 9C 3D','','QC QS QD 2D','pcpc',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(4,1,'KH JH QH TH 5H TC 2C 3C 4C 6C 7C 9C AC 5C 8C JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 2H 3H 4H 6H 7H 8H 9H AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','KH draw JH QH','pppp','out','0 20',',TC TH',5);
INSERT INTO "hands" VALUES(5,1,'KH JH QH TH 5H TC 2C 3C 4C 6C 7C 9C AC 5C 8C JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 2H 3H 4H 6H 7H 8H 9H AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(6,1,'KH JH QH TH 5H TC 2C 3C 4C 6C 7C 9C AC 5C 8C JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 2H 3H 4H 6H 7H 8H 9H AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(7,1,'9C 3S 5D 2C 3H 6D QH 5S 4D 4H 8S QS KD 6H 9S 6C KH 7S 9D KS 7C QC TD 7D 8H 2D 5H 3D 2S KC TH JS 6S JD JH 5C TS QD 7H 4S JC 9H 4C 3C 2H AD AH AC AS TC 8D 8C','cdaf566dfddfca3fd319e83766b0f9cd','2C draw draw pass 9C 8S:C draw pass draw 7C 7S 9S draw pass 3S QS 5S 5D KD KH KS draw pass draw pass draw 8H:C QC draw pass QH draw 5H 4H 3H draw 3D TD','pppppppppppppppppppppppppppppppppppppp','out','0 13 21',',7D 6H,2D 4D 6D 9D',33);
INSERT INTO "hands" VALUES(8,1,'6S 7D 4D QS 8H 5D KH 2C KD AD 4S KC 8C 6H TC 8D 3D 6C 2H TD 7S 4H 2D 9S TS QC 3H 5C 5S 9H TH 4C AS JS JC 7H JD JH 7C AH 8S QH 5H 6D 3C QD 9D AC 2S KS 3S 9C','6a4ef2cfe8505ce552162cb275265896','AD 4D 7D','ppp',NULL,NULL,NULL,0);
CREATE TABLE hidden (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE league_calls (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    news TEXT NOT NULL,
    at INTEGER NOT NULL,
    version INTEGER,  -- of the competition's message that carries it
    PRIMARY KEY (league_id, place)
) WITHOUT ROWID;
CREATE TABLE league_entrants (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- in the order of joining
    player_id INTEGER NOT NULL,
    silent_at INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    hold TEXT,
    held_until INTEGER,
    out TEXT,
    champion INTEGER NOT NULL,
    PRIMARY KEY (league_id, place)
) WITHOUT ROWID;
INSERT INTO "league_entrants" VALUES(1,0,10,0,0,NULL,NULL,NULL,0);
INSERT INTO "league_entrants" VALUES(1,1,11,0,1767225600,NULL,NULL,NULL,0);
INSERT INTO "league_entrants" VALUES(1,2,12,0,1767225600,NULL,NULL,NULL,0);
CREATE TABLE league_fixtures (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- in the order of play
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    table_id INTEGER,
    replay INTEGER NOT NULL,
    lapses_at INTEGER,
    how TEXT,  -- NULL until it is decided
    first_points INTEGER NOT NULL,
    second_points INTEGER NOT NULL,
    first_total INTEGER NOT NULL,
    second_total INTEGER NOT NULL,
    PRIMARY KEY (league_id, place)
) WITHOUT ROWID;
INSERT INTO "league_fixtures" VALUES(1,0,11,12,4,0,NULL,'played',2,0,0,20);
INSERT INTO "league_fixtures" VALUES(1,1,10,12,5,0,NULL,NULL,0,0,0,0);
INSERT INTO "league_fixtures" VALUES(1,2,10,11,6,0,NULL,NULL,0,0,0,0);
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY REFERENCES competitions ON DELETE CASCADE,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    stake INTEGER NOT NULL,
    season INTEGER NOT NULL,
    organiser INTEGER NOT NULL,
    stage TEXT NOT NULL,
    expires_at INTEGER,
    anyone_starts_at INTEGER,
    anyone_starts INTEGER NOT NULL,
    server_full INTEGER NOT NULL,
    ended_at INTEGER,
    corrected INTEGER NOT NULL,
    next_id INTEGER
);
INSERT INTO "leagues" VALUES(1,'{"name": "french", "wild": "8", "settled": false, "collects": true, "cards": 2, "target": null, "rounds": 1, "drawing": "free", "empty_stock": "end", "partners": false, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,1,9,'running',NULL,1767484800,0,0,NULL,0,NULL);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('match', 'settled', 'reversal', 'written-off', 'reopened')),
    match_id INTEGER,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL CHECK (typeof(chips) = 'integer')
);
CREATE TABLE matches (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    practice INTEGER NOT NULL
, counted INTEGER NOT NULL DEFAULT 0, voided_at INTEGER);
INSERT INTO "matches" VALUES(1,4,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(2,7,<guild>,1767225600,0,1,NULL);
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
INSERT INTO "meetings" VALUES(<guild>,11,0,12,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,12,0,11,1,0,1);
INSERT INTO "meetings" VALUES(<guild>,13,0,14,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,13,0,15,1,0,1);
INSERT INTO "meetings" VALUES(<guild>,14,0,13,1,0,1);
INSERT INTO "meetings" VALUES(<guild>,14,0,15,1,0,1);
INSERT INTO "meetings" VALUES(<guild>,15,0,13,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,15,0,14,1,1,0);
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL, digest INTEGER, lasting INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, player_id, serial)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES(1,0,1,<channel>,1456074443980800032,NULL,0);
INSERT INTO "messages" VALUES(2,0,1,<channel>,1456074443980800528,NULL,0);
INSERT INTO "messages" VALUES(4,0,2,<channel>,1456074443980800918,NULL,0);
INSERT INTO "messages" VALUES(5,0,1,<channel>,1456074443980800885,NULL,0);
INSERT INTO "messages" VALUES(5,10,1,<channel>,1456074443980800890,2075908905,0);
INSERT INTO "messages" VALUES(5,12,1,<channel>,1456074443980800891,4180660208,0);
INSERT INTO "messages" VALUES(6,0,1,<channel>,1456074443980800888,NULL,0);
INSERT INTO "messages" VALUES(6,10,1,<channel>,1456074443980800892,3803351699,0);
INSERT INTO "messages" VALUES(6,11,1,<channel>,1456074443980800893,85657192,0);
INSERT INTO "messages" VALUES(8,0,1,<channel>,1456074443980800930,NULL,0);
CREATE TABLE mistakes (
    match_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    move INTEGER NOT NULL,  -- how many were made before it
    played TEXT NOT NULL,
    better TEXT NOT NULL,
    points INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    motive TEXT NOT NULL,
    number INTEGER NOT NULL,
    suit TEXT,
    PRIMARY KEY (player_id, match_id, hand, move),
    FOREIGN KEY (match_id, player_id) REFERENCES reviews ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE moderators (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    newest_player INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE notices (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    what TEXT NOT NULL,
    actor INTEGER,  -- a player id
    at INTEGER NOT NULL,
    pinged_at INTEGER,
    ping INTEGER,  -- the serial of its ping; NULL beside a pinged_at if the table's own message carries it
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES(5,0,10,'started',NULL,1767225600,1767225600,1);
INSERT INTO "notices" VALUES(5,1,12,'started',NULL,1767225600,1767225600,1);
INSERT INTO "notices" VALUES(5,2,10,'turn',NULL,1767225600,1767225600,1);
INSERT INTO "notices" VALUES(6,0,10,'started',NULL,1767225600,1767225600,1);
INSERT INTO "notices" VALUES(6,1,11,'started',NULL,1767225600,1767225600,1);
INSERT INTO "notices" VALUES(6,2,10,'turn',NULL,1767225600,1767225600,1);
CREATE TABLE payments (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    units INTEGER NOT NULL CHECK (units > 0),
    PRIMARY KEY (match_id, payer, payee)
) WITHOUT ROWID;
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
INSERT INTO "players" VALUES(1,<Ann>,<guild>,'Ann','Ann','Ann','ann');
INSERT INTO "players" VALUES(2,<Bo>,<guild>,'Bo','Bo','Bo','bo');
INSERT INTO "players" VALUES(5,<Cy>,<guild>,'Cy','Cy','Cy','cy');
INSERT INTO "players" VALUES(6,<Di>,<guild>,'Di','Di','Di','di');
INSERT INTO "players" VALUES(7,<Di>,0,'Di','Di','Di','di');
INSERT INTO "players" VALUES(9,1456074443980800024,<guild>,'Mod','Mod','Mod','mod');
INSERT INTO "players" VALUES(10,<Guest4>,<guild>,'Guest4','Guest4','Guest4','guest4');
INSERT INTO "players" VALUES(11,<Guest5>,<guild>,'Guest5','Guest5','Guest5','guest5');
INSERT INTO "players" VALUES(12,<Guest6>,<guild>,'Guest6','Guest6','Guest6','guest6');
INSERT INTO "players" VALUES(13,<Guest7>,<guild>,'Guest7','Guest7','Guest7','guest7');
INSERT INTO "players" VALUES(14,<Guest8>,<guild>,'Guest8','Guest8','Guest8','guest8');
INSERT INTO "players" VALUES(15,<Guest9>,<guild>,'Guest9','Guest9','Guest9','guest9');
CREATE TABLE posts (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    screen TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, screen)
) WITHOUT ROWID;
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    obvious INTEGER NOT NULL,
    pings TEXT NOT NULL,
    zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    away INTEGER NOT NULL,
    language TEXT
, quiet INTEGER NOT NULL DEFAULT 0);
CREATE TABLE presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (guild_id, name)
);
INSERT INTO "presets" VALUES(1,<guild>,'Short','{"name": "french", "wild": "8", "settled": false, "collects": true, "cards": 2, "target": null, "rounds": 1, "drawing": "free", "empty_stock": "end", "partners": false, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}');
CREATE TABLE recounts (
    guild_id INTEGER PRIMARY KEY,
    sequence INTEGER NOT NULL
);
CREATE TABLE reviews (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    decisions INTEGER NOT NULL,  -- how many moves were judged
    PRIMARY KEY (match_id, player_id)
) WITHOUT ROWID;
CREATE TABLE scores (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    points INTEGER NOT NULL,
    total INTEGER NOT NULL,
    collected INTEGER,  -- in the French game only
    PRIMARY KEY (match_id, hand, seat)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES(2,1,0,21,21,0);
INSERT INTO "scores" VALUES(2,1,1,32,32,0);
INSERT INTO "scores" VALUES(2,1,2,0,0,55);
INSERT INTO "scores" VALUES(2,1,3,2,2,0);
INSERT INTO "scores" VALUES(3,1,0,16,16,NULL);
INSERT INTO "scores" VALUES(3,1,1,0,0,NULL);
INSERT INTO "scores" VALUES(4,1,0,0,0,20);
INSERT INTO "scores" VALUES(4,1,1,20,20,0);
INSERT INTO "scores" VALUES(7,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(7,1,1,13,13,NULL);
INSERT INTO "scores" VALUES(7,1,2,21,21,NULL);
CREATE TABLE scrubs (
    place INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    asked INTEGER NOT NULL DEFAULT 1,  -- since the present pass, if any, started
    copied_to INTEGER  -- the highest key that the pass has reached
);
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
    plans TEXT, offers TEXT, unseated INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,1,NULL,'present',0,0,0,1767225600,86,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(1,1,1,2,NULL,'present',0,0,0,1767225600,85,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,0,1,1,NULL,'present',0,0,0,1767225600,29,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,1,1,2,NULL,'present',0,0,0,1767225600,31,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,2,1,5,NULL,'present',0,0,0,1767225600,32,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,3,1,6,NULL,'present',0,0,0,1767225600,28,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(3,0,0,7,NULL,'present',0,0,0,1767225600,27,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(3,1,0,NULL,'normal','present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,0,0,11,NULL,'present',0,0,0,0,5,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,1,0,12,NULL,'present',0,0,0,0,4,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,0,1,10,NULL,'present',0,0,0,0,0,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,1,1,12,NULL,'present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(6,0,1,10,NULL,'present',0,0,0,0,0,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(6,1,1,11,NULL,'present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(7,0,0,15,NULL,'present',0,0,0,0,33,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(7,1,0,13,NULL,'present',0,0,0,0,30,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(7,2,0,14,NULL,'present',0,0,0,0,32,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(8,0,1,15,NULL,'present',0,0,0,1767225620,2,1767225620,1767225680,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(8,1,1,13,NULL,'present',0,0,0,1767225620,4,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(8,2,1,14,NULL,'present',0,0,0,1767225620,3,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL DEFAULT 'eights',  -- a rule set's name, or the id of one of its presets
    pace TEXT NOT NULL DEFAULT 'daily',
    stake INTEGER NOT NULL DEFAULT 1,
    threads INTEGER NOT NULL DEFAULT 0,
    language TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    removed_at INTEGER
, podium_channel INTEGER, podium_month TEXT, podium_due_at INTEGER, podium_tried_at INTEGER, podium_refused INTEGER NOT NULL DEFAULT 0, barred_role INTEGER);
INSERT INTO "servers" VALUES(0,'eights','daily',1,0,NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "servers" VALUES(<guild>,'1','daily',1,0,NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,NULL);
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
, source TEXT NOT NULL DEFAULT 'command', source_id INTEGER, deck_secret TEXT, assists INTEGER NOT NULL DEFAULT 0, grows INTEGER NOT NULL DEFAULT 0, friendly INTEGER NOT NULL DEFAULT 0, parent_id INTEGER, door_open INTEGER NOT NULL DEFAULT 1, cleared INTEGER NOT NULL DEFAULT 0, lineup TEXT NOT NULL DEFAULT '[]', preset_id INTEGER, changed_terms TEXT NOT NULL DEFAULT '');
INSERT INTO "tables" VALUES(1,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 5}','daily',2,'en',1,'playing',1,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,1767225720,1,86,0,86,0,0,'command',NULL,NULL,1,0,0,NULL,1,0,'[]',NULL,'at_once');
INSERT INTO "tables" VALUES(2,<guild>,<channel>,'{"name": "french", "wild": "8", "settled": false, "collects": true, "cards": 5, "target": null, "rounds": 5, "drawing": "three", "empty_stock": "end", "partners": false, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',1,'playing',0,3,'[[[0, "AC"], [1, "KC"], [2, "QC"], [3, "2C"]]]',NULL,NULL,0,1767225720,1,32,0,32,0,0,'command',NULL,NULL,1,1,0,NULL,1,0,'[]',NULL,'');
INSERT INTO "tables" VALUES(3,0,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": null, "rounds": 3, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',0,'en',0,'playing',0,0,'[[[0, "3H"], [1, "JC"]]]',NULL,NULL,0,1767312000,1,28,0,4611686018427387904,4611686018427387904,0,'daily',20454,'deal 435',1,0,0,NULL,1,0,'[]',NULL,'');
INSERT INTO "tables" VALUES(4,<guild>,<channel>,'{"name": "french", "wild": "8", "settled": false, "collects": true, "cards": 2, "target": null, "rounds": 1, "drawing": "free", "empty_stock": "end", "partners": false, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',0,'finished',0,1,'[[[0, "KH"], [1, "JH"]]]',NULL,NULL,0,NULL,2,5,5,5,5,0,'league',1,NULL,1,1,0,NULL,1,0,'[]',NULL,'');
INSERT INTO "tables" VALUES(5,<guild>,<channel>,'{"name": "french", "wild": "8", "settled": false, "collects": true, "cards": 2, "target": null, "rounds": 1, "drawing": "free", "empty_stock": "end", "partners": false, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',0,'playing',0,1,'[[[0, "KH"], [1, "JH"]]]',NULL,NULL,0,1767297600,1,1,1,1,1,0,'league',1,NULL,1,1,0,NULL,1,0,'[]',NULL,'');
INSERT INTO "tables" VALUES(6,<guild>,<channel>,'{"name": "french", "wild": "8", "settled": false, "collects": true, "cards": 2, "target": null, "rounds": 1, "drawing": "free", "empty_stock": "end", "partners": false, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',0,'playing',0,1,'[[[0, "KH"], [1, "JH"]]]',NULL,NULL,0,1767297600,1,1,1,1,1,0,'league',1,NULL,1,1,0,NULL,1,0,'[]',NULL,'');
INSERT INTO "tables" VALUES(7,<guild>,<channel>,'{"name": "party", "wild": "8", "settled": false, "collects": false, "cards": null, "target": null, "rounds": 1, "drawing": "one", "empty_stock": "reshuffle", "partners": false, "twos": "stack", "queens_skip": true, "aces_reverse": true, "packs": null, "at_once": 1}','live',0,'en',0,'finished',0,2,'[[[0, "AS"], [1, "TC"], [2, "6S"]]]',NULL,NULL,0,NULL,1,34,0,34,0,0,'evening',2,NULL,1,0,0,NULL,1,1,'[]',NULL,'');
INSERT INTO "tables" VALUES(8,<guild>,<channel>,'{"name": "party", "wild": "8", "settled": false, "collects": false, "cards": null, "target": null, "rounds": 1, "drawing": "one", "empty_stock": "reshuffle", "partners": false, "twos": "stack", "queens_skip": true, "aces_reverse": true, "packs": null, "at_once": 1}','live',0,'en',0,'playing',0,2,'[[[0, "8D"], [1, "KS"], [2, "2C"]]]',NULL,NULL,0,1767225660,1,4,0,4,0,0,'evening',2,NULL,1,0,0,NULL,1,0,'[]',NULL,'');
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
    rating INTEGER NOT NULL,  -- after the match of last_sequence
    french_average REAL AS (round(1.0 * french_total / french_matches, 1)) STORED,
    PRIMARY KEY (guild_id, scope, month, player_id)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(<guild>,'','',11,1,1,0,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'','',12,1,0,0,0,0,1,963);
INSERT INTO "tallies" VALUES(<guild>,'','',13,1,0,0,0,0,2,1031);
INSERT INTO "tallies" VALUES(<guild>,'','',14,1,0,0,0,0,2,945);
INSERT INTO "tallies" VALUES(<guild>,'','',15,1,1,0,0,0,2,1065);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',11,1,1,0,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',12,1,0,0,0,0,1,963);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',13,1,0,0,0,0,2,1031);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',14,1,0,0,0,0,2,945);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',15,1,1,0,0,0,2,1065);
INSERT INTO "tallies" VALUES(<guild>,'house','',11,1,1,0,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'house','',12,1,0,0,0,0,1,963);
INSERT INTO "tallies" VALUES(<guild>,'house','2026-01',11,1,1,0,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'house','2026-01',12,1,0,0,0,0,1,963);
INSERT INTO "tallies" VALUES(<guild>,'party','',13,1,0,0,0,0,2,1031);
INSERT INTO "tallies" VALUES(<guild>,'party','',14,1,0,0,0,0,2,945);
INSERT INTO "tallies" VALUES(<guild>,'party','',15,1,1,0,0,0,2,1065);
INSERT INTO "tallies" VALUES(<guild>,'party','2026-01',13,1,0,0,0,0,2,1031);
INSERT INTO "tallies" VALUES(<guild>,'party','2026-01',14,1,0,0,0,0,2,945);
INSERT INTO "tallies" VALUES(<guild>,'party','2026-01',15,1,1,0,0,0,2,1065);
CREATE TABLE unfinished (
    sequence INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL
);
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
CREATE INDEX events_table ON events (table_id);
CREATE INDEX events_about ON events (about) WHERE about IS NOT NULL;
CREATE INDEX events_actor ON events (actor) WHERE actor IS NOT NULL;
CREATE INDEX servers_podium ON servers (podium_due_at) WHERE podium_due_at IS NOT NULL;
CREATE INDEX ledger_server ON ledger (guild_id);
CREATE INDEX ledger_pair ON ledger (player_id, other_id);
CREATE INDEX ledger_marks ON ledger (player_id, other_id) WHERE match_id IS NULL;
CREATE INDEX ledger_match ON ledger (match_id) WHERE kind = 'match';
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;
CREATE TRIGGER ledger_goes_only_with_its_server BEFORE DELETE ON ledger
WHEN (SELECT removed_at FROM servers WHERE guild_id = old.guild_id) IS NULL
BEGIN SELECT raise(ABORT, 'ledger entries are only ever added'); END;
CREATE TRIGGER ledger_keeps_balances AFTER INSERT ON ledger
BEGIN
    INSERT INTO balances
    VALUES (new.guild_id, new.player_id, new.other_id, new.chips), (new.guild_id, new.player_id, 0, new.chips)
    ON CONFLICT (guild_id, player_id, other_id) DO UPDATE SET chips = chips + excluded.chips;
END;
CREATE INDEX balances_owing ON balances (guild_id, chips) WHERE other_id != 0 AND chips < 0;
CREATE INDEX tallies_rating ON tallies (guild_id, scope, month, rating DESC, matches);
CREATE INDEX tallies_wins ON tallies (guild_id, scope, month, wins DESC, matches);
CREATE INDEX tallies_units ON tallies (guild_id, scope, month, units DESC, matches);
CREATE INDEX tallies_french ON tallies (guild_id, scope, month, french_average, matches)
WHERE french_average IS NOT NULL;
CREATE INDEX matches_ended ON matches (guild_id, ended_at);
CREATE INDEX notices_player ON notices (player_id);
CREATE INDEX unfinished_server ON unfinished (guild_id, sequence);
CREATE INDEX ended_by_player ON ended_by (player_id);
CREATE INDEX daily_entries_player ON daily_entries (player_id);
CREATE INDEX reviews_player ON reviews (player_id);
CREATE INDEX competitions_server ON competitions (guild_id, open);
CREATE INDEX competitions_due ON competitions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX competitions_behind ON competitions (held_until) WHERE version > published_version;
CREATE INDEX competitions_message ON competitions (message_id);
CREATE INDEX evening_guests_player ON evening_guests (player_id);
CREATE INDEX tables_evening ON tables (source_id, cleared) WHERE source = 'evening';
CREATE INDEX leagues_organiser ON leagues (organiser);
CREATE INDEX league_entrants_player ON league_entrants (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',15);
INSERT INTO "sqlite_sequence" VALUES('ledger',0);
INSERT INTO "sqlite_sequence" VALUES('tables',8);
INSERT INTO "sqlite_sequence" VALUES('presets',5);
INSERT INTO "sqlite_sequence" VALUES('competitions',2);
INSERT INTO "sqlite_sequence" VALUES('matches',2);
COMMIT;
PRAGMA application_id = 943208504;
PRAGMA user_version = 18;
