-- The id is that of the interaction that created it, so not even a restore reuses one.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    private INTEGER NOT NULL,
    game TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    pace TEXT NOT NULL,
    language TEXT NOT NULL,
    created_at REAL NOT NULL,
    starts_at REAL,
    stage TEXT NOT NULL,
    cause TEXT,
    version INTEGER NOT NULL,
    -- The last of its games to finish, beside which /history names the winner.
    last_game_id INTEGER,
    -- JSON: how far its card has got.
    card TEXT NOT NULL DEFAULT '{}',
    UNIQUE (guild_id, number)
);
CREATE UNIQUE INDEX tournaments_open ON tournaments (channel_id)
    WHERE stage IN ('signing_up', 'playing');
CREATE INDEX tournaments_in_channel ON tournaments (channel_id, number);
CREATE INDEX tournaments_by_last_game ON tournaments (last_game_id);

-- The row outlives a forgotten person's id and name, since their rivals' scores rest on it.
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    playing INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_of_user ON entrants (user_id) WHERE user_id IS NOT NULL;

-- Its game is the one whose booking is "tournament_id:round:number".
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    thread_id INTEGER,
    void INTEGER NOT NULL,
    -- JSON. The first two hold entrants' numbers. `points` is NULL until the game is over.
    players TEXT NOT NULL,
    gone TEXT NOT NULL,
    points TEXT,
    PRIMARY KEY (tournament_id, round, number)
) WITHOUT ROWID;
CREATE INDEX pairings_unfinished ON pairings (tournament_id) WHERE points IS NULL;
