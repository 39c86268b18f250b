-- One row, about the database as a whole.
CREATE TABLE installation (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    -- The Discord application whose messages and DM channels are stored here.
    application_id INTEGER,
    -- Also kept beside the file, so that an older copy put in its place is noticed.
    generation INTEGER NOT NULL DEFAULT 0,
    -- How many people have been forgotten, and how many of those have left no byte behind.
    forgettings INTEGER NOT NULL DEFAULT 0,
    overwritten INTEGER NOT NULL DEFAULT 0
);
-- Schema 1 could leave bytes of those it forgot, so an upgrade owes one overwriting.
INSERT INTO installation (id, forgettings) SELECT 1, EXISTS (SELECT 1 FROM servers);

-- A rowid can outlive its row, as a key in the tree's inner pages. So no user id is a rowid.
CREATE TABLE new_people (
    user_id INTEGER PRIMARY KEY,
    wants_dms INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER,
    told_dms_closed INTEGER NOT NULL DEFAULT 0,
    language TEXT,
    locale TEXT
) WITHOUT ROWID;
INSERT INTO new_people
SELECT user_id, wants_dms, dm_channel_id, told_dms_closed, language, locale FROM people;
DROP TABLE people;
ALTER TABLE new_people RENAME TO people;
