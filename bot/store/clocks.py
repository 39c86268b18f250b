"""When each shard was last connected, and the clocks that its downtime moves."""

from collections.abc import Iterable, Mapping

from bot.store.database import Database

Shard = tuple[int, int]
"""The number of shards, and one's id among them."""

_BEAT = "REPLACE INTO heartbeats VALUES (?, ?, ?)"


async def heartbeats(database: Database) -> dict[Shard, float]:
    rows = await database.read("SELECT shard_count, shard_id, at FROM heartbeats")
    return {(row[0], row[1]): row[2] for row in rows}


async def beat(database: Database, shards: Iterable[Shard], now: float) -> None:
    await database.note_each(_BEAT, [(*shard, now) for shard in shards])


async def restart(
    database: Database, shard: Shard, now: float, started: Mapping[int, float]
) -> None:
    """Moves the tables' clocks together with the heartbeat, so downtime is given back once."""
    async with database.transaction() as connection:
        await connection.executemany(
            "UPDATE games SET clock_started = max(clock_started, ?) WHERE id = ?",
            [(at, table_id) for table_id, at in started.items()],
        )
        await connection.execute(_BEAT, (*shard, now))
