-- The break after the latest round: when it began, if it has, and its length, if one was set.
ALTER TABLE tournaments ADD COLUMN break_from REAL;
ALTER TABLE tournaments ADD COLUMN break_seconds REAL;

-- Why those who had joined a lobby are asked to join again.
ALTER TABLE games ADD COLUMN new_pace INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN new_rules INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN new_stakes INTEGER NOT NULL DEFAULT 0;
