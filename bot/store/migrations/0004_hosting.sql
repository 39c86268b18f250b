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
INSERT INTO installation (id) VALUES (1);
