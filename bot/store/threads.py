"""The lines that lead to tables' threads, and the threads that await archiving."""

from dataclasses import dataclass

from bot.store.database import Database
from bot.tables.model import Phase, Place


@dataclass(frozen=True, slots=True)
class Line:
    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    """Also its thread's id. None while it is being sent."""
    table_id: int | None
    shown_phase: str | None


async def expect_line(database: Database, line_id: int, guild_id: int, channel_id: int) -> None:
    await database.write(
        "INSERT INTO thread_lines (id, guild_id, channel_id) VALUES (?, ?, ?)",
        (line_id, guild_id, channel_id),
    )


async def note_sent(database: Database, line_id: int, message_id: int) -> None:
    sql = "UPDATE thread_lines SET message_id = ? WHERE id = ?"
    await database.write(sql, (message_id, line_id))


async def note_shown(database: Database, line_id: int, table_id: int, phase: Phase) -> None:
    sql = "UPDATE thread_lines SET game_id = ?, shown_phase = ? WHERE id = ?"
    await database.note(sql, (table_id, phase, line_id))


async def drop_line(database: Database, line_id: int) -> None:
    await database.note("DELETE FROM thread_lines WHERE id = ?", (line_id,))


async def line(database: Database, line_id: int) -> Line | None:
    # A kill can come between opening the table and noting it here.
    rows = await database.read(
        """SELECT id, guild_id, channel_id, message_id, coalesce(game_id, (
               SELECT min(id) FROM games WHERE guild_id = line.guild_id AND channel_id = message_id
           )), shown_phase FROM thread_lines AS line WHERE id = ?""",
        (line_id,),
    )
    return Line(*rows[0]) if rows else None


async def line_to(database: Database, thread_id: int) -> int | None:
    rows = await database.read("SELECT id FROM thread_lines WHERE message_id = ?", (thread_id,))
    return rows[0]["id"] if rows else None


async def lagging_lines(database: Database) -> list[tuple[int, int]]:
    """The id and server of each line that does not show its table as it is."""
    rows = await database.read(
        """SELECT line.id, line.guild_id
           FROM thread_lines AS line LEFT JOIN games ON games.id = game_id
           WHERE shown_phase IS NULL OR shown_phase IS NOT phase"""
    )
    return [(row[0], row[1]) for row in rows]


async def note_idle(database: Database, place: Place, since: float) -> None:
    sql = "REPLACE INTO idle_threads VALUES (?, ?, ?)"
    await database.note(sql, (place.channel_id, place.guild_id, since))


async def drop_idle(database: Database, thread_id: int, since: float) -> None:
    """Unless another table has ended there meanwhile."""
    sql = "DELETE FROM idle_threads WHERE thread_id = ? AND since = ?"
    await database.note(sql, (thread_id, since))


async def idle(database: Database) -> list[tuple[int, int, float]]:
    """Each thread's id, its server's, and when its last table ended."""
    rows = await database.read("SELECT thread_id, guild_id, since FROM idle_threads")
    return [(row[0], row[1], row[2]) for row in rows]
