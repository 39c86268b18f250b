"""A server's settings, and how long its data is kept."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.store.database import Database
from bot.tables.model import Pace

DAY = 86_400
KEPT_AFTER_LEAVING = 30 * DAY
VOID_GAMES_KEPT = 7 * DAY
_BATCH = 200  # Deleting in small bites lets moves in between.


@dataclass(frozen=True, slots=True)
class ServerSettings:
    pace: Pace = Pace.LIVE
    season: int = 1
    language: str | None = None
    ping_role_id: int | None = None
    always_threads: bool = False
    champion_role_id: int | None = None
    default_rules: frozenset[tuple[str, str]] = frozenset()
    """Each a game and one of its house rules."""
    time_zone: ZoneInfo | None = None

    def rules_of(self, game: str) -> frozenset[str]:
        return frozenset(rule for key, rule in self.default_rules if key == game)


async def settings(database: Database, guild_id: int) -> ServerSettings:
    rows = await database.read(
        """SELECT pace, season, language, ping_role_id, always_threads, champion_role_id, (
               SELECT json_group_array(json_array(game, rule)) FROM default_rules
               WHERE guild_id = servers.guild_id
           ), time_zone FROM servers WHERE guild_id = ?""",
        (guild_id,),
    )
    if not rows:
        return ServerSettings()
    pace, season, language, role_id, always_threads, champion_role_id, written, zone = rows[0]
    rules = frozenset(map(tuple, json.loads(written)))
    return ServerSettings(
        Pace(pace),
        season,
        language,
        role_id,
        bool(always_threads),
        champion_role_id,
        rules,
        ZoneInfo(zone) if zone else None,
    )


async def set_language(database: Database, guild_id: int, tag: str | None) -> None:
    await _set(database, guild_id, "language", tag)


async def set_time_zone(database: Database, guild_id: int, zone: ZoneInfo) -> None:
    await _set(database, guild_id, "time_zone", zone.key)


async def set_pace(database: Database, guild_id: int, pace: Pace) -> None:
    await _set(database, guild_id, "pace", pace)


async def set_always_threads(database: Database, guild_id: int, wanted: bool) -> None:
    await _set(database, guild_id, "always_threads", wanted)


async def set_ping_role(database: Database, guild_id: int, role_id: int | None) -> None:
    await _set(database, guild_id, "ping_role_id", role_id)


async def set_champion_role(database: Database, guild_id: int, role_id: int | None) -> None:
    await _set(database, guild_id, "champion_role_id", role_id)


async def set_default_rule(
    database: Database, guild_id: int, game: str, rule: str, *, wanted: bool
) -> None:
    add = "INSERT OR IGNORE INTO default_rules VALUES (?, ?, ?)"
    drop = "DELETE FROM default_rules WHERE guild_id = ? AND game = ? AND rule = ?"
    async with database.transaction() as connection:
        await connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
        await connection.execute(add if wanted else drop, (guild_id, game, rule))


async def claim_role_ping(database: Database, guild_id: int, now: float, gap: float) -> bool:
    """True at most once in `gap` seconds. A clock that was set far back does not block it."""
    return await database.write_row(
        """UPDATE servers SET role_pinged_at = :now
           WHERE guild_id = :guild AND abs(:now - coalesce(role_pinged_at, 0)) >= :gap""",
        {"guild": guild_id, "now": now, "gap": gap},
    )


async def start_season(database: Database, guild_id: int, season: int) -> bool:
    """Does nothing unless `season` is the next one, so that a double click starts only one."""
    async with database.transaction() as connection:
        await connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
        cursor = await connection.execute(
            "UPDATE servers SET season = season + 1 WHERE guild_id = ? AND season + 1 = ?",
            (guild_id, season),
        )
    return bool(cursor.rowcount)


async def heartbeat(database: Database) -> None:
    """Raises if the database cannot be written."""
    await database.note("UPDATE heartbeat SET beats = beats + 1", ())


async def presence(database: Database) -> dict[int, bool]:
    """For each known server, whether the bot was in it when last heard."""
    rows = await database.read("SELECT guild_id, left_at IS NULL FROM servers WHERE guild_id")
    return {row[0]: bool(row[1]) for row in rows}


async def set_left(database: Database, guild_ids: Iterable[int], at: float | None) -> None:
    async with database.transaction() as connection:
        await connection.executemany(
            "UPDATE servers SET left_at = ? WHERE guild_id = ?",
            [(at, guild_id) for guild_id in guild_ids],
        )


async def long_gone(database: Database, now: float) -> list[int]:
    rows = await database.read(
        "SELECT guild_id FROM servers WHERE left_at < ?", (now - KEPT_AFTER_LEAVING,)
    )
    return [row["guild_id"] for row in rows]


async def erase(database: Database, guild_id: int) -> None:
    for name in ("games", "players"):
        await _delete_all(database, name, "guild_id = ?", guild_id)
    await database.write("DELETE FROM servers WHERE guild_id = ?", (guild_id,))


async def erase_leftovers(database: Database, now: float) -> None:
    await _delete_all(database, "games", "phase = 'void' AND changed_at < ?", now - VOID_GAMES_KEPT)
    # Someone who changed a setting keeps that choice, seated or not.
    await database.write(
        """DELETE FROM people WHERE wants_dms AND language IS NULL AND NOT text_tables
           AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.user_id = people.user_id)"""
    )


async def _set(database: Database, guild_id: int, column: str, value: str | int | None) -> None:
    await database.write(
        f"""INSERT INTO servers (guild_id, {column}) VALUES (?, ?)
            ON CONFLICT (guild_id) DO UPDATE SET {column} = excluded.{column}""",
        (guild_id, value),
    )


async def _delete_all(database: Database, name: str, condition: str, value: float) -> None:
    sql = f"DELETE FROM {name} WHERE id IN (SELECT id FROM {name} WHERE {condition} LIMIT {_BATCH})"
    while await database.write(sql, (value,)):
        pass
