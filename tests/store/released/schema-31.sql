BEGIN TRANSACTION;
CREATE TABLE appearances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, sequence)
) WITHOUT ROWID;
INSERT INTO "appearances" VALUES(<guild>,1,1);
INSERT INTO "appearances" VALUES(<guild>,1,3);
INSERT INTO "appearances" VALUES(<guild>,1,4);
INSERT INTO "appearances" VALUES(<guild>,1,5);
INSERT INTO "appearances" VALUES(<guild>,1,6);
INSERT INTO "appearances" VALUES(<guild>,2,1);
INSERT INTO "appearances" VALUES(<guild>,2,2);
INSERT INTO "appearances" VALUES(<guild>,2,4);
INSERT INTO "appearances" VALUES(<guild>,2,5);
INSERT INTO "appearances" VALUES(<guild>,2,6);
INSERT INTO "appearances" VALUES(<guild>,3,2);
INSERT INTO "appearances" VALUES(<guild>,3,4);
INSERT INTO "appearances" VALUES(<guild>,3,5);
INSERT INTO "appearances" VALUES(<guild>,3,6);
INSERT INTO "appearances" VALUES(<guild>,5,3);
INSERT INTO "appearances" VALUES(<guild>,5,4);
INSERT INTO "appearances" VALUES(<guild>,5,6);
CREATE TABLE balances (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, other_id)
) WITHOUT ROWID;
INSERT INTO "balances" VALUES(<guild>,1,0,99);
INSERT INTO "balances" VALUES(<guild>,1,2,75);
INSERT INTO "balances" VALUES(<guild>,1,5,24);
INSERT INTO "balances" VALUES(<guild>,2,0,-75);
INSERT INTO "balances" VALUES(<guild>,2,1,-75);
INSERT INTO "balances" VALUES(<guild>,2,3,0);
INSERT INTO "balances" VALUES(<guild>,3,0,0);
INSERT INTO "balances" VALUES(<guild>,3,2,0);
INSERT INTO "balances" VALUES(<guild>,5,0,-24);
INSERT INTO "balances" VALUES(<guild>,5,1,-24);
CREATE TABLE blocks (
    player_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,  -- a player of the same server; the block holds for the two users in all
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
) WITHOUT ROWID;
CREATE TABLE careers (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    played INTEGER NOT NULL,
    skill REAL NOT NULL,
    change INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    form TEXT NOT NULL,
    month TEXT NOT NULL,
    points INTEGER NOT NULL,
    gained INTEGER NOT NULL,
    beaten TEXT NOT NULL,
    standing INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, scope, sequence)
) WITHOUT ROWID;
INSERT INTO "careers" VALUES(<guild>,1,'',1,1,1016.0,16,1,'W','2026-01',10,10,'[2]',-8984);
INSERT INTO "careers" VALUES(<guild>,1,'',4,2,1.02692309534129276474e+03,11,2,'WW','2026-01',20,10,'[2, 5]',-8973);
INSERT INTO "careers" VALUES(<guild>,1,'',5,3,1.01653367037954535585e+03,-10,0,'WWL','2026-01',20,0,'[2, 5]',-8983);
INSERT INTO "careers" VALUES(<guild>,1,'',6,4,1.01034019098861699607e+03,-7,0,'WWLL','2026-01',20,0,'[2, 5]',-8990);
INSERT INTO "careers" VALUES(<guild>,1,'eights',1,1,1016.0,16,1,'W','2026-01',10,10,'[2]',-8984);
INSERT INTO "careers" VALUES(<guild>,1,'french',5,1,984.0,-16,0,'L','2026-01',0,0,'[]',-9016);
INSERT INTO "careers" VALUES(<guild>,1,'party',6,1,984.0,-16,0,'L','2026-01',0,0,'[]',-9016);
INSERT INTO "careers" VALUES(<guild>,1,'standard',1,1,1016.0,16,1,'W','2026-01',10,10,'[2]',-8984);
INSERT INTO "careers" VALUES(<guild>,1,'standard',4,2,1.02692309534129276474e+03,11,2,'WW','2026-01',20,10,'[2, 5]',-8973);
INSERT INTO "careers" VALUES(<guild>,1,'standard',5,3,1.01653367037954535585e+03,-10,0,'WWL','2026-01',20,0,'[2, 5]',-8983);
INSERT INTO "careers" VALUES(<guild>,1,'switch',4,1,1016.0,16,1,'W','2026-01',10,10,'[5]',-8984);
INSERT INTO "careers" VALUES(<guild>,2,'',1,1,984.0,-16,0,'L','2026-01',0,0,'[]',-9016);
INSERT INTO "careers" VALUES(<guild>,2,'',2,2,968.736306793522,-15,0,'LL','2026-01',0,0,'[]',-9031);
INSERT INTO "careers" VALUES(<guild>,2,'',4,3,9.61454243232660132889e+02,-8,0,'LLL','2026-01',0,0,'[]',-9039);
INSERT INTO "careers" VALUES(<guild>,2,'',5,4,9.62195091901418095379e+02,1,0,'LLLL','2026-01',0,0,'[]',-9038);
INSERT INTO "careers" VALUES(<guild>,2,'',6,5,9.58793967870891378907e+02,-3,0,'LLLLL','2026-01',0,0,'[]',959);
INSERT INTO "careers" VALUES(<guild>,2,'eights',1,1,984.0,-16,0,'L','2026-01',0,0,'[]',-9016);
INSERT INTO "careers" VALUES(<guild>,2,'eights',2,2,968.736306793522,-15,0,'LL','2026-01',0,0,'[]',-9031);
INSERT INTO "careers" VALUES(<guild>,2,'french',5,1,1000.0,0,0,'L','2026-01',0,0,'[]',-9000);
INSERT INTO "careers" VALUES(<guild>,2,'party',6,1,1.00533333333333337121e+03,5,0,'L','2026-01',0,0,'[]',-8995);
INSERT INTO "careers" VALUES(<guild>,2,'standard',1,1,984.0,-16,0,'L','2026-01',0,0,'[]',-9016);
INSERT INTO "careers" VALUES(<guild>,2,'standard',2,2,968.736306793522,-15,0,'LL','2026-01',0,0,'[]',-9031);
INSERT INTO "careers" VALUES(<guild>,2,'standard',4,3,9.61454243232660132889e+02,-8,0,'LLL','2026-01',0,0,'[]',-9039);
INSERT INTO "careers" VALUES(<guild>,2,'standard',5,4,9.62195091901418095379e+02,1,0,'LLLL','2026-01',0,0,'[]',-9038);
INSERT INTO "careers" VALUES(<guild>,2,'switch',4,1,984.0,-16,0,'L','2026-01',0,0,'[]',-9016);
INSERT INTO "careers" VALUES(<guild>,3,'',2,1,1.01526369320647802396e+03,15,1,'W','2026-01',10,10,'[2]',-8985);
INSERT INTO "careers" VALUES(<guild>,3,'',4,2,1.02618678854777090232e+03,11,2,'WW','2026-01',20,10,'[2, 5]',-8974);
INSERT INTO "careers" VALUES(<guild>,3,'',5,3,1.03583536484076034868e+03,10,3,'WWW','2026-01',30,10,'[2, 5, 1]',-8964);
INSERT INTO "careers" VALUES(<guild>,3,'',6,4,1.03449734084236411035e+03,-2,0,'WWWL','2026-01',30,0,'[2, 5, 1]',-8966);
INSERT INTO "careers" VALUES(<guild>,3,'eights',2,1,1.01526369320647802396e+03,15,1,'W','2026-01',10,10,'[2]',-8985);
INSERT INTO "careers" VALUES(<guild>,3,'french',5,1,1016.0,16,1,'W','2026-01',10,10,'[2]',-8984);
INSERT INTO "careers" VALUES(<guild>,3,'party',6,1,9.94666666666666628767e+02,-5,0,'L','2026-01',0,0,'[]',-9005);
INSERT INTO "careers" VALUES(<guild>,3,'standard',2,1,1.01526369320647802396e+03,15,1,'W','2026-01',10,10,'[2]',-8985);
INSERT INTO "careers" VALUES(<guild>,3,'standard',4,2,1.02618678854777090232e+03,11,2,'WW','2026-01',20,10,'[2, 5]',-8974);
INSERT INTO "careers" VALUES(<guild>,3,'standard',5,3,1.03583536484076034868e+03,10,3,'WWW','2026-01',30,10,'[2, 5, 1]',-8964);
INSERT INTO "careers" VALUES(<guild>,3,'switch',4,1,1016.0,16,1,'W','2026-01',10,10,'[5]',-8984);
INSERT INTO "careers" VALUES(<guild>,5,'',4,1,9.85435872878276313685e+02,-15,0,'L','2026-01',0,0,'[]',-9015);
INSERT INTO "careers" VALUES(<guild>,5,'',6,2,9.96368500298127514683e+02,11,1,'LW','2026-01',10,10,'[3]',-9004);
INSERT INTO "careers" VALUES(<guild>,5,'party',6,1,1016.0,16,1,'W','2026-01',10,10,'[3]',-8984);
INSERT INTO "careers" VALUES(<guild>,5,'standard',4,1,9.85435872878276313685e+02,-15,0,'L','2026-01',0,0,'[]',-9015);
INSERT INTO "careers" VALUES(<guild>,5,'switch',4,1,984.0,-16,0,'L','2026-01',0,0,'[]',-9016);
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
    unreachable INTEGER NOT NULL DEFAULT 0
, parent_id INTEGER, refused_since INTEGER);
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
CREATE TABLE daily_shares (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, channel_id, player_id)
) WITHOUT ROWID;
CREATE TABLE daily_tries (
    player_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    score INTEGER,  -- these two are NULL unless it was finished
    streak INTEGER, begun_at INTEGER NOT NULL DEFAULT 0, keeps_until INTEGER NOT NULL DEFAULT 0,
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
INSERT INTO "ended_by" VALUES(3,18);
CREATE TABLE erased (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
INSERT INTO "erased" VALUES(<guild>,5);
CREATE TABLE evening_guests (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    presence TEXT NOT NULL,
    free_since INTEGER NOT NULL,
    ready_at INTEGER NOT NULL,
    table_id INTEGER,  -- the last that they were dealt into
    missed INTEGER, regular INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (evening_id, player_id)
) WITHOUT ROWID;
CREATE TABLE evenings (
    id INTEGER PRIMARY KEY REFERENCES competitions ON DELETE CASCADE,
    rules TEXT NOT NULL,
    host INTEGER NOT NULL,
    stage TEXT NOT NULL,
    idle_since INTEGER NOT NULL,  -- when it opened, or a hand was last dealt or ended
    deals INTEGER NOT NULL
, starts_at INTEGER, zone TEXT, local_time TEXT, empty_weeks INTEGER NOT NULL DEFAULT 0, preset_name TEXT, ended_by INTEGER, missed_from INTEGER);
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at INTEGER NOT NULL,
    what TEXT NOT NULL,
    about INTEGER,
    actor INTEGER
, hand INTEGER);
INSERT INTO "events" VALUES(1,1,1767225600,'opened',NULL,1,NULL);
INSERT INTO "events" VALUES(2,1,1767225600,'joined',2,2,NULL);
INSERT INTO "events" VALUES(3,1,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(4,1,1767225600,'finished',NULL,NULL,NULL);
INSERT INTO "events" VALUES(5,2,1767225600,'opened',NULL,3,NULL);
INSERT INTO "events" VALUES(6,2,1767225600,'joined',2,2,NULL);
INSERT INTO "events" VALUES(7,2,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(8,2,1767225600,'finished',NULL,NULL,NULL);
INSERT INTO "events" VALUES(9,3,1767225600,'opened',NULL,5,NULL);
INSERT INTO "events" VALUES(10,3,1767225600,'joined',1,1,NULL);
INSERT INTO "events" VALUES(11,3,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(12,3,1767225600,'finished',NULL,NULL,NULL);
INSERT INTO "events" VALUES(13,4,1767225600,'opened',NULL,1,NULL);
INSERT INTO "events" VALUES(14,4,1767225600,'joined',2,2,NULL);
INSERT INTO "events" VALUES(15,4,1767225600,'joined',3,3,NULL);
INSERT INTO "events" VALUES(16,4,1767225600,'joined',5,5,NULL);
INSERT INTO "events" VALUES(17,4,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(18,4,1767225600,'finished',NULL,NULL,NULL);
INSERT INTO "events" VALUES(19,5,1767225600,'opened',NULL,1,NULL);
INSERT INTO "events" VALUES(20,5,1767225600,'joined',2,2,NULL);
INSERT INTO "events" VALUES(21,5,1767225600,'joined',3,3,NULL);
INSERT INTO "events" VALUES(22,5,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(23,5,1767225600,'finished',NULL,NULL,NULL);
INSERT INTO "events" VALUES(24,6,1767225600,'opened',NULL,1,NULL);
INSERT INTO "events" VALUES(25,6,1767225600,'joined',2,2,NULL);
INSERT INTO "events" VALUES(26,6,1767225600,'joined',3,3,NULL);
INSERT INTO "events" VALUES(27,6,1767225600,'joined',5,5,NULL);
INSERT INTO "events" VALUES(28,6,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(29,6,1767225600,'finished',NULL,NULL,NULL);
INSERT INTO "events" VALUES(30,3,1767225600,'voided',NULL,18,NULL);
INSERT INTO "events" VALUES(31,7,1767225600,'opened',NULL,1,NULL);
INSERT INTO "events" VALUES(32,7,1767225600,'joined',2,2,NULL);
INSERT INTO "events" VALUES(33,7,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(34,8,1767225600,'opened',NULL,1,NULL);
INSERT INTO "events" VALUES(35,8,1767225600,'joined',3,3,NULL);
INSERT INTO "events" VALUES(36,8,1767225600,'started',NULL,NULL,NULL);
INSERT INTO "events" VALUES(37,9,1767225600,'opened',NULL,2,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('alive_at',1767225600);
INSERT INTO "facts" VALUES('back_at',0);
INSERT INTO "facts" VALUES('commands','91be45a956c8e0873fe0b55f7d6fd420d7355ddf6f8b65625e668213398528b2');
INSERT INTO "facts" VALUES('erased_up_to',1767225600);
INSERT INTO "facts" VALUES('identity','1ffe8ad406c440afba450618318e575d');
INSERT INTO "facts" VALUES('time_away',0);
INSERT INTO "facts" VALUES('traces',0);
CREATE TABLE feats (
    guild_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    kind TEXT NOT NULL,
    merit INTEGER NOT NULL,
    PRIMARY KEY (sequence, kind, player_id)
) WITHOUT ROWID;
INSERT INTO "feats" VALUES(<guild>,1,1,'2026-01','caught',3);
INSERT INTO "feats" VALUES(<guild>,2,3,'2026-01','caught',3);
INSERT INTO "feats" VALUES(<guild>,5,3,'2026-01','comeback',22);
INSERT INTO "feats" VALUES(<guild>,5,3,'2026-01','french',-70);
INSERT INTO "feats" VALUES(<guild>,5,2,'2026-01','french',-93);
INSERT INTO "feats" VALUES(<guild>,5,1,'2026-01','french',-105);
INSERT INTO "feats" VALUES(<guild>,1,2,'2026-01','heavy',150);
INSERT INTO "feats" VALUES(<guild>,2,2,'2026-01','heavy',150);
INSERT INTO "feats" VALUES(<guild>,4,5,'2026-01','heavy',56);
INSERT INTO "feats" VALUES(<guild>,5,1,'2026-01','heavy',55);
INSERT INTO "feats" VALUES(<guild>,5,2,'2026-01','heavy',49);
INSERT INTO "feats" VALUES(<guild>,6,1,'2026-01','heavy',36);
INSERT INTO "feats" VALUES(<guild>,5,3,'2026-01','heavy',31);
INSERT INTO "feats" VALUES(<guild>,1,1,'2026-01','shutout',150);
INSERT INTO "feats" VALUES(<guild>,2,3,'2026-01','shutout',150);
INSERT INTO "feats" VALUES(<guild>,5,3,'2026-01','streak',3);
INSERT INTO "feats" VALUES(<guild>,4,1,'2026-01','streak',2);
INSERT INTO "feats" VALUES(<guild>,4,3,'2026-01','streak',2);
INSERT INTO "feats" VALUES(<guild>,4,1,'2026-01','sweep',2);
INSERT INTO "feats" VALUES(<guild>,4,3,'2026-01','sweep',2);
CREATE TABLE finishes (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL, met_as_erased TEXT,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "finishes" VALUES(1,0,1,0,1,NULL);
INSERT INTO "finishes" VALUES(1,1,2,150,0,NULL);
INSERT INTO "finishes" VALUES(2,0,3,0,1,NULL);
INSERT INTO "finishes" VALUES(2,1,2,150,0,NULL);
INSERT INTO "finishes" VALUES(3,0,5,0,1,NULL);
INSERT INTO "finishes" VALUES(3,1,1,150,0,NULL);
INSERT INTO "finishes" VALUES(4,0,1,12,1,NULL);
INSERT INTO "finishes" VALUES(4,1,2,149,0,NULL);
INSERT INTO "finishes" VALUES(4,2,3,12,1,NULL);
INSERT INTO "finishes" VALUES(4,3,5,149,0,NULL);
INSERT INTO "finishes" VALUES(5,0,1,105,0,NULL);
INSERT INTO "finishes" VALUES(5,1,2,93,0,NULL);
INSERT INTO "finishes" VALUES(5,2,3,70,1,NULL);
INSERT INTO "finishes" VALUES(6,0,1,36,0,NULL);
INSERT INTO "finishes" VALUES(6,1,2,1,0,NULL);
INSERT INTO "finishes" VALUES(6,2,3,17,0,NULL);
INSERT INTO "finishes" VALUES(6,3,5,0,1,NULL);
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
    version INTEGER NOT NULL, counted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "hands" VALUES(1,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H','ppppppppppppppp','out','0 150',',8C 8D 8S',19,1);
INSERT INTO "hands" VALUES(2,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H','ppppppppppppppp','out','0 150',',8C 8D 8S',19,1);
INSERT INTO "hands" VALUES(3,1,'2H AH 3H TH 4H JH 5H QH 6H KH 7H 8C 9H 8D 2C 8S 8H AC 3C 4C 5C 6C 7C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 9D TD JD QD KD AS 2S 3S 4S 5S 6S 7S 9S TS JS QS KS','','2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H','ppppppppppppppp','out','0 150',',8C 8D 8S',19,1);
INSERT INTO "hands" VALUES(4,1,'9H 3C 6H 6S KC TC QH 4H 7S 3H 6D TH TD 2H 9C JC 7C KS 8D AS JS 4D 7D 2S 8S 5C QC 5H KH QD 9D QS 7H 5D 8C KD 3S 2D AC AH 6C 4C 9S AD 4S 8H JH 3D TS 5S 2C JD','','TD TC 9C JC:H 9H 3H QH TH draw draw draw draw draw draw 5H 2H 6H 6S 8S KS draw KH 4H draw draw draw draw 7H draw draw draw draw JS:C draw draw draw AC AS QS draw draw draw draw 9S 3S 7S draw draw 4S draw draw JH:D QD KD 8D 9D 5D 6D 7D AD 2D 2S draw draw TS draw 5S 5C 8C 8H draw draw JD:C 6C KC 4C QC 3C 7C 2C','pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp','out','0 0 4 0',',,3D AH,',66,1);
INSERT INTO "hands" VALUES(4,2,'JC 4S 2C KC KS 7D 8C AC QD 9D 9S JH 2H 2D 9C AH 3H 2S 9H 6C 5C TC TD 4C JS 3C QS TH 4D JD QC 6H 4H 3D 8D 8H 7C 6S 8S 7H 6D 3S 5H AS 5D AD KD TS KH 7S QH 5S','','JC:H draw draw draw draw JS:D draw draw draw draw 4D JH:C draw JD:H draw draw 6H TH AH 3H draw 4H 9H draw draw draw 8H 2H 2D 2C KC KS 4S QS draw draw 6S draw 8S 2S 9S draw draw draw 3S draw draw AS draw draw AD draw KD 8D QD QC 9C 7C draw draw draw 7S 7D draw draw 7H KH QH 5H 5D 5S TS TC 8C 6C 4C 3C','ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp','out','0 10 0 19',',AC 3D 6D,,9D TD',126,2);
INSERT INTO "hands" VALUES(4,3,'4C AS 3C TS QH QC 8S 9D 2H 3H 8C 6C KC KH 2D 6H 5H TC QD 3S 7C 6D JD 9S 8D 5C 4H 4S 4D JS 3D TH QS 7S 8H 7H 2C KS AC KD 6S 5S 5D AD 9C 2S TD 9H 7D JH AH JC','','KC KH draw draw JD:D 9D draw 9S AS 8S TS draw draw draw draw 4S draw 4D QD draw JS:C 5C QC 8C 6C 4C TC 3C 3S draw 3D 3H draw TH 6H','ppppppppppppppppppppppppppppppppppp','out','0 8 0 29',',2D 6D,,8D 2H 4H 5H QH',157,3);
INSERT INTO "hands" VALUES(4,4,'8D 8H QD 9S QS 3S KC AC 6D AS 5S 6C KS KD 2D 8S 2S AH JD 4S 7D 7H 9H QC KH TC 5H 4C 7C 3D 3H 7S JH 4H TS 6H 2H 4D 5D JC 9C TH QH TD AD 2C JS 5C 6S 8C 9D 3C','','8D KD KC 6C 6D draw draw draw draw draw draw draw draw draw 3D QD draw draw draw JH:S KS KH JD:D draw draw draw draw draw 4D draw 5D 5H 5S TS QS QC draw JC:D draw draw draw draw TD draw AD AH draw draw JS:C 9C draw 5C TC 2C 2H 2S 3S draw 6S 9S 9H draw draw 9D draw 2D','pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp','blocked','0 27 8 56',',4C 7C 7H 8H AS,8C,AC 3C 3H 4H 6H TH QH 4S 7S 8S',204,4);
INSERT INTO "hands" VALUES(5,1,'8D QS 3C 6C 9C 3S JD 5C 2D JS KH KS 5S 6D TD 2S 6S 8H 8C QH 2H TS 5H 9S KC TH AD 7S 4S 4C 5D 9H QD TC 4H JC 7C 2C AC KD 3H 7D 4D QC 9D 8S AS AH 7H 6H 3D JH','','JS QS KS 5S 5C 3C 6C 9C draw draw 8H:D JD 6D TD 8D','ppppppppppppppp','out','0 10 11',',KH,2D 3S 6S',19,1);
INSERT INTO "hands" VALUES(5,2,'9S 9C 2D 8D AD AH QC JC QS 3H 4C 4S QH 6D 8S 2H JD 6H TH 7S 7D 5S 9D 3D AS 5C 5H 2S TS 4D 5D TD TC 7C 8H KC JH KS 8C 6S JS 2C QD KH AC 7H 3C 9H 6C 4H 3S KD','','QH draw draw 6H AH 3H draw TH 8S:S 9S 9C draw draw draw QC JC draw draw draw 8D','pppppppppppppppppppp','out','48 0 21','2D 3D 7D 9D AS 4S 5S 7S QS,,4C AD 6D JD',34,2);
INSERT INTO "hands" VALUES(5,3,'AS TC 6S AC 6C QC 3H QH 9C 2H JH 2S JS 7C JD 7H 3C KS TD KH 8D 6H 4C 3D AH 9S 5H 8C 7S 8S 6D 8H KD AD 7D 2C 5C 2D 5D JC KC 4S TS QS 4H 9H TH QD 9D 4D 5S 3S','','3H JH JD JS draw draw KS 6S AS draw draw draw 8D:C QC AC TC 9C draw draw 4C 7C draw draw draw draw draw 8C:H KH AH 6H QH draw draw 8S:S draw draw 8H:H draw draw draw draw draw draw 5H draw 5D 5C draw JC 6C 2C 2H draw draw draw 2D 6D','ppppppppppppppppppppppppppppppppppppppppppppppppppppppppp','out','55 21 0','3C KC AD 7D TD KD 4S TS,3D 2S 7S 9S,',76,3);
INSERT INTO "hands" VALUES(5,4,'9C 3S 5D 2C 3H 6D QH 5S 4D 4H 8S QS KD 6H 9S 6C KH 7S 9D KS 7C QC TD 7D 8H 2D 5H 3D 2S KC TH JS 6S JD JH 5C TS QD 7H 4S JC 9H 4C 3C 2H AD AH AC AS TC 8D 8C','','9C 8S:H draw KH KD draw draw 9D 9S draw KS 7S QS QH 6H 6D draw draw draw TD draw 7D 5D draw 8H:C draw draw draw draw draw KC QC draw draw draw draw draw draw 5C 7C draw draw draw 7H JH 4H TH draw draw draw 9H draw draw draw 2H 5H draw draw AH draw AC draw AS 4S 4C draw TC JC 3C 3D JD draw 8D:C draw 8C','ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp','stock','2 49 7','2C,2D QD 3H 3S 5S 6S TS JS,AD 4D 2S',134,4);
INSERT INTO "hands" VALUES(5,5,'8D KS 2C AC 9S JS 9C JH 7D 2S 5S TS 3C AD 9D QS 6C AH 3D 4S 7C 4D 5H 6H 8H QD TD KH 4C 9H 4H 5C AS 6S QC KD 8S 6D 3H 5D JC JD 7H 2D 2H QH KC 3S 8C TC 7S TH','','2S KS JS 8D:C draw 6C 2C 9C 9S TS draw draw draw 4S 5S draw draw draw 5H AH JH draw 6H draw 8H:C draw draw draw 7C 3C draw 4C 4D 3D QD 9D draw 9H KH draw 4H draw draw draw draw draw draw 8S:D 7D','ppppppppppppppppppppppppppppppppppppppppppppppppp','out','0 13 31',',AC 5C AS 6S,QC AD TD KD',173,5);
INSERT INTO "hands" VALUES(6,1,'8S KH KD 2C 8D JS TD 7D 8C 5S QD 3H AH QS AC 6H 9D KC TS QH 9S QC 7S 3D 6D 4C 6S 6C AS 8H 2D 9C 3C 5D 7H 7C 4S JC 4H 2H 3S 5H 4D TH 2S 5C AD JD KS TC 9H JH','3365093ae54fd35ea7f758f66c361860','9D draw pass KD 7D 8C:H KH draw pass QH QC 2C draw KC AC draw 4C 8D:D draw pass QD 6D 6H draw 6C draw pass 8S:D draw 8H:H draw pass draw pass AH AS draw pass 6S TS JS draw pass draw pass 7S QS draw pass draw 4S 5S 5D draw pass TD draw pass 3D 3H draw 2H draw draw pass 7H draw TH 5H draw pass draw 5C draw pass 9C 3C JC draw JD draw pass 4D draw pass 2D draw 2S','pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp','out','36 1 17 0','4H 9H JH 3S KS,AD,7C TC,',77,1);
INSERT INTO "hands" VALUES(7,1,'4H QH TS 3D 9H 4S 6S 4C 7H 5S 3S KD 3H 8H 5H JC 8C 8S JH 9D 6D 6H 5D KC 7D 7S 2D KS 6C TC JD QC 8D 4D 2C AS 9C QD AH JS 2H TH KH 5C AD TD QS AC 9S 3C 2S 7C','','3H 3D 3S 8H:C draw JC 4C 4H QH 7H','pppppppppp',NULL,NULL,NULL,51,0);
INSERT INTO "hands" VALUES(7,2,'QC KD 7C TH 8C KS 8S 6H 8D JH 3D KC 3H 3S QD 2C 8H TD 7D 9S 6S 6D 4S 5H 4C 2D JD 7S 9C JC 2H 9D JS KH AD AH 5S QH 5D 3C AC 6C 2S TS 7H TC 9H 5C AS QS 4D 4H','','8C:C KC 7C draw 2C QC draw 8H:C 8D:C draw draw draw draw draw draw draw draw 4C','pppppppppppppppppp',NULL,NULL,NULL,46,0);
INSERT INTO "hands" VALUES(7,3,'5H 5S 2S AH 9C 5C QC 3D 3H KC 5D KH TH TC AD 8H AC 9D JD 6C JC 4D 6H 3S TS QH JH JS 8S 8C 4S AS 6D 4C KD TD 3C 2H 9H 6S 4H 2D KS QS 7C 8D 7D 7S QD 2C 9S 7H','','5D 5C 9C TC QC KC draw 8H:C draw AC draw draw draw 6C','pppppppppppppp',NULL,NULL,NULL,55,0);
INSERT INTO "hands" VALUES(7,4,'2H 9D 5H 8S 2D 7D 3C QH 5S 7C 2C TH AS JD KS AC 4D KH 7S QC 5C 5D 3D 3S 2S JH 3H 9H 4C JC 6H 8C 7H TS 6S 6D 8H QD AD TD 9S 9C JS QS KD 6C TC AH 8D KC 4H 4S','','AS 8S:C 2C 7C 3C draw AC draw draw draw draw QC QH','ppppppppppppp',NULL,NULL,NULL,49,0);
INSERT INTO "hands" VALUES(7,5,'8D TC 7H 5D 2D 4C KS TD JS QD 8H JC AS 7S 7D 2S 2C TS TH 3C 6D 9H 5C QS 5H QH 7C AC 4H 6S 3S 4D AH JD QC 9C 9S 2H JH 6H 6C KC 5S 3D 8C 8S AD 9D 3H 4S KH KD','','2D 5D 8D:C 4C 8H:C TC draw draw 2C JC','pppppppppp',NULL,NULL,NULL,56,0);
INSERT INTO "hands" VALUES(8,1,'6D 9D 7H 8C 5D AC 8S QH 4H KD 2S 6S 8H KC 7S 3S 9C 4C QS AS 2D QD KH 9S KS 7C 3D 6H TC 5S 4D 2H AD 4S 9H TD JC AH 7D TS TH 5H JD JH 3H 8D 2C 5C 6C JS 3C QC','d1385720a6177031dae16eb4b010350b','7H 8C:C','pp',NULL,NULL,NULL,6,0);
CREATE TABLE hidden (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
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
, grows INTEGER NOT NULL DEFAULT 0, preset_name TEXT);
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
INSERT INTO "ledger" VALUES(1,<guild>,1767225600,'match',1,2,1,-75);
INSERT INTO "ledger" VALUES(2,<guild>,1767225600,'match',1,1,2,75);
INSERT INTO "ledger" VALUES(3,<guild>,1767225600,'match',2,2,3,-25);
INSERT INTO "ledger" VALUES(4,<guild>,1767225600,'match',2,3,2,25);
INSERT INTO "ledger" VALUES(5,<guild>,1767225600,'match',3,1,5,-25);
INSERT INTO "ledger" VALUES(6,<guild>,1767225600,'match',3,5,1,25);
INSERT INTO "ledger" VALUES(7,<guild>,1767225600,'match',4,2,3,-24);
INSERT INTO "ledger" VALUES(8,<guild>,1767225600,'match',4,3,2,24);
INSERT INTO "ledger" VALUES(9,<guild>,1767225600,'match',4,5,1,-24);
INSERT INTO "ledger" VALUES(10,<guild>,1767225600,'match',4,1,5,24);
INSERT INTO "ledger" VALUES(11,<guild>,1767225600,'reversal',3,1,5,25);
INSERT INTO "ledger" VALUES(12,<guild>,1767225600,'reversal',3,5,1,-25);
INSERT INTO "ledger" VALUES(13,<guild>,1767225600,'settled',NULL,3,2,-49);
INSERT INTO "ledger" VALUES(14,<guild>,1767225600,'settled',NULL,2,3,49);
CREATE TABLE listeners (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    wanted INTEGER NOT NULL,
    called_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE marks (
    mark TEXT NOT NULL,  -- a keyed hash of the user's id
    player_id INTEGER,  -- NULL for someone who was no player
    at INTEGER NOT NULL
);
INSERT INTO "marks" VALUES('56d292054f5d1ad26488ca41dde605df',5,1767225600);
CREATE TABLE matches (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    practice INTEGER NOT NULL
, counted INTEGER NOT NULL DEFAULT 0, voided_at INTEGER);
INSERT INTO "matches" VALUES(1,1,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(2,2,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(3,3,<guild>,1767225600,0,1,1767225600);
INSERT INTO "matches" VALUES(4,4,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(5,5,<guild>,1767225600,0,1,NULL);
INSERT INTO "matches" VALUES(6,6,<guild>,1767225600,0,1,NULL);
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
INSERT INTO "meetings" VALUES(<guild>,1,0,2,4,2,2);
INSERT INTO "meetings" VALUES(<guild>,1,0,3,2,0,2);
INSERT INTO "meetings" VALUES(<guild>,1,0,5,2,1,1);
INSERT INTO "meetings" VALUES(<guild>,1,1,3,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,2,0,1,4,2,2);
INSERT INTO "meetings" VALUES(<guild>,2,0,3,4,1,3);
INSERT INTO "meetings" VALUES(<guild>,2,0,5,1,0,1);
INSERT INTO "meetings" VALUES(<guild>,2,1,5,1,0,1);
INSERT INTO "meetings" VALUES(<guild>,3,0,1,2,2,0);
INSERT INTO "meetings" VALUES(<guild>,3,0,2,4,3,1);
INSERT INTO "meetings" VALUES(<guild>,3,0,5,2,1,1);
INSERT INTO "meetings" VALUES(<guild>,3,1,1,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,5,0,1,2,1,1);
INSERT INTO "meetings" VALUES(<guild>,5,0,2,1,1,0);
INSERT INTO "meetings" VALUES(<guild>,5,0,3,2,1,1);
INSERT INTO "meetings" VALUES(<guild>,5,1,2,1,0,1);
CREATE TABLE messages (
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    competition_id INTEGER REFERENCES competitions ON DELETE CASCADE,
    serial INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    CHECK ((table_id IS NULL) != (competition_id IS NULL))
);
INSERT INTO "messages" VALUES(1,NULL,2,<channel>,1456074443980800054);
INSERT INTO "messages" VALUES(2,NULL,2,<channel>,1456074443980800084);
INSERT INTO "messages" VALUES(3,NULL,2,<channel>,1456074443980800114);
INSERT INTO "messages" VALUES(4,NULL,2,<channel>,1456074443980800126);
INSERT INTO "messages" VALUES(7,NULL,1,<channel>,1456074443980800138);
INSERT INTO "messages" VALUES(8,NULL,1,<channel>,1456074443980800208);
INSERT INTO "messages" VALUES(9,NULL,1,<channel>,1456074443980800222);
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
CREATE TABLE notices (
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    competition_id INTEGER REFERENCES competitions ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    what TEXT NOT NULL,
    actor INTEGER,  -- a player id
    at INTEGER NOT NULL,
    CHECK ((table_id IS NULL) != (competition_id IS NULL))
);
INSERT INTO "notices" VALUES(1,NULL,0,2,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(2,NULL,0,2,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(5,NULL,0,2,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(5,NULL,1,3,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(6,NULL,0,1,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(6,NULL,1,2,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(6,NULL,2,3,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(4,NULL,0,1,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(4,NULL,1,2,'finished',NULL,1767225600);
INSERT INTO "notices" VALUES(3,NULL,0,1,'voided',18,1767225600);
CREATE TABLE payments (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    units INTEGER NOT NULL CHECK (units > 0),
    PRIMARY KEY (match_id, payer, payee)
) WITHOUT ROWID;
INSERT INTO "payments" VALUES(1,2,1,25);
INSERT INTO "payments" VALUES(2,2,3,25);
INSERT INTO "payments" VALUES(3,1,5,25);
INSERT INTO "payments" VALUES(4,2,3,24);
INSERT INTO "payments" VALUES(4,5,1,24);
CREATE TABLE pings (
    player_id INTEGER PRIMARY KEY,  -- for a ping by DM, the user's player in direct messages
    due_at INTEGER,
    version INTEGER NOT NULL DEFAULT 0,  -- rises with each change to the agenda
    seen_at INTEGER NOT NULL DEFAULT 0,
    looked_at INTEGER DEFAULT 0,  -- NULL from a ping until its reader's next tap
    pinged_at INTEGER NOT NULL DEFAULT 0,
    reminded_at INTEGER NOT NULL DEFAULT 0,
    rested_at INTEGER NOT NULL DEFAULT 0,
    posted_at INTEGER NOT NULL DEFAULT 0,
    level INTEGER NOT NULL DEFAULT 0,
    refused_at INTEGER NOT NULL DEFAULT 0,  -- when a direct message last could not be sent
    serial INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER NOT NULL DEFAULT 0,  -- of its message, or else of what last changed
    message_id INTEGER,
    digest INTEGER
);
INSERT INTO "pings" VALUES(1,1767225720,1045,1767225600,0,0,0,0,0,0,0,0,<channel>,NULL,NULL);
INSERT INTO "pings" VALUES(2,1767225720,1028,1767225600,0,0,0,0,0,0,0,0,<channel>,NULL,NULL);
INSERT INTO "pings" VALUES(3,1767225720,948,1767225600,0,0,0,0,0,0,0,0,<channel>,NULL,NULL);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    nickname TEXT NOT NULL DEFAULT '',
    shape TEXT NOT NULL DEFAULT '',
    caseless_shape TEXT NOT NULL DEFAULT '', locale TEXT,
    UNIQUE (user_id, guild_id),
    UNIQUE (guild_id, shape, id),
    UNIQUE (guild_id, caseless_shape, id)
);
INSERT INTO "players" VALUES(1,<Ann>,<guild>,'Ann','Ann','Ann','ann','en-US');
INSERT INTO "players" VALUES(2,<Bo>,<guild>,'Bo','Bo','Bo','bo','en-US');
INSERT INTO "players" VALUES(3,<Cy>,<guild>,'Cy','Cy','Cy','cy','en-US');
INSERT INTO "players" VALUES(18,1456074443980800026,<guild>,'Mod','Mod','Mod','mod','en-US');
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
, quiet INTEGER NOT NULL DEFAULT 0, reactions INTEGER NOT NULL DEFAULT 1);
INSERT INTO "preferences" VALUES(<Cy>,3,'channel','UTC',22,8,0,'fr',0,1);
CREATE TABLE presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL, grows INTEGER NOT NULL DEFAULT 0, saved_by INTEGER,
    UNIQUE (guild_id, name)
);
INSERT INTO "presets" VALUES(1,<guild>,'Friday','{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "pack": 52, "actions": "", "stacking": false, "packs": 1, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}',1,NULL);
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
INSERT INTO "scores" VALUES(1,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(1,1,1,150,150,NULL);
INSERT INTO "scores" VALUES(2,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(2,1,1,150,150,NULL);
INSERT INTO "scores" VALUES(3,1,0,0,0,NULL);
INSERT INTO "scores" VALUES(3,1,1,150,150,NULL);
INSERT INTO "scores" VALUES(4,1,0,0,4,NULL);
INSERT INTO "scores" VALUES(4,1,1,0,0,NULL);
INSERT INTO "scores" VALUES(4,1,2,4,4,NULL);
INSERT INTO "scores" VALUES(4,1,3,0,0,NULL);
INSERT INTO "scores" VALUES(4,2,0,0,4,NULL);
INSERT INTO "scores" VALUES(4,2,1,10,29,NULL);
INSERT INTO "scores" VALUES(4,2,2,0,4,NULL);
INSERT INTO "scores" VALUES(4,2,3,19,29,NULL);
INSERT INTO "scores" VALUES(4,3,0,0,4,NULL);
INSERT INTO "scores" VALUES(4,3,1,8,66,NULL);
INSERT INTO "scores" VALUES(4,3,2,0,4,NULL);
INSERT INTO "scores" VALUES(4,3,3,29,66,NULL);
INSERT INTO "scores" VALUES(4,4,0,0,12,NULL);
INSERT INTO "scores" VALUES(4,4,1,27,149,NULL);
INSERT INTO "scores" VALUES(4,4,2,8,12,NULL);
INSERT INTO "scores" VALUES(4,4,3,56,149,NULL);
INSERT INTO "scores" VALUES(5,1,0,0,0,21);
INSERT INTO "scores" VALUES(5,1,1,10,10,0);
INSERT INTO "scores" VALUES(5,1,2,11,11,0);
INSERT INTO "scores" VALUES(5,2,0,48,48,0);
INSERT INTO "scores" VALUES(5,2,1,0,10,69);
INSERT INTO "scores" VALUES(5,2,2,21,32,0);
INSERT INTO "scores" VALUES(5,3,0,55,103,0);
INSERT INTO "scores" VALUES(5,3,1,21,31,0);
INSERT INTO "scores" VALUES(5,3,2,0,32,76);
INSERT INTO "scores" VALUES(5,4,0,2,105,0);
INSERT INTO "scores" VALUES(5,4,1,49,80,0);
INSERT INTO "scores" VALUES(5,4,2,7,39,0);
INSERT INTO "scores" VALUES(5,5,0,0,105,44);
INSERT INTO "scores" VALUES(5,5,1,13,93,0);
INSERT INTO "scores" VALUES(5,5,2,31,70,0);
INSERT INTO "scores" VALUES(6,1,0,36,36,NULL);
INSERT INTO "scores" VALUES(6,1,1,1,1,NULL);
INSERT INTO "scores" VALUES(6,1,2,17,17,NULL);
INSERT INTO "scores" VALUES(6,1,3,0,0,NULL);
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    open INTEGER NOT NULL,  -- whether the table is a lobby or a match in play
    player_id INTEGER,
    level TEXT,
    presence TEXT NOT NULL,
    timeouts INTEGER NOT NULL,
    wants_off INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    moved_version INTEGER NOT NULL,
    waiting_since INTEGER,
    deadline INTEGER,
    time_left INTEGER,
    away_since INTEGER,
    away_used INTEGER NOT NULL,
    plans TEXT, offers TEXT, unseated INTEGER NOT NULL DEFAULT 0, moved_hand INTEGER NOT NULL DEFAULT 0, unopened INTEGER NOT NULL DEFAULT 0, unpinged INTEGER NOT NULL DEFAULT 0, vote_lapsed INTEGER NOT NULL DEFAULT 0, read_version INTEGER NOT NULL DEFAULT 0, plan_lapsed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,0,1,NULL,'present',0,0,0,19,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,19,0);
INSERT INTO "seats" VALUES(1,1,0,2,NULL,'present',0,0,0,18,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,18,0);
INSERT INTO "seats" VALUES(2,0,0,3,NULL,'present',0,0,0,19,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,19,0);
INSERT INTO "seats" VALUES(2,1,0,2,NULL,'present',0,0,0,18,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,18,0);
INSERT INTO "seats" VALUES(3,0,0,5,NULL,'present',0,0,0,19,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,19,0);
INSERT INTO "seats" VALUES(3,1,0,1,NULL,'present',0,0,0,18,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,18,0);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,'present',0,0,0,195,NULL,NULL,NULL,NULL,0,NULL,NULL,0,4,0,0,0,203,0);
INSERT INTO "seats" VALUES(4,1,0,2,NULL,'present',0,0,0,200,NULL,NULL,NULL,NULL,0,NULL,NULL,0,4,0,0,0,203,0);
INSERT INTO "seats" VALUES(4,2,0,3,NULL,'present',0,0,0,204,NULL,NULL,NULL,NULL,0,NULL,NULL,0,4,0,0,0,204,0);
INSERT INTO "seats" VALUES(4,3,0,5,NULL,'present',0,0,0,203,NULL,NULL,NULL,NULL,0,NULL,NULL,0,4,0,0,0,203,0);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,'present',0,0,0,173,NULL,NULL,NULL,NULL,0,NULL,NULL,0,5,0,0,0,173,0);
INSERT INTO "seats" VALUES(5,1,0,2,NULL,'present',0,0,0,170,NULL,NULL,NULL,NULL,0,NULL,NULL,0,5,0,0,0,170,0);
INSERT INTO "seats" VALUES(5,2,0,3,NULL,'present',0,0,0,172,NULL,NULL,NULL,NULL,0,NULL,NULL,0,5,0,0,0,172,0);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,'present',0,0,0,76,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,76,0);
INSERT INTO "seats" VALUES(6,1,0,2,NULL,'present',0,0,0,75,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,76,0);
INSERT INTO "seats" VALUES(6,2,0,3,NULL,'present',0,0,0,74,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,76,0);
INSERT INTO "seats" VALUES(6,3,0,5,NULL,'present',0,0,0,77,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,77,0);
INSERT INTO "seats" VALUES(7,0,1,1,NULL,'present',0,0,1767225600,55,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0,3,0,0,0,55,0);
INSERT INTO "seats" VALUES(7,1,1,2,NULL,'present',0,0,1767225600,56,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0,5,0,0,0,56,0);
INSERT INTO "seats" VALUES(8,0,1,1,NULL,'present',0,0,1767225600,5,1767225600,1767312000,NULL,NULL,0,NULL,NULL,0,1,0,0,0,5,0);
INSERT INTO "seats" VALUES(8,1,1,3,NULL,'present',0,0,1767225600,6,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1,0,0,0,6,0);
INSERT INTO "seats" VALUES(9,0,1,2,NULL,'present',0,0,1767225600,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0,0,0,0,0,0,0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL DEFAULT 'eights',  -- a rule set's name, or the id of one of its presets
    pace TEXT NOT NULL DEFAULT 'daily',
    stake INTEGER NOT NULL DEFAULT 1,
    threads INTEGER NOT NULL DEFAULT 0,
    language TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    removed_at INTEGER
, podium_channel INTEGER, podium_month TEXT, podium_due_at INTEGER, podium_tried_at INTEGER, podium_refused INTEGER NOT NULL DEFAULT 0, barred_role INTEGER, welcomed INTEGER NOT NULL DEFAULT 0, podium_off INTEGER NOT NULL DEFAULT 0);
INSERT INTO "servers" VALUES(<guild>,'eights','daily',1,0,NULL,'[]',NULL,NULL,'2026-01',1769904000,NULL,0,NULL,0,0);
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
    published_version INTEGER NOT NULL DEFAULT 0,
    unreachable INTEGER NOT NULL DEFAULT 0
, source TEXT NOT NULL DEFAULT 'command', source_id INTEGER, deck_secret TEXT, grows INTEGER NOT NULL DEFAULT 0, friendly INTEGER NOT NULL DEFAULT 0, parent_id INTEGER, door_open INTEGER NOT NULL DEFAULT 1, cleared INTEGER NOT NULL DEFAULT 0, lineup TEXT NOT NULL DEFAULT '[]', preset_id INTEGER, changed_terms TEXT NOT NULL DEFAULT '', reactions TEXT, pause_left INTEGER NOT NULL DEFAULT 1209600, preset_name TEXT, called INTEGER NOT NULL DEFAULT 0, given_back INTEGER NOT NULL DEFAULT 0, pause_ends INTEGER);
INSERT INTO "tables" VALUES(1,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "pack": 52, "actions": "", "stacking": false, "packs": 1, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',3,'en',1,'finished',0,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,NULL,2,19,19,0,'command',NULL,NULL,1,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(2,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "pack": 52, "actions": "", "stacking": false, "packs": 1, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',1,'en',3,'finished',0,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,NULL,2,19,19,0,'command',NULL,NULL,1,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(3,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "pack": 52, "actions": "", "stacking": false, "packs": 1, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',1,'en',5,'finished',0,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,NULL,2,20,20,0,'command',NULL,NULL,1,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(4,<guild>,<channel>,'{"name": "switch", "wild": "J", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "pack": 52, "actions": "", "stacking": false, "packs": 1, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',1,'en',1,'finished',0,0,'[[[0, "2D"], [1, "JD"], [2, "QD"], [3, "9C"]]]',NULL,NULL,0,NULL,2,204,204,0,'command',NULL,NULL,1,0,NULL,1,0,'[1, 2, 3, 5]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(5,<guild>,<channel>,'{"name": "french", "wild": "8", "settled": false, "collects": true, "cards": 5, "target": null, "rounds": 5, "drawing": "three", "empty_stock": "end", "partners": false, "pack": 52, "actions": "", "stacking": false, "packs": 1, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',1,'en',1,'finished',0,2,'[[[0, "6H"], [1, "8S"], [2, "5D"]]]',NULL,NULL,0,NULL,2,173,0,0,'command',NULL,NULL,1,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(6,<guild>,<channel>,'{"name": "party", "wild": "8", "settled": false, "collects": false, "cards": null, "target": null, "rounds": 1, "drawing": "one", "empty_stock": "reshuffle", "partners": false, "pack": 52, "actions": "2:draw2 Q:skip A:reverse", "stacking": true, "packs": null, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',1,'en',1,'finished',0,2,'[[[0, "6S"], [1, "7D"], [2, "4D"], [3, "QS"]]]',NULL,NULL,0,NULL,2,77,0,0,'command',NULL,NULL,1,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(7,<guild>,<channel>,'{"name":"eights","wild":"8","settled":true,"collects":false,"cards":null,"target":100,"rounds":null,"drawing":"free","empty_stock":"play-on","partners":true,"pack":52,"actions":"","stacking":false,"packs":1,"at_once":5,"values":"A:1 J:10 Q:10 K:10","wild_value":50,"bonus":0,"resets":false}','daily',1,'en',1,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,1767225720,1,56,5,0,'command',NULL,NULL,0,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(8,<guild>,<channel>,'{"name": "party", "wild": "8", "settled": false, "collects": false, "cards": null, "target": null, "rounds": 1, "drawing": "one", "empty_stock": "reshuffle", "partners": false, "pack": 52, "actions": "2:draw2 Q:skip A:reverse", "stacking": true, "packs": null, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',1,'en',1,'playing',0,1,'[[[0, "AC"], [1, "2C"]]]',NULL,NULL,0,1767225610,1,6,5,0,'command',NULL,NULL,1,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
INSERT INTO "tables" VALUES(9,<guild>,<channel>,'{"name": "eights", "wild": "8", "settled": true, "collects": false, "cards": null, "target": 100, "rounds": null, "drawing": "free", "empty_stock": "play-on", "partners": true, "pack": 52, "actions": "", "stacking": false, "packs": 1, "at_once": 1, "values": "A:1 J:10 Q:10 K:10", "wild_value": 50, "bonus": 0, "resets": false}','daily',1,'en',2,'lobby',0,0,'[]',1767830400,NULL,0,1767225610,1,1,1,0,'command',NULL,NULL,1,0,NULL,1,0,'[]',NULL,'',NULL,1209600,NULL,0,0,NULL);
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
    standing INTEGER NOT NULL,  -- after the match of last_sequence
    french_average REAL AS (round(1.0 * french_total / french_matches, 1)) STORED, points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, scope, month, player_id)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(<guild>,'','',1,4,2,49,1,105,6,-8990,20);
INSERT INTO "tallies" VALUES(<guild>,'','',2,5,0,-74,1,93,6,959,0);
INSERT INTO "tallies" VALUES(<guild>,'','',3,4,3,49,1,70,6,-8966,30);
INSERT INTO "tallies" VALUES(<guild>,'','',5,2,1,-24,0,0,6,-9004,10);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',1,4,2,49,1,105,6,-8990,20);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',2,5,0,-74,1,93,6,959,0);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',3,4,3,49,1,70,6,-8966,30);
INSERT INTO "tallies" VALUES(<guild>,'','2026-01',5,2,1,-24,0,0,6,-9004,10);
INSERT INTO "tallies" VALUES(<guild>,'eights','',1,1,1,25,0,0,1,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'eights','',2,2,0,-50,0,0,2,-9031,0);
INSERT INTO "tallies" VALUES(<guild>,'eights','',3,1,1,25,0,0,2,-8985,10);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',1,1,1,25,0,0,1,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',2,2,0,-50,0,0,2,-9031,0);
INSERT INTO "tallies" VALUES(<guild>,'eights','2026-01',3,1,1,25,0,0,2,-8985,10);
INSERT INTO "tallies" VALUES(<guild>,'french','',1,1,0,0,1,105,5,-9016,0);
INSERT INTO "tallies" VALUES(<guild>,'french','',2,1,0,0,1,93,5,-9000,0);
INSERT INTO "tallies" VALUES(<guild>,'french','',3,1,1,0,1,70,5,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'french','2026-01',1,1,0,0,1,105,5,-9016,0);
INSERT INTO "tallies" VALUES(<guild>,'french','2026-01',2,1,0,0,1,93,5,-9000,0);
INSERT INTO "tallies" VALUES(<guild>,'french','2026-01',3,1,1,0,1,70,5,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'party','',1,1,0,0,0,0,6,-9016,0);
INSERT INTO "tallies" VALUES(<guild>,'party','',2,1,0,0,0,0,6,-8995,0);
INSERT INTO "tallies" VALUES(<guild>,'party','',3,1,0,0,0,0,6,-9005,0);
INSERT INTO "tallies" VALUES(<guild>,'party','',5,1,1,0,0,0,6,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'party','2026-01',1,1,0,0,0,0,6,-9016,0);
INSERT INTO "tallies" VALUES(<guild>,'party','2026-01',2,1,0,0,0,0,6,-8995,0);
INSERT INTO "tallies" VALUES(<guild>,'party','2026-01',3,1,0,0,0,0,6,-9005,0);
INSERT INTO "tallies" VALUES(<guild>,'party','2026-01',5,1,1,0,0,0,6,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'standard','',1,3,2,49,1,105,5,-8983,20);
INSERT INTO "tallies" VALUES(<guild>,'standard','',2,4,0,-74,1,93,5,-9038,0);
INSERT INTO "tallies" VALUES(<guild>,'standard','',3,3,3,49,1,70,5,-8964,30);
INSERT INTO "tallies" VALUES(<guild>,'standard','',5,1,0,-24,0,0,4,-9015,0);
INSERT INTO "tallies" VALUES(<guild>,'standard','2026-01',1,3,2,49,1,105,5,-8983,20);
INSERT INTO "tallies" VALUES(<guild>,'standard','2026-01',2,4,0,-74,1,93,5,-9038,0);
INSERT INTO "tallies" VALUES(<guild>,'standard','2026-01',3,3,3,49,1,70,5,-8964,30);
INSERT INTO "tallies" VALUES(<guild>,'standard','2026-01',5,1,0,-24,0,0,4,-9015,0);
INSERT INTO "tallies" VALUES(<guild>,'switch','',1,1,1,24,0,0,4,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'switch','',2,1,0,-24,0,0,4,-9016,0);
INSERT INTO "tallies" VALUES(<guild>,'switch','',3,1,1,24,0,0,4,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'switch','',5,1,0,-24,0,0,4,-9016,0);
INSERT INTO "tallies" VALUES(<guild>,'switch','2026-01',1,1,1,24,0,0,4,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'switch','2026-01',2,1,0,-24,0,0,4,-9016,0);
INSERT INTO "tallies" VALUES(<guild>,'switch','2026-01',3,1,1,24,0,0,4,-8984,10);
INSERT INTO "tallies" VALUES(<guild>,'switch','2026-01',5,1,0,-24,0,0,4,-9016,0);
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
CREATE INDEX matches_server ON matches (guild_id, sequence);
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
CREATE INDEX tallies_rating ON tallies (guild_id, scope, month, standing DESC, matches);
CREATE INDEX tallies_wins ON tallies (guild_id, scope, month, wins DESC, matches);
CREATE INDEX tallies_units ON tallies (guild_id, scope, month, units DESC, matches);
CREATE INDEX tallies_french ON tallies (guild_id, scope, month, french_average, matches)
WHERE french_average IS NOT NULL;
CREATE INDEX matches_ended ON matches (guild_id, ended_at);
CREATE INDEX unfinished_server ON unfinished (guild_id, sequence);
CREATE INDEX ended_by_player ON ended_by (player_id);
CREATE INDEX daily_entries_player ON daily_entries (player_id);
CREATE INDEX reviews_player ON reviews (player_id);
CREATE INDEX competitions_server ON competitions (guild_id, open);
CREATE INDEX competitions_due ON competitions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX competitions_behind ON competitions (held_until) WHERE version > published_version;
CREATE INDEX evening_guests_player ON evening_guests (player_id);
CREATE INDEX tables_evening ON tables (source_id, cleared) WHERE source = 'evening';
CREATE INDEX leagues_organiser ON leagues (organiser);
CREATE INDEX league_entrants_player ON league_entrants (player_id);
CREATE INDEX messages_id ON messages (message_id);
CREATE UNIQUE INDEX notices_table ON notices (table_id, place);
CREATE UNIQUE INDEX notices_competition ON notices (competition_id, place) WHERE competition_id IS NOT NULL;
CREATE INDEX notices_player ON notices (player_id);
CREATE INDEX events_invited ON events (about, id) WHERE what = 'invited';
CREATE INDEX daily_tries_unfinished ON daily_tries (day) WHERE score IS NULL;
CREATE INDEX daily_tries_kept ON daily_tries (keeps_until);
CREATE INDEX tables_lesson ON tables (source_id) WHERE source = 'lesson';
CREATE INDEX tables_thinking ON tables (id) WHERE thinking;
CREATE INDEX marks_mark ON marks (mark);
CREATE VIEW results (match_id, seat, user_id, total, won) AS
SELECT match_id, seat, coalesce(user_id, -player_id), total, won
FROM finishes JOIN matches USING (match_id) LEFT JOIN players ON players.id = player_id
WHERE voided_at IS NULL;
CREATE VIEW settlements (match_id, payer_id, payee_id, units) AS
SELECT match_id, coalesce(a.user_id, -payer), coalesce(b.user_id, -payee), units
FROM payments JOIN matches USING (match_id)
LEFT JOIN players a ON a.id = payer LEFT JOIN players b ON b.id = payee
WHERE voided_at IS NULL;
CREATE INDEX pings_due ON pings (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX messages_table ON messages (table_id, serial);
CREATE UNIQUE INDEX messages_competition ON messages (competition_id, serial) WHERE competition_id IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE version > published_version;
CREATE INDEX tallies_points ON tallies (guild_id, scope, month, points DESC, matches);
CREATE INDEX feats_best ON feats (guild_id, kind, merit DESC, sequence);
CREATE INDEX feats_month ON feats (guild_id, month, kind, merit DESC, sequence);
CREATE INDEX feats_player ON feats (guild_id, player_id, kind, merit DESC, sequence);
CREATE INDEX tables_staked ON tables (guild_id) WHERE stake > 1;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',23);
INSERT INTO "sqlite_sequence" VALUES('ledger',14);
INSERT INTO "sqlite_sequence" VALUES('tables',9);
INSERT INTO "sqlite_sequence" VALUES('matches',6);
INSERT INTO "sqlite_sequence" VALUES('presets',1);
COMMIT;
PRAGMA application_id = 943208504;
PRAGMA user_version = 31;
