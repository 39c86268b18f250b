"""Where each player's DM is."""

from dataclasses import dataclass

from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Recipient:
    user_id: int
    channel_id: int | None
    message_id: int | None
    sending: bool
    """A DM may have gone out whose id is not known."""
    refused: bool
    """This game's DM was refused, and is not tried again."""
    wants_dms: bool
    told_dms_closed: bool


async def recipient(database: Database, table_id: int, seat: int) -> Recipient | None:
    rows = await database.read(
        """SELECT user_id, dm_channel_id, message_id, coalesce(sending, 0),
               dms.seat IS NOT NULL AND message_id IS NULL AND NOT sending,
               coalesce(wants_dms, 1), coalesce(told_dms_closed, 0)
           FROM seats LEFT JOIN people USING (user_id) LEFT JOIN dms USING (game_id, seat)
           WHERE game_id = ? AND seats.seat = ? AND user_id IS NOT NULL""",
        (table_id, seat),
    )
    return Recipient(*rows[0]) if rows else None


async def open_seats(database: Database, user_id: int) -> list[tuple[int, int]]:
    """The tables and seats, in running games, for which this person may have a DM."""
    rows = await database.read(
        """SELECT game_id, seat FROM seats JOIN dms USING (game_id, seat) JOIN games ON id = game_id
           WHERE user_id = ? AND phase = 'playing'""",
        (user_id,),
    )
    return [(row[0], row[1]) for row in rows]


async def note_channel(database: Database, user_id: int, channel_id: int | None) -> None:
    # Through `seats`, so that someone forgotten a moment ago is not stored again.
    await database.note(
        """INSERT INTO people (user_id, dm_channel_id)
           SELECT user_id, ? FROM seats WHERE user_id = ? LIMIT 1
           ON CONFLICT (user_id) DO UPDATE SET dm_channel_id = excluded.dm_channel_id""",
        (channel_id, user_id),
    )


async def note_told(database: Database, user_id: int) -> None:
    await database.note(
        """INSERT INTO people (user_id, told_dms_closed)
           SELECT user_id, 1 FROM seats WHERE user_id = ? LIMIT 1
           ON CONFLICT (user_id) DO UPDATE SET told_dms_closed = 1""",
        (user_id,),
    )


async def note_message(
    database: Database, table_id: int, seat: int, message_id: int | None, *, sending: bool = False
) -> None:
    await database.note(
        """REPLACE INTO dms SELECT game_id, seat, ?, ? FROM seats
           WHERE game_id = ? AND seat = ? AND user_id IS NOT NULL""",
        (message_id, sending, table_id, seat),
    )


async def note_stale(database: Database, channel_id: int, message_id: int) -> None:
    await database.note("REPLACE INTO stale_dms VALUES (?, ?)", (channel_id, message_id))


async def stale(database: Database) -> list[tuple[int, int]]:
    rows = await database.read("SELECT channel_id, message_id FROM stale_dms")
    return [(row[0], row[1]) for row in rows]


async def note_deleted(database: Database, message_id: int) -> None:
    await database.note("DELETE FROM stale_dms WHERE message_id = ?", (message_id,))
