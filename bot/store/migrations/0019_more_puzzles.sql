-- Its latest move came after the end of the next day, so it counts for no streak.
ALTER TABLE puzzle_attempts ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

-- Days whose puzzles an older release erased. Their attempts would fit no new puzzle.
CREATE TABLE erased_puzzle_days (day INTEGER PRIMARY KEY);
INSERT INTO erased_puzzle_days SELECT DISTINCT day FROM puzzle_attempts
    WHERE (day, game) NOT IN (SELECT day, game FROM puzzles);

-- Puzzles for Another, which everyone goes through in order. An id is never used again.
CREATE TABLE puzzle_stock (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    grade INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX puzzle_stock_by_grade ON puzzle_stock (game, grade);

-- The last puzzle of each game that Another gave a person.
CREATE TABLE extra_puzzles (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- Random, and in its controls, so that none fits a later puzzle.
    number INTEGER NOT NULL,
    grade INTEGER NOT NULL,
    record TEXT NOT NULL,
    -- JSON: for each grade, the id of the last puzzle of the stock that they were given.
    seen TEXT NOT NULL,
    step INTEGER NOT NULL DEFAULT 0,
    misses TEXT NOT NULL DEFAULT '[]',
    line TEXT NOT NULL DEFAULT '[]',
    solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;

-- In the server's time zone. While it is NULL, the post comes at midnight UTC.
ALTER TABLE puzzle_posts ADD COLUMN hour INTEGER;
-- That of the manager who chose the channel.
ALTER TABLE puzzle_posts ADD COLUMN language TEXT;
ALTER TABLE puzzle_posts ADD COLUMN posted_at REAL NOT NULL DEFAULT 0;
