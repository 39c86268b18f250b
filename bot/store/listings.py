"""Which of a server's Events stands for a tournament."""

from dataclasses import dataclass

from bot.store.database import Database

REMOVED = 0


@dataclass(frozen=True, slots=True)
class Listing:
    event_id: int | None
    """None until Discord has answered, and `REMOVED` once someone has taken the Event away."""


async def load(database: Database, tournament_id: int) -> Listing | None:
    sql = "SELECT event_id FROM listings WHERE tournament_id = ?"
    rows = await database.read(sql, (tournament_id,))
    return Listing(rows[0][0]) if rows else None


async def save(database: Database, tournament_id: int, event_id: int | None) -> None:
    sql = "REPLACE INTO listings SELECT id, ? FROM tournaments WHERE id = ?"
    await database.write(sql, (event_id, tournament_id))


async def remove(database: Database, tournament_id: int) -> None:
    await database.write("DELETE FROM listings WHERE tournament_id = ?", (tournament_id,))
