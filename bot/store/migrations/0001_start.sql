CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    pace TEXT NOT NULL DEFAULT 'live',
    season INTEGER NOT NULL DEFAULT 1,
    left_at REAL
);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    wants_dms INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER,
    told_dms_closed INTEGER NOT NULL DEFAULT 0
);

-- Ids are never reused, because old buttons carry them.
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
CREATE UNIQUE INDEX games_open ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_unsettled ON games (id)
    WHERE phase IN ('lobby', 'playing') OR shown_version < version OR dm_version < version;
CREATE INDEX games_of_server ON games (guild_id, phase, changed_at);
CREATE INDEX games_finished_in_channel ON games (channel_id, changed_at) WHERE phase = 'finished';
CREATE INDEX games_void ON games (changed_at) WHERE phase = 'void';
CREATE INDEX games_naming_first ON games (first_user_id) WHERE first_user_id IS NOT NULL;

-- A computer has a level. A seat with neither level nor user was a person, since forgotten.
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
CREATE INDEX seats_of_user ON seats (user_id) WHERE user_id IS NOT NULL;

-- No message id means that the DM was refused, and is not tried again in this game.
CREATE TABLE dms (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    message_id INTEGER,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

-- A person in one server. The row outlives their id and name, so ratings can still be rebuilt.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);
CREATE INDEX players_of_server ON players (guild_id);

-- Ids give the order in which games were rated.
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
CREATE INDEX results_of_player ON results (player_id, season, game, rated);

-- These two are sums of the results, kept so that reading them does not grow with history.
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

-- When each shard was last connected, so that the time since then counts against nobody.
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
