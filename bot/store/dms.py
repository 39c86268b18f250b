"""Where a person's DMs go."""

from bot.store.database import Database
from bot.store.messages import Key
from bot.tables.model import NO_SERVER


async def channel(database: Database, user_id: int) -> int | None:
    rows = await database.read("SELECT dm_channel_id FROM people WHERE user_id = ?", (user_id,))
    return rows[0][0] if rows else None


async def kept_for(database: Database, user_id: int) -> list[Key]:
    """What may still be kept true in this person's DM: secrets, summaries, and their own table."""
    rows = await database.read(
        """SELECT id, seat, guild_id, channel_id FROM seats CROSS JOIN games ON id = game_id
            WHERE user_id = ? AND (phase IN ('lobby', 'playing') OR EXISTS (
                SELECT 1 FROM messages WHERE kind IN ('dm', 'table') AND subject = id
            ))""",
        (user_id,),
    )
    summaries = await database.read(
        """SELECT kind, subject, part FROM entrants CROSS JOIN messages
           ON (kind, subject, part) = ('summary', tournament_id, number) WHERE user_id = ?""",
        (user_id,),
    )
    keys = [Key(*row) for row in summaries]
    for table_id, seat, guild_id, channel_id in rows:
        own_table = [Key("table", table_id, 0), Key("ping", channel_id, 0)]
        keys += own_table if guild_id == NO_SERVER else [Key("dm", table_id, seat)]
    return keys


async def note_channel(database: Database, user_id: int, channel_id: int | None) -> None:
    # Through `seats`, so that someone forgotten a moment ago is not stored again.
    await database.note(
        """INSERT INTO people (user_id, dm_channel_id)
           SELECT user_id, ? FROM seats WHERE user_id = ? LIMIT 1
           ON CONFLICT (user_id) DO UPDATE SET dm_channel_id = excluded.dm_channel_id""",
        (channel_id, user_id),
    )


async def note_told(database: Database, user_id: int) -> bool:
    """That their DMs are closed. Says whether this is the first time."""
    return await database.write_row(
        """INSERT INTO people (user_id, told_dms_closed)
           SELECT user_id, 1 FROM seats WHERE user_id = ? LIMIT 1
           ON CONFLICT (user_id) DO UPDATE SET told_dms_closed = 1 WHERE NOT told_dms_closed""",
        (user_id,),
    )
