"""The stock of puzzles for Another, and the one of each game that a person was last given."""

import json
from dataclasses import dataclass, field

from bot.store.database import Database
from bot.store.puzzles import Attempt

_KEY = "user_id = :user AND game = :game"
_OF_GRADE = "FROM puzzle_stock WHERE game = :game AND grade = :grade"


@dataclass(frozen=True, slots=True)
class Extra:
    user_id: int
    game: str
    number: int
    grade: int
    written: str = field(repr=False)
    seen: list[int]
    """For each grade, the id of the last puzzle of the stock that they were given."""
    attempt: Attempt = field(default_factory=Attempt)


async def stocked_after(
    database: Database, game: str, grade: int, seen: int, most: int
) -> list[tuple[int, str]]:
    """Each an id and a record, the oldest first."""
    sql = f"SELECT id, record {_OF_GRADE} AND id > :seen ORDER BY id LIMIT :most"
    rows = await database.read(sql, {"game": game, "grade": grade, "seen": seen, "most": most})
    return [(row[0], row[1]) for row in rows]


async def add_to_stock(database: Database, game: str, grade: int, written: str, kept: int) -> None:
    """Only the newest `kept` of a grade stay."""
    values = {"game": game, "grade": grade, "record": written, "kept": kept}
    older = f"SELECT id {_OF_GRADE} ORDER BY id DESC LIMIT -1 OFFSET :kept"
    async with database.transaction() as connection:
        for statement in (
            "INSERT INTO puzzle_stock VALUES (NULL, :game, :grade, :record)",
            f"DELETE FROM puzzle_stock WHERE id IN ({older})",
        ):
            await connection.execute(statement, values)


async def latest(database: Database, user_id: int, game: str) -> Extra | None:
    rows = await database.read(
        f"""SELECT number, grade, record, seen, step, misses, line, solved
            FROM extra_puzzles WHERE {_KEY}""",
        {"user": user_id, "game": game},
    )
    if not rows:
        return None
    number, grade, written, seen, step, misses, line, solved = rows[0]
    attempt = Attempt(step, json.loads(misses), json.loads(line), bool(solved))
    return Extra(user_id, game, number, grade, written, json.loads(seen), attempt)


async def give(database: Database, extra: Extra) -> None:
    """It takes the place of their last one. A power cut may bring that one back."""
    seen = json.dumps(extra.seen)
    await database.note(
        """REPLACE INTO extra_puzzles (user_id, game, number, grade, record, seen)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (extra.user_id, extra.game, extra.number, extra.grade, extra.written, seen),
    )


async def advance(database: Database, extra: Extra, after: Attempt) -> None:
    """Stores the next step, unless another tap got there first."""
    await database.note(
        f"""UPDATE extra_puzzles SET step = :step, misses = :misses, line = :line, solved = :solved
            WHERE {_KEY} AND number = :number AND step = :step - 1""",
        after.values | {"user": extra.user_id, "game": extra.game, "number": extra.number},
    )
