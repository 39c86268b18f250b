"""Each day's puzzles, and people's attempts at them."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.store.database import Database

_KEY = "user_id = :user AND game = :game AND day = :day"
_SOLVED_IN_TIME = f"FROM puzzle_attempts WHERE {_KEY} AND solved AND NOT late"
_CREDITING = (
    f"INSERT OR IGNORE INTO servers (guild_id) SELECT :guild {_SOLVED_IN_TIME}",
    f"INSERT OR IGNORE INTO puzzle_days SELECT :guild, :day {_SOLVED_IN_TIME}",
    f"""INSERT INTO puzzle_solvers SELECT NULL, :guild, :day, :game, :user, :name {_SOLVED_IN_TIME}
        AND NOT EXISTS (SELECT 1 FROM puzzle_solvers WHERE guild_id = :guild AND {_KEY})""",
)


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
    late: bool = False
    """Its latest move came too late to count for a streak."""

    @property
    def values(self) -> dict[str, Any]:
        lines = {"misses": json.dumps(self.misses), "line": json.dumps(self.line)}
        return lines | {"step": self.step, "solved": self.solved, "late": self.late}


class Outcome(NamedTuple):
    """An attempt without its moves."""

    misses: int
    solved: bool
    late: bool


async def record(database: Database, day: int, game: str) -> str | None:
    rows = await database.read("SELECT record FROM puzzles WHERE day = ? AND game = ?", (day, game))
    return rows[0][0] if rows else None


async def add(database: Database, day: int, game: str, written: str) -> None:
    """The first puzzle stored for a day stays, whichever process made it."""
    await database.write("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", (day, game, written))


async def any_made(database: Database) -> bool:
    return bool(await database.read("SELECT 1 FROM puzzles LIMIT 1"))


async def erased_days(database: Database) -> set[int]:
    return {row[0] for row in await database.read("SELECT day FROM erased_puzzle_days")}


async def attempt(database: Database, entry: Entry) -> Attempt:
    sql = f"SELECT step, misses, line, solved, shared, late FROM puzzle_attempts WHERE {_KEY}"
    if not (rows := await database.read(sql, entry.values)):
        return Attempt()
    step, misses, line, *flags = rows[0]
    return Attempt(step, json.loads(misses), json.loads(line), *map(bool, flags))


async def advance(
    database: Database, entry: Entry, after: Attempt, guild_id: int, name: str
) -> None:
    """Stores the next step, unless another tap got there first. `guild_id` is 0 in a DM."""
    values = entry.values | after.values | {"guild": guild_id, "name": name}
    first = "INSERT OR IGNORE INTO puzzle_attempts VALUES "
    first += "(:user, :game, :day, :step, :misses, :line, :solved, 0, :late)"
    later = f"""UPDATE puzzle_attempts SET step = :step, misses = :misses, line = :line,
                solved = :solved, late = :late WHERE {_KEY} AND step = :step - 1"""
    async with database.transaction() as connection:
        stored = await connection.execute(first if after.step == 1 else later, values)
        if stored.rowcount and guild_id:
            for statement in _CREDITING:
                await connection.execute(statement, values)


async def credit(database: Database, entry: Entry, guild_id: int, name: str) -> None:
    """Counts a puzzle for this server too, wherever it was solved."""
    async with database.transaction() as connection:
        for statement in _CREDITING:
            await connection.execute(statement, entry.values | {"guild": guild_id, "name": name})


async def set_shared(database: Database, entry: Entry, shared: bool) -> bool:
    """Says whether that changed anything, so that of two taps only one shares."""
    sql = f"UPDATE puzzle_attempts SET shared = :shared WHERE {_KEY} AND shared != :shared"
    return bool(await database.write(sql, entry.values | {"shared": shared}))


async def outcomes(database: Database, user_id: int, game: str) -> dict[int, Outcome]:
    """By day."""
    rows = await database.read(
        """SELECT day, json_array_length(misses), solved, late FROM puzzle_attempts
           WHERE user_id = ? AND game = ?""",
        (user_id, game),
    )
    return {day: Outcome(misses, bool(solved), bool(late)) for day, misses, solved, late in rows}


async def erase_before(database: Database, day: int) -> None:
    async with database.transaction() as connection:
        for table in ("puzzles", "erased_puzzle_days"):
            await connection.execute(f"DELETE FROM {table} WHERE day < ?", (day,))
