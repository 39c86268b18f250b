ALTER TABLE tournaments ADD COLUMN name TEXT NOT NULL DEFAULT '';
-- JSON, on the latest night of a weekly series: its usual local time, and the zone.
ALTER TABLE tournaments ADD COLUMN weekly TEXT;
CREATE INDEX tournaments_weekly ON tournaments (channel_id) WHERE weekly IS NOT NULL;
-- 'ahead', 'open' or 'called'. NULL if there is none, as for those who signed up without one.
ALTER TABLE tournaments ADD COLUMN check_in TEXT;
-- The role that its announcement pings.
ALTER TABLE tournaments ADD COLUMN role_id INTEGER;
-- How often organizers have changed its start.
ALTER TABLE tournaments ADD COLUMN reschedules INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;

-- A tournament's entry among its server's Events. The row is written before Discord is asked.
CREATE TABLE listings (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    -- NULL until Discord has answered, and 0 once someone has removed the Event.
    event_id INTEGER
);
