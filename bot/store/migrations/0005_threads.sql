ALTER TABLE servers ADD COLUMN always_threads INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN ping_role_id INTEGER;
ALTER TABLE servers ADD COLUMN role_pinged_at REAL;

-- The line in a channel that leads to a table's thread, from before it is sent until it shows the
-- result. `id` is that of the interaction that opened the table. The thread has the line's id.
CREATE TABLE thread_lines (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER UNIQUE,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    shown_phase TEXT
);
CREATE INDEX thread_lines_of_game ON thread_lines (game_id);

-- Threads whose table has ended. Those that prove to be the bot's own are archived when due.
CREATE TABLE idle_threads (
    thread_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    since REAL NOT NULL
);
