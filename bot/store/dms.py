"""Where each player's DM is, and what it last said."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Recipient:
    seat: int
    user_id: int
    channel_id: int | None
    message_id: int | None
    wants_dms: bool
    told_dms_closed: bool


async def recipients(database: Database, table_id: int) -> list[Recipient]:
    """The people at a table who have not refused this game's DM."""
    rows = await database.read(
        """SELECT seat, user_id, dm_channel_id, message_id,
               coalesce(wants_dms, 1), coalesce(told_dms_closed, 0)
           FROM seats LEFT JOIN people USING (user_id) LEFT JOIN dms USING (game_id, seat)
           WHERE game_id = ? AND user_id IS NOT NULL
               AND (dms.seat IS NULL OR message_id IS NOT NULL)""",
        (table_id,),
    )
    return [Recipient(*row) for row in rows]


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
    database: Database, table_id: int, seat: int, message_id: int | None
) -> None:
    await database.note(
        """REPLACE INTO dms SELECT game_id, seat, ? FROM seats
           WHERE game_id = ? AND seat = ? AND user_id IS NOT NULL""",
        (message_id, table_id, seat),
    )


async def contents(database: Database, table_id: int) -> list[str]:
    rows = await database.read("SELECT dm_contents FROM games WHERE id = ?", (table_id,))
    return list(json.loads(rows[0]["dm_contents"])) if rows else []


async def note_current(database: Database, tables: Mapping[int, tuple[int, Sequence[str]]]) -> None:
    """By table: the version that all its DMs show, and a key to each seat's content."""
    await database.note_each(
        "UPDATE games SET dm_version = ?, dm_contents = ? WHERE id = ?",
        [(version, json.dumps(keys), table_id) for table_id, (version, keys) in tables.items()],
    )
