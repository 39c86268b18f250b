"""What is kept about a person, and forgetting it."""

from bot.store.database import Database
from bot.store.model import FORGOTTEN_NAME


async def wants_dms(database: Database, user_id: int) -> bool:
    rows = await database.read("SELECT wants_dms FROM people WHERE user_id = ?", (user_id,))
    return not rows or bool(rows[0]["wants_dms"])


async def set_wants_dms(database: Database, user_id: int, wanted: bool) -> None:
    await database.write(
        """INSERT INTO people (user_id, wants_dms) VALUES (?, ?)
           ON CONFLICT (user_id) DO UPDATE SET wants_dms = excluded.wants_dms""",
        (user_id, wanted),
    )


async def forget(database: Database, user_id: int) -> None:
    theirs = "(SELECT game_id FROM seats WHERE user_id = :user)"
    statements = (
        # The new version makes a process that holds the table read it again before it writes.
        f"""UPDATE games SET version = version + 1 WHERE phase IN ('lobby', 'playing')
            AND (id IN {theirs} OR first_user_id = :user)""",
        "UPDATE games SET first_user_id = NULL WHERE first_user_id = :user",
        """DELETE FROM dms
           WHERE (game_id, seat) IN (SELECT game_id, seat FROM seats WHERE user_id = :user)""",
        "UPDATE seats SET user_id = NULL, name = :name WHERE user_id = :user",
        "UPDATE players SET user_id = NULL, name = :name WHERE user_id = :user",
        "DELETE FROM people WHERE user_id = :user",
    )
    async with database.transaction() as connection:
        for statement in statements:
            await connection.execute(statement, {"user": user_id, "name": FORGOTTEN_NAME})
    await database.flush_log()
