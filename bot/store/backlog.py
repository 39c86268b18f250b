"""Work on every stored game, in batches, which a kill or another process cannot do twice."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from itertools import count

import aiosqlite

from bot.store.database import Database, Parameters

log = logging.getLogger(__name__)

BATCH_ROWS = 2000
_BATCHES_A_REPORT = 100
_GIVE_WAY_SECONDS = 0.5

Writes = Sequence[tuple[str, Sequence[Parameters]]]
"""Statements, each with the rows to run it for."""


@dataclass(frozen=True, slots=True)
class Batch:
    up_to: int | None
    """The id of its last row. None ends the job."""
    writes: Writes = ()


async def write(connection: aiosqlite.Connection, writes: Writes) -> None:
    for statement, rows in writes:
        if rows:
            await connection.executemany(statement, rows)


async def work_off(
    database: Database, job: str, batch_after: Callable[[int], Awaitable[Batch]]
) -> None:
    """Returns once the job is done, by whichever process."""
    for number in count():
        waiting = await database.read("SELECT done_up_to FROM backlog WHERE job = ?", (job,))
        if not waiting:
            return
        done = waiting[0]["done_up_to"]
        if number % _BATCHES_A_REPORT == 0:
            log.info("Going through the stored games for %s, from row %d", job, done)
        # Worked out before the transaction, so that other processes get their turn to write.
        if not await _commit(database, job, done, await batch_after(done)):
            await asyncio.sleep(_GIVE_WAY_SECONDS)


async def _commit(database: Database, job: str, done: int, batch: Batch) -> bool:
    """False if another process got there first."""
    change = "DELETE FROM backlog" if batch.up_to is None else "UPDATE backlog SET done_up_to = :to"
    async with database.transaction() as connection:
        cursor = await connection.execute(
            f"{change} WHERE job = :job AND done_up_to = :done",
            {"job": job, "done": done, "to": batch.up_to},
        )
        if cursor.rowcount:
            await write(connection, batch.writes)
        return bool(cursor.rowcount)
