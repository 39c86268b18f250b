-- The lobby's call that told the seat's person that the game can begin, or 0.
ALTER TABLE seats ADD COLUMN ready_call INTEGER NOT NULL DEFAULT 0;
-- From when they can be told so once more, if they can.
ALTER TABLE seats ADD COLUMN ready_again_at REAL;

-- Where a ruling's game or tournament was. NULL for a bar, which holds in the whole server.
ALTER TABLE rulings ADD COLUMN channel_id INTEGER;
ALTER TABLE rulings ADD COLUMN parent_id INTEGER;
ALTER TABLE rulings ADD COLUMN private INTEGER;
UPDATE rulings SET (channel_id, parent_id, private) = (
    SELECT channel_id, NULL, private FROM tournaments
    WHERE (guild_id, number) = (rulings.guild_id, rulings.tournament)
    UNION ALL SELECT channel_id, parent_id, private FROM games WHERE id = rulings.game_id
    UNION ALL SELECT 0, NULL, 1
    LIMIT 1
) WHERE game_id OR tournament;
