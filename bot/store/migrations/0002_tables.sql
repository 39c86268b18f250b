-- How far a table's messages have got, for as long as it is open or they lag behind it.
CREATE TABLE deliveries (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    saves INTEGER NOT NULL,
    progress TEXT NOT NULL
);
INSERT INTO deliveries
SELECT id, 0, json_object(
    'message_id', message_id, 'version', shown_version, 'step', shown_step,
    'seconds', clock_length, 'deadline', clock_started + clock_length, 'ping_call', shown_calls,
    'dm_version', dm_version
) FROM games WHERE phase IN ('lobby', 'playing') OR shown_version < version OR dm_version < version;

CREATE TABLE new_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    salt INTEGER NOT NULL DEFAULT 0,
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
    language TEXT,
    practice INTEGER NOT NULL,
    friendly INTEGER NOT NULL DEFAULT 0,
    restored INTEGER NOT NULL DEFAULT 0,
    too_short INTEGER NOT NULL DEFAULT 0,
    -- 0 for a rematch from schema 1, which did not say of which game.
    rematch_of INTEGER,
    booking TEXT,
    first_user_id INTEGER,
    version INTEGER NOT NULL,
    step INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    covering INTEGER NOT NULL,
    reminded INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    -- Counted while the bot runs, so that neither downtime nor a wrong clock voids a game.
    paused_seconds REAL NOT NULL DEFAULT 0,
    idle_seconds REAL NOT NULL DEFAULT 0,
    -- JSON. `events` are those that some subscriber has yet to handle.
    winners TEXT NOT NULL,
    events TEXT NOT NULL DEFAULT '[]',
    covered TEXT NOT NULL,
    deal TEXT NOT NULL,
    moves TEXT NOT NULL
);
INSERT INTO sqlite_sequence SELECT 'new_games', seq FROM sqlite_sequence WHERE name = 'games';
INSERT INTO new_games (
    id, guild_id, channel_id, parent_id, private, game, phase, ending, pace, level, house_rules,
    practice, rematch_of, first_user_id, version, step, calls, covering, reminded, changed_at,
    winners, covered, deal, moves
) SELECT
    id, guild_id, channel_id, parent_id, private, game, phase, ending, pace, level, house_rules,
    practice, CASE WHEN rematch THEN 0 END, first_user_id, version, step, calls, covering, reminded,
    changed_at, winners, covered, deal, moves
FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE UNIQUE INDEX games_open ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE UNIQUE INDEX games_booked ON games (booking) WHERE booking IS NOT NULL;
CREATE INDEX games_unhandled ON games (id) WHERE events != '[]';
CREATE INDEX games_of_server ON games (guild_id, phase, changed_at);
CREATE INDEX games_finished_in_channel ON games (channel_id, changed_at) WHERE phase = 'finished';
CREATE INDEX games_void ON games (changed_at) WHERE phase = 'void';
CREATE INDEX games_naming_first ON games (first_user_id) WHERE first_user_id IS NOT NULL;

ALTER TABLE seats ADD COLUMN host INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN departure TEXT;
ALTER TABLE seats ADD COLUMN may_return INTEGER NOT NULL DEFAULT 1;
UPDATE seats SET departure = 'unknown' WHERE given_up;
ALTER TABLE seats DROP COLUMN given_up;

-- Set from just before a DM is sent until its id is known.
ALTER TABLE dms ADD COLUMN sending INTEGER NOT NULL DEFAULT 0;

-- DMs that must be deleted: replaced ones, and those of people who were forgotten mid-game.
CREATE TABLE stale_dms (
    channel_id INTEGER NOT NULL,
    message_id INTEGER PRIMARY KEY
);

-- Each player's private panel, with the interaction token that can delete it for 15 minutes.
CREATE TABLE panels (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    token TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    original INTEGER NOT NULL,
    expires REAL NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

-- `language` is a choice made in /settings. `locale` is what Discord last said, for DMs.
ALTER TABLE people ADD COLUMN language TEXT;
ALTER TABLE people ADD COLUMN locale TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;

-- Written every second, to learn whether a move could be saved.
DROP TABLE heartbeats;
CREATE TABLE heartbeat (beats INTEGER NOT NULL);
INSERT INTO heartbeat VALUES (0);
