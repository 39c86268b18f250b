-- Work on every stored game, done in batches at start-up. A job's row goes when it is done.
CREATE TABLE backlog (
    job TEXT PRIMARY KEY,
    done_up_to INTEGER NOT NULL DEFAULT 0
);
INSERT INTO backlog (job) SELECT 'too_short' WHERE EXISTS (SELECT 1 FROM results);
DELETE FROM results WHERE game_id IN (SELECT id FROM games WHERE practice);
DELETE FROM standings;
DELETE FROM rivalries;

-- A sum of the results, like standings, but over all seasons.
CREATE TABLE computer_records (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, level)
) WITHOUT ROWID;

-- Those whom a manager has taken off a season's boards, until they play again.
CREATE TABLE taken_off (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    season INTEGER NOT NULL,
    PRIMARY KEY (player_id, season)
) WITHOUT ROWID;

-- Whose result it is, at a seat whose person was forgotten in mid-game.
CREATE TABLE forgotten_seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
