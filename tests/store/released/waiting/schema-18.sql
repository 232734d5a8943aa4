BEGIN TRANSACTION;
CREATE TABLE appearances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, sequence)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(<guild>,2,1);
INSERT INTO "appearances" VALUES(<guild>,4,1);
CREATE TABLE balances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, other_id)
) WITHOUT ROWID;
INSERT INTO "balances" VALUES(<guild>,2,0,15);
INSERT INTO "balances" VALUES(<guild>,2,4,15);
INSERT INTO "balances" VALUES(<guild>,4,0,-15);
INSERT INTO "balances" VALUES(<guild>,4,2,-15);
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
INSERT INTO "careers" VALUES(<guild>,2,'',1,'2026-01',1,2.76353894931404973087e+01,8.06590141354368,1,1,NULL,1069);
INSERT INTO "careers" VALUES(<guild>,2,'house',1,'2026-01',1,2.76353894931404973087e+01,8.06590141354368,1,1,NULL,1069);
INSERT INTO "careers" VALUES(<guild>,4,'',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL,963);
INSERT INTO "careers" VALUES(<guild>,4,'house',1,'2026-01',1,2.23646105068595026912e+01,8.06590141354368,-1,0,NULL,963);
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
CREATE TABLE daily_deals (
    day INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,  -- drawn when the day's first player starts, so no backup holds a later day's
    expert_points INTEGER,
    expert_against INTEGER
);
CREATE TABLE daily_entries (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, player_id)
) WITHOUT ROWID;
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
CREATE TABLE evenings (
    id INTEGER PRIMARY KEY REFERENCES competitions ON DELETE CASCADE,
    rules TEXT NOT NULL,
    host INTEGER NOT NULL,
    stage TEXT NOT NULL,
    idle_since INTEGER NOT NULL,  -- when it opened, or a hand was last dealt or ended
    deals INTEGER NOT NULL
);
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
INSERT INTO "events" VALUES(5,2,1767225600,'joined',4,4);
INSERT INTO "events" VALUES(6,2,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(7,3,1767225600,'opened',NULL,2);
INSERT INTO "events" VALUES(8,3,1767225600,'joined',4,4);
INSERT INTO "events" VALUES(9,3,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(10,3,1767225600,'finished',NULL,NULL);
INSERT INTO "events" VALUES(11,4,1767225600,'opened',NULL,7);
INSERT INTO "events" VALUES(12,4,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(13,5,1767225600,'opened',NULL,4);
INSERT INTO "events" VALUES(14,5,1767225600,'joined',7,7);
INSERT INTO "events" VALUES(15,5,1767225600,'started',NULL,NULL);
INSERT INTO "events" VALUES(16,5,1767225600,'voted-five',NULL,7);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive_at',1767225600);
INSERT INTO "facts" VALUES('commands','ace49b7da01b1ca0bc93c3c87530371acd1398b6895c9b7c6aabe0ceb5863fd3');
CREATE TABLE finishes (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "finishes" VALUES(3,0,2,0,1);
INSERT INTO "finishes" VALUES(3,1,4,50,0);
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
INSERT INTO "hands" VALUES(1,1,'2H 4C 5H AC 2C 3C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(1,2,'2H KC 5H AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','2H','p','out','10 0','KC,',7);
INSERT INTO "hands" VALUES(1,3,'2H 3C 5H AC 2C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','2H','p','out','0 3',',3C',6);
INSERT INTO "hands" VALUES(1,4,'2H 6C 5H AC 2C 3C 4C 5C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(1,5,'2H 7C 5H AC 2C 3C 4C 5C 6C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(2,1,'2H 4C 5H AC 2C 3C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(2,2,'2H 8C 5H AC 2C 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','2H','p','out','50 0','8C,',8);
INSERT INTO "hands" VALUES(2,3,'2H 3C 5H AC 2C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','2H','p','out','0 3',',3C',7);
INSERT INTO "hands" VALUES(2,4,'2H 6C 5H AC 2C 3C 4C 5C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(3,1,'2H 8C 5H AC 2C 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','2H','p','out','0 50',',8C',8);
INSERT INTO "hands" VALUES(3,2,'2H KC 5H AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','2H','p','out','10 0','KC,',7);
INSERT INTO "hands" VALUES(3,3,'2H 3C 5H AC 2C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(3,4,'2H 6C 5H AC 2C 3C 4C 5C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 3H 4H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(4,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD 8H AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','2H JH','oc',NULL,NULL,NULL,0);
INSERT INTO "hands" VALUES(5,1,'2H AH 3C TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C AC 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD 3H 8H AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS','','','',NULL,NULL,NULL,0);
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
INSERT INTO "ledger" VALUES(1,<guild>,1767225600,'match',3,4,2,-15);
INSERT INTO "ledger" VALUES(2,<guild>,1767225600,'match',3,2,4,15);
CREATE TABLE matches (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    practice INTEGER NOT NULL
, counted INTEGER NOT NULL DEFAULT 0, voided_at INTEGER);
INSERT INTO "matches" VALUES(1,3,<guild>,1767225600,0,1,NULL);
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
INSERT INTO "meetings" VALUES(<guild>,2,0,4,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,4,0,2,1,0,1);
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL, digest INTEGER, lasting INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, player_id, serial)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES(1,0,1,<channel>,1456074443980800035,NULL,0);
INSERT INTO "messages" VALUES(1,1,1,<channel>,1456074947297280000,3129775895,0);
INSERT INTO "messages" VALUES(1,2,1,<channel>,1456074947297280001,2578382689,0);
INSERT INTO "messages" VALUES(2,0,1,<channel>,1456074443980800069,NULL,0);
INSERT INTO "messages" VALUES(2,1,1,<channel>,1456074947297280002,595969709,0);
INSERT INTO "messages" VALUES(2,4,1,<channel>,1456074947297280003,187069018,0);
INSERT INTO "messages" VALUES(3,0,2,<channel>,1456074443980800135,NULL,0);
INSERT INTO "messages" VALUES(4,0,1,<channel>,1456074443980800137,NULL,0);
INSERT INTO "messages" VALUES(4,7,1,<channel>,1456074947297280004,3312395547,0);
INSERT INTO "messages" VALUES(5,0,1,<channel>,1456074443980800145,NULL,0);
INSERT INTO "messages" VALUES(5,4,1,<channel>,1456074947297280005,388301546,0);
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
INSERT INTO "notices" VALUES(1,0,1,'turn',NULL,1767225720,1767225720,1);
INSERT INTO "notices" VALUES(1,1,2,'turn',NULL,1767225720,1767225720,1);
INSERT INTO "notices" VALUES(2,0,1,'turn',NULL,1767225720,1767225720,1);
INSERT INTO "notices" VALUES(2,1,4,'turn',NULL,1767225720,1767225720,1);
INSERT INTO "notices" VALUES(4,0,7,'turn',NULL,1767225720,1767225720,1);
INSERT INTO "notices" VALUES(5,0,4,'voted-five',7,1767225600,1767225720,1);
INSERT INTO "notices" VALUES(5,1,4,'turn',NULL,1767225720,1767225720,1);
CREATE TABLE payments (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    units INTEGER NOT NULL CHECK (units > 0),
    PRIMARY KEY (match_id, payer, payee)
) WITHOUT ROWID;
INSERT INTO "payments" VALUES(3,4,2,15);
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
INSERT INTO "players" VALUES(4,<Cy>,<guild>,'Cy','Cy','Cy','cy');
INSERT INTO "players" VALUES(7,<Di>,<guild>,'Di','Di','Di','di');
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
INSERT INTO "preferences" VALUES(<Ann>,0,'channel','UTC',22,8,0,NULL,0);
INSERT INTO "preferences" VALUES(<Bo>,0,'channel','UTC',22,8,0,NULL,0);
INSERT INTO "preferences" VALUES(<Cy>,0,'channel','UTC',22,8,0,NULL,0);
INSERT INTO "preferences" VALUES(<Di>,1,'channel','UTC',22,8,0,NULL,0);
CREATE TABLE presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (guild_id, name)
);
INSERT INTO "presets" VALUES(1,<guild>,'One','{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}');
INSERT INTO "presets" VALUES(2,<guild>,'Four','{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 4}');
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
INSERT INTO "scores" VALUES(3,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(3,1,1,50,50,NULL);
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
INSERT INTO "seats" VALUES(1,0,1,1,NULL,'present',0,0,0,1767225600,6,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(1,1,1,2,NULL,'present',0,0,0,1767225600,7,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,0,1,1,NULL,'present',0,0,0,1767225600,7,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,1,1,4,NULL,'present',0,0,0,1767225600,8,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(3,0,0,2,NULL,'present',0,0,0,0,8,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(3,1,0,4,NULL,'present',0,0,0,0,7,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,0,1,7,NULL,'present',0,0,0,1767225600,0,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy','present',0,0,0,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,0,1,4,NULL,'present',0,0,0,1767225600,0,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,1,1,7,NULL,'present',0,1,0,1767225600,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0);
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
INSERT INTO "servers" VALUES(<guild>,'eights','daily',1,0,NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "tables" VALUES(1,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": 1, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 3}','daily',1,'en',1,'playing',2,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,1767297600,1,7,1,7,1,0,'command',NULL,NULL,1,0,0,NULL,1,0,'[]',NULL,'cards');
INSERT INTO "tables" VALUES(2,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": 1, "target": 50, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 3}','daily',2,'en',1,'playing',3,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,1767297600,1,8,1,8,1,0,'command',NULL,NULL,1,0,0,NULL,1,0,'[]',NULL,'length');
INSERT INTO "tables" VALUES(3,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": 1, "target": 50, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 3}','daily',1,'en',2,'finished',3,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,NULL,2,8,1,8,1,0,'command',NULL,NULL,1,0,0,NULL,1,0,'[]',NULL,'length');
INSERT INTO "tables" VALUES(4,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',7,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,1767297600,1,4,1,4,1,0,'command',NULL,NULL,1,1,0,NULL,1,0,'[]',NULL,'');
INSERT INTO "tables" VALUES(5,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "twos": "plain", "queens_skip": false, "aces_reverse": false, "packs": 1, "at_once": 1}','daily',1,'en',4,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,1767297600,1,4,1,4,1,0,'command',NULL,NULL,0,0,0,NULL,1,0,'[]',NULL,'');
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
INSERT INTO "tallies" VALUES(<guild>,'','',2,1,1,15,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'','',4,1,0,-15,0,0,1,963);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',2,1,1,15,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',4,1,0,-15,0,0,1,963);
INSERT INTO "tallies" VALUES(<guild>,'house','',2,1,1,15,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'house','',4,1,0,-15,0,0,1,963);
INSERT INTO "tallies" VALUES(<guild>,'house','2026-01',2,1,1,15,0,0,1,1069);
INSERT INTO "tallies" VALUES(<guild>,'house','2026-01',4,1,0,-15,0,0,1,963);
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
INSERT INTO "sqlite_sequence" VALUES('players',9);
INSERT INTO "sqlite_sequence" VALUES('ledger',2);
INSERT INTO "sqlite_sequence" VALUES('tables',5);
INSERT INTO "sqlite_sequence" VALUES('matches',1);
INSERT INTO "sqlite_sequence" VALUES('presets',3);
COMMIT;
PRAGMA application_id = 943208504;
PRAGMA user_version = 18;
