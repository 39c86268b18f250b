-- A league is one round, in which each player has `games` games and `days` days to play them.
ALTER TABLE tournaments ADD COLUMN games INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN days INTEGER;
-- When the time banks will have ended the latest round.
ALTER TABLE tournaments ADD COLUMN ends_by REAL;
ALTER TABLE entrants ADD COLUMN wants_summary INTEGER NOT NULL DEFAULT 0;

-- JSON: each seat's seconds. A game that is already running has none, and goes on without.
ALTER TABLE games ADD COLUMN banks TEXT NOT NULL DEFAULT '[]';
ALTER TABLE games ADD COLUMN in_league INTEGER NOT NULL DEFAULT 0;
