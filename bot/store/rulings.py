"""The log of what people have ruled."""

import json
import re
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database
from bot.text.names import tidy

KIND = "ruling"
"""The kind of message that announces one."""

_IN_A_WORD = r"[^\W_\u2e80-\U0010ffff]"
"""A letter or digit, except of East Asian scripts, which put no space after a name."""

_RULINGS = """
    SELECT rulings.*, referee.user_id AS referee_user, referee.name AS referee_name,
        player.user_id AS player_user, player.name AS player_name
    FROM rulings JOIN players AS referee ON referee.id = referee_id
        LEFT JOIN players AS player ON player.id = player_id
"""


class Act(StrEnum):
    """The catalog words each as `ruling-<value>`."""

    STOP = auto()
    REMOVE = auto()
    KEEP_OUT = auto()
    FINISH = auto()
    CANCEL = auto()
    LONG_BREAK = auto()
    END_BREAK = auto()
    VOID = auto()
    REINSTATE = auto()
    BAR = auto()
    UNBAR = auto()


class Person(NamedTuple):
    user_id: int | None
    """None once they are forgotten."""
    name: str


@dataclass(frozen=True, slots=True)
class Ruling:
    id: int
    guild_id: int
    act: Act
    at: float
    language: str
    referee: Person
    player: Person | None = None
    reason: str = ""
    game_id: int = 0
    tournament: int = 0
    games: int = 0


async def add(connection: aiosqlite.Connection, ruling: Ruling, channels: Collection[int]) -> None:
    """Inside a transaction, which also leaves its announcements owed."""
    guild_id = ruling.guild_id
    await connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
    await connection.execute(
        "INSERT OR IGNORE INTO rulings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(ruling.id, guild_id, ruling.act, ruling.at, ruling.language),
            await player_row(connection, guild_id, ruling.referee),
            ruling.player and await player_row(connection, guild_id, ruling.player),
            *(ruling.reason, ruling.game_id, ruling.tournament, ruling.games),
            *await _place_of(connection, ruling, channels),
        ),
    )
    await connection.executemany(
        """INSERT OR IGNORE INTO messages (kind, subject, part, guild_id, channel_id, owed)
           VALUES (?, ?, ?, ?, ?, 1)""",
        [(KIND, ruling.id, channel_id, guild_id, channel_id) for channel_id in channels],
    )


async def store(database: Database, ruling: Ruling, channels: Collection[int]) -> None:
    async with database.transaction() as connection:
        await add(connection, ruling, channels)


async def get(database: Database, ruling_id: int) -> Ruling | None:
    rows = await database.read(f"{_RULINGS} WHERE rulings.id = ?", (ruling_id,))
    return next(map(_ruling, rows), None)


async def listed(
    database: Database,
    guild_id: int,
    first: int,
    count: int,
    *,
    viewable: Collection[int],
    hidden: Collection[int],
) -> list[Ruling]:
    """Newest first. One from a place that is in neither list is given if that was public."""
    rows = await database.read(
        f"""{_RULINGS} WHERE rulings.guild_id = ? AND (
                channel_id IS NULL OR channel_id IN (SELECT value FROM json_each(?))
                OR NOT private
                    AND coalesce(parent_id, channel_id) NOT IN (SELECT value FROM json_each(?))
            ) ORDER BY at DESC, rulings.id DESC LIMIT ? OFFSET ?""",
        (guild_id, json.dumps(list(viewable)), json.dumps(list(hidden)), count, first),
    )
    return list(map(_ruling, rows))


async def erase_name(connection: aiosqlite.Connection, guild_id: int, name: str) -> None:
    """From a server's reasons. The rest of each stays, or a chosen name could empty the log."""
    if not (name := tidy(name)):
        return
    typed = re.compile(f"(?<!{_IN_A_WORD}){re.escape(name)}(?!{_IN_A_WORD})", re.IGNORECASE)
    rows = await connection.execute_fetchall(
        "SELECT id, reason FROM rulings WHERE guild_id = ? AND reason != ''", (guild_id,)
    )
    await connection.executemany(
        "UPDATE rulings SET reason = ? WHERE id = ?",
        [(typed.sub("…", reason), number) for number, reason in rows if typed.search(reason)],
    )


async def player_row(connection: aiosqlite.Connection, guild_id: int, person: Person) -> int:
    ((player_id,),) = await connection.execute_fetchall(
        """INSERT INTO players (guild_id, user_id, name) VALUES (?, ?, ?)
           ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name RETURNING id""",
        (guild_id, *person),
    )
    return int(player_id)


async def _place_of(
    connection: aiosqlite.Connection, ruling: Ruling, channels: Collection[int]
) -> tuple[int | None, ...]:
    """It is stored, since a stopped game is erased before its ruling. A bar has none."""
    if not (ruling.game_id or ruling.tournament):
        return None, None, None
    for row in await connection.execute_fetchall(
        """SELECT channel_id, NULL, private FROM tournaments WHERE guild_id = ? AND number = ?
           UNION ALL SELECT channel_id, parent_id, private FROM games WHERE id = ?""",
        (ruling.guild_id, ruling.tournament, ruling.game_id),
    ):
        return tuple(row)
    return min(channels, default=0), None, True


def _ruling(row: sqlite3.Row) -> Ruling:
    plain = ("id", "guild_id", "at", "language", "reason", "game_id", "tournament", "games")
    return Ruling(
        act=Act(row["act"]),
        referee=Person(row["referee_user"], row["referee_name"]),
        player=Person(row["player_user"], row["player_name"]) if row["player_id"] else None,
        **{name: row[name] for name in plain},
    )
