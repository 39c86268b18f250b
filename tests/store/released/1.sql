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
INSERT INTO "dms" VALUES(1,0,1456074443980800055);
INSERT INTO "dms" VALUES(1,1,1456074443980800058);
INSERT INTO "dms" VALUES(1,2,1456074443980800061);
INSERT INTO "dms" VALUES(2,0,1456074443980800271);
INSERT INTO "dms" VALUES(2,2,1456074443980800273);
INSERT INTO "dms" VALUES(3,0,1456074544644096010);
INSERT INTO "dms" VALUES(4,0,1456074544644096024);
INSERT INTO "dms" VALUES(4,2,1456074544644096028);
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
INSERT INTO "games" VALUES(1,1456074443980800024,1456074443980800027,NULL,0,'quartets','finished','played_out','live','medium','["open_log"]',0,0,NULL,36,36,17,0,0,1767225600.0,'[2]',1456074443980800263,36,36,17,1767225600.0,120.0,36,'["f2c7ee606619", "f2c7ee606619", "f2c7ee606619"]','{"deck":["yellow","blue","pink","pink","pink","red","brown","red","green","green","purple","purple","green","orange","brown","purple","red","purple","green","brown","blue","yellow","blue","orange","orange","orange","red","brown","yellow","yellow","blue","pink"]}','[{"ask":1,"color":"pink"},{"ask":1,"color":"blue"},{"ask":0,"color":"brown"},{"ask":1,"color":"purple"},{"ask":2,"color":"green"},{"ask":1,"color":"pink"},{"ask":0,"color":"orange"},{"ask":1,"color":"purple"},{"ask":1,"color":"brown"},{"ask":0,"color":"purple"},{"ask":1,"color":"brown"},{"ask":1,"color":"yellow"},{"ask":0,"color":"orange"},{"ask":0,"color":"brown"},{"ask":0,"color":"green"},{"ask":1,"color":"brown"},{"ask":1,"color":"blue"},{"ask":1,"color":"pink"},{"ask":0,"color":"orange"},{"ask":2,"color":"red"},{"ask":1,"color":"yellow"},{"ask":1,"color":"pink"},{"ask":2,"color":"red"},{"ask":1,"color":"brown"},{"ask":1,"color":"orange"},{"ask":1,"color":"yellow"},{"ask":1,"color":"yellow"},{"ask":0,"color":"yellow"},{"ask":0,"color":"blue"},{"ask":1,"color":"pink"},{"ask":2,"color":"pink"},{"ask":1,"color":"red"}]','[]');
INSERT INTO "games" VALUES(2,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','played_out','live','medium','["tiebreak"]',0,0,NULL,26,26,24,0,0,1767225624.0,'[1]',1456074544644096000,26,26,24,1767225624.0,120.0,26,'["f2c7ee606619", "", "f2c7ee606619"]','{"colors":["red","green","blue"],"bag":["blue","green","red","yellow","blue","red","green","red","wild","yellow","green","green","blue","yellow","blue","wild","blue","yellow","yellow","blue","yellow","blue","green","red","red","blue","red","yellow","green","wild","green","red","yellow","red","green","blue","yellow","yellow","blue","blue","green","green","green","yellow","wild","red","green","yellow","red","green","red","red","yellow","blue","yellow","green","yellow","red","blue","red","green","red","blue","blue"]}','["b3","e5","g6","h1","g1","h2","e7","a2","g8","c3","e6","d1","d6","a3","d5","f6","c2","h5","a6","a4","c7","d7","e4"]','[]');
INSERT INTO "games" VALUES(3,1456074443980800024,1456074443980800027,NULL,0,'befour','finished','forfeit','live','medium','[]',0,0,NULL,4,3,1,0,0,1767225624.0,'[0]',1456074544644096016,4,3,1,1767225624.0,120.0,4,'["f2c7ee606619", "876f3239fd3f"]','{"colors":["yellow","red"],"bag":["yellow","wild","red","blue","red","green","blue","green","red","yellow","green","yellow","green","blue","wild","yellow","green","blue","green","wild","yellow","blue","red","green","blue","red","yellow","red","green","yellow","blue","blue","yellow","yellow","green","red","blue","yellow","green","blue","green","yellow","blue","red","blue","blue","red","red","yellow","green","red","green","green","red","yellow","yellow","wild","red","red","blue","green","blue","yellow","red"]}','[]','[]');
INSERT INTO "games" VALUES(4,1456074443980800024,1456074443980800027,NULL,0,'quartets','playing',NULL,'slow','medium','[]',0,0,NULL,8,8,5,0,0,1767225627.0,'[]',1456074557227008018,8,8,5,1767225627.0,2.5,8,'["d50ef9b74b98", "", "7ca8ed8cd073"]','{"deck":["orange","pink","blue","orange","yellow","yellow","red","brown","pink","yellow","blue","purple","purple","pink","green","yellow","green","brown","red","red","orange","orange","purple","purple","red","brown","green","brown","green","pink","blue","blue"]}','[{"ask":1,"color":"blue"},{"ask":0,"color":"yellow"},{"ask":1,"color":"blue"},{"ask":2,"color":"pink"},{"ask":2,"color":"pink"}]','[]');
INSERT INTO "games" VALUES(5,1456074443980800024,1456074557227008021,1456074443980800027,0,'befour','lobby',NULL,'live','medium','[]',0,0,NULL,1,1,0,0,0,1767225627.0,'[]',1456074557227008024,1,1,0,1767225627.0,600.0,1,'[]','{}','[]','[]');
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
INSERT INTO "heartbeats" VALUES(1,0,1767225627.0);
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    wants_dms INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER,
    told_dms_closed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "people" VALUES(1456074443980800029,1,1456074443980800052,0);
INSERT INTO "people" VALUES(1456074443980800031,1,1456074443980800057,0);
INSERT INTO "people" VALUES(1456074443980800033,1,1456074443980800060,0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "players" VALUES(1,1456074443980800024,1456074443980800029,'Ann');
INSERT INTO "players" VALUES(2,1456074443980800024,1456074443980800031,'Ben');
INSERT INTO "players" VALUES(3,1456074443980800024,1456074443980800033,'Cleo');
INSERT INTO "players" VALUES(4,1456074443980800024,NULL,'Former player');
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
INSERT INTO "results" VALUES(1,1,0,1,1,'quartets',1,1,'lost',1500,1522,1);
INSERT INTO "results" VALUES(2,1,1,2,1,'quartets',1,2,'lost',1500,1392,1);
INSERT INTO "results" VALUES(3,1,2,3,1,'quartets',1,0,'won',1500,1586,1);
INSERT INTO "results" VALUES(4,2,0,1,1,'befour',0,1,'lost',NULL,NULL,1);
INSERT INTO "results" VALUES(5,2,2,2,1,'befour',0,1,'lost',NULL,NULL,1);
INSERT INTO "results" VALUES(6,3,0,1,1,'befour',1,0,'won',1500,1579,1);
INSERT INTO "results" VALUES(7,3,1,4,1,'befour',1,1,'lost',1500,1421,1);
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
INSERT INTO "rivalries" VALUES(1,1,'befour',4,1,0,0);
INSERT INTO "rivalries" VALUES(1,1,'quartets',2,1,0,0);
INSERT INTO "rivalries" VALUES(1,1,'quartets',3,0,1,0);
INSERT INTO "rivalries" VALUES(2,1,'quartets',1,0,1,0);
INSERT INTO "rivalries" VALUES(2,1,'quartets',3,0,1,0);
INSERT INTO "rivalries" VALUES(3,1,'quartets',1,1,0,0);
INSERT INTO "rivalries" VALUES(3,1,'quartets',2,1,0,0);
INSERT INTO "rivalries" VALUES(4,1,'befour',1,0,1,0);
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
INSERT INTO "seats" VALUES(1,0,1456074443980800029,'Ann',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(1,1,1456074443980800031,'Ben',NULL,1,0,0,0,2);
INSERT INTO "seats" VALUES(1,2,1456074443980800033,'Cleo',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(2,0,1456074443980800029,'Ann',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(2,1,NULL,'Pip','medium',1,0,0,0,0);
INSERT INTO "seats" VALUES(2,2,1456074443980800031,'Ben',NULL,1,0,0,0,1);
INSERT INTO "seats" VALUES(3,0,1456074443980800029,'Ann',NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(3,1,NULL,'Former player',NULL,1,1,0,0,1);
INSERT INTO "seats" VALUES(4,0,1456074443980800029,'Ann',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'Pip','medium',1,0,0,0,NULL);
INSERT INTO "seats" VALUES(4,2,1456074443980800031,'Ben',NULL,1,0,0,0,NULL);
INSERT INTO "seats" VALUES(5,0,1456074443980800031,'Ben',NULL,1,0,0,0,NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    pace TEXT NOT NULL DEFAULT 'live',
    season INTEGER NOT NULL DEFAULT 1,
    left_at REAL
);
INSERT INTO "servers" VALUES(1456074443980800024,'live',1,NULL);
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
INSERT INTO "standings" VALUES(1,1,'befour',1,1,1,0,0,1,1,2.76353894931404973079e+01,8.06590141354368);
INSERT INTO "standings" VALUES(1,1,'quartets',1,1,0,0,0,0,0,2.57172621701873573841e+01,8.05822422280237837811e+00);
INSERT INTO "standings" VALUES(2,1,'befour',0,1,0,0,0,0,0,25.0,8.33333333333333392545e+00);
INSERT INTO "standings" VALUES(2,1,'quartets',1,1,0,0,0,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00);
INSERT INTO "standings" VALUES(3,1,'quartets',1,1,1,0,0,1,1,2.78690486807494259835e+01,8.20524337739799314306e+00);
INSERT INTO "standings" VALUES(4,1,'befour',1,1,0,0,0,0,0,2.23646105068595026921e+01,8.06590141354368);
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
INSERT INTO "sqlite_sequence" VALUES('games',5);
COMMIT;
