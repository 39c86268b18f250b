"""A server's daily puzzle post: its channel, how far it has got, and whom it names."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.store.database import Database
from bot.store.standings import Player

_SELECT = """SELECT guild_id, channel_id, hour, puzzle_posts.language, posted_day, posted_at,
    time_zone FROM puzzle_posts JOIN servers USING (guild_id)"""


@dataclass(frozen=True, slots=True)
class Plan:
    guild_id: int
    channel_id: int | None = None
    """None while the post is off."""
    hour: int | None = None
    language: str | None = None
    posted_day: int = 0
    """The day whose puzzles the last post showed."""
    posted_at: float = 0
    zone: ZoneInfo | None = None


async def plan(database: Database, guild_id: int) -> Plan:
    found = await _plans(database, "guild_id = ?", guild_id)
    return found[0] if found else Plan(guild_id)


async def maybe_due(database: Database, day: int, now: float) -> list[Plan]:
    """Those that lack this day's post, or had it so long ago that a second may be due."""
    waiting = "channel_id IS NOT NULL AND (posted_day < ? OR posted_at < ? - 22 * 3600)"
    return await _plans(database, waiting, day, now)


async def set_channel(database: Database, guild_id: int, channel_id: int, language: str) -> None:
    """Another channel is owed a post at once."""
    await _change(
        database,
        guild_id,
        """posted_day = posted_day * (channel_id IS :channel),
           posted_at = posted_at * (channel_id IS :channel),
           channel_id = :channel, language = :language""",
        channel=channel_id,
        language=language,
    )


async def turn_off(database: Database, guild_id: int) -> None:
    await database.write(
        "UPDATE puzzle_posts SET channel_id = NULL WHERE guild_id = ?", (guild_id,)
    )


async def set_hour(database: Database, guild_id: int, hour: int) -> None:
    await _change(database, guild_id, "hour = :hour", hour=hour)


async def settle(database: Database, guild_id: int, channel_id: int, day: int, now: float) -> None:
    """Does nothing if the post has been moved meanwhile."""
    await database.write(
        """UPDATE puzzle_posts SET posted_day = ?, posted_at = ?
           WHERE guild_id = ? AND channel_id = ?""",
        (day, now, guild_id, channel_id),
    )


async def solvers(database: Database, guild_id: int, day: int, game: str) -> list[Player]:
    """The first solver first."""
    rows = await database.read(
        """SELECT id, user_id, name FROM puzzle_solvers
           WHERE guild_id = ? AND day = ? AND game = ? ORDER BY id""",
        (guild_id, day, game),
    )
    return [Player(*row) for row in rows]


async def solved_days(database: Database, guild_id: int) -> list[int]:
    rows = await database.read("SELECT day FROM puzzle_days WHERE guild_id = ?", (guild_id,))
    return [row[0] for row in rows]


async def erase_solvers_before(database: Database, day: int) -> None:
    await database.write("DELETE FROM puzzle_solvers WHERE day < ?", (day,))


async def _plans(database: Database, condition: str, *values: float) -> list[Plan]:
    rows = await database.read(f"{_SELECT} WHERE {condition}", values)
    return [
        Plan(guild_id, channel_id, hour, language, day, at, ZoneInfo(zone) if zone else None)
        for guild_id, channel_id, hour, language, day, at, zone in rows
    ]


async def _change(database: Database, guild_id: int, changes: str, **values: int | str) -> None:
    async with database.transaction() as connection:
        for statement in (
            "INSERT OR IGNORE INTO servers (guild_id) VALUES (:guild)",
            "INSERT OR IGNORE INTO puzzle_posts (guild_id) VALUES (:guild)",
            f"UPDATE puzzle_posts SET {changes} WHERE guild_id = :guild",
        ):
            await connection.execute(statement, values | {"guild": guild_id})
