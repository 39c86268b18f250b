"""A server's daily puzzle post: its channel, how far it has got, and whom it names."""

from dataclasses import dataclass

from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class DuePost:
    guild_id: int
    channel_id: int
    begun: bool
    """It may have been sent already."""


async def channel(database: Database, guild_id: int) -> int | None:
    sql = "SELECT channel_id FROM puzzle_posts WHERE guild_id = ?"
    rows = await database.read(sql, (guild_id,))
    return rows[0][0] if rows else None


async def set_channel(database: Database, guild_id: int, channel_id: int | None) -> None:
    async with database.transaction() as connection:
        await connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
        await connection.execute(
            """INSERT INTO puzzle_posts (guild_id, channel_id) VALUES (?, ?)
               ON CONFLICT (guild_id) DO UPDATE SET channel_id = excluded.channel_id""",
            (guild_id, channel_id),
        )


async def due(database: Database, day: int) -> list[DuePost]:
    rows = await database.read(
        """SELECT guild_id, channel_id, begun_day = :day FROM puzzle_posts
           WHERE channel_id IS NOT NULL AND posted_day < :day""",
        {"day": day},
    )
    return [DuePost(guild_id, channel_id, bool(begun)) for guild_id, channel_id, begun in rows]


async def begin(database: Database, guild_id: int, day: int) -> None:
    await database.write("UPDATE puzzle_posts SET begun_day = ? WHERE guild_id = ?", (day, guild_id))


async def settle(database: Database, guild_id: int, day: int) -> None:
    sql = "UPDATE puzzle_posts SET posted_day = ? WHERE guild_id = ?"
    await database.write(sql, (day, guild_id))


async def solvers(database: Database, guild_id: int, day: int, game: str) -> list[str]:
    """Their names, the first solver first."""
    sql = "SELECT name FROM puzzle_solvers WHERE guild_id = ? AND day = ? AND game = ? ORDER BY id"
    return [row[0] for row in await database.read(sql, (guild_id, day, game))]


async def solved_days(database: Database, guild_id: int) -> list[int]:
    rows = await database.read("SELECT day FROM puzzle_days WHERE guild_id = ?", (guild_id,))
    return [row[0] for row in rows]
