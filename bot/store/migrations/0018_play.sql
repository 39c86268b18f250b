-- The lobby's call that told the seat's person that the game can begin, or 0.
ALTER TABLE seats ADD COLUMN ready_call INTEGER NOT NULL DEFAULT 0;
