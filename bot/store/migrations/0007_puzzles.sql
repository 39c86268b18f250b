-- Days are counted from 1970-01-01, in UTC.
CREATE TABLE puzzles (
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (day, game)
);

CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    step INTEGER NOT NULL,
    -- JSON, with moves as they stand in records.
    misses TEXT NOT NULL,
    line TEXT NOT NULL,
    solved INTEGER NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game, day)
) WITHOUT ROWID;

-- Who solved a puzzle in a server, kept until the next day's post has named them.
CREATE TABLE puzzle_solvers (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL
);
CREATE INDEX puzzle_solvers_of_server ON puzzle_solvers (guild_id, day);
CREATE INDEX puzzle_solvers_by_person ON puzzle_solvers (user_id);

-- The days on which anyone solved a puzzle in a server.
CREATE TABLE puzzle_days (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

CREATE TABLE puzzle_posts (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    -- NULL while the daily post is off.
    channel_id INTEGER,
    posted_day INTEGER NOT NULL DEFAULT 0
);
