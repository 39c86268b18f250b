-- A database as release 0.1.0 wrote it, from simulated games. Never edit it.
PRAGMA application_id = 879127652;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE dms (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    message_id INTEGER,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "dms" VALUES(1,0,1456074443980800059);
INSERT INTO "dms" VALUES(1,2,1456074443980800065);
INSERT INTO "dms" VALUES(1,3,1456074443980800068);
INSERT INTO "dms" VALUES(1,4,1456074443980800071);
INSERT INTO "dms" VALUES(2,1,1456074443980800399);
INSERT INTO "dms" VALUES(3,0,1456074443980800709);
INSERT INTO "dms" VALUES(4,0,1456074443980800724);
INSERT INTO "dms" VALUES(4,1,1456074443980800728);
INSERT INTO "dms" VALUES(5,0,1456074443980800746);
INSERT INTO "dms" VALUES(5,1,1456074443980800748);
INSERT INTO "dms" VALUES(6,0,1456074443980800771);
INSERT INTO "dms" VALUES(6,2,1456074443980800777);
INSERT INTO "dms" VALUES(7,0,1456074443980800817);
INSERT INTO "dms" VALUES(8,0,1456074582392832006);
INSERT INTO "dms" VALUES(9,0,1456074683056128016);
INSERT INTO "dms" VALUES(9,2,1456074683056128020);
INSERT INTO "dms" VALUES(9,3,1456074683056128022);
INSERT INTO "dms" VALUES(10,0,1456074720804864016);
INSERT INTO "dms" VALUES(10,1,1456074720804864020);
INSERT INTO "dms" VALUES(10,2,1456074720804864022);
INSERT INTO "dms" VALUES(11,0,1456075257675776250);
INSERT INTO "dms" VALUES(11,1,1456075257675776252);
INSERT INTO "dms" VALUES(12,0,1456075257675776267);
INSERT INTO "dms" VALUES(12,1,1456075257675776269);
INSERT INTO "dms" VALUES(12,2,1456075257675776271);
INSERT INTO "dms" VALUES(13,0,1456075257675776326);
INSERT INTO "dms" VALUES(13,1,1456075257675776329);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER,
    private INTEGER NOT NULL,
    game TEXT NOT NULL,
    phase TEXT NOT NULL,
    ending TEXT,
    pace TEXT NOT NULL,
    level TEXT NOT NULL,
    house_rules TEXT NOT NULL,
    practice INTEGER NOT NULL,
    rematch INTEGER NOT NULL,
    first_user_id INTEGER,
    version INTEGER NOT NULL,
    step INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    covering INTEGER NOT NULL,
    reminded INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    winners TEXT NOT NULL,
    -- How much of the above players have been shown, and the clock that this started.
    message_id INTEGER,
    shown_version INTEGER NOT NULL DEFAULT 0,
    shown_step INTEGER NOT NULL DEFAULT 0,
    shown_calls INTEGER NOT NULL DEFAULT 0,
    clock_started REAL NOT NULL DEFAULT 0,
    clock_length REAL NOT NULL DEFAULT 0,
    dm_version INTEGER NOT NULL DEFAULT 0,
    dm_contents TEXT NOT NULL DEFAULT '[]',
    -- JSON, as in a game record. `covered` numbers the moves that a computer made for a person.
    deal TEXT NOT NULL,
    moves TEXT NOT NULL,
    covered TEXT NOT NULL
);
INSERT INTO "games" VALUES(1,1456074443980800024,1456074443980800027,NULL,0,'quartets','finished','played_out','live','medium','[]',0,0,NULL,60,60,40,0,0,1767225600.0,'[0,3,4]',1456074443980800389,60,60,40,1767225600.0,120.0,60,'["f2c7ee606619", "f2c7ee606619", "f2c7ee606619", "f2c7ee606619", "f2c7ee606619"]','{"deck":["green","blue","blue","orange","yellow","blue","brown","purple","brown","red","pink","red","pink","yellow","brown","orange","orange","pink","blue","purple","green","green","purple","purple","red","orange","red","brown","yellow","green","pink","yellow"]}','[{"ask":2,"color":"blue"},{"ask":2,"color":"purple"},{"ask":4,"color":"brown"},{"ask":0,"color":"orange"},{"ask":4,"color":"pink"},{"ask":1,"color":"yellow"},{"ask":4,"color":"brown"},{"ask":3,"color":"purple"},{"ask":1,"color":"orange"},{"ask":2,"color":"blue"},{"ask":0,"color":"green"},{"ask":2,"color":"green"},{"ask":3,"color":"red"},{"ask":2,"color":"brown"},{"ask":4,"color":"brown"},{"ask":3,"color":"purple"},{"ask":2,"color":"blue"},{"ask":0,"color":"red"},{"ask":1,"color":"purple"},{"ask":1,"color":"purple"},{"ask":4,"color":"pink"},{"ask":3,"color":"purple"},{"ask":4,"color":"pink"},{"ask":3,"color":"brown"},{"ask":4,"color":"yellow"},{"ask":3,"color":"pink"},{"ask":0,"color":"purple"},{"ask":1,"color":"yellow"},{"ask":0,"color":"orange"},{"ask":2,"color":"orange"},{"ask":0,"color":"red"},{"ask":4,"color":"pink"},{"ask":0,"color":"green"},{"ask":0,"color":"purple"},{"ask":1,"color":"orange"},{"ask":2,"color":"blue"},{"ask":4,"color":"blue"},{"ask":1,"color":"blue"},{"ask":4,"color":"pink"},{"ask":3,"color":"red"},{"ask":0,"color":"purple"},{"ask":0,"color":"orange"},{"ask":0,"color":"red"},{"ask":2,"color":"pink"},{"ask":3,"color":"green"},{"ask":1,"color":"red"},{"ask":3,"color":"purple"},{"ask":2,"color":"orange"},{"ask":2,"color":"purple"},{"ask":2,"color":"green"},{"ask":3,"color":"green"},{"ask":4,"color":"red"},{"ask":4,"color":"orange"},{"ask":1,"color":"green"}]','[]');
INSERT INTO "games" VALUES(2,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','played_out','live','medium','[]',0,0,NULL,63,63,61,0,0,1767225600.0,'[1]',1456074443980800701,63,63,61,1767225600.0,120.0,63,'["f2c7ee606619", "f2c7ee606619"]','{"colors":["yellow","green"],"bag":["red","yellow","blue","red","blue","blue","yellow","green","green","blue","yellow","blue","blue","yellow","yellow","blue","green","yellow","red","yellow","red","red","blue","green","red","yellow","blue","wild","yellow","green","blue","yellow","green","yellow","red","blue","red","yellow","red","green","blue","green","wild","green","blue","blue","red","green","green","red","wild","green","yellow","yellow","red","red","green","blue","wild","green","yellow","red","red","green"]}','["e5","f1","g6","a7","c1","f5","f8","f7","e7","h1","a6","a3","e8","h4","f3","f2","f6","e3","g1","a8","c4","d5","d3","c8","g8","b2","f4","g3","d2","a4","g4","e6","c3","h2","a5","b4","h8","b5","c2","h6","e1","d6","e4","d7","g5","c6","e2","a2","b3","a1","h7","g2","b8","h5","h3","c5","d1","c7","b7","g7"]','[]');
INSERT INTO "games" VALUES(3,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','forfeit','live','medium','[]',0,0,NULL,4,3,1,0,0,1767225600.0,'[0]',1456074443980800716,4,3,1,1767225600.0,120.0,4,'["f2c7ee606619", "876f3239fd3f"]','{"colors":["blue","red"],"bag":["red","green","green","blue","red","yellow","blue","green","yellow","green","yellow","green","yellow","blue","yellow","red","red","red","wild","green","blue","red","yellow","yellow","wild","yellow","red","green","blue","yellow","yellow","red","blue","green","red","yellow","blue","green","green","blue","blue","blue","red","green","yellow","blue","red","red","blue","blue","blue","green","yellow","green","wild","wild","yellow","red","green","red","green","blue","yellow","red"]}','[]','[]');
INSERT INTO "games" VALUES(4,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','forfeit','live','medium','[]',0,0,NULL,5,5,2,0,0,1767225600.0,'[0]',1456074443980800736,5,5,2,1767225600.0,120.0,5,'["f2c7ee606619", "876f3239fd3f"]','{"colors":["green","yellow"],"bag":["blue","green","blue","yellow","green","wild","yellow","blue","green","red","green","red","wild","blue","yellow","yellow","green","yellow","yellow","blue","blue","yellow","red","blue","green","green","blue","blue","wild","yellow","red","blue","red","red","green","red","blue","yellow","blue","yellow","red","red","yellow","red","blue","green","green","blue","green","yellow","red","red","green","wild","yellow","red","red","green","red","blue","green","green","yellow","yellow"]}','["g1"]','[]');
INSERT INTO "games" VALUES(5,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','forfeit','live','medium','[]',0,0,NULL,6,6,3,0,0,1767225600.0,'[1]',1456074443980800761,6,6,3,1767225600.0,120.0,6,'["876f3239fd3f", "f2c7ee606619"]','{"colors":["green","blue"],"bag":["red","blue","green","yellow","green","red","yellow","yellow","green","blue","yellow","yellow","wild","green","blue","blue","blue","green","blue","red","blue","red","red","red","green","green","yellow","green","red","green","blue","blue","yellow","yellow","red","blue","green","green","green","red","blue","red","wild","yellow","red","red","green","blue","yellow","red","blue","wild","blue","red","yellow","yellow","yellow","blue","wild","yellow","green","red","green","yellow"]}','["a8","b3"]','[]');
INSERT INTO "games" VALUES(6,1456074443980800024,1456074443980800027,NULL,0,'quartets','finished','forfeit','live','medium','[]',0,0,NULL,10,9,3,0,0,1767225600.0,'[0]',1456074443980800809,10,9,3,1767225600.0,120.0,10,'["f2c7ee606619", "876f3239fd3f", "876f3239fd3f"]','{"deck":["red","yellow","orange","orange","brown","blue","pink","orange","brown","yellow","orange","red","green","blue","green","red","purple","pink","purple","yellow","blue","brown","brown","purple","purple","red","yellow","pink","blue","green","pink","green"]}','[{"ask":2,"color":"red"},{"ask":1,"color":"yellow"},{"ask":2,"color":"orange"},{"ask":0,"color":"pink"}]','[]');
INSERT INTO "games" VALUES(7,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','played_out','relaxed','easy','[]',1,0,NULL,23,23,23,0,0,1767225633.0,'[1]',1456074582392832000,23,23,23,1767225633.0,900.0,23,'["f2c7ee606619", ""]','{"colors":["red","yellow"],"bag":["red","blue","blue","red","green","blue","green","yellow","red","blue","wild","yellow","yellow","green","blue","green","yellow","yellow","yellow","red","yellow","yellow","red","red","green","red","blue","wild","red","red","blue","yellow","blue","wild","yellow","red","blue","red","yellow","green","green","yellow","blue","yellow","green","red","green","blue","red","green","blue","blue","red","blue","blue","red","green","green","yellow","green","green","yellow","wild","green"]}','["c5","f2","h1","g1","f3","g3","d2","e5","b3","c3","d8","c7","e8","e1","c1","b4","h7","d6","g2","b2","e3","f4"]','[]');
INSERT INTO "games" VALUES(8,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','played_out','live','medium','[]',0,0,NULL,18,18,17,0,0,1767225657.0,'[1]',1456074683056128000,18,18,17,1767225657.0,120.0,18,'["f2c7ee606619", ""]','{"colors":["blue","green"],"bag":["yellow","wild","blue","blue","green","blue","blue","green","blue","yellow","blue","red","wild","yellow","green","green","wild","green","blue","red","green","red","wild","blue","red","blue","red","blue","blue","green","red","red","yellow","yellow","yellow","red","green","yellow","green","green","yellow","blue","yellow","yellow","green","green","yellow","yellow","red","yellow","red","green","red","red","yellow","red","blue","green","red","red","blue","green","yellow","blue"]}','["e7","h8","a8","f7","f8","h1","a7","e8","a2","a5","a1","a3","a4","b2","h2","g8"]','[]');
INSERT INTO "games" VALUES(9,1456074443980800024,1456074443980800027,NULL,0,'quartets','finished','played_out','live','medium','[]',0,0,NULL,36,35,14,0,0,1767225666.0,'[1]',1456074720804864006,36,35,14,1767225666.0,120.0,36,'["f2c7ee606619", "f2c7ee606619", "876f3239fd3f", "876f3239fd3f"]','{"deck":["brown","blue","purple","pink","green","yellow","yellow","brown","pink","pink","blue","green","red","purple","blue","orange","purple","green","brown","brown","orange","yellow","yellow","pink","purple","red","orange","red","green","red","blue","orange"]}','[{"ask":3,"color":"blue"},{"ask":3,"color":"brown"},{"ask":2,"color":"yellow"},{"ask":1,"color":"green"},{"ask":1,"color":"blue"},{"ask":2,"color":"orange"},{"ask":3,"color":"pink"},{"ask":2,"color":"brown"},{"ask":0,"color":"brown"},{"ask":2,"color":"yellow"},{"ask":0,"color":"yellow"},{"ask":3,"color":"brown"},{"ask":0,"color":"pink"},{"ask":0,"color":"pink"},{"ask":1,"color":"pink"},{"ask":3,"color":"blue"},{"ask":2,"color":"red"},{"ask":2,"color":"orange"},{"ask":0,"color":"orange"},{"ask":2,"color":"orange"},{"ask":3,"color":"purple"},{"ask":2,"color":"purple"},{"ask":2,"color":"purple"},{"ask":0,"color":"green"},{"ask":3,"color":"blue"},{"ask":0,"color":"blue"},{"ask":3,"color":"orange"},{"ask":1,"color":"red"},{"ask":1,"color":"purple"}]','[25,26,27]');
INSERT INTO "games" VALUES(10,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','played_out','live','medium','["tiebreak"]',0,0,NULL,54,54,50,0,0,1767225794.0,'[1]',1456075257675776240,54,54,50,1767225794.0,120.0,54,'["f2c7ee606619", "f2c7ee606619", "f2c7ee606619"]','{"colors":["blue","green","yellow"],"bag":["yellow","red","yellow","blue","red","red","green","green","yellow","red","green","green","blue","yellow","green","blue","yellow","green","blue","wild","wild","red","yellow","red","green","green","yellow","blue","red","wild","yellow","blue","blue","blue","yellow","red","blue","yellow","green","blue","green","red","blue","blue","green","red","yellow","red","green","blue","green","blue","red","red","red","green","blue","green","yellow","wild","yellow","yellow","yellow","red"]}','["h1","d7","c1","f6","e2","h7","b7","b6","f5","b5","a8","c3","g1","b8","b4","c2","f1","a7","b3","h8","e6","e1","a5","d1","b1","f8","c4","d3","d6","g4","f7","f4","g2","g8","d8","c8","h3","g5","c5","h6","h5","c6","e4","c7","b2","h4","g7","g6","d4"]','[0]');
INSERT INTO "games" VALUES(11,1456074443980800024,1456074443980800027,NULL,0,'befour','void','stopped','live','medium','[]',0,0,NULL,4,3,1,0,0,1767225794.0,'[]',1456075257675776255,4,3,1,1767225794.0,120.0,4,'["f2c7ee606619", "f2c7ee606619"]','{"colors":["red","yellow"],"bag":["yellow","blue","red","yellow","red","yellow","red","blue","blue","blue","red","blue","yellow","yellow","wild","yellow","yellow","green","green","wild","red","red","green","green","blue","yellow","green","red","red","blue","yellow","red","wild","red","blue","green","blue","green","green","green","red","wild","yellow","green","blue","blue","blue","yellow","red","red","yellow","green","red","green","green","blue","yellow","yellow","green","yellow","green","blue","blue","red"]}','[]','[]');
INSERT INTO "games" VALUES(12,1456074443980800024,1456074443980800027,NULL,0,'quartets','playing',NULL,'slow','medium','[]',0,0,NULL,11,11,4,0,0,1767225794.0,'[]',1456075257675776315,11,11,4,1767225794.0,86400.0,11,'["ad7e3972f9a3", "17888472a78d", "e7fd86433b8e"]','{"deck":["yellow","orange","yellow","brown","purple","green","red","pink","blue","orange","yellow","pink","blue","green","purple","brown","brown","orange","pink","purple","red","red","purple","brown","orange","yellow","red","blue","green","blue","green","pink"]}','[{"ask":1,"color":"yellow"},{"ask":2,"color":"pink"},{"ask":0,"color":"green"},{"ask":2,"color":"green"},{"ask":1,"color":"yellow"},{"ask":1,"color":"brown"},{"ask":2,"color":"yellow"}]','[]');
INSERT INTO "games" VALUES(13,1456074443980800024,1456075257675776317,NULL,0,'befour','playing',NULL,'live','medium','[]',0,0,NULL,7,7,5,0,0,1767225794.0,'[]',1456075257675776349,7,7,5,1767225794.0,120.0,7,'["71212fd75198", "bedc9585fd5d"]','{"colors":["red","yellow"],"bag":["green","yellow","green","blue","green","yellow","blue","yellow","yellow","yellow","wild","blue","wild","red","blue","green","red","red","yellow","green","red","blue","green","green","red","red","green","yellow","blue","red","blue","green","green","blue","yellow","red","yellow","blue","green","blue","green","green","red","red","red","blue","red","blue","wild","yellow","green","yellow","blue","yellow","green","blue","red","wild","blue","yellow","yellow","red","yellow","red"]}','["h1","h7","b7","a8"]','[]');
INSERT INTO "games" VALUES(14,1456074443980800024,1456075257675776351,NULL,0,'quartets','lobby',NULL,'live','medium','[]',0,0,NULL,1,1,0,0,0,1767225794.0,'[]',1456075257675776353,1,1,0,1767225794.0,600.0,1,'[]','{}','[]','[]');
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
INSERT INTO "heartbeats" VALUES(1,0,1767225794.0);
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    wants_dms INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER,
    told_dms_closed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "people" VALUES(1456074443980800029,1,1456074443980800056,0);
INSERT INTO "people" VALUES(1456074443980800033,1,1456074443980800064,0);
INSERT INTO "people" VALUES(1456074443980800035,1,1456074443980800067,0);
INSERT INTO "people" VALUES(1456074443980800037,1,1456074443980800070,0);
INSERT INTO "people" VALUES(1456074443980800039,1,1456075257675776328,0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "players" VALUES(1,1456074443980800024,1456074443980800029,'Ann');
INSERT INTO "players" VALUES(2,1456074443980800024,NULL,'Former player');
INSERT INTO "players" VALUES(3,1456074443980800024,1456074443980800033,'Cleo');
INSERT INTO "players" VALUES(4,1456074443980800024,1456074443980800035,'Dev');
INSERT INTO "players" VALUES(5,1456074443980800024,1456074443980800037,'Eli');
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    rated INTEGER NOT NULL,
    place INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    provisional INTEGER NOT NULL DEFAULT 1,
    UNIQUE (game_id, seat)
);
INSERT INTO "results" VALUES(1,1,0,1,1,'quartets',1,0,'shared',1500,1513,1);
INSERT INTO "results" VALUES(2,1,1,2,1,'quartets',1,3,'lost',1500,1480,1);
INSERT INTO "results" VALUES(3,1,2,3,1,'quartets',1,3,'lost',1500,1480,1);
INSERT INTO "results" VALUES(4,1,3,4,1,'quartets',1,0,'shared',1500,1513,1);
INSERT INTO "results" VALUES(5,1,4,5,1,'quartets',1,0,'shared',1500,1513,1);
INSERT INTO "results" VALUES(6,2,0,2,1,'befour',1,1,'lost',1500,1421,1);
INSERT INTO "results" VALUES(7,2,1,1,1,'befour',1,0,'won',1500,1579,1);
INSERT INTO "results" VALUES(8,3,0,1,1,'befour',1,0,'won',1579,1640,1);
INSERT INTO "results" VALUES(9,3,1,2,1,'befour',1,1,'lost',1421,1360,1);
INSERT INTO "results" VALUES(10,4,0,1,1,'befour',1,0,'won',1640,1698,1);
INSERT INTO "results" VALUES(11,4,1,3,1,'befour',1,1,'lost',1500,1433,1);
INSERT INTO "results" VALUES(12,5,0,1,1,'befour',1,1,'lost',1698,1606,1);
INSERT INTO "results" VALUES(13,5,1,3,1,'befour',1,0,'won',1433,1537,1);
INSERT INTO "results" VALUES(14,6,0,1,1,'quartets',1,0,'won',1513,1597,1);
INSERT INTO "results" VALUES(15,6,1,2,1,'quartets',1,1,'lost',1480,1439,1);
INSERT INTO "results" VALUES(16,6,2,3,1,'quartets',1,1,'lost',1480,1439,1);
INSERT INTO "results" VALUES(17,7,0,4,1,'befour',0,1,'lost',NULL,NULL,1);
INSERT INTO "results" VALUES(18,8,0,1,1,'befour',0,1,'lost',NULL,NULL,1);
INSERT INTO "results" VALUES(19,9,0,1,2,'quartets',1,1,'lost',1500,1547,1);
INSERT INTO "results" VALUES(20,9,1,2,2,'quartets',1,0,'won',1500,1584,1);
INSERT INTO "results" VALUES(21,9,2,3,2,'quartets',1,2,'lost',1500,1435,1);
INSERT INTO "results" VALUES(22,9,3,5,2,'quartets',1,2,'lost',1500,1435,1);
INSERT INTO "results" VALUES(23,10,0,1,2,'befour',1,1,'lost',1500,1457,1);
INSERT INTO "results" VALUES(24,10,1,3,2,'befour',1,0,'won',1500,1586,1);
INSERT INTO "results" VALUES(25,10,2,4,2,'befour',1,1,'lost',1500,1457,1);
CREATE TABLE rivalries (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    rival_id INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (player_id, season, game, rival_id)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(1,1,'befour',2,2,0,0);
INSERT INTO "rivalries" VALUES(1,1,'befour',3,1,1,0);
INSERT INTO "rivalries" VALUES(1,1,'quartets',2,2,0,0);
INSERT INTO "rivalries" VALUES(1,1,'quartets',3,2,0,0);
INSERT INTO "rivalries" VALUES(1,1,'quartets',4,0,0,1);
INSERT INTO "rivalries" VALUES(1,1,'quartets',5,0,0,1);
INSERT INTO "rivalries" VALUES(1,2,'befour',3,0,1,0);
INSERT INTO "rivalries" VALUES(1,2,'befour',4,0,0,1);
INSERT INTO "rivalries" VALUES(1,2,'quartets',2,0,1,0);
INSERT INTO "rivalries" VALUES(1,2,'quartets',3,1,0,0);
INSERT INTO "rivalries" VALUES(1,2,'quartets',5,1,0,0);
INSERT INTO "rivalries" VALUES(2,1,'befour',1,0,2,0);
INSERT INTO "rivalries" VALUES(2,1,'quartets',1,0,2,0);
INSERT INTO "rivalries" VALUES(2,1,'quartets',3,0,0,2);
INSERT INTO "rivalries" VALUES(2,1,'quartets',4,0,1,0);
INSERT INTO "rivalries" VALUES(2,1,'quartets',5,0,1,0);
INSERT INTO "rivalries" VALUES(2,2,'quartets',1,1,0,0);
INSERT INTO "rivalries" VALUES(2,2,'quartets',3,1,0,0);
INSERT INTO "rivalries" VALUES(2,2,'quartets',5,1,0,0);
INSERT INTO "rivalries" VALUES(3,1,'befour',1,1,1,0);
INSERT INTO "rivalries" VALUES(3,1,'quartets',1,0,2,0);
INSERT INTO "rivalries" VALUES(3,1,'quartets',2,0,0,2);
INSERT INTO "rivalries" VALUES(3,1,'quartets',4,0,1,0);
INSERT INTO "rivalries" VALUES(3,1,'quartets',5,0,1,0);
INSERT INTO "rivalries" VALUES(3,2,'befour',1,1,0,0);
INSERT INTO "rivalries" VALUES(3,2,'befour',4,1,0,0);
INSERT INTO "rivalries" VALUES(3,2,'quartets',1,0,1,0);
INSERT INTO "rivalries" VALUES(3,2,'quartets',2,0,1,0);
INSERT INTO "rivalries" VALUES(3,2,'quartets',5,0,0,1);
INSERT INTO "rivalries" VALUES(4,1,'quartets',1,0,0,1);
INSERT INTO "rivalries" VALUES(4,1,'quartets',2,1,0,0);
INSERT INTO "rivalries" VALUES(4,1,'quartets',3,1,0,0);
INSERT INTO "rivalries" VALUES(4,1,'quartets',5,0,0,1);
INSERT INTO "rivalries" VALUES(4,2,'befour',1,0,0,1);
INSERT INTO "rivalries" VALUES(4,2,'befour',3,0,1,0);
INSERT INTO "rivalries" VALUES(5,1,'quartets',1,0,0,1);
INSERT INTO "rivalries" VALUES(5,1,'quartets',2,1,0,0);
INSERT INTO "rivalries" VALUES(5,1,'quartets',3,1,0,0);
INSERT INTO "rivalries" VALUES(5,1,'quartets',4,0,0,1);
INSERT INTO "rivalries" VALUES(5,2,'quartets',1,0,1,0);
INSERT INTO "rivalries" VALUES(5,2,'quartets',2,0,1,0);
INSERT INTO "rivalries" VALUES(5,2,'quartets',3,0,0,1);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    level TEXT,
    ready INTEGER NOT NULL,
    given_up INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    wants_stop INTEGER NOT NULL,
    place INTEGER,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1456074443980800029,'Ann',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(1,1,NULL,'Former player',NULL,1,0,0,0,3);
INSERT INTO "seats" VALUES(1,2,1456074443980800033,'Cleo',NULL,1,0,0,0,3);
INSERT INTO "seats" VALUES(1,3,1456074443980800035,'Dev',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(1,4,1456074443980800037,'Eli',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(2,0,NULL,'Former player',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(2,1,1456074443980800029,'Ann',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(3,0,1456074443980800029,'Ann',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(3,1,NULL,'Former player',NULL,1,1,0,0,1);
INSERT INTO "seats" VALUES(4,0,1456074443980800029,'Ann',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(4,1,1456074443980800033,'Cleo',NULL,1,1,0,0,1);
INSERT INTO "seats" VALUES(5,0,1456074443980800029,'Ann',NULL,1,1,0,0,1);
INSERT INTO "seats" VALUES(5,1,1456074443980800033,'Cleo',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(6,0,1456074443980800029,'Ann',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(6,1,NULL,'Former player',NULL,1,1,0,0,1);
INSERT INTO "seats" VALUES(6,2,1456074443980800033,'Cleo',NULL,1,1,0,0,1);
INSERT INTO "seats" VALUES(7,0,1456074443980800035,'Dev',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(7,1,NULL,'Pip','easy',1,0,0,0,0);
INSERT INTO "seats" VALUES(8,0,1456074443980800029,'Ann',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(8,1,NULL,'Pip','medium',1,0,0,0,0);
INSERT INTO "seats" VALUES(9,0,1456074443980800029,'Ann',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(9,1,NULL,'Former player',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(9,2,1456074443980800033,'Cleo',NULL,1,1,0,0,2);
INSERT INTO "seats" VALUES(9,3,1456074443980800037,'Eli',NULL,1,1,0,0,2);
INSERT INTO "seats" VALUES(10,0,1456074443980800029,'Ann',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(10,1,1456074443980800033,'Cleo',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(10,2,1456074443980800035,'Dev',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(11,0,1456074443980800029,'Ann',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(11,1,1456074443980800035,'Dev',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(12,0,1456074443980800029,'Ann',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(12,1,1456074443980800033,'Cleo',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(12,2,1456074443980800035,'Dev',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(13,0,1456074443980800037,'Eli',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(13,1,1456074443980800039,'Fay',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(14,0,1456074443980800039,'Fay',NULL,1,0,0,0,NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    pace TEXT NOT NULL DEFAULT 'live',
    season INTEGER NOT NULL DEFAULT 1,
    left_at REAL
);
INSERT INTO "servers" VALUES(1456074443980800024,'live',2,NULL);
CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    rated INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (player_id, season, game, rated)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1,'befour',0,1,0,0,0,0,0,25.0,8.33333333333333392545e+00);
INSERT INTO "standings" VALUES(1,1,'befour',1,4,3,0,0,0,3,2.85246951105051422815e+01,7.4176348367245950044e+00);
INSERT INTO "standings" VALUES(1,1,'quartets',1,2,1,1,0,2,2,2.82413298283158482604e+01,8.15935014474700182063e+00);
INSERT INTO "standings" VALUES(1,2,'befour',1,1,0,0,0,0,0,2.35654756596252852319e+01,8.05822422280237837811e+00);
INSERT INTO "standings" VALUES(1,2,'quartets',1,1,0,0,0,0,0,2.65529181513895196076e+01,8.17961798837266);
INSERT INTO "standings" VALUES(2,1,'befour',1,2,0,0,0,0,0,2.03437025114738432308e+01,7.82288719288111);
INSERT INTO "standings" VALUES(2,1,'quartets',1,2,0,0,0,0,0,2.29574687358210489663e+01,7.95773240990069297141e+00);
INSERT INTO "standings" VALUES(2,2,'quartets',1,1,1,0,0,1,1,2.77952526725011352937e+01,8.26357179125941598841e+00);
INSERT INTO "standings" VALUES(3,1,'befour',1,2,1,0,0,1,1,2.6241919719237852604e+01,7.81565563161267906622e+00);
INSERT INTO "standings" VALUES(3,1,'quartets',1,2,0,0,0,0,0,2.29574687358210489663e+01,7.95773240990069297141e+00);
INSERT INTO "standings" VALUES(3,2,'befour',1,1,1,0,0,1,1,2.78690486807494259835e+01,8.20524337739799314306e+00);
INSERT INTO "standings" VALUES(3,2,'quartets',1,1,0,0,0,0,0,2.28259145880546725493e+01,8.08412788016878636199e+00);
INSERT INTO "standings" VALUES(4,1,'befour',0,1,0,0,0,0,0,25.0,8.33333333333333392545e+00);
INSERT INTO "standings" VALUES(4,1,'quartets',1,1,0,1,0,1,1,2.5444471110400034064e+01,8.29097010806335354971e+00);
INSERT INTO "standings" VALUES(4,2,'befour',1,1,0,0,0,0,0,2.35654756596252852319e+01,8.05822422280237837811e+00);
INSERT INTO "standings" VALUES(5,1,'quartets',1,1,0,1,0,1,1,2.5444471110400034064e+01,8.29097010806335354971e+00);
INSERT INTO "standings" VALUES(5,2,'quartets',1,1,0,0,0,0,0,2.28259145880546725493e+01,8.08412788016878636199e+00);
CREATE UNIQUE INDEX games_open ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_unsettled ON games (id)
    WHERE phase IN ('lobby', 'playing') OR shown_version < version OR dm_version < version;
CREATE INDEX games_of_server ON games (guild_id, phase, changed_at);
CREATE INDEX games_finished_in_channel ON games (channel_id, changed_at) WHERE phase = 'finished';
CREATE INDEX games_void ON games (changed_at) WHERE phase = 'void';
CREATE INDEX games_naming_first ON games (first_user_id) WHERE first_user_id IS NOT NULL;
CREATE INDEX seats_of_user ON seats (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX players_of_server ON players (guild_id);
CREATE INDEX results_of_player ON results (player_id, season, game, rated);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',14);
COMMIT;
