"""Each day's puzzles, and people's attempts at them."""

import json
from dataclasses import dataclass, field
from typing import Any

from bot.store.database import Database

_KEY = "user_id = :user AND game = :game AND day = :day"


@dataclass(frozen=True, slots=True)
class Entry:
    """One person at one puzzle."""

    user_id: int
    game: str
    day: int

    @property
    def values(self) -> dict[str, Any]:
        return {"user": self.user_id, "game": self.game, "day": self.day}


@dataclass(frozen=True, slots=True)
class Attempt:
    """Moves are written as in records. A line has the solver's moves and the replies to them."""

    step: int = 0
    """How many taps have counted."""
    misses: list[list[Any]] = field(default_factory=list)
    """The lines that ended in a wrong move."""
    line: list[Any] = field(default_factory=list)
    """Right so far."""
    solved: bool = False
    shared: bool = False


async def record(database: Database, day: int, game: str) -> str | None:
    rows = await database.read("SELECT record FROM puzzles WHERE day = ? AND game = ?", (day, game))
    return rows[0][0] if rows else None


async def add(database: Database, day: int, game: str, written: str) -> None:
    """The first puzzle stored for a day stays, whichever process made it."""
    await database.write("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", (day, game, written))


async def any_made(database: Database) -> bool:
    return bool(await database.read("SELECT 1 FROM puzzles LIMIT 1"))


async def attempt(database: Database, entry: Entry) -> Attempt:
    rows = await database.read(
        f"SELECT step, misses, line, solved, shared FROM puzzle_attempts WHERE {_KEY}", entry.values
    )
    if not rows:
        return Attempt()
    step, misses, line, solved, shared = rows[0]
    return Attempt(step, json.loads(misses), json.loads(line), bool(solved), bool(shared))


async def advance(
    database: Database, entry: Entry, after: Attempt, guild_id: int, name: str
) -> None:
    """Stores the next step, unless another tap got there first. `guild_id` is 0 in a DM."""
    values = entry.values | {
        "step": after.step,
        "misses": json.dumps(after.misses),
        "line": json.dumps(after.line),
        "solved": after.solved,
        "guild": guild_id,
        "name": name,
    }
    first = "INSERT OR IGNORE INTO puzzle_attempts VALUES "
    first += "(:user, :game, :day, :step, :misses, :line, :solved, 0)"
    later = f"""UPDATE puzzle_attempts SET step = :step, misses = :misses, line = :line,
                solved = :solved WHERE {_KEY} AND step = :step - 1"""
    async with database.transaction() as connection:
        if not (await connection.execute(first if after.step == 1 else later, values)).rowcount:
            return
        if after.solved and guild_id:
            for statement in (
                "INSERT OR IGNORE INTO servers (guild_id) VALUES (:guild)",
                "INSERT OR IGNORE INTO puzzle_days VALUES (:guild, :day)",
                "INSERT INTO puzzle_solvers VALUES (NULL, :guild, :day, :game, :user, :name)",
            ):
                await connection.execute(statement, values)


async def set_shared(database: Database, entry: Entry, shared: bool) -> bool:
    """Says whether that changed anything, so that of two taps only one shares."""
    sql = f"UPDATE puzzle_attempts SET shared = :shared WHERE {_KEY} AND shared != :shared"
    return bool(await database.write(sql, entry.values | {"shared": shared}))


async def solved_days(database: Database, user_id: int, game: str) -> list[int]:
    sql = "SELECT day FROM puzzle_attempts WHERE user_id = ? AND game = ? AND solved"
    return [row[0] for row in await database.read(sql, (user_id, game))]


async def erase_before(database: Database, day: int) -> None:
    """What is older matters only to streaks."""
    async with database.transaction() as connection:
        await connection.execute("DELETE FROM puzzles WHERE day < ?", (day,))
        await connection.execute("DELETE FROM puzzle_solvers WHERE day < ?", (day,))
